import { isList, isObject, type Json, type JsonObject } from "../../support/json.js";
import type { Schema } from "../json-schema/dialect.js";

function refers(list: Json | undefined): list is readonly Json[] {
  return isList(list) && list.some((member) => isObject(member) && "$ref" in member);
}

function inherits({ allOf, properties }: JsonObject): boolean {
  return refers(allOf) && (allOf.length > 1 || properties !== undefined);
}

/** Whether a schema is put together from named ones, which none is that Kubernetes' generators write. */
export function isComposed(schema: JsonObject): boolean {
  return inherits(schema) || refers(schema.oneOf) || refers(schema.anyOf) || schema.discriminator !== undefined;
}

/** In Kubernetes' dialect a combinator only constrains a value, so the fields that it brings have no types. */
export function warnOfComposition({ value, origin, report }: Schema): void {
  const standsBesideType = (refers(value.oneOf) || refers(value.anyOf)) && ("type" in value || "properties" in value);
  if (!inherits(value) && !standsBesideType) return;
  report({
    severity: "warning",
    code: "composition-in-kubernetes",
    message: "this is put together from other schemas, which types do not show in a Kubernetes document",
    at: origin,
    hint: "Their fields are untyped here. Write them out, or move the schema to a document without Kubernetes' marks.",
  });
}
