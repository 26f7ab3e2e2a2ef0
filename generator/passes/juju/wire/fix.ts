import type { Decl } from "../../../graph/decl.js";
import { addedId, definitionId, facadeDecl } from "../../../graph/facade.js";
import type { DeclId, Field, Type } from "../../../graph/type.js";
import { sortBy } from "../../../support/collections.js";
import type { Origin } from "../../../support/diagnostics.js";
import { isStruct } from "../rewrite.js";

/** A difference between the schema and the wire. It applies only where the schema has the shape that it describes. */
export type Fix = TypeFix | FieldFix;

interface Change {
  readonly reason: string;
  /** The type on the wire. A field stays nullable if it was. */
  readonly becomes?: Type;
  /** Added to the doc comment. */
  readonly note?: string;
  /** Named types for the module, such as those that `becomes` refers to. */
  readonly adds?: Readonly<Record<string, Type>>;
}

export interface TypeFix extends Change {
  readonly definition: string;
  readonly expects: Shape;
}

export interface FieldFix extends Change {
  readonly fields: readonly string[];
  /** From the name of each struct that it applies to, to another field of that struct. Without it, any struct. */
  readonly in?: Readonly<Record<string, string>>;
  /** A field that the struct must also have, whatever its name. */
  readonly beside?: string;
  /** The names of structs that it leaves alone. */
  readonly except?: readonly string[];
  readonly onlyRequired?: true;
  readonly expects: Shape;
  readonly nullable?: true;
}

export type Shape = (type: Type, decls: ReadonlyMap<DeclId, Decl>) => boolean;

export const FIX_ORIGIN: Origin = { file: "the wire fixes" };

export const STRING: Type = { kind: "string" };
export const INTEGER: Type = { kind: "integer" };
export const BOOLEAN: Type = { kind: "boolean" };
export const TIME: Type = { kind: "string", constraints: { format: "date-time" } };

/** Go's zero time. */
export const UNSET = 'Until it is set, this is "0001-01-01T00:00:00Z".';

export const listOf = (of: Type): Type => ({ kind: "array", of });
export const mapOf = (rest: Type): Type => ({ kind: "object", fields: [], rest });
export const oneOf = (...of: Type[]): Type => ({ kind: "union", of });
export const nullable = (type: Type): Type => ({ ...type, nullable: true });
export const added = (name: string): Type => ({ kind: "ref", to: addedId(name) });
export const defined = (name: string): Type => ({ kind: "ref", to: definitionId(name) });

/** With a doc comment, which goes to the field or the declaration that has this type. */
export const described = (text: string, type: Type): Type => ({ ...type, docs: { text } });

export function declare(types: Readonly<Record<string, Type>>, origin: Origin, idOf = addedId): Decl[] {
  return Object.entries(types).map(([name, { docs, ...type }]) => facadeDecl(idOf(name), name, type, origin, docs));
}

/** A key that ends in `?` is optional. */
export function struct(members: Readonly<Record<string, Type>>): Type {
  const fields = Object.entries(members).map(([key, { docs = {}, ...type }]): Field => ({
    name: key.replace(/\?$/, ""),
    type,
    required: !key.endsWith("?"),
    docs,
    origin: FIX_ORIGIN,
  }));
  return { kind: "object", fields: sortBy(fields, ({ name }) => name) };
}

/** A struct with all of these fields. One that ends in `?` may be missing, and there are no others. */
export function hasFields(...keys: string[]): Shape {
  return (type) => {
    if (!isStruct(type)) return false;
    const names = type.fields.map(({ name }) => name);
    return (
      keys.every((key) => key.endsWith("?") || names.includes(key)) &&
      names.every((name) => keys.includes(name) || keys.includes(`${name}?`))
    );
  };
}

/** A reference to the definition of this name, which has the given shape. */
export function refersTo(name: string, shape: Shape = isStruct): Shape {
  return (type, decls) => {
    const target = type.kind === "ref" && type.to === definitionId(name) ? decls.get(type.to) : undefined;
    return target !== undefined && shape(target.type, decls);
  };
}

export const isInteger: Shape = (type) => type.kind === "integer";
export const isTime: Shape = (type) => type.kind === "string" && type.constraints?.format === "date-time";
