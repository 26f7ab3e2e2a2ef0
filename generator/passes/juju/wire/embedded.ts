import type { Decl } from "../../../graph/decl.js";
import type { DeclId, Field } from "../../../graph/type.js";
import { sortBy } from "../../../support/collections.js";
import type { Facade } from "../facade.js";
import { isStruct, mapDecls } from "../rewrite.js";

/** Embedded through a pointer, so their fields are absent when it is nil. */
const EMBEDDED_POINTERS = new Set(["UpdateBehavior"]);

/**
 * The schema shows an embedded Go struct as a required property named after its type. On the wire that property is
 * absent, and the struct's fields are the parent's own.
 */
export function flattenEmbedded(facade: Facade): Facade {
  return mapDecls(facade, (decl) =>
    isStruct(decl.type) ? { ...decl, type: { ...decl.type, fields: wireFields(decl, facade.decls) } } : decl,
  );
}

function wireFields(root: Decl, decls: ReadonlyMap<DeclId, Decl>): Field[] {
  const fields = new Map<string, Field>();
  // Breadth first, since in Go a shallower field hides a deeper one. The value says whether a pointer leads there.
  const structs = new Map([[root, false]]);
  for (const [{ type }, mayBeAbsent] of structs) {
    for (const field of type.kind === "object" ? type.fields : []) {
      const embedded = embeddedBy(field, decls);
      if (!embedded) {
        if (!fields.has(field.name)) fields.set(field.name, mayBeAbsent ? { ...field, required: false } : field);
      } else if (!structs.has(embedded)) {
        structs.set(embedded, mayBeAbsent || EMBEDDED_POINTERS.has(embedded.name));
      }
    }
  }
  return sortBy(fields.values(), ({ name }) => name);
}

function embeddedBy({ name, type, required }: Field, decls: ReadonlyMap<DeclId, Decl>): Decl | undefined {
  // `Error *Error` is an ordinary field that lacks a JSON tag.
  const target = required && type.kind === "ref" && name !== "Error" ? decls.get(type.to) : undefined;
  return target?.name === name && isStruct(target.type) ? target : undefined;
}
