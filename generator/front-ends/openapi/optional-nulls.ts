import type { Decl } from "../../graph/decl.js";
import { byId } from "../../graph/graph.js";
import { fieldsOf } from "../../graph/members.js";
import type { Field, Type } from "../../graph/type.js";
import { rewrite } from "../../graph/walk.js";

/** Where one member of an `allOf` requires what another leaves optional, this takes back the null that was added. */
export function withoutRequiredNulls(decls: readonly Decl[]): Decl[] {
  const all = byId(decls);
  const narrow = (type: Type): Type => {
    if (type.kind !== "intersection") return type;
    const fields = fieldsOf(type, all)
      .filter((field) => field.required && field.hasAddedNull && field.type.nullable)
      .map((field): Field => ({ ...field, type: { ...field.type, nullable: undefined }, hasAddedNull: undefined }));
    return fields.length > 0 ? { ...type, of: [...type.of, { kind: "object", fields }] } : type;
  };
  return decls.map((decl) => ({ ...decl, type: rewrite(decl.type, narrow) }));
}
