// The rest of the OpenAPI front-end knows Kubernetes only through this module.
import type { Decl } from "../../../graph/decl.js";
import type { Type } from "../../../graph/type.js";
import { sortBy } from "../../../support/collections.js";
import type { Origin, Report } from "../../../support/diagnostics.js";
import type { Schema, SchemaDialect } from "../../json-schema/dialect.js";
import { readType, soleRef } from "../../json-schema/read-type.js";
import { publishedDialect } from "../../kubernetes/dialects.js";
import { kindKey, readEndpoints, type Endpoint } from "../../kubernetes/endpoints.js";
import { kindOf } from "../../kubernetes/openapi-kinds.js";
import { packageOf, splitName, type GroupVersion } from "../../kubernetes/packages.js";
import { readPublished } from "../../kubernetes/published.js";
import { protobufScalar, wellKnownType } from "../../kubernetes/well-known.js";
import type { Entry } from "../catalogue.js";
import type { SchemaDocument } from "../documents.js";
import type { Body, Reader, Scope } from "../reader.js";
import { kubernetesDocuments } from "./documents.js";
import { giveNotice } from "./notices.js";

export { mergeReleases } from "../../kubernetes/merge-releases.js";

/** Those among the documents whose servers read a value as Kubernetes does. */
export class KubernetesDocuments {
  readonly #documents: ReadonlySet<SchemaDocument>;
  readonly #endpoints: ReadonlyMap<string, Endpoint>;

  constructor(all: readonly SchemaDocument[]) {
    this.#documents = kubernetesDocuments(all);
    this.#endpoints = readEndpoints([...this.#documents].map(({ value }) => value.paths));
  }

  holds({ file, document }: Origin): boolean {
    return [...this.#documents].some(({ origin }) => origin.file === file && origin.document === document);
  }

  /** There is none for a plain document. */
  readerFor({ document, catalogue, references }: Scope): Reader | undefined {
    if (!this.#documents.has(document)) return undefined;
    const follow: SchemaDialect["follow"] = (schema, ref) => references.follow(schema, ref, document, false);
    return {
      dialect: "built-in",
      aliasRef: soleRef,
      typeOf: (schema) => readType(schema, publishedDialect({ follow, fromGo: true, open: "bare" })),
      bodyOf: ({ id, schema }, aliased) => {
        // An old alias only adds a name to its target.
        if (aliased?.kind === "ref") return undefined;
        const kind = aliased ? undefined : kindOf(id, schema);
        const resource = kind && { ...kind, ...this.#endpoints.get(kindKey(kind.group, kind.version, kind.kind)) };
        return readPublished({ id, schema, resource }, follow, (name) => catalogue.named(name) !== undefined);
      },
    };
  }

  /** Whoever names a cluster or a release, or asks for Kubernetes' client, has come for kinds and not for operations. */
  isForKinds(document: SchemaDocument, wantsClient: boolean): boolean {
    return /^(cluster|k8s):/.test(document.origin.file) || (wantsClient && this.#documents.has(document));
  }

  giveNotice(entries: readonly Entry[], decls: readonly Decl[], report: Report): void {
    giveNotice(this.#documents, entries, decls, report);
  }
}

/** Tells where a name belongs. In any document its dots spell a Go package, which goes to the group of its kinds. */
export function placerOf(bodies: ReadonlyMap<Entry, Body>): (id: string, body: Body) => Pick<Decl, "name" | "package"> {
  const groupVersions = new Map<string, GroupVersion>();
  for (const [{ id }, { resource }] of sortBy(bodies, ([entry]) => entry.id)) {
    const { goPackage } = splitName(id);
    if (resource && !groupVersions.has(goPackage)) groupVersions.set(goPackage, resource);
  }
  return (id, { resource }) => {
    const { goPackage, name } = splitName(id);
    return { name, package: packageOf(goPackage, resource ?? groupVersions.get(goPackage)) };
  };
}

/** For a name that no document defines, but an npm package of Kubernetes' models does. */
export function importedBody(id: string, origin: Origin): Body {
  const { goPackage, name } = splitName(id);
  return {
    type: wellKnownType(goPackage, name, () => false) ?? { kind: "any" },
    docs: {},
    origin,
    dialect: "built-in",
  };
}

/** The true type of one of Kubernetes' scalars, such as Quantity, in a plain document that describes it as an object. */
export function borrowedScalar(id: string, schema: Schema): Type | undefined {
  return protobufScalar(id, schema, "plain");
}
