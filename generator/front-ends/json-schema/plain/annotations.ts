import type { Access, Docs } from "../../../graph/type.js";
import { isList, type JsonObject } from "../../../support/json.js";
import type { Schema } from "../dialect.js";
import { readDocs } from "../docs.js";
import { assertionsOf } from "./keywords.js";

/** The schema that a `$ref` leads to. */
export type Peek = (schema: Schema) => Schema | undefined;

/** A schema's own object, then those in its `allOf` that only annotate: OpenAPI 3.0's way to describe a reference. */
export function annotatorsOf(schema: Schema): JsonObject[] {
  if (!isList(schema.value.allOf)) return [schema.value];
  const notes = wrapped(schema).filter((member) => assertionsOf(member).length === 0);
  return [schema.value, ...notes.map(({ value }) => value)];
}

function wrapped(schema: Schema): Schema[] {
  const { allOf } = schema.value;
  // A malformed member is reported where it is read as a type.
  return isList(allOf) ? allOf.map((member) => schema.with(Object(member))) : [];
}

export function readAnnotations(schema: Schema): Docs {
  const all: JsonObject = Object.assign({}, ...annotatorsOf(schema).toReversed());
  const { title, description = "", example, examples, deprecated } = all;
  const text = schema.text("description") ?? (typeof description === "string" ? description : "");
  const heading = typeof title === "string" && !text.startsWith(title) ? title : "";
  const samples = [...(example === undefined ? [] : [example]), ...(isList(examples) ? examples : [])];
  return {
    text: [heading, text].filter(Boolean).join("\n\n") || undefined,
    deprecated: deprecated === true ? "" : readDocs(text).deprecated,
    default: all.default,
    examples: samples.length > 0 ? samples : undefined,
  };
}

/** A field is also read-only, or write-only, if the schema that it refers to is. */
export function readAccess(schema: Schema, peek: Peek): Access | undefined {
  const seen = new Set<JsonObject>();
  const schemas = [schema];
  for (const next of schemas) {
    if (seen.has(next.value)) continue;
    seen.add(next.value);
    const { readOnly, writeOnly, $ref } = next.value;
    if (readOnly === true || writeOnly === true) return readOnly === true ? "readOnly" : "writeOnly";
    if (readOnly === false) return undefined;
    const target = typeof $ref === "string" ? peek(next) : undefined;
    schemas.push(...(target ? [target] : []), ...wrapped(next));
  }
  return undefined;
}
