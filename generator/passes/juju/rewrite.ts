import type { Decl } from "../../graph/decl.js";
import type { Docs, ObjectType, Type } from "../../graph/type.js";
import type { Facade } from "./facade.js";

/** A Go struct, which may have no fields. */
export function isStruct(type: Type): type is ObjectType & { rest?: undefined; preservesUnknown?: undefined } {
  return type.kind === "object" && !type.rest && !type.preservesUnknown;
}

/** The type of a Go map's values, if this is a map. */
export function mapValues(type: Type): Type | undefined {
  return type.kind === "object" && type.fields.length === 0 ? type.rest : undefined;
}

/** An object with any keys, which is how the schema writes Go's empty interface. */
export function isOpenObject(type: Type): boolean {
  return type.kind === "object" && type.fields.length === 0 && type.preservesUnknown === true;
}

export function mapDecls(facade: Facade, replace: (decl: Decl) => Decl): Facade {
  return { ...facade, decls: new Map([...facade.decls].map(([id, decl]) => [id, replace(decl)])) };
}

export function addDecls(facade: Facade, added: readonly Decl[]): Facade {
  return { ...facade, decls: new Map([...facade.decls, ...added.map((decl) => [decl.id, decl] as const)]) };
}

/** Replaces the type of every definition, argument and result. */
export function mapTypes(facade: Facade, replace: (type: Type) => Type): Facade {
  return {
    ...mapDecls(facade, (decl) => ({ ...decl, type: replace(decl.type) })),
    operations: facade.operations.map((method) => ({
      ...method,
      input: method.input && replace(method.input),
      output: method.output && replace(method.output),
    })),
  };
}

export function withNote(docs: Docs, note: string | undefined): Docs {
  return note ? { ...docs, text: docs.text ? `${docs.text}\n\n${note}` : note } : docs;
}
