import type { Decl } from "../../graph/decl.js";
import {
  definitionId,
  facadeDecl,
  facadeId,
  type FacadeService,
  type Method,
  type Release,
} from "../../graph/facade.js";
import type { Docs, Type } from "../../graph/type.js";
import { inside, type Origin, type Report } from "../../support/diagnostics.js";
import { isObject, type Json, type JsonObject } from "../../support/json.js";
import { Cursor } from "../json-schema/cursor.js";
import type { SchemaDialect } from "../json-schema/dialect.js";
import { readType } from "../json-schema/read-type.js";
import { docsOf, jujuDialect, malformed } from "./dialect.js";

/** One entry of a schema file. */
export interface Entry {
  readonly value: Json;
  readonly origin: Origin;
  readonly release: Release;
}

export interface ReadFacade {
  readonly service: FacadeService;
  readonly decls: readonly Decl[];
}

/** `copy` is the entry's number among all that are read. */
export function readFacade({ value, origin, release }: Entry, copy: number, report: Report): ReadFacade | undefined {
  if (!isObject(value)) {
    report(malformed(origin, "a facade: an object with Name, Version and Schema"));
    return undefined;
  }
  const { Name: name, Version: version, Schema: body } = value;
  const at = inside(origin, "Schema");
  const hasName = typeof name === "string" && name !== "";
  const hasVersion = typeof version === "number" && Number.isSafeInteger(version) && version >= 0;
  if (!hasName) report(malformed(inside(origin, "Name"), "the facade's name"));
  if (!hasVersion) report(malformed(inside(origin, "Version"), "the facade's version, a whole number from 0 up"));
  if (!isObject(body)) report(malformed(at, "an object with the facade's methods and definitions"));
  if (!hasName || !hasVersion || !isObject(body)) return undefined;

  const entry = new Cursor(value, origin, report, malformed);
  const schema = entry.with(body, at);
  const id = facadeId(name, version, copy);
  const unnamedRefs: Origin[] = [];
  const dialect = jujuDialect(id, isObject(body.definitions) ? body.definitions : {}, unnamedRefs);
  const service: FacadeService = {
    id,
    binding: "juju",
    name,
    version,
    docs: docsOf(value, "Description"),
    availableTo: entry.texts("AvailableTo") ?? [],
    releases: [release],
    operations: schema.entries("properties").map(([key, method]) => readMethod(key, method, dialect)),
    origin,
  };
  const decls = schema.entries("definitions", dialect.shorthand).map(([key, own]) => ({
    ...facadeDecl(id + definitionId(key), key, readType(own, dialect), own.origin, dialect.docsOf(own)),
    owner: id,
  }));
  reportUnnamedRefs(service, unnamedRefs, report);
  return { service, decls };
}

function readMethod(name: string, method: Cursor, dialect: SchemaDialect): Method {
  const parts = new Map(method.entries("properties", dialect.shorthand));
  const typeOf = (key: string): Type | undefined => {
    const part = parts.get(key);
    return part && readType(part, dialect);
  };
  const { value, origin } = method;
  return { name, input: typeOf("Params"), output: typeOf("Result"), docs: methodDocs(name, value), origin };
}

/** Juju also gives notice in a later paragraph, by the method's own name. */
function methodDocs(name: string, schema: JsonObject): Docs {
  const docs = docsOf(schema);
  return docs.text?.replace(/\s+/g, " ").includes(` ${name} is deprecated`) ? { ...docs, deprecated: "" } : docs;
}

/** Juju itself writes these for an anonymous Go struct, so they must not stop a run as other dangling references do. */
function reportUnnamedRefs({ name, version }: FacadeService, places: readonly Origin[], report: Report): void {
  if (places.length === 0) return;
  const elsewhere = places.length > 1 ? `, here and in ${places.length - 1} more of its places` : "";
  report({
    severity: "warning",
    code: "unnamed-ref",
    message: `${JSON.stringify(name)} version ${version} refers to a type with no name${elsewhere}`,
    at: places[0],
    hint: "It is typed as unknown. Juju writes this for a method that it hides from an old facade version.",
  });
}
