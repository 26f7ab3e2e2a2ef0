import { isUtf8 } from "node:buffer";
import { decode, positionOf } from "../reading/parsing/decode.js";
import { unlessOtherFormat } from "../reading/parsing/other-formats.js";
import type { Source } from "../reading/sources/source.js";
import { attempt, type Diagnostic } from "../support/diagnostics.js";
import type { Json } from "../support/json.js";
import { type Part, readParts } from "./documents.js";
import { type Entry, entriesOf } from "./objects.js";
import type { Finding } from "./problem.js";
import { isConfidential, withoutQuotation } from "./secrets.js";

export interface ManifestFile {
  readonly name: string;
  readonly entries: readonly Entry[];
  /** What could not be parsed. */
  readonly broken: readonly Finding[];
}

export async function readManifestFile({ name, bytes }: Source): Promise<ManifestFile> {
  const broken: Finding[] = [];
  const text = decode(bytes);
  let parts: readonly Part[] = [];
  const parse = async (): Promise<Json[]> =>
    (parts = await readParts(text, name)).flatMap(({ documents }) => documents);
  await attempt(
    (error) => broken.push(badFile(error, name)),
    () => unlessOtherFormat(text, name, parse),
  );
  for (const part of parts) if (part.fault) broken.push(badPart(part, part.fault, name));
  const entries = entriesOf(parts);
  if (entries.length > 0 && text.includes("\uFFFD") && !isUtf8(bytes)) {
    const at = { file: name, ...positionOf(text, text.indexOf("\uFFFD")) };
    broken.push(
      badFile({ code: "bad-encoding", at, message: "has bytes that are not UTF-8", hint: "Save it as UTF-8." }),
    );
  }
  return { name, entries, broken };
}

export function badFile({ code, at, message, hint }: Omit<Diagnostic, "severity">, name = ""): Finding {
  const { file = name, line = 1, column = 1 } = at ?? {};
  const advice = code === "helm-template" ? "Run `helm template CHART | codegen validate -`." : hint;
  const problem = { file, line, column, apiVersion: "", kind: "", name: "", field: "" };
  return { problem: { ...problem, reason: "BadFile", message: advice ? `${message}. ${advice}` : message } };
}

function badPart(part: Part, fault: Diagnostic, name: string): Finding {
  if (isConfidential(part)) return badFile({ ...fault, message: withoutQuotation(fault.message) }, name);
  const { problem } = badFile(fault, name);
  return { problem, source: part.text.split("\n")[problem.line - part.firstLine] };
}
