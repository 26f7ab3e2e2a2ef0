import { existsSync } from "node:fs";
import { attempt, inside, type Report } from "../../support/diagnostics.js";
import type { Document } from "../document.js";
import { parseSources } from "../parsing/index.js";
import { measure } from "../parsing/measure.js";
import { fileKey, fileKeysOf, isUrl, referredFile } from "../references.js";
import type { Source } from "../sources/source.js";
import { type Overlay, readOverlay } from "./actions.js";
import { applyAction } from "./apply.js";

/** The documents after each of these OpenAPI Overlays in turn. An overlay with an error changes nothing. */
export async function applyOverlays(
  sources: readonly Source[],
  documents: readonly Document[],
  report: Report,
): Promise<readonly Document[]> {
  let current = documents;
  for (const overlay of await parseSources(sources, report, { mayBe: () => true, isYaml12: () => true })) {
    // A stream may end in `---`.
    if (overlay.value === null && overlay.origin.document !== undefined) continue;
    current = (await attempt(report, () => applyOverlay(readOverlay(overlay), current, report))) ?? current;
  }
  return current;
}

function applyOverlay(overlay: Overlay, documents: readonly Document[], report: Report): Document[] {
  const current = new Map(meantBy(overlay, documents, report).map((document) => [document, document]));
  for (const action of overlay.actions) {
    let hasMatched = false;
    for (const [original, document] of current) {
      const changed = applyAction(action, document);
      if (changed) current.set(original, changed);
      hasMatched ||= changed !== undefined;
    }
    if (hasMatched || documents.length === 0) continue;
    report({
      severity: "warning",
      code: "unmatched-action",
      message: "this target matches nothing, so the action has no effect",
      at: inside(action.origin, "target"),
      hint: "Correct it, or remove the action if the document no longer needs it. A target does not follow a $ref, and a status needs quotes: responses['200'].",
    });
  }
  for (const { value, origin } of current.values()) measure([value], origin, false);
  return documents.map((document) => current.get(document) ?? document);
}

/** `extends` chooses among the inputs, and is never read. It often names the place that an input was saved from. */
function meantBy(
  { document, extends: base }: Overlay,
  inputs: readonly Document[],
  report: Report,
): readonly Document[] {
  if (base === undefined) return inputs;
  const file = (isUrl(base) ? base : referredFile(document, base)) ?? base;
  const key = fileKey(file);
  const named = inputs.filter((input) => fileKeysOf(input).includes(key));
  if (named.length > 0) return named;
  if (existsSync(file) || new Set(inputs.map(({ origin }) => origin.file)).size > 1) {
    report({
      severity: "warning",
      code: "unmatched-extends",
      message: "this names none of the inputs, so the overlay is applied to them all",
      at: inside(document.origin, "extends"),
      hint: "Give the input's URL, or its path from the overlay's folder. A file behind a $ref must be an input too.",
    });
  }
  return inputs;
}
