import { isWholeManifest, unwrapLists, type Unwrapped } from "../../templates/_runtime/manifests/lists.js";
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

/** The file that the user knows an object by. */
export function fileOf({ part }: Entry): string {
  return part.template?.file ?? part.stream;
}

/** What two manifests share if they are one object in the cluster. One that has only a `generateName` is always new. */
export function identityOf({ value, apiVersion, kind }: Entry, isClusterScoped: boolean): string | undefined {
  const name = textOf(value?.metadata, "name");
  const namespace = isClusterScoped ? "" : textOf(value?.metadata, "namespace") || "default";
  return name && kind ? `${groupOf(apiVersion)}/${kind}/${namespace}/${name}` : undefined;
}

/** Reading rounds the largest and the smallest int64 out of their range. The nearest number inside it stands for each. */
export function asJudged({ value = {}, part }: Entry): JsonObject {
  if (!part.mayHaveInt64Limit) return value;
  const inRange = (_: string, one: unknown): unknown =>
    typeof one === "number" && Math.abs(one) === 2 ** 63 ? one - Math.sign(one) * 1024 : one;
  return JSON.parse(JSON.stringify(value), inRange);
}

/** Every object of a file that has a manifest. There is none for a file such as a kustomization or a chart's values. */
export function entriesOf(parts: readonly Part[]): Entry[] {
  const entries: Entry[] = [];
  for (const part of parts) {
    for (const [document, json] of part.documents.entries()) {
      for (const { value: item, path } of itemsOf(json)) {
        const value = isObject(item) ? item : undefined;
        const name = textOf(value?.metadata, "name") || textOf(value?.metadata, "generateName");
        const [apiVersion, kind] = [textOf(value, "apiVersion"), textOf(value, "kind")];
        entries.push({ value, apiVersion, kind, name, part, document, path });
      }
    }
  }
  // Beside a manifest, anything else stops kubectl, as the half of an object after a stray `---` does.
  return entries.some((entry) => isManifest(entry) && !isForTools(entry)) || parts.some(holdsMisshapenManifest)
    ? entries
    : [];
}

/** A List with no `items`, as an empty range of Helm's leaves, stays whole, since kubectl refuses it. */
function itemsOf(json: Json): Unwrapped[] {
  if (json === null) return [];
  return isObject(json) && json.kind === "List" && !isList(json.items)
    ? [{ value: json, path: [] }]
    : unwrapLists(json);
}

/** `Chart.yaml` has an `apiVersion`, and a chart's values may have a `kind`. One that forgot either has more to show. */
function isManifest({ value = {}, name, path }: Entry): boolean {
  const has = (pattern: RegExp): boolean => Object.keys(value).some((key) => pattern.test(key));
  const hasBody = "spec" in value || (name !== "" && has(/^(data|stringData|binaryData|rules|roleRef|webhooks)$/));
  const marks = [has(/^apiVersion$/i), has(/^kind$/i), name !== "" || isObject(value.metadata), hasBody];
  return path.length > 0 || marks.filter(Boolean).length > 1;
}

/** Neither a list or a map of manifests nor one that YAML took for prose, as with no-break spaces, may pass for another file. */
function holdsMisshapenManifest({ documents }: Part): boolean {
  return documents.some((json) =>
    isList(json)
      ? json.some(isWholeManifest)
      : typeof json === "string"
        ? json.includes("apiVersion")
        : isMapOfManifests(json),
  );
}

export function isMapOfManifests(json: Json): boolean {
  const members = isObject(json) ? Object.values(json) : [];
  return members.length > 0 && members.every(isWholeManifest);
}

/** Whether SOPS encrypted the object's document. A tool decrypts it, and takes this block out, before it is applied. */
export function isEncrypted({ part, document }: Entry): boolean {
  const json = part.documents[document];
  return isObject(json) && textOf(json.sops, "mac").startsWith("ENC[");
}

/** Whether it is meant for kustomize or its like, or is what Helm prints when it has pulled a chart. */
export function isForTools({ value, apiVersion, kind }: Entry): boolean {
  if (!kind && Object.keys(value ?? {}).join() === "Pulled,Digest") return true;
  if (groupOf(apiVersion) === "kustomize.config.k8s.io" || (!apiVersion && kind === "Kustomization" && !value?.spec))
    return true;
  const annotations = isObject(value?.metadata) ? value.metadata.annotations : undefined;
  return textOf(annotations, "config.kubernetes.io/local-config") === "true";
}
