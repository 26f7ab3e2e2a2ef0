import type { Node } from "./node.js";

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

/** `spec.labels[app]`, as list types, embedded resources and rules name a field: a map's keys are in brackets. */
export function bracketed(path: Path, root: Node): string {
  let text = "";
  let node: Node | undefined = root;
  for (const step of path) {
    const isKey = typeof step === "number" || (node?.children.values && !node.children.properties.has(step));
    text += isKey ? `[${step}]` : text ? `.${step}` : step;
    node = typeof step === "number" ? node?.children.items : node?.child(step);
  }
  return text || NO_FIELD;
}
