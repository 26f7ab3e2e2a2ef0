// The generator prints the real tables in the place of these. Both have each generated kind by `apiVersion/kind`.

/** Each is a `KindFacts`. */
export interface Kinds {}

/** Each is what `asStored` fills in. */
export const KINDS: Record<string, object> = {};
