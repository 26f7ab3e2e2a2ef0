import { definitionId, type Facade, type Method, type Release } from "../../graph/facade.js";
import type { Decl, DeclId, Docs, Type } from "../../graph/type.js";
import { inside, type Origin, type Report } from "../../support/diagnostics.js";
import { isObject, type Json, type JsonObject } from "../../support/json.js";
import { docsOf, malformed, SchemaReader } from "./schema-reader.js";

/** One entry of a schema file. */
export function readFacade(entry: Json, origin: Origin, release: Release, report: Report): Facade | undefined {
  if (!isObject(entry)) {
    malformed(origin, "a facade: an object with Name, Version and Schema", report);
    return undefined;
  }
  const { Name: name, Version: version, Schema: schema } = entry;
  const at = inside(origin, "Schema");
  const hasName = typeof name === "string" && name !== "";
  const hasVersion = typeof version === "number" && Number.isSafeInteger(version) && version >= 0;
  if (!hasName) malformed(inside(origin, "Name"), "the facade's name", report);
  if (!hasVersion) malformed(inside(origin, "Version"), "the facade's version, a whole number from 0 up", report);
  if (!isObject(schema)) malformed(at, "an object with the facade's methods and definitions", report);
  if (!hasName || !hasVersion || !isObject(schema)) return undefined;

  const reader = new SchemaReader(schema, report);
  const facade: Facade = {
    name,
    version,
    docs: docsOf(entry, "Description"),
    availableTo: reader.strings(entry.AvailableTo, inside(origin, "AvailableTo")),
    releases: [release],
    methods: readMethods(schema, at, reader),
    decls: readDecls(schema, at, reader),
    origin,
  };
  reportCircularAliases(facade.decls, report);
  reportUnnamedRefs(facade, reader.unnamedRefs, report);
  return facade;
}

function readMethods(facade: JsonObject, at: Origin, reader: SchemaReader): Method[] {
  return reader.members(facade, "properties", at).map(({ name, schema, origin }) => {
    const parts = reader.members(reader.object(schema, origin), "properties", origin);
    const typeOf = (key: string): Type | undefined => {
      const part = parts.find(({ name }) => name === key);
      return part && reader.type(part.schema, part.origin);
    };
    return { name, params: typeOf("Params"), result: typeOf("Result"), docs: methodDocs(name, schema), origin };
  });
}

/** Juju also gives notice in a later paragraph, by the method's own name. */
function methodDocs(name: string, schema: Json | undefined): Docs {
  const docs = docsOf(schema);
  return docs.text?.replace(/\s+/g, " ").includes(` ${name} is deprecated`) ? { ...docs, deprecated: "" } : docs;
}

function readDecls(facade: JsonObject, at: Origin, reader: SchemaReader): Map<DeclId, Decl> {
  return new Map(
    reader.members(facade, "definitions", at).map(({ name, schema, origin }) => {
      const id = definitionId(name);
      return [id, { id, name, type: reader.type(schema, origin), docs: docsOf(schema), origin }];
    }),
  );
}

function reportCircularAliases(decls: ReadonlyMap<DeclId, Decl>, report: Report): void {
  for (const { id, name, type, origin } of decls.values()) {
    const seen = new Set<DeclId>();
    for (let next: Type | undefined = type; next?.kind === "ref" && !seen.has(next.to);) {
      seen.add(next.to);
      next = decls.get(next.to)?.type;
    }
    if (!seen.has(id)) continue;
    report({
      severity: "error",
      code: "circular-ref",
      message: `${JSON.stringify(name)} is defined only as a reference that leads back to itself`,
      at: origin,
      hint: "Give it a type of its own.",
    });
  }
}

/** Juju itself writes these for an anonymous Go struct, so they must not stop a run as other dangling references do. */
function reportUnnamedRefs({ name, version }: Facade, places: readonly Origin[], report: Report): void {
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
