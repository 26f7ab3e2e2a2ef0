import type { KubernetesDocument } from "../../graph/graph.js";
import type { Document } from "../../reading/document.js";
import { compareText } from "../../support/collections.js";
import { isObject, type JsonObject } from "../../support/json.js";

/** A server gives `1.34` or `v1.29.4-eks-4f2d1c0`. */
const STATED = /^v?1\.(\d+)/;
/** The document in Kubernetes' repository is `unversioned`, but `k8s:1.29.4` or its address names a tag or a branch. */
const NAMED = /(?:^k8s:v?|\/kubernetes\/(?:[\w/]+\/)?(?:v|release-))1\.(\d+)(?:\.\d+[^/]*)?(?:$|\/api\/openapi-spec\/)/;

/** A release drops alpha and beta definitions, and only ever adds stable ones. */
function stableCount({ definitions }: JsonObject): number {
  return isObject(definitions) ? Object.keys(definitions).filter((name) => /\.v\d+\.\w+$/.test(name)).length : 0;
}

/** The newest of Kubernetes' own documents. An extension server has another title, and a version of its own. */
export function newestKubernetes(documents: readonly Document[]): KubernetesDocument | undefined {
  const found = documents.flatMap(({ value, origin: { file } }) => {
    if (!isObject(value)) return [];
    const info = isObject(value.info) ? value.info : {};
    if (info.title !== "Kubernetes" && !file.startsWith("k8s:")) return [];
    const [, minor] = NAMED.exec(file) ?? STATED.exec(String(info.version)) ?? [];
    const input = file.replace(/^(cluster:.*) \/openapi\/.*/, "$1");
    return [{ file: input, minor: minor ? Number(minor) : undefined, size: stableCount(value) }];
  });
  found.sort((a, b) => (b.minor ?? 0) - (a.minor ?? 0) || b.size - a.size || compareText(a.file, b.file));
  const [stated] = found;
  // A document that states no release is newer than one which it outgrows.
  const newest = found.find(({ minor, size }) => minor === undefined && stated?.size && size > stated.size) ?? stated;
  return newest && { file: newest.file, minor: newest.minor };
}
