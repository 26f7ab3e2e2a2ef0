import { CodegenError } from "../../support/diagnostics.js";
import type { Json } from "../../support/json.js";
import { LIMITS, pastLimit } from "../limits.js";

/**
 * The values of a text that is JSON, and nothing for one that may be YAML. The content decides, since a pipe or a URL has
 * no extension. The name only decides who reports a fault.
 */
export async function parseAsJson(text: string, file: string): Promise<Json[] | undefined> {
  const opening = /\.jsonc?$/i.test(file) ? /^\s*[{[/]/ : /^\s*(\/[/*]|\{\s*["}/]|\[\s*["{[\]/])/;
  if (!opening.test(text)) return undefined;
  try {
    return await parseJson(text, file);
  } catch (error) {
    const broken = error instanceof CodegenError && error.diagnostics[0]?.code === "bad-json";
    if (broken && (/\.ya?ml$/i.test(file) || /^(---|#)/m.test(text))) return undefined;
    throw error;
  }
}

/** The values of a JSON text, which may have comments and, as `jq` prints them, several values one after another. */
export async function parseJson(text: string, file: string): Promise<Json[]> {
  const isLong = text.length > 2 * LIMITS.values;
  const isDense = isLong && countOf(text, ",{[") >= LIMITS.values;
  if (isDense) refuseTooManyValues(text, file);
  try {
    return [JSON.parse(text)];
  } catch {
    if (isLong && !isDense) refuseTooManyValues(text, file);
    return (await import("./loose-json.js")).parseLooseJson(text, file);
  }
}

/** Inside strict JSON, each value comes after a mark of its own. Counting those is far quicker than reading strings. */
function countOf(text: string, marks: string): number {
  let count = 0;
  for (const mark of marks) for (let at = text.indexOf(mark); at !== -1; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** `JSON.parse` cannot be stopped, and a text of nothing but `{},` would fill the heap before its tree was measured. */
function refuseTooManyValues(text: string, file: string): void {
  let values = 0;
  let depth = 0;
  let quoted = false;
  let opened = false;
  for (let index = 0; index < text.length; index++) {
    const char = text.charAt(index);
    if (quoted) {
      if (char === "\\") index++;
      quoted = char !== '"';
    } else if (char > " ") {
      const closes = char === "}" || char === "]";
      // Values may also follow one another at the top, with no comma.
      const startsAtTop = depth === 0 && ('{["'.includes(char) || text.charAt(index - 1) <= " ");
      const startsValue = startsAtTop || (opened ? !closes : char === ",");
      if (startsValue && ++values > LIMITS.values) throw pastLimit("values", { file });
      opened = char === "{" || char === "[";
      depth += opened ? 1 : closes ? -1 : 0;
      quoted = char === '"';
    }
  }
}
