import { sortBy } from "../support/collections.js";
import { isObject } from "../support/json.js";
import type { DeclId } from "./type.js";

/**
 * Text that is equal for two parts of a graph exactly when they say the same, wherever they were read from.
 * `identify` lets references to different ids count as the same.
 */
export function signatureOf(part: unknown, identify: (id: DeclId) => string = (id) => id): string {
  if (typeof part === "string") return `${part.length}"${part}`;
  if (Array.isArray(part)) return `[${part.map((item) => signatureOf(item, identify)).join()}]`;
  if (!isObject(part)) return String(part);
  let text = "{";
  for (const key in part) {
    const value = part[key];
    if (value === undefined || key === "origin") continue;
    // These two hold the schema's own data, whose keys are not the graph's.
    if (key === "default" || key === "enum") text += `${key}:${JSON.stringify(value, inKeyOrder)},`;
    else text += `${key}:${signatureOf(key === "to" ? identify(String(value)) : value, identify)},`;
  }
  return `${text}}`;
}

function inKeyOrder(_key: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(sortBy(Object.entries(value), ([key]) => key)) : value;
}
