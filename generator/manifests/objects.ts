import { unwrapLists } from "../../templates/_runtime/manifests/lists.js";
import { isList, isObject, type Json, type JsonObject } from "../support/json.js";
import type { Part } from "./documents.js";
import type { Path } from "./places.js";

/** One value that kubectl would send: a document, or an item of a List. Text that it lacks is empty. */
export interface Entry {
  readonly value: JsonObject | undefined;
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
  readonly part: Part;
  /** The index of its document in the part, and its path in that document. */
  readonly document: number;
  readonly path: Path;
}

export function textOf(value: Json | undefined, key: string): string {
  const text = isObject(value) ? value[key] : undefined;
  return typeof text === "string" ? text : "";
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

/** What a file gives to a cluster. It is nothing for a file such as a kustomization or a chart's values. */
export function entriesOf(parts: readonly Part[]): Entry[] {
  const entries: Entry[] = [];
  for (const part of parts) {
    for (const [document, json] of part.documents.entries()) {
      for (const { value: item, path } of json === null ? [] : unwrapLists(json)) {
        const value = isObject(item) ? item : undefined;
        const name = textOf(value?.metadata, "name") || textOf(value?.metadata, "generateName");
        const [apiVersion, kind] = [textOf(value, "apiVersion"), textOf(value, "kind")];
        entries.push({ value, apiVersion, kind, name, part, document, path });
      }
    }
  }
  const applied = entries.filter((entry) => !isForTools(entry));
  // Beside a manifest, anything else stops kubectl, as the half of an object after a stray `---` does.
  return applied.some(isManifest) || parts.some(holdsMisshapenManifest) ? applied : [];
}

/** `Chart.yaml` has an `apiVersion`, and a chart's values may have a `kind`. One that forgot either has more to show. */
function isManifest({ value = {}, name, path }: Entry): boolean {
  const has = (pattern: RegExp): boolean => Object.keys(value).some((key) => pattern.test(key));
  const marks = [has(/^apiVersion$/i), has(/^kind$/i), name !== "" || isObject(value.metadata), "spec" in value];
  return path.length > 0 || marks.filter(Boolean).length > 1;
}

/** Neither an array of manifests nor one that YAML took for prose, as with no-break spaces, may pass for another file. */
function holdsMisshapenManifest({ documents }: Part): boolean {
  const isWhole = (item: Json): boolean => ["apiVersion", "kind"].every((key) => textOf(item, key) !== "");
  return documents.some((json) =>
    isList(json)
      ? json.some((item) => isWhole(item) && isObject(item) && "metadata" in item)
      : typeof json === "string" && json.includes("apiVersion"),
  );
}

function isForTools({ value, apiVersion, kind }: Entry): boolean {
  if (groupOf(apiVersion) === "kustomize.config.k8s.io" || (!apiVersion && kind === "Kustomization" && !value?.spec))
    return true;
  const annotations = isObject(value?.metadata) ? value.metadata.annotations : undefined;
  return textOf(annotations, "config.kubernetes.io/local-config") === "true";
}
