import { isUtf8 } from "node:buffer";
import { resolve } from "node:path";
import { groupBy } from "../../support/collections.js";
import { CodegenError, type Diagnostic, type Report } from "../../support/diagnostics.js";
import { sha256 } from "../../support/digest.js";
import type { Json } from "../../support/json.js";
import type { Document } from "../document.js";
import type { Source } from "../sources/source.js";
import { decode, positionOf } from "./decode.js";
import { parseAsJson } from "./json.js";
import { mayHaveAliases, measure } from "./measure.js";
import { unlessOtherFormat } from "./other-formats.js";

/** What the caller is looking for, which the parser knows nothing of. */
export interface Expectation {
  /** Whether a file that does not parse may be one of those. If not, it is skipped with a warning. */
  readonly mayBe: (text: string) => boolean;
  /** Why a document that parsed is still unfit. */
  readonly refuses?: (document: Document) => Diagnostic | undefined;
  /** Whether a document is YAML 1.2, which its top-level keys must tell. Any other is read as kubectl reads it. */
  readonly isYaml12?: (value: Json) => boolean;
}

export async function parseSources(
  sources: readonly Source[],
  report: Report,
  expected?: Expectation,
): Promise<Document[]> {
  const documents: Document[] = [];
  for (const source of distinct(sources)) {
    const text = decode(source.bytes);
    try {
      const parsed = await parseSource(source, text, expected);
      const [refusal] = parsed.flatMap((document) => expected?.refuses?.(document) ?? []);
      if (refusal) throw new CodegenError([refusal]);
      for (const document of parsed) documents.push(document);
      if (text.includes("\uFFFD") && !isUtf8(source.bytes)) report(notUtf8(source.name, text));
    } catch (error) {
      if (!(error instanceof CodegenError)) throw error;
      const mayBeSchema = source.named || (expected?.mayBe(text.replaceAll("\0", "")) ?? true);
      for (const problem of error.diagnostics) report(mayBeSchema ? problem : skipped(problem));
    }
  }
  return documents;
}

/** Inputs may overlap, as a folder and a file in it do. Only those that share a name are worth hashing. */
function distinct(sources: readonly Source[]): Source[] {
  const namesakes = groupBy(sources, ({ name }) => resolve(name));
  const identity = ({ name, bytes }: Source): string =>
    `${resolve(name)} ${namesakes.get(resolve(name))?.length === 1 ? "" : sha256(bytes)}`;
  return [...groupBy(sources, identity).values()].map((twins) => twins.find(({ named }) => named) ?? twins[0]);
}

async function parseSource(source: Source, text: string, expected?: Expectation): Promise<Document[]> {
  const { name: file, address, named, jujuVersion } = source;
  const values = await parseText(text, file, expected?.isYaml12 ?? false);
  // An empty file is one empty document, so that a front-end can say that it holds no schema.
  return (values.length > 0 ? values : [null]).map((value, index) => {
    const origin = { file, document: values.length > 1 ? index + 1 : undefined };
    return { value, origin, address, named, jujuVersion };
  });
}

/** The documents of a JSON or YAML text. `yaml12` holds for all of them, or tells for each. */
export async function parseText(
  text: string,
  file: string,
  yaml12: boolean | ((value: Json) => boolean),
): Promise<Json[]> {
  return unlessOtherFormat(text, file, async () => {
    const json = await parseAsJson(text, file);
    const values = json ?? (await parseAsYaml(text, file, yaml12));
    measure(values, { file }, !json && mayHaveAliases(text));
    return values;
  });
}

async function parseAsYaml(text: string, file: string, yaml12: boolean | ((value: Json) => boolean)): Promise<Json[]> {
  const { parseYaml } = await import("./yaml.js");
  if (typeof yaml12 === "boolean") return parseYaml(text, file, { yaml12 });
  // The lines that are not indented nearly always tell, and so only a mixed stream is parsed twice.
  const lines = text.matchAll(/^["']?([\w$]+)["']? *: *["']?([\w.:/#-]*)/gm);
  const guess = yaml12(Object.fromEntries(Array.from(lines, ([, key, value]) => [key, value])));
  const guessed = parseYaml(text, file, { yaml12: guess });
  if (guessed.every((value) => value === null || yaml12(value) === guess)) return guessed;
  const other = parseYaml(text, file, { yaml12: !guess });
  return guessed.map((value, index) => (value === null || yaml12(value) === guess ? value : (other[index] ?? null)));
}

function skipped(problem: Diagnostic): Diagnostic {
  const hint = "It does not look like a schema, so it was skipped. A glob as the input can leave it out.";
  return { ...problem, severity: "warning", hint };
}

function notUtf8(file: string, text: string): Diagnostic {
  const at = { file, ...positionOf(text, text.indexOf("\uFFFD")) };
  const message = "has bytes that are not UTF-8, which were read as \uFFFD";
  return { severity: "warning", code: "bad-encoding", message, at, hint: "Save it as UTF-8." };
}
