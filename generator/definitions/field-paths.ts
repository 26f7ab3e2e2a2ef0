import { keysOf } from "../validation/translator.js";
import type { Part } from "./part.js";

const PATH = /^(\.[^.[\]]+|\['([^'\\]|\\.)*'\])+$/s;

/** The schema that a path such as `.spec.labels['a.b']` leads to, or else what is wrong with the path. */
export function follow(schema: Part, path: string): Part | string {
  const start = `The path starts at ${schema.fieldName || "the root"}`;
  if (!PATH.test(path)) return `must be a path such as .a.b or .labels['a.b'], with no index into a list. ${start}`;
  let reached = schema;
  for (const key of keysOf(path)) {
    const isMap = reached.names.length === 0 && reached.has("additionalProperties");
    const next = isMap ? reached.childOrEmpty("additionalProperties") : reached.property(key);
    if (!next) return `${reached.fieldName || "the root"} has no field ${key}. ${start}`;
    reached = next;
  }
  return reached;
}
