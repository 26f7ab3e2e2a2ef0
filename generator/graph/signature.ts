import { sortBy } from "../support/collections.js";
import { isObject } from "../support/json.js";
import type { DeclId, Type } from "./type.js";

const DATA = new Set(["default", "enum", "examples", "dependentRequired"]);

interface Leniency {
  /** Lets references to different ids count as the same. */
  readonly identify?: (id: DeclId) => string;
  readonly ignores?: (key: string, value: unknown) => boolean;
}

/** Text that is equal for two parts of a graph exactly when they say the same, wherever they were read from. */
export function signatureOf(part: unknown, leniency: Leniency = {}): string {
  if (typeof part === "string") return `${part.length}"${part}`;
  if (Array.isArray(part)) return `[${part.map((item) => signatureOf(item, leniency)).join()}]`;
  if (!isObject(part)) return String(part);
  const { identify, ignores } = leniency;
  let text = "{";
  for (const key in part) {
    const value = part[key];
    if (value === undefined || key === "origin" || ignores?.(key, value)) continue;
    // These hold the schema's own data, whose keys are not the graph's.
    if (DATA.has(key)) text += `${key}:${JSON.stringify(value, inKeyOrder)},`;
    else text += `${key}:${signatureOf(identify && key === "to" ? identify(String(value)) : value, leniency)},`;
  }
  return `${text}}`;
}

/** The signature of a type's structure, whatever its docs and constraints. */
export function shapeKey(type: Type): string {
  return signatureOf(type, { ignores: (key, value) => key === "docs" || key === "constraints" || value === false });
}

function inKeyOrder(_key: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(sortBy(Object.entries(value), ([key]) => key)) : value;
}
