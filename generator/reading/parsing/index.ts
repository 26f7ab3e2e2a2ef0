import { isUtf8 } from "node:buffer";
import { resolve } from "node:path";
import { groupBy } from "../../support/collections.js";
import { CodegenError, type Diagnostic, type Report } from "../../support/diagnostics.js";
import { sha256 } from "../../support/digest.js";
import type { Json } from "../../support/json.js";
import type { Document } from "../document.js";
import type { Source } from "../sources/source.js";
import { decode, positionOf } from "./decode.js";
import { parseJson } from "./json.js";
import { measure } from "./measure.js";

/** What the caller is looking for, which the parser knows nothing of. */
export interface Expectation {
  /** Whether a file that does not parse may be one of those. If not, it is skipped with a warning. */
  readonly mayBe: (text: string) => boolean;
  /** Why a document that parsed is still unfit. */
  readonly refuses?: (document: Document) => Diagnostic | undefined;
}

export async function parseSources(
  sources: readonly Source[],
  report: Report,
  expected?: Expectation,
): Promise<Document[]> {
  const documents: Document[] = [];
  // Inputs may overlap, as a folder and a file in it do.
  for (const twins of groupBy(sources, ({ name, bytes }) => `${resolve(name)} ${sha256(bytes)}`).values()) {
    const source = twins.find(({ named }) => named) ?? twins[0];
    const text = decode(source.bytes);
    try {
      const parsed = await parseSource(source, text);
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

async function parseSource({ name: file, named, jujuVersion }: Source, text: string): Promise<Document[]> {
  const values = await parseText(text, file);
  // An empty file is one empty document, so that a front-end can say that it holds no schema.
  return (values.length > 0 ? values : [null]).map((value, index) => {
    const origin = { file, document: values.length > 1 ? index + 1 : undefined };
    return { value, origin, named, jujuVersion };
  });
}

/** The content decides, since a pipe or a URL has no extension. The name only decides who reports a fault. */
async function parseText(text: string, file: string): Promise<Json[]> {
  const opening = /\.jsonc?$/i.test(file) ? /^\s*[{[/]/ : /^\s*(\/[/*]|\{\s*["}/]|\[\s*["{[\]/])/;
  if (opening.test(text)) {
    try {
      const values = await parseJson(text, file);
      measure(values, { file }, false);
      return values;
    } catch (error) {
      const broken = error instanceof CodegenError && error.diagnostics[0]?.code === "bad-json";
      if (!broken || !(/\.ya?ml$/i.test(file) || /^(---|#)/m.test(text))) throw error;
    }
  }
  const values = (await import("./yaml.js")).parseYaml(text, file);
  measure(values, { file }, /[\s[{,]\*\S/.test(text));
  return values;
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
