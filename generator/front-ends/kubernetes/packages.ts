import type { Resource } from "../../graph/decl.js";

export interface GroupVersion {
  readonly group: string;
  readonly version: string;
}

const APIMACHINERY = /^io\.k8s\.apimachinery\.pkg\.(?:apis\.)?(.+)$/;
const OWN_API =
  /^io\.k8s\.(?:api|(?:kubernetes|client-go|apiextensions-apiserver|kube-aggregator)\.pkg\.apis?)\.(?:(\w+)\.)?(v\d\w*)$/;

/** The Go packages whose API group is not their name followed by `.k8s.io`. */
const GROUPS = new Map([
  ["core", ""],
  ["apps", "apps"],
  ["autoscaling", "autoscaling"],
  ["batch", "batch"],
  ["extensions", "extensions"],
  ["policy", "policy"],
  ["rbac", "rbac.authorization.k8s.io"],
  ["flowcontrol", "flowcontrol.apiserver.k8s.io"],
  ["apiserverinternal", "internal.apiserver.k8s.io"],
]);

/** `io.k8s.api.apps.v1.Deployment` is `Deployment` of the Go package `io.k8s.api.apps.v1`. */
export function splitName(qualifiedName: string): { goPackage: string; name: string } {
  const dot = qualifiedName.lastIndexOf(".");
  return { goPackage: qualifiedName.slice(0, Math.max(dot, 0)), name: qualifiedName.slice(dot + 1) };
}

/** Whether a definition is from one of Kubernetes' Go modules, with the domain turned round or not. */
export function isKubernetesName(qualifiedName: string): boolean {
  return /^(io\.k8s|k8s\.io)(\.|\/|~1)/.test(qualifiedName);
}

export function isKubernetesOwn(goPackage: string): boolean {
  return APIMACHINERY.test(goPackage) || OWN_API.test(goPackage);
}

/** The group and version of one of Kubernetes' own API packages, which old schemas do not mark. */
export function ownGroupVersion(goPackage: string): GroupVersion | undefined {
  const [, name = "core", version] = OWN_API.exec(goPackage) ?? [];
  return version === undefined ? undefined : { group: GROUPS.get(name) ?? `${name}.k8s.io`, version };
}

/** The server names a CRD's definitions after its group, turned round, and its version. */
export function isPublishedCrd(goPackage: string, { group, version }: Resource): boolean {
  return goPackage === [...group.split(".").reverse(), version].join(".");
}

/** Where a Go package's types belong. `ofKinds` is the group and version of its kinds, if it has any. */
export function packageOf(goPackage: string, ofKinds: GroupVersion | undefined): string[] {
  const machinery = APIMACHINERY.exec(goPackage)?.[1];
  if (machinery !== undefined) return machinery.split(".");
  const groupVersion = ofKinds ?? ownGroupVersion(goPackage);
  if (groupVersion) return [groupVersion.group || "core", groupVersion.version];
  if (!goPackage) return ["definitions"];
  // Some generators keep Go's import path as it is.
  if (goPackage.includes("/")) return goPackage.split("/");
  const parts = goPackage.split(".");
  return [parts.slice(0, 2).reverse().join("."), ...parts.slice(2)];
}
