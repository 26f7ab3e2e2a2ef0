/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** How the server names the field of a cause that has none. */
export const NO_FIELD = "<nil>";

/** `spec.labels.app`, as decoding and the schema name a field. */
export function dotted(path: Path): string {
  return path.reduce<string>(
    (text, step, index) => (typeof step === "number" ? `${text}[${step}]` : index > 0 ? `${text}.${step}` : step),
    "",
  );
}
