import type { Type } from "../../graph/type.js";
import type { Schema, SchemaDialect } from "../json-schema/dialect.js";
import { readSchemaDocs } from "../json-schema/docs.js";
import { warnOfComposition } from "./composition.js";
import { warnOfUnknownKeywords } from "./keywords.js";
import { withEmbeddedResourceFields } from "./resource-fields.js";
import { warnOfUnsatisfiable } from "./unsatisfiable.js";

/** For a definition that a server or a Go program published. */
export function publishedDialect(own: Pick<SchemaDialect, "follow" | "fromGo" | "open">): SchemaDialect {
  const refine: SchemaDialect["refine"] = (type, schema) =>
    withResourceFields(own.fromGo ? withMerging(type, schema) : type, schema);
  return { ...own, prepare: inspecting(warnOfComposition), docsOf: readSchemaDocs, refine };
}

/** For a CRD's own schema. People write those by hand, so an unknown keyword is likely a mistake. */
export function crdDialect(unpruned: boolean): SchemaDialect {
  const prepare = inspecting((schema) => {
    warnOfUnknownKeywords(schema);
    if (!unpruned) warnOfUnsatisfiable(schema);
  });
  return { ...publishedDialect({ follow: refuseRef, fromGo: false, open: unpruned ? "all" : "none" }), prepare };
}

function inspecting(inspect: (schema: Schema) => void): (schema: Schema) => Schema {
  return (schema) => {
    inspect(schema);
    return schema;
  };
}

/** How an apply merges a value. Before 1.30 most lists had only the key of a strategic merge patch. */
function withMerging(type: Type, schema: Schema): Type {
  const { constraints } = type;
  if (schema.text("x-kubernetes-map-type") === "atomic")
    return { ...type, constraints: { ...constraints, isAtomic: true } };
  const key = schema.text("x-kubernetes-patch-merge-key");
  if (key === undefined || schema.raw("x-kubernetes-list-type") !== undefined) return type;
  return { ...type, constraints: { ...constraints, listMapKeys: [key] } };
}

function withResourceFields(type: Type, { origin }: Schema): Type {
  return type.kind === "object" && type.constraints?.embeddedResource ? withEmbeddedResourceFields(type, origin) : type;
}

function refuseRef(schema: Schema): Type {
  const hint = "Write the schema out in place, as the API server requires.";
  schema.fail("$ref", "ref-in-crd", "a CRD cannot hold $ref", hint);
  return { kind: "any" };
}
