import type { Origin } from "../support/diagnostics.js";
import type { ServiceId } from "./service.js";
import type { DeclId, Docs, Type } from "./type.js";

/** A named type: a schema of a document, one version of a CRD, a facade's definition, or an object nested in one. */
export interface Decl {
  /** It follows from what the declaration is, and not from what else was read. */
  readonly id: DeclId;
  /** As the schema spells it, which need not be an identifier. */
  readonly name: string;
  /** What a release called it, where that was something else. The output keeps it as a deprecated alias. */
  readonly formerName?: string | undefined;
  readonly type: Type;
  readonly docs: Docs;
  readonly origin: Origin;
  readonly dialect: Dialect;
  /** Where it belongs: `["apps", "v1"]`, `["core", "v1"]`, `["github.com", "fluxcd", "pkg"]`. Empty if it has an owner. */
  readonly package: readonly string[];
  /** Its name in OpenAPI, then those of its old aliases. A CRD's types have none. */
  readonly qualifiedNames: readonly string[];
  /** The service that alone knows it: Juju repeats a definition in every facade that uses it. */
  readonly owner?: ServiceId | undefined;
  /** Set on an object whose schema also takes null. Each reference to it carries that, so that it can be an interface. */
  readonly orNull?: boolean | undefined;
  /** Set on a kind. */
  readonly resource?: Resource | undefined;
  /** Set on an object that the schema wrote inline: the declaration that holds it, and the keys that lead to it. */
  readonly nestedIn?: { readonly root: DeclId; readonly path: readonly string[] } | undefined;
}

/**
 * How the server reads a value.
 * - `built-in`: decoded into a Go struct.
 * - `custom`: pruned, defaulted and validated by a CRD's schema.
 * - `unpruned`: a CRD with `preserveUnknownFields`, the default in `v1beta1`. Unknown fields and nulls stay.
 * - `plain`: as JSON Schema says. Unknown keys pass unless they are forbidden, and null is a value.
 * - `juju`: decoded into the Go struct that the schema was reflected from.
 */
export type Dialect = "built-in" | "custom" | "unpruned" | "plain" | "juju";

export interface Resource {
  /** Empty for the core group. */
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  /** Unknown, like `scope`, for a kind that has no endpoint in its OpenAPI document. */
  readonly plural?: string | undefined;
  readonly scope?: "Namespaced" | "Cluster" | undefined;
  /** `false` for a version that its CRD declares and does not serve. */
  readonly served?: boolean | undefined;
  /** The warning that every request for this version gets. */
  readonly deprecation?: string | undefined;
  readonly hasStatusSubresource?: boolean | undefined;
  /** From OpenAPI, which does not give the paths that `scale` holds. */
  readonly hasScaleSubresource?: boolean | undefined;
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

/** The npm package that already declares this type, by the longest of the prefixes in `packages` that fits its name. */
export function providerOf({ qualifiedNames }: Decl, packages: Readonly<Record<string, string>>): string | undefined {
  const fitting = Object.keys(packages).filter((prefix) => qualifiedNames[0]?.startsWith(prefix));
  const [longest] = fitting.sort((a, b) => b.length - a.length);
  return longest === undefined ? undefined : packages[longest];
}

/** The top-level declaration that holds this one, or this one itself. */
export function rootOf({ id, nestedIn }: Decl): DeclId {
  return nestedIn?.root ?? id;
}
