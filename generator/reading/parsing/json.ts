import type { Json } from "../../json.js";
import { LIMITS, pastLimit } from "../limits.js";

/** The values of a JSON text, which may have comments and, as `jq` prints them, several values one after another. */
export async function parseJson(text: string, file: string): Promise<Json[]> {
  if (text.length > 2 * LIMITS.values) refuseTooManyValues(text, file);
  try {
    return [JSON.parse(text)];
  } catch {
    return (await import("./loose-json.js")).parseLooseJson(text, file);
  }
}

/** `JSON.parse` cannot be stopped, and a text of nothing but `{},` would fill the heap before its tree was measured. */
function refuseTooManyValues(text: string, file: string): void {
  let commas = 0;
  let collections = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') quoted = !quoted;
    else if (quoted) index += char === "\\" ? 1 : 0;
    else if (char === ",") commas++;
    else if (char === "{" || char === "[") collections++;
  }
  if (Math.max(commas, collections) > LIMITS.values) throw pastLimit("values", { file });
}
