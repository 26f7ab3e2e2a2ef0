import type { Facade } from "../../graph/facade.js";
import type { Decl, Docs, ObjectType, Type } from "../../graph/type.js";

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
    methods: facade.methods.map((method) => ({
      ...method,
      params: method.params && replace(method.params),
      result: method.result && replace(method.result),
    })),
  };
}

export function withNote(docs: Docs, note: string | undefined): Docs {
  return note ? { ...docs, text: docs.text ? `${docs.text}\n\n${note}` : note } : docs;
}

/** Equal for types that print alike, wherever they were read. */
export function shapeKey(type: Type): string {
  return JSON.stringify(type, (key, value: unknown) =>
    key === "origin" || key === "docs" || key === "constraints" || (key === "nullable" && !value) ? undefined : value,
  );
}
