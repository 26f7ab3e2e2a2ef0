import type { Options } from "../../config/options.js";
import type { Decl } from "../../graph/decl.js";
import { byId, type Graph } from "../../graph/graph.js";
import { allOf, fieldsOf, partsOf } from "../../graph/members.js";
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

/** An added null stands for a key that is left out, so it meets no `required` of a member, an alternative or a `not`. */
function withoutRequiredNulls(type: CompoundType, decls: Decls): CompoundType {
  const added = fieldsOf(type, decls).filter((field) => field.hasAddedNull && field.type.nullable);
  if (added.length === 0) return type;
  const demandsOf = (fields: readonly Field[]): Type[] => {
    const strict = fields.map((field) => ({
      ...field,
      type: { ...field.type, nullable: undefined },
      hasAddedNull: false,
    }));
    return fields.length > 0 ? [{ kind: "object", fields: strict }] : [];
  };
  const tightened = (branch: Type): Type => {
    if (branch.kind === "union") return { ...branch, of: branch.of.map(tightened) };
    const keys = partsOf(branch, decls).flatMap(({ constraints }) => constraints?.requiredKeys ?? []);
    const demands = demandsOf(added.filter(({ name }) => keys.includes(name)));
    return demands.length > 0 ? allOf([branch, ...demands]) : branch;
  };
  const { constraints } = type;
  const of = type.of.map((part) => (part.kind === "union" ? tightened(part) : part));
  return {
    ...type,
    of: [...of, ...demandsOf(added.filter(({ required }) => required))],
    constraints: constraints?.not ? { ...constraints, not: tightened(constraints.not) } : constraints,
  };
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
