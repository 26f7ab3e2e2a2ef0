import { isUtf8 } from "node:buffer";
import { decode, positionOf } from "../reading/parsing/decode.js";
import { otherFormat } from "../reading/parsing/other-formats.js";
import type { Source } from "../reading/sources/source.js";
import { attempt, type Diagnostic } from "../support/diagnostics.js";
import { type Part, readParts } from "./documents.js";
import { type Entry, entriesOf } from "./objects.js";
import { type Finding, ofFile } from "./problem.js";

export interface ManifestFile {
  readonly name: string;
  readonly entries: readonly Entry[];
  /** What could not be parsed. */
  readonly broken: readonly { readonly error: Diagnostic; readonly part?: Part }[];
}

/** Nobody can open a line of these. A file that holds Helm's output keeps its own lines. */
const PIPE = /^(<stdin>$|\/dev\/(stdin$|fd\/)|\/proc\/self\/fd\/)/;
const HELM_SOURCE = /^(---\n)?# Source: (\S.*)\n/;

export async function readManifestFile({ name, bytes }: Source): Promise<ManifestFile> {
  const broken: ManifestFile["broken"][number][] = [];
  // The other paths must not hide that the command before a pipe failed.
  if (bytes.length === 0 && PIPE.test(name)) {
    const [message, hint] = ["is empty", "Check the command that feeds it."];
    return {
      name,
      entries: [],
      broken: [{ error: { severity: "error", code: "no-files", at: { file: name }, message, hint } }],
    };
  }
  const text = decode(bytes);
  const read = await attempt(
    (error) => broken.push({ error }),
    () => readParts(text, name),
  );
  const parts = PIPE.test(name) ? withTemplates(read ?? []) : (read ?? []);
  for (const part of parts) if (part.error) broken.push({ error: part.error, part });
  const isProse = typeof parts[0]?.documents[0] === "string";
  const other = (broken.length > 0 || isProse) && otherFormat(text, name);
  if (other) return { name, entries: [], broken: other.diagnostics.map((error) => ({ error })) };
  const entries = entriesOf(parts);
  // kubectl replaces such bytes, which does no harm in a comment.
  if (
    text.includes("\uFFFD") &&
    !isUtf8(bytes) &&
    entries.some(({ value = {} }) => JSON.stringify(value).includes("\uFFFD"))
  ) {
    const at = { file: name, ...positionOf(text, text.indexOf("\uFFFD")) };
    const message = "has bytes that are not UTF-8";
    broken.push({ error: { severity: "error", code: "bad-encoding", at, message, hint: "Save it as UTF-8." } });
  }
  return { name, entries, broken };
}

/** Helm names the template above each document. It copies a file of `crds/` whole, and so names that only once. */
function withTemplates(parts: readonly Part[]): Part[] {
  let template: Part["template"];
  return parts.map((part) => {
    const [, separator, file] = HELM_SOURCE.exec(part.text) ?? [];
    if (file) template = { file, linesBefore: part.firstLine + (separator ? 1 : 0) };
    else if (!template?.file.includes("/crds/")) template = undefined;
    return { ...part, template };
  });
}

export function badFile(error: Diagnostic): Finding {
  const hint = error.code === "helm-template" ? "Run `helm template CHART | codegen validate -`." : error.hint;
  const isEmptyPipe = error.code === "no-files" && PIPE.test(error.at?.file ?? "");
  return ofFile({ level: "problem", reason: isEmptyPipe ? "NothingChecked" : "BadFile" }, { ...error, hint });
}
