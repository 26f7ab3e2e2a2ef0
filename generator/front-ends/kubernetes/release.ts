import type { KubernetesDocument } from "../../graph/graph.js";
import type { Document } from "../../reading/document.js";
import { compareText } from "../../support/collections.js";
import { isObject } from "../../support/json.js";

/** A server gives `1.34` or `v1.29.4-eks-4f2d1c0`. */
const STATED = /^v?1\.(\d+)/;
/** The document in Kubernetes' repository is `unversioned`, but `k8s:1.29.4` or its address names a tag or a branch. */
const NAMED = /(?:^k8s:v?|\/kubernetes\/(?:[\w/]+\/)?(?:v|release-))1\.(\d+)(?:\.\d+[^/]*)?(?:$|\/api\/openapi-spec\/)/;

/** The newest of Kubernetes' own documents. An extension server has another title, and a version of its own. */
export function newestKubernetes(documents: readonly Document[]): KubernetesDocument | undefined {
  const found = documents.flatMap(({ value, origin: { file } }): KubernetesDocument[] => {
    const info = isObject(value) && isObject(value.info) ? value.info : {};
    if (info.title !== "Kubernetes" && !file.startsWith("k8s:")) return [];
    const [, minor] = NAMED.exec(file) ?? STATED.exec(String(info.version)) ?? [];
    return [{ file: file.replace(/^(cluster:.*) \/openapi\/.*/, "$1"), minor: minor ? Number(minor) : undefined }];
  });
  return found.sort((a, b) => (b.minor ?? 0) - (a.minor ?? 0) || compareText(a.file, b.file))[0];
}
