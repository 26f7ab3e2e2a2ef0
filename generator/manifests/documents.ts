import { parseAsJson } from "../reading/parsing/json.js";
import { mayHaveAliases, measurer } from "../reading/parsing/measure.js";
import { parseYaml, refuseTooManyValues } from "../reading/parsing/yaml.js";
import { CodegenError, type Diagnostic } from "../support/diagnostics.js";
import type { Json } from "../support/json.js";
import { once } from "../support/once.js";
import { jsonPlaces } from "./json-places.js";
import type { Place } from "./places.js";
import { yamlPlaces } from "./yaml-places.js";

/** A piece of a file that is parsed on its own, so that a fault in it hides nothing in the others. */
export interface Part {
  readonly text: string;
  readonly firstLine: number;
  readonly documents: readonly Json[];
  /** Why it could not be parsed. */
  readonly fault?: Diagnostic;
  readonly mayRepeatKeys: boolean;
  /** One for each document. In YAML this takes a second parse, which only a part with a problem gets. */
  readonly places: () => readonly Place[];
}

/** kubectl too cuts a stream at these lines before it parses. Directives stay with their document. */
const DOCUMENT_START = /(?:^|\n)(?:%[^\n]*\n(?:#[^\n]*\n|\n){0,8}){0,8}---(?=\s|$)/g;

/** @throws {CodegenError} If the file passes a limit, or is broken JSON. */
export async function readParts(stream: string, file: string): Promise<Part[]> {
  // Files that were joined into one stream keep their byte-order marks.
  const text = stream.replace(/\r\n?/g, "\n").replaceAll("\n\uFEFF", "\n");
  const measure = measurer({ file });
  const documents = await parseAsJson(text, file);
  if (documents) {
    measure(documents, false);
    return [{ text, firstLine: 1, documents, mayRepeatKeys: true, places: once(() => jsonPlaces(text)) }];
  }

  refuseTooManyValues(text, file);
  const ends = Array.from(text.matchAll(DOCUMENT_START), ({ 0: match, index }) => index + (match[0] === "\n" ? 1 : 0));
  let start = 0;
  let line = 1;
  return [...ends, text.length].map((end) => {
    const part = yamlPart(text.slice(start, end), file, line);
    measure(part.documents, mayHaveAliases(part.text));
    start = end;
    for (let at = part.text.indexOf("\n"); at !== -1; at = part.text.indexOf("\n", at + 1)) line++;
    return part;
  });
}

function yamlPart(text: string, file: string, firstLine: number, uniqueKeys = true): Part {
  const places = once(() => yamlPlaces(text, file, firstLine));
  try {
    return { text, firstLine, documents: parseYaml(text, file, { uniqueKeys }), mayRepeatKeys: !uniqueKeys, places };
  } catch (error) {
    const [fault] = error instanceof CodegenError ? error.diagnostics : [];
    if (!fault || fault.code === "past-limit") throw error;
    if (uniqueKeys) return yamlPart(text, file, firstLine, false);
    const at = { ...fault.at, file, line: firstLine + (fault.at?.line ?? 1) - 1 };
    return { text, firstLine, documents: [], fault: { ...fault, at }, mayRepeatKeys: false, places: () => [] };
  }
}
