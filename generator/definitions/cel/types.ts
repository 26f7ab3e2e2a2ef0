import type { Part } from "../part.js";

/** A type of CEL, such as `int`, `list(string)` or `Quantity`. */
export interface CelType {
  readonly name: string;
  readonly parameters: readonly CelType[];
  /** The schema of an object. Objects of two schemas are of different types, however alike they are. */
  readonly object?: Fields;
}

export interface Fields {
  readonly schema: Part;
  field(name: string): { readonly type: CelType } | undefined;
}

export function typeOf(name: string, ...parameters: CelType[]): CelType {
  return { name, parameters };
}

/** Known only when the rule runs. */
export const DYN = typeOf("dyn");
/** Whatever its use needs, as the items of `[]` are. */
export const OPEN = typeOf("_");
export const BOOL = typeOf("bool");
export const INT = typeOf("int");
export const STRING = typeOf("string");

const NEVER_NULL = ["bool", "bytes", "double", "int", "list", "map", "string", "type", "uint"];

export function isVague({ name }: CelType): boolean {
  return name === DYN.name || name === OPEN.name;
}

export function isOpen({ name, parameters }: CelType): boolean {
  return name === OPEN.name || parameters.some(isOpen);
}

/** The type that values of both have, if they may stand for each other. */
export function common(a: CelType, b: CelType): CelType | undefined {
  if (a.name === OPEN.name || b.name === DYN.name) return b;
  if (isVague(a) || isVague(b)) return a;
  if (a.name === "null" && !NEVER_NULL.includes(b.name)) return b;
  if (b.name === "null" && !NEVER_NULL.includes(a.name)) return a;
  if (a.name !== b.name || a.object !== b.object) return undefined;
  const parameters = a.parameters.flatMap((own, index) => common(own, b.parameters[index] ?? OPEN) ?? []);
  return parameters.length === a.parameters.length ? { ...a, parameters } : undefined;
}

/** Whether they are one type, as the items of a literal list must be. Not even `dyn` stands for another here. */
export function isSame(a: CelType, b: CelType): boolean {
  if (a.name === OPEN.name || b.name === OPEN.name) return true;
  const isAlike = a.name === b.name && a.object === b.object;
  return isAlike && a.parameters.every((own, index) => isSame(own, b.parameters[index] ?? OPEN));
}

export function describe({ name, parameters, object }: CelType): string {
  if (object) return `object(${object.schema.fieldName || "the root"})`;
  return parameters.length > 0 ? `${name}(${parameters.map(describe).join(", ")})` : name;
}
