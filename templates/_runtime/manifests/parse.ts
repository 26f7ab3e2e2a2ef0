import { isMap, unwrapLists } from "./lists.js";
import { readYaml } from "./read-yaml.js";

/** An object as it was read. Nothing is known of it until a class's `is` or `validate` has looked. */
export interface Manifest {
  apiVersion?: unknown;
  kind?: unknown;
  metadata?: unknown;
}

/**
 * The objects of a YAML or JSON stream, read as kubectl reads it, with Lists unwrapped. It does not validate.
 *
 * @throws {SyntaxError} If the text is neither, or holds a document that is no object.
 */
export function parseManifests(text: string): Manifest[] {
  return (readJson(text) ?? readYaml(text)).flatMap((document, index) =>
    (document === null ? [] : unwrapLists(document)).map(({ value, path }) => {
      if (isMap(value)) return value;
      throw new SyntaxError(`Document ${index + 1} ${path.length > 0 ? "has an item that " : ""}is not an object`);
    }),
  );
}

/** JSON objects may follow one another, as `jq` prints them. Text that only starts like one is left to YAML. */
function readJson(text: string): unknown[] | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  const values: unknown[] = [];
  let start = text.indexOf("{");
  let depth = 0;
  for (const { 0: token, index = 0 } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/gs)) {
    if (token === "{") depth++;
    if (token !== "}" || --depth > 0) continue;
    try {
      values.push(JSON.parse(text.slice(start, index + 1)));
    } catch {
      return undefined;
    }
    start = index + 1;
  }
  return text.slice(start).trim() === "" ? values : undefined;
}
