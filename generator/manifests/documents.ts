import type { Refusal } from "../../templates/_runtime/manifests/scan.js";
import { type Piece, splitYaml } from "../../templates/_runtime/manifests/split.js";
import { positionOf } from "../reading/parsing/decode.js";
import { helmError, isTemplated } from "../reading/parsing/helm.js";
import { parseAsJson } from "../reading/parsing/json.js";
import { mayHaveAliases, measurer } from "../reading/parsing/measure.js";
import { parseYaml, refuseTooManyValues } from "../reading/parsing/yaml.js";
import { CodegenError, type Diagnostic, failure } from "../support/diagnostics.js";
import type { Json } from "../support/json.js";
import { once } from "../support/once.js";
import { firstJsonComment, jsonPlaces } from "./json-places.js";
import type { Place } from "./places.js";
import { yamlPlaces } from "./yaml-places.js";

/** A piece of a file that is parsed on its own, so that an error in it hides nothing in the others. */
export interface Part {
  /** The name of its file. */
  readonly stream: string;
  /** The template that Helm rendered it from, and how many lines of the stream come before that output. */
  readonly template?: { readonly file: string; readonly linesBefore: number } | undefined;
  readonly text: string;
  readonly firstLine: number;
  readonly documents: readonly Json[];
  /** Why it could not be parsed. */
  readonly error?: Diagnostic;
  readonly mayRepeatKeys: boolean;
  readonly mayHaveWaiver: boolean;
  /** Whether the text has the first digits of the largest or the smallest int64. */
  readonly mayHaveInt64Limit: boolean;
  /** One for each document. In YAML this takes a second parse, which only a part with a problem gets. */
  readonly places: () => readonly Place[];
}

/** @throws {CodegenError} If the file passes a limit, or is broken JSON. */
export async function readParts(stream: string, file: string): Promise<Part[]> {
  const measure = measurer({ file });
  const json = await readJson(stream, file);
  if (json) {
    measure(json.documents, false);
    return [json];
  }
  refuseTooManyValues(stream, file);
  // A file that is meant for another tool need not be YAML that kubectl reads.
  const pieces = /apiVersion/i.test(stream) ? splitYaml(stream) : [{ text: stream, firstLine: 1, refusal: undefined }];
  return Array.from(pieces, (piece) => {
    const part = yamlPart(piece, file);
    measure(part.documents, mayHaveAliases(part.text));
    return part;
  });
}

async function readJson(stream: string, file: string): Promise<Part | undefined> {
  const text = stream.replace(/\r\n?/g, "\n");
  const documents = await parseAsJson(text, file);
  if (!documents) return undefined;
  const places = once(() => jsonPlaces(text));
  const part = { stream: file, text, firstLine: 1, documents, mayRepeatKeys: true, places, ...hintsIn(text) };
  // A file of settings may have comments, but kubectl reads none in a manifest.
  const comment = text.includes('"apiVersion"') ? firstJsonComment(text) : undefined;
  if (comment === undefined) return part;
  const message = "has a comment, which kubectl cannot read in JSON";
  return unreadable(part, file, {
    severity: "error",
    code: "bad-json",
    message,
    at: { file, ...positionOf(text, comment) },
  });
}

function yamlPart(piece: Piece, file: string, uniqueKeys = true): Part {
  const { text, firstLine, refusal } = piece;
  const places = once(() => yamlPlaces(text, file, firstLine));
  try {
    if (refusal) throw syntaxError(text, file, refusal);
    const documents = parseYaml(text, file, { uniqueKeys });
    return { stream: file, text, firstLine, documents, mayRepeatKeys: !uniqueKeys, places, ...hintsIn(text) };
  } catch (thrown) {
    const [error] = thrown instanceof CodegenError ? thrown.diagnostics : [];
    if (!error || error.code === "past-limit") throw thrown;
    if (uniqueKeys) return yamlPart(piece, file, false);
    return unreadable(piece, file, {
      ...error,
      at: { ...error.at, file, line: firstLine + (error.at?.line ?? 1) - 1 },
    });
  }
}

function syntaxError(text: string, file: string, { offset, why }: Refusal): CodegenError {
  const at = { file, ...positionOf(text, offset) };
  if (text.startsWith("{{", offset - 1)) return helmError({ ...at, column: at.column - 1 });
  return isTemplated(text, offset) ? helmError(at) : failure({ code: "bad-yaml", message: why, at });
}

function unreadable({ text, firstLine }: Pick<Part, "text" | "firstLine">, stream: string, error: Diagnostic): Part {
  return { stream, text, firstLine, documents: [], error, mayRepeatKeys: false, places: () => [], ...hintsIn(text) };
}

/** The text is searched once, and not for each of a List's many items. */
function hintsIn(text: string): Pick<Part, "mayHaveWaiver" | "mayHaveInt64Limit"> {
  return { mayHaveWaiver: text.includes("jukegen-ignore"), mayHaveInt64Limit: text.includes("922337203685477") };
}
