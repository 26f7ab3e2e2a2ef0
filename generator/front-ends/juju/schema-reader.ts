import { definitionId } from "../../graph/facade.js";
import type { Docs, ObjectType, Type } from "../../graph/type.js";
import { sortBy } from "../../support/collections.js";
import { inside, type Origin, type Report } from "../../support/diagnostics.js";
import { isList, isObject, type Json, type JsonObject } from "../../support/json.js";
import { readDocs } from "../docs.js";

const REF_PREFIX = "#/definitions/";
const ANY: Type = { kind: "any" };

export function malformed(at: Origin, expected: string, report: Report): void {
  report({
    severity: "error",
    code: "malformed-facade",
    message: `expected ${expected}`,
    at,
    hint: "Mend this entry, or take a fresh copy of apiserver/facades/schema.json from the Juju release.",
  });
}

/** Reads the JSON Schema of one facade. What is malformed is reported and read as nothing, so that reading goes on. */
export class SchemaReader {
  /** The places that refer to a Go type with no name. */
  readonly unnamedRefs: Origin[] = [];
  readonly #definitions: JsonObject;
  readonly #report: Report;

  constructor({ definitions }: JsonObject, report: Report) {
    this.#definitions = isObject(definitions) ? definitions : {};
    this.#report = report;
  }

  /** Go writes null for an empty map, so null counts as absent, here and in `strings`. */
  object(value: Json | undefined, at: Origin): JsonObject {
    if (isObject(value)) return value;
    if (value !== undefined && value !== null) malformed(at, "an object", this.#report);
    return {};
  }

  strings(value: Json | undefined, at: Origin): readonly string[] {
    if (isList(value) && value.every((item) => typeof item === "string")) return value;
    if (value !== undefined && value !== null) malformed(at, "a list of strings", this.#report);
    return [];
  }

  /** The members of the object under `key`, ordered by name. */
  members(parent: JsonObject, key: string, at: Origin): { name: string; schema: Json | undefined; origin: Origin }[] {
    const origin = inside(at, key);
    const entries = sortBy(Object.entries(this.object(parent[key], origin)), ([name]) => name);
    return entries.map(([name, schema]) => ({ name, schema, origin: inside(origin, name) }));
  }

  type(value: Json | undefined, at: Origin): Type {
    if (value === true) return ANY;
    const schema = this.object(value, at);
    if (schema.$ref !== undefined) return this.#reference(schema.$ref, inside(at, "$ref"));
    switch (schema.type) {
      case "string":
        return typeof schema.format === "string"
          ? { kind: "string", constraints: { format: schema.format } }
          : { kind: "string" };
      case "integer":
      case "number":
      case "boolean":
        return { kind: schema.type };
      case "array":
        return { kind: "array", of: this.type(schema.items, inside(at, "items")) };
      case "object":
        return this.#objectType(schema, at);
      case undefined:
        return schema.properties ? this.#objectType(schema, at) : ANY;
      default:
        malformed(inside(at, "type"), "one of string, integer, number, boolean, array and object", this.#report);
        return ANY;
    }
  }

  #objectType(schema: JsonObject, at: Origin): ObjectType {
    const required = new Set(this.strings(schema.required, inside(at, "required")));
    const fields = this.members(schema, "properties", at).map(({ name, schema, origin }) => ({
      name,
      type: this.type(schema, origin),
      required: required.has(name),
      docs: docsOf(schema),
      origin,
    }));
    const { additionalProperties } = schema;
    const values = this.members(schema, "patternProperties", at).map(({ schema, origin }) => this.type(schema, origin));
    if (isObject(additionalProperties))
      values.push(this.type(additionalProperties, inside(at, "additionalProperties")));
    if (values.length > 0) {
      return { kind: "object", fields, rest: values.length > 1 ? { kind: "union", of: values } : values[0] };
    }
    const isOpen = additionalProperties === true || (additionalProperties !== false && fields.length === 0);
    return isOpen ? { kind: "object", fields, preservesUnknown: true } : { kind: "object", fields };
  }

  #reference(ref: Json, at: Origin): Type {
    if (typeof ref === "string" && ref.startsWith(REF_PREFIX)) {
      // Juju writes the name as it is, where JSON Schema would escape it.
      const written = ref.slice(REF_PREFIX.length);
      const spellings = [written, written.replaceAll("~1", "/").replaceAll("~0", "~")];
      const name = spellings.find((spelling) => Object.hasOwn(this.#definitions, spelling));
      if (name !== undefined) return { kind: "ref", to: definitionId(name) };
      if (written === "") {
        this.unnamedRefs.push(at);
        return ANY;
      }
    }
    this.#report({
      severity: "error",
      code: "dangling-ref",
      message: `${JSON.stringify(ref)} is not among this facade's definitions`,
      at,
      hint: `Add the type to the facade's own "definitions", and refer to it as "${REF_PREFIX}NAME".`,
    });
    return ANY;
  }
}

export function docsOf(schema: Json | undefined, key: string = "description"): Docs {
  const text = isObject(schema) ? schema[key] : undefined;
  return readDocs(typeof text === "string" ? text : undefined);
}
