import type { Decl, DeclId } from "./type.js";

/** A named Kubernetes type: an OpenAPI definition, one version of a CRD, or an object nested in either. */
export interface Definition extends Decl {
  /** Where it belongs: `["apps", "v1"]`, `["core", "v1"]`, `["github.com", "fluxcd", "pkg"]`. */
  readonly package: readonly string[];
  /** Its name in OpenAPI, then those of its old aliases. A CRD's types have none. */
  readonly qualifiedNames: readonly string[];
  readonly dialect: Dialect;
  /** Set on a kind. */
  readonly resource?: Resource | undefined;
  /** Set on an object that the schema wrote inline: the definition that holds it, and the keys that lead to it. */
  readonly nestedIn?: { readonly root: DeclId; readonly path: readonly string[] } | undefined;
  /** Another nested object with the same members, docs and constraints, which is printed in this one's place. */
  readonly twinOf?: DeclId | undefined;
  /** The npm package that declares this type, so that it is imported and not printed. */
  readonly importedFrom?: string | undefined;
}

/**
 * How the server reads a value.
 * - `built-in`: decoded into a Go struct.
 * - `custom`: pruned, defaulted and validated by a CRD's schema.
 * - `unpruned`: a CRD with `preserveUnknownFields`, the default in `v1beta1`. Unknown fields and nulls stay.
 */
export type Dialect = "built-in" | "custom" | "unpruned";

export interface Resource {
  /** Empty for the core group. */
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  /** Unknown, like `scope`, for a kind that has no endpoint in its OpenAPI document. */
  readonly plural?: string | undefined;
  readonly scope?: "Namespaced" | "Cluster" | undefined;
  readonly hasStatusSubresource?: boolean | undefined;
  readonly scale?: Scale | undefined;
}

/** The scale subresource's paths, such as `.spec.replicas`. */
export interface Scale {
  readonly specReplicasPath: string;
  readonly statusReplicasPath: string;
  readonly labelSelectorPath?: string | undefined;
}

export const OBJECT_META: DeclId = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";

export function apiVersionOf({ group, version }: Resource): string {
  return group ? `${group}/${version}` : version;
}

/** Whether it gets a class: a top-level object, or the `spec` or `status` of a kind that wrote them inline. */
export function isModel(definition: Definition, definitions: ReadonlyMap<DeclId, Definition>): boolean {
  const { type, nestedIn } = definition;
  if (type.kind !== "object" || type.constraints?.enum) return false;
  if (!nestedIn) return type.fields.length > 0 || (!type.rest && !type.preservesUnknown);
  const [key, ...deeper] = nestedIn.path;
  const root = definitions.get(nestedIn.root);
  if (deeper.length > 0 || (key !== "spec" && key !== "status") || !root?.resource) return false;
  return root.type.kind === "object" && root.type.fields.some(({ name, type }) => name === key && type.kind === "ref");
}
