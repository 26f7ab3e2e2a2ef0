import type { Options } from "../../config/options.js";
import type { Decl } from "../../graph/decl.js";
import { byId, type Graph } from "../../graph/graph.js";
import { fieldsOf, partsOf } from "../../graph/members.js";
import type { CompoundType, Field, Type } from "../../graph/type.js";
import { rewrite } from "../../graph/walk.js";

type Decls = Graph["decls"];

/** `optionalNulls` and `int64` change each schema by itself. This makes the members of an `allOf` agree again. */
export function reconcileMembers(decls: readonly Decl[], { optionalNulls, int64 }: Options): readonly Decl[] {
  if (!optionalNulls && int64 !== "bigint") return decls;
  const all = byId(decls);
  const reconciled = (type: Type): Type =>
    type.kind === "intersection" ? withoutRequiredNulls(withSharedBigints(type, all), all) : type;
  return decls.map((decl) => ({ ...decl, type: rewrite(decl.type, reconciled) }));
}

/** Where one member requires what another leaves optional, this takes back the null that was added. */
function withoutRequiredNulls(type: CompoundType, decls: Decls): CompoundType {
  const fields = fieldsOf(type, decls)
    .filter((field) => field.required && field.hasAddedNull && field.type.nullable)
    .map((field): Field => ({ ...field, type: { ...field.type, nullable: undefined }, hasAddedNull: undefined }));
  return fields.length > 0 ? { ...type, of: [...type.of, { kind: "object", fields }] } : type;
}

/** No value is both a bigint and a number, so a member that restates an `int64` without its format is a bigint too. */
function withSharedBigints(type: CompoundType, decls: Decls): CompoundType {
  const isBigint = (whole: Type): boolean =>
    partsOf(whole, decls).some((part) => "int64" in part && part.int64 === "bigint");
  const marked = (part: Type): Type =>
    (part.kind === "integer" || part.kind === "number") && !part.constraints?.enum
      ? { ...part, int64: "bigint" }
      : part;
  if (isBigint(type)) return { ...type, of: type.of.map(marked) };
  const names = new Set(fieldsOf(type, decls).flatMap((field) => (isBigint(field.type) ? field.name : [])));
  const shared = (field: Field): Field => (names.has(field.name) ? { ...field, type: marked(field.type) } : field);
  return {
    ...type,
    of: type.of.map((part) => (part.kind === "object" ? { ...part, fields: part.fields.map(shared) } : part)),
  };
}
