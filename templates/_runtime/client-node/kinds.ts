/** Each generated kind by `apiVersion/kind`, as a `KindFacts`. The generator prints the real table in this one's place. */
export interface Kinds {}
