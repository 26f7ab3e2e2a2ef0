import { unaliased } from "../../graph/aliases.js";
import type { Decl } from "../../graph/decl.js";
import type { Graph } from "../../graph/graph.js";
import { fieldsOf, partsOf } from "../../graph/members.js";
import type { DeclId, ObjectType } from "../../graph/type.js";
import { isModel } from "../layout/classes.js";
import { enumMembersOf, type EnumMember } from "./enum-values.js";

/** What a declaration's name stands for, beside its interface. */
export type Role =
  /** `body` has the fields that the class declares. Unless `isWhole`, the interface says more than it does. */
  | { readonly is: "class"; readonly body: ObjectType; readonly isWhole: boolean }
  /** Another name for the class of `target`. */
  | { readonly is: "same class"; readonly target: DeclId }
  /** A type that cannot be a class, and a constant that validates it. An enum's constant has its `members` too. */
  | { readonly is: "validator"; readonly members: readonly EnumMember[] | undefined }
  /** An enum that is not validated, and a constant that has only its members. */
  | { readonly is: "enum"; readonly members: readonly EnumMember[] }
  | { readonly is: "type" }
  /** A nested object has only its interface. */
  | { readonly is: "nothing" };

export function roleOf(decl: Decl, { decls }: Graph, validates: boolean): Role {
  const { type, nestedIn, dialect } = decl;
  const isPlain = dialect === "plain";
  if (type.kind === "object" && !isPlain && isModel(decl, decls)) return { is: "class", body: type, isWhole: true };
  if (nestedIn) return { is: "nothing" };
  const target = unaliased(decl.id, decls);
  const body = isPlain && plainBodyOf(target, decls);
  if (!body) {
    const members = enumMembersOf(target.type, decls);
    if (validates) return { is: "validator", members };
    return members ? { is: "enum", members } : { is: "type" };
  }
  if (target.id !== decl.id && !target.nestedIn) return { is: "same class", target: target.id };
  return { is: "class", body, isWhole: type.kind === "object" && !type.patterns && !type.untyped && !type.nullable };
}

/** An object is a class, with all that it inherits, unless it is only a map, or only a choice between other objects. */
function plainBodyOf({ type }: Decl, decls: Graph["decls"]): ObjectType | undefined {
  const parts = partsOf(type, decls);
  const objects = parts.filter((part) => part.kind === "object");
  const isOpen = parts.every(
    ({ kind, constraints }) => ["object", "union", "any"].includes(kind) && !constraints?.enum,
  );
  if (objects.length === 0 || !isOpen) return undefined;
  const fields = fieldsOf(type, decls);
  if (
    fields.length === 0 &&
    parts.some((part) => part.kind !== "object" || part.rest || part.patterns?.length || part.preservesUnknown)
  )
    return undefined;
  return type.kind === "object" ? type : { kind: "object", fields };
}
