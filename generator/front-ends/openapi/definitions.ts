import type { Decl, Resource } from "../../graph/decl.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { Origin, Report } from "../../support/diagnostics.js";
import { isObject, type Json, type JsonObject } from "../../support/json.js";
import { Cursor } from "../json-schema/cursor.js";
import type { Schema } from "../json-schema/dialect.js";
import { readSchemaDocs } from "../json-schema/docs.js";
import { readType, soleRef } from "../json-schema/read-type.js";
import { publishedDialect } from "../kubernetes/dialects.js";
import { kindKey, readEndpoints } from "../kubernetes/endpoints.js";
import { kindOf } from "../kubernetes/openapi-kinds.js";
import { isKubernetesOwn, isPublishedCrd, packageOf, splitName, type GroupVersion } from "../kubernetes/packages.js";
import { withObjectMeta, withTypeMeta } from "../kubernetes/resource-fields.js";
import { wellKnownType } from "../kubernetes/well-known.js";
import { References } from "./references.js";

export interface OpenApiDocument {
  readonly value: JsonObject;
  readonly origin: Origin;
}

interface Entry {
  readonly id: string;
  readonly schema: Schema;
  readonly resource: Resource | undefined;
}

export function isOpenApi(value: Json): value is JsonObject {
  if (!isObject(value)) return false;
  const version = value.swagger ?? value.openapi;
  return typeof version === "string" || typeof version === "number";
}

/** Every definition of every document, repeats included. An old alias only adds its name to its target. */
export function readOpenApi(
  documents: readonly OpenApiDocument[],
  importedPrefixes: readonly string[],
  report: Report,
): Decl[] {
  const named = documents.flatMap(({ value, origin }) => schemasOf(new Cursor(value, origin, report)));
  const schemas = new Map([...groupBy(named, ([id]) => id)].map(([id, all]) => [id, all.map(([, schema]) => schema)]));
  const references = new References(schemas, importedPrefixes);
  const endpoints = readEndpoints(documents.map(({ value }) => value.paths));

  const entries: Entry[] = [];
  const aliases: { alias: string; to: string }[] = [];
  for (const [id, schema] of named) {
    const ref = soleRef(schema);
    const target = ref === undefined ? undefined : references.follow(schema, ref);
    if (target?.kind === "ref") aliases.push({ alias: id, to: target.to });
    if (target) continue;
    const kind = kindOf(id, schema);
    entries.push({
      id,
      schema,
      resource: kind && { ...kind, ...endpoints.get(kindKey(kind.group, kind.version, kind.kind)) },
    });
  }

  const aliasesOf = groupBy(
    sortBy(aliases, ({ alias }) => alias),
    ({ to }) => to,
  );
  const groupVersions = groupVersionsOfPackages(entries);
  const placed = (id: string, resource?: Resource): Pick<Decl, "id" | "name" | "package" | "qualifiedNames"> => {
    const { goPackage, name } = splitName(id);
    const qualifiedNames = [...new Set([id, ...(aliasesOf.get(id)?.map(({ alias }) => alias) ?? [])])];
    return { id, name, package: packageOf(goPackage, resource ?? groupVersions.get(goPackage)), qualifiedNames };
  };

  const declared = entries.map((entry) => ({
    ...placed(entry.id, entry.resource),
    ...readBody(entry, references, (id) => schemas.has(id)),
  }));
  const undeclared = [...references.undeclared].map(([id, { origin }]): Decl => {
    const { goPackage, name } = splitName(id);
    return {
      ...placed(id),
      type: wellKnownType(goPackage, name, () => false) ?? { kind: "any" },
      docs: {},
      origin,
      dialect: "built-in",
    };
  });
  return [...declared, ...undeclared];
}

function schemasOf(document: Cursor): [string, Schema][] {
  return [...document.entries("definitions"), ...(document.object("components")?.entries("schemas") ?? [])];
}

function groupVersionsOfPackages(entries: readonly Entry[]): Map<string, GroupVersion> {
  const found = new Map<string, GroupVersion>();
  for (const { id, resource } of sortBy(entries, (entry) => entry.id)) {
    const { goPackage } = splitName(id);
    if (resource && !found.has(goPackage)) found.set(goPackage, resource);
  }
  return found;
}

function readBody(
  { id, schema, resource }: Entry,
  references: References,
  exists: (id: string) => boolean,
): Pick<Decl, "type" | "docs" | "origin" | "dialect" | "resource"> {
  const { goPackage, name } = splitName(id);
  const { origin } = schema;
  const isCrd = resource !== undefined && !isKubernetesOwn(goPackage) && isPublishedCrd(goPackage, resource);
  const open = isCrd || isKubernetesOwn(goPackage) ? "none" : "bare";
  const read =
    wellKnownType(goPackage, name, exists) ??
    readType(schema, publishedDialect({ follow: references.follow, fromGo: !isCrd, open }));
  const common = { docs: readSchemaDocs(schema), origin, dialect: isCrd ? "custom" : "built-in" } as const;
  // Each reference carries the definition's `nullable`, so that an object can be an interface.
  const type = { ...read, nullable: undefined };
  if (!resource || type.kind !== "object") return { ...common, type };

  // OpenAPI 2 cannot describe a CRD that preserves unknown fields, and publishes it with no properties.
  const object = type.fields.length === 0 ? { ...type, preservesUnknown: true } : type;
  const typed = withTypeMeta(object, resource, origin);
  return { ...common, resource, type: isCrd ? withObjectMeta(typed, origin) : typed };
}
