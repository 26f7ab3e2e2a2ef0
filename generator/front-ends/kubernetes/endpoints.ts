import type { Resource } from "../../graph/decl.js";
import { isObject, type Json } from "../../support/json.js";

export type Endpoint = Pick<Resource, "plural" | "scope" | "hasStatusSubresource" | "hasScaleSubresource">;

const RESOURCE_PATH =
  /^\/(?:api|apis\/[^/]+)\/[^/]+(\/namespaces\/\{namespace\})?\/([^/{]+)(?:\/\{name\}(\/status)?)?$/;

export function kindKey(group: Json | undefined, version: Json | undefined, kind: Json | undefined): string {
  return JSON.stringify([group ?? "", version, kind]);
}

/** What the `paths` of OpenAPI documents say about each kind, by `kindKey`. Its definition says none of this. */
export function readEndpoints(allPaths: readonly (Json | undefined)[]): Map<string, Endpoint> {
  const endpoints = new Map<string, Endpoint>();
  const items = new Map(allPaths.filter(isObject).flatMap((paths) => Object.entries(paths)));
  for (const [path, item] of items) {
    const [, namespaced, plural, status] = RESOURCE_PATH.exec(path) ?? [];
    const operation = plural && isObject(item) && (item.get ?? item.post);
    const kind = isObject(operation) && operation["x-kubernetes-group-version-kind"];
    if (!isObject(kind)) continue;
    const key = kindKey(kind.group, kind.version, kind.kind);
    const known = endpoints.get(key);
    endpoints.set(key, {
      plural,
      // A namespaced kind also has a path that lists it across namespaces.
      scope: namespaced || known?.scope === "Namespaced" ? "Namespaced" : "Cluster",
      hasStatusSubresource: status !== undefined || known?.hasStatusSubresource,
      // That path is marked with the kind Scale, and not with this one.
      hasScaleSubresource: items.has(`${path}/scale`) || known?.hasScaleSubresource,
    });
  }
  return endpoints;
}
