import { definitionId } from "../../graph/facade.js";
import type { ServiceId } from "../../graph/service.js";
import type { Docs, ObjectType, Type } from "../../graph/type.js";
import { inside, type Diagnostic, type Origin } from "../../support/diagnostics.js";
import { isObject, type Json, type JsonObject } from "../../support/json.js";
import type { Schema, SchemaDialect } from "../json-schema/dialect.js";
import { readDocs } from "../json-schema/docs.js";

const REF_PREFIX = "#/definitions/";
const ANY: Type = { kind: "any" };
const TYPES: readonly Json[] = ["string", "integer", "number", "boolean", "array", "object"];

export function malformed(at: Origin, expected: string): Diagnostic {
  return {
    severity: "error",
    code: "malformed-facade",
    message: `expected ${expected}`,
    at,
    hint: "Mend this entry, or take a fresh copy of apiserver/facades/schema.json from the Juju release.",
  };
}

/** How Go's reflection describes one facade's types. `unnamed` gathers the places that refer to a type with no name. */
export function jujuDialect(owner: ServiceId, definitions: JsonObject, unnamed: Origin[]): SchemaDialect {
  function follow(schema: Schema, ref: string): Type {
    // Juju writes the name as it is, where JSON Schema would escape it.
    const written = ref.startsWith(REF_PREFIX) ? ref.slice(REF_PREFIX.length) : undefined;
    const spellings = written === undefined ? [] : [written, written.replaceAll("~1", "/").replaceAll("~0", "~")];
    const name = spellings.find((spelling) => Object.hasOwn(definitions, spelling));
    if (name !== undefined) return { kind: "ref", to: owner + definitionId(name) };
    const hint = `Add the type to the facade's own "definitions", and refer to it as "${REF_PREFIX}NAME".`;
    if (written === "") unnamed.push(inside(schema.origin, "$ref"));
    else schema.fail("$ref", "dangling-ref", `${JSON.stringify(ref)} is not among this facade's definitions`, hint);
    return ANY;
  }
  return {
    follow,
    docsOf: ({ value }) => docsOf(value),
    prepare: reflectedPart,
    refine: asGoType,
    shorthand: (value) => (value === true ? {} : undefined),
    readsPatternProperties: true,
    fromGo: true,
    open: "bare",
  };
}

/** Reflection writes only these keywords, and a controller acts on no other. */
function reflectedPart(schema: Schema): Schema {
  const { $ref, properties, format, items, required, patternProperties, additionalProperties } = schema.value;
  const { type = properties ? "object" : undefined } = schema.value;
  if ($ref !== undefined || type === undefined) return schema.with({ $ref });
  if (!TYPES.includes(type)) {
    schema.report(
      malformed(inside(schema.origin, "type"), "one of string, integer, number, boolean, array and object"),
    );
    return schema.with({});
  }
  if (type === "object") return schema.with({ type, properties, required, patternProperties, additionalProperties });
  if (Array.isArray(items)) schema.report(malformed(inside(schema.origin, "items"), "an object"));
  return schema.with(type === "string" && typeof format === "string" ? { type, format } : { type, items });
}

function asGoType(type: Type, schema: Schema): Type {
  if (type.kind === "object") return asStructOrMap(type, schema);
  if (type.kind === "array") return { kind: "array", of: { ...type.of, docs: undefined } };
  return type.kind === "intOrString" ? { ...type, kind: "string" } : type;
}

/** A Go map is written as a pattern that matches every key. */
function asStructOrMap({ fields, patterns = [], rest, preservesUnknown }: ObjectType, schema: Schema): ObjectType {
  const additional = schema.raw("additionalProperties");
  const values = patterns.map(({ type }) => type);
  if (rest && isObject(additional)) values.push({ ...rest, docs: undefined });
  if (values.length > 0) {
    return { kind: "object", fields, rest: values.length > 1 ? { kind: "union", of: values } : values[0] };
  }
  return { kind: "object", fields, preservesUnknown: additional === true || preservesUnknown };
}

export function docsOf(schema: JsonObject, key: string = "description"): Docs {
  const text = schema[key];
  return readDocs(typeof text === "string" ? text : undefined);
}
