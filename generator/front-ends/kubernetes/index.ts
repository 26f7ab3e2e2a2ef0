import type { Options } from "../../config/options.js";
import { OBJECT_META, type Definition } from "../../graph/definition.js";
import type { DeclId } from "../../graph/type.js";
import { reachableFrom, refsIn } from "../../graph/walk.js";
import type { Document } from "../../reading/document.js";
import { sortBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";
import { findCrds, readCrd } from "./crd.js";
import { refuseEndlessDefinitions } from "./cycles.js";
import { mergeCrds, mergeRepeats, preferCrds } from "./merge.js";
import { OBJECT_META_DOCUMENT } from "./object-meta.js";
import { isOpenApi, readOpenApi } from "./openapi.js";

export function isKubernetesSchema({ value, origin }: Document): boolean {
  return isOpenApi(value) || findCrds(value, origin).length > 0;
}

export function readKubernetes(
  documents: readonly Document[],
  options: Options,
  report: Report,
): Map<DeclId, Definition> {
  const openApi = documents.flatMap(({ value, origin }) => (isOpenApi(value) ? [{ value, origin }] : []));
  const crds = documents.flatMap(({ value, origin }) => findCrds(value, origin));
  const definitions = preferCrds(
    mergeRepeats(readOpenApi(openApi, Object.keys(options.packages), report), report),
    mergeCrds(
      crds.flatMap((crd) => readCrd(crd, report)),
      report,
    ),
  );
  const all = byId([...definitions, ...missingObjectMeta(definitions, report)]);
  refuseEndlessDefinitions(all, report);
  return all;
}

function byId(definitions: readonly Definition[]): Map<DeclId, Definition> {
  return new Map(sortBy(definitions, ({ id }) => id).map((definition) => [definition.id, definition]));
}

/** Our own ObjectMeta and its parts, where a CRD needs them and the input has none. */
function missingObjectMeta(definitions: readonly Definition[], report: Report): Definition[] {
  const present = new Set(definitions.map(({ id }) => id));
  if (present.has(OBJECT_META) || !definitions.some(({ type }) => refsIn(type).has(OBJECT_META))) return [];
  const shipped = byId(readOpenApi([OBJECT_META_DOCUMENT], [], report).filter(({ id }) => !present.has(id)));
  const needed = reachableFrom([OBJECT_META], shipped);
  return [...shipped.values()].filter(({ id }) => needed.has(id));
}
