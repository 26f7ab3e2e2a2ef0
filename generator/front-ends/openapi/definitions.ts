import type { Options } from "../../config/options.js";
import type { Decl, Resource } from "../../graph/decl.js";
import type { DeclId, Type } from "../../graph/type.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";
import type { Schema, SchemaDialect } from "../json-schema/dialect.js";
import { plainDialect } from "../json-schema/plain/index.js";
import { assertionsOf, hasNullFlag } from "../json-schema/plain/keywords.js";
import { readType, soleRef } from "../json-schema/read-type.js";
import { publishedDialect } from "../kubernetes/dialects.js";
import { kindKey, readEndpoints, type Endpoint } from "../kubernetes/endpoints.js";
import { kindOf } from "../kubernetes/openapi-kinds.js";
import { packageOf, splitName, type GroupVersion } from "../kubernetes/packages.js";
import { readPublished } from "../kubernetes/published.js";
import { protobufScalar, wellKnownType } from "../kubernetes/well-known.js";
import { Catalogue, type Entry } from "./catalogue.js";
import { appliesBesideRef, kubernetesDocuments, type SchemaDocument } from "./documents.js";
import type { Files } from "./files.js";
import { lendsNull, References } from "./references.js";

type Body = Pick<Decl, "type" | "docs" | "origin" | "dialect" | "resource" | "orNull">;

/** Reads the schemas of all OpenAPI documents and JSON Schemas, each in its document's dialect. */
export class Definitions {
  readonly kubernetes: ReadonlySet<SchemaDocument>;
  readonly #options: Options;
  readonly #catalogue: Catalogue;
  readonly #references: References;
  /** Passes over every schema that wraps one reference. */
  readonly #targets: References;
  readonly #endpoints: ReadonlyMap<string, Endpoint>;
  readonly #bodies = new Map<Entry, Body>();
  readonly #aliases: { alias: string; to: DeclId }[] = [];
  #readUpTo = 0;

  constructor(documents: readonly SchemaDocument[], files: Files, options: Options, report: Report) {
    const importedPrefixes = Object.keys(options.packages);
    this.#options = options;
    this.kubernetes = kubernetesDocuments(documents);
    this.#catalogue = new Catalogue(documents, files, report);
    this.#references = new References(this.#catalogue, files, importedPrefixes, (entry) => this.#aliasRef(entry));
    this.#targets = new References(this.#catalogue, files, importedPrefixes, ({ schema }) => soleRef(schema));
    this.#endpoints = readEndpoints([...this.kubernetes].map(({ value }) => value.paths));
  }

  /** The type of a schema that has no name. */
  typeOf(schema: Schema, document: SchemaDocument): Type {
    const dialect = this.kubernetes.has(document)
      ? publishedDialect({ follow: this.#follower(document), fromGo: true, open: "bare" })
      : this.#plain(document);
    return readType(schema, dialect);
  }

  /** The schema that each declaration was read from. */
  get entries(): readonly Entry[] {
    return this.#catalogue.entries;
  }

  /** All that is named or has been referred to so far, repeats included. */
  read(): Decl[] {
    for (let entry; (entry = this.entries[this.#readUpTo]); this.#readUpTo++) this.#readEntry(entry);
    const aliasesOf = groupBy(
      sortBy(this.#aliases, ({ alias }) => alias),
      ({ to }) => to,
    );
    const groupVersions = this.#groupVersionsOfPackages();
    const placed = (id: string, resource?: Resource): Pick<Decl, "id" | "name" | "package" | "qualifiedNames"> => {
      const { goPackage, name } = splitName(id);
      const qualifiedNames = [...new Set([id, ...(aliasesOf.get(id)?.map(({ alias }) => alias) ?? [])])];
      return { id, name, package: packageOf(goPackage, resource ?? groupVersions.get(goPackage)), qualifiedNames };
    };

    const declared = [...this.#bodies].map(([{ id, givenName }, body]): Decl => ({
      ...(givenName === undefined ? placed(id, body.resource) : { ...placed(givenName), id, qualifiedNames: [] }),
      ...body,
    }));
    const undeclared = [...this.#references.undeclared].map(([id, { origin }]): Decl => {
      const { goPackage, name } = splitName(id);
      const type = wellKnownType(goPackage, name, () => false) ?? { kind: "any" };
      return { ...placed(id), type, docs: {}, origin, dialect: "built-in" };
    });
    return [...declared, ...undeclared];
  }

  #readEntry(entry: Entry): void {
    const { id, schema, document, givenName } = entry;
    const isKubernetes = this.kubernetes.has(document);
    this.#catalogue.addHeirsOf(entry);
    const ref = this.#aliasRef(entry);
    const aliased = ref === undefined ? undefined : this.#references.follow(schema, ref, document, false);
    const body = isKubernetes ? this.#readKubernetes(entry) : this.#readPlain(entry, aliased);
    // Whatever else its schema says, the name of an alias is also exported beside its target.
    const sole = givenName === undefined ? soleRef(schema) : undefined;
    const target = sole === undefined ? undefined : this.#targets.follow(schema, sole, document, false);
    if (target?.kind === "ref") this.#aliases.push({ alias: id, to: target.to });
    // Kubernetes' old aliases only add a name to their targets.
    if (!isKubernetes || ref === undefined || aliased?.kind !== "ref") this.#bodies.set(entry, body);
  }

  #readKubernetes({ id, schema, document }: Entry): Body {
    const kind = soleRef(schema) === undefined ? kindOf(id, schema) : undefined;
    const resource = kind && { ...kind, ...this.#endpoints.get(kindKey(kind.group, kind.version, kind.kind)) };
    const exists = (name: string): boolean => this.#catalogue.named(name) !== undefined;
    return readPublished({ id, schema, resource }, this.#follower(document), exists);
  }

  #readPlain(entry: Entry, aliased: Type | undefined): Body {
    const { id, schema, document } = entry;
    const dialect = this.#plain(document, schema);
    const read = aliased ?? protobufScalar(id, schema, "plain") ?? readType(schema, dialect);
    const orNull = ((read.kind === "object" || read.kind === "intersection") && lendsNull(schema)) || undefined;
    const type = orNull ? withoutNull(read) : read;
    return { type, docs: dialect.docsOf(schema), origin: schema.origin, dialect: "plain", orNull };
  }

  /** `root` is the schema that is being read as a declaration, and must not be replaced by a reference to that. */
  #plain(document: SchemaDocument, root?: Schema): SchemaDialect {
    return plainDialect({
      follow: this.#follower(document),
      peek: (schema) => {
        const target = this.#references.locate(schema, String(schema.value.$ref), document);
        return "schema" in target ? target.schema : undefined;
      },
      standIn: (schema) => {
        if (schema === root || !this.#catalogue.isTarget(schema)) return undefined;
        return {
          kind: "ref",
          to: this.#catalogue.entryAt(schema, document).id,
          nullable: lendsNull(schema) || undefined,
        };
      },
      appliesBesideRef: appliesBesideRef(document),
      int64: this.#options.int64,
      optionalNulls: this.#options.optionalNulls,
    });
  }

  #follower(document: SchemaDocument): SchemaDialect["follow"] {
    const keepsAlias = !this.kubernetes.has(document);
    return (schema, ref) => this.#references.follow(schema, ref, document, keepsAlias);
  }

  #aliasRef({ schema, document }: Entry): string | undefined {
    if (this.kubernetes.has(document)) return soleRef(schema);
    const { $ref } = schema.value;
    return typeof $ref === "string" && assertionsOf(schema).length === 1 && !hasNullFlag(schema.value)
      ? $ref
      : undefined;
  }

  #groupVersionsOfPackages(): Map<string, GroupVersion> {
    const found = new Map<string, GroupVersion>();
    for (const [{ id }, { resource }] of sortBy(this.#bodies, ([entry]) => entry.id)) {
      const { goPackage } = splitName(id);
      if (resource && !found.has(goPackage)) found.set(goPackage, resource);
    }
    return found;
  }
}

function withoutNull(type: Type): Type {
  const own =
    type.kind === "intersection"
      ? { ...type, of: type.of.map((member) => (member.kind === "object" ? withoutNull(member) : member)) }
      : type;
  return { ...own, nullable: undefined };
}
