import { keysOf } from "../validation/translator.js";
import type { Part } from "./part.js";

const PATH = /^(\.[^.[\]]+|\['([^'\\]|\\.)*'\])+$/s;

/** The schema that a path such as `.spec.labels['a.b']` leads to, or else what is wrong with the path. */
export function follow(schema: Part, path: string): Part | string {
  if (!PATH.test(path)) return "must be a path such as .spec.size or .labels['a.b'], with no index into a list";
  let reached = schema;
  for (const key of keysOf(path)) {
    const isMap = reached.names.length === 0 && reached.has("additionalProperties");
    const next = isMap ? reached.childOrEmpty("additionalProperties") : reached.property(key);
    if (!next) return `the schema has no field ${key} there`;
    reached = next;
  }
  return reached;
}
