import { isObject, sortBy } from "../json.js";
import type { DeclId } from "./type.js";

/**
 * Text that is equal for two parts of a graph exactly when they say the same, wherever they were read from.
 * `identify` lets references to different ids count as the same.
 */
export function signatureOf(part: object, identify: (id: DeclId) => string = (id) => id): string {
  return JSON.stringify(part, (key, value: unknown) => {
    if (key === "origin") return undefined;
    if (key === "to" && typeof value === "string") return identify(value);
    // These hold the schema's own data, whose keys are not the graph's.
    return key === "default" || key === "enum" ? JSON.stringify(value, inKeyOrder) : value;
  });
}

function inKeyOrder(_key: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(sortBy(Object.entries(value), ([key]) => key)) : value;
}
