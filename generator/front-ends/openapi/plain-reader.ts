import type { Options } from "../../config/options.js";
import type { Type } from "../../graph/type.js";
import type { Schema, SchemaDialect } from "../json-schema/dialect.js";
import { plainDialect } from "../json-schema/plain/index.js";
import { assertionsOf, hasNullFlag } from "../json-schema/plain/keywords.js";
import { readType } from "../json-schema/read-type.js";
import { appliesBesideRef } from "./documents.js";
import { borrowedScalar } from "./kubernetes/index.js";
import type { Reader, Scope } from "./reader.js";
import { lendsNull } from "./references.js";

/** For a document that means what JSON Schema says. */
export function plainReader(scope: Scope, { int64, optionalNulls }: Options): Reader {
  const { document, files, catalogue, references } = scope;
  /** `root` is the schema that is being read as a declaration, and must not be replaced by a reference to that. */
  const dialectFor = (root?: Schema): SchemaDialect =>
    plainDialect({
      follow: (schema, ref) => references.follow(schema, ref, document, true),
      peek(schema) {
        const target = references.locate(schema, String(schema.value.$ref), document);
        return "schema" in target ? target.schema : undefined;
      },
      standIn(schema) {
        if (schema === root || !catalogue.isTarget(schema)) return undefined;
        return { kind: "ref", to: catalogue.entryAt(schema, document).id, nullable: lendsNull(schema) || undefined };
      },
      resolve: (cursor) => files.resolved(cursor),
      appliesBesideRef: appliesBesideRef(document),
      int64,
      optionalNulls,
    });
  return {
    dialect: "plain",
    aliasRef(schema) {
      const { $ref } = schema.value;
      const isAlone = typeof $ref === "string" && assertionsOf(schema).length === 1 && !hasNullFlag(schema.value);
      return isAlone ? $ref : undefined;
    },
    typeOf: (schema) => readType(schema, dialectFor()),
    bodyOf({ id, schema }, aliased) {
      const dialect = dialectFor(schema);
      const read = aliased ?? borrowedScalar(id, schema) ?? readType(schema, dialect);
      const orNull = ((read.kind === "object" || read.kind === "intersection") && lendsNull(schema)) || undefined;
      const type = orNull ? withoutNull(read) : read;
      return { type, docs: dialect.docsOf(schema), origin: schema.origin, dialect: "plain", orNull };
    },
  };
}

function withoutNull(type: Type): Type {
  const own =
    type.kind === "intersection"
      ? { ...type, of: type.of.map((member) => (member.kind === "object" ? withoutNull(member) : member)) }
      : type;
  return { ...own, nullable: undefined };
}
