import type { Graph } from "../graph/graph.js";
import { ANY, fieldsOf, partsOf } from "../graph/members.js";
import type { Field, ObjectType, RefType, Type } from "../graph/type.js";
import type { Json } from "../support/json.js";
import { printedFields, simplify } from "./intersections.js";
import { fieldTypeText, fits, isOptional, type TypeContext } from "./type-text.js";

/** An object as an interface: what it extends, and its own members. */
export interface Heritage {
  readonly bases: readonly RefType[];
  readonly own: ObjectType | undefined;
}

/** The type as an interface, unless the compiler would refuse that. An intersection is then the truthful form. */
export function asInterface(type: Type, context: TypeContext): Heritage | undefined {
  if (type.nullable || type.constraints?.enum) return undefined;
  if (type.kind === "object") return { bases: [], own: type };
  const { decls } = context;
  if (type.kind !== "intersection" || !decls) return undefined;
  const { own, others } = simplify(type, decls);
  const bases = others.filter((member) => member.kind === "ref");
  if (own?.nullable || bases.length < others.length) return undefined;
  if (bases.length === 0) return own && { bases, own };
  if ((own && isTypedMap(own)) || !bases.every((base) => isExtendable(base, context))) return undefined;

  // Comparing must not import anything.
  const textOf = (field: Field): string =>
    fieldTypeText({ ...field, docs: {} }, { ...context, nameOf: ({ to }) => JSON.stringify(to) });
  const inherited = new Map<string, Field>();
  for (const field of bases.flatMap((base) => printedFields(base, decls))) {
    const other = inherited.get(field.name) ?? field;
    if (other !== field && (isOptional(other) !== isOptional(field) || textOf(other) !== textOf(field)))
      return undefined;
    inherited.set(field.name, field);
  }
  const overrides = (field: Field): boolean => {
    const above = inherited.get(field.name);
    if (!above) return true;
    return (
      (isOptional(above) || !isOptional(field)) &&
      (textOf(field) === textOf(above) || picksFrom(field.type, above.type, context))
    );
  };
  const distinct = [...new Map(bases.map((base) => [base.to, base])).values()];
  return (own?.fields.every(overrides) ?? true) ? { bases: distinct, own } : undefined;
}

function isTypedMap({ fields, rest, patterns = [], preservesUnknown }: ObjectType): boolean {
  return rest
    ? rest.kind !== "any" || rest.constraints !== undefined
    : patterns.length > 0 || (fields.length === 0 && !preservesUnknown);
}

/** Whether a reference is to a plain object type, with no null and no index signature that a new member could break. */
function isExtendable(base: RefType, { decls = new Map() }: TypeContext): boolean {
  const parts = partsOf(base, decls, true);
  const links = [
    base,
    decls.get(base.to)?.type ?? ANY,
    ...parts.flatMap((part) => (part.kind === "intersection" ? part.of : [])),
  ];
  return (
    ![...links, ...parts].some(({ nullable, constraints }) => nullable || constraints?.enum) &&
    parts.every((part) =>
      part.kind === "object" ? !isTypedMap(part) : part.kind === "any" || part.kind === "intersection",
    ) &&
    (parts.length === 1 || !fieldsOf(base, decls).some(({ type }) => contradicts(type, decls)))
  );
}

/** Whether a field's declarations leave none of the values that one lists. The compiler makes its object `never`. */
function contradicts(type: Type, decls: Graph["decls"]): boolean {
  const parts = type.kind === "intersection" ? partsOf(type, decls) : [];
  const [values] = parts.flatMap(({ kind, constraints }) =>
    kind === "null" ? [[null]] : constraints?.enum ? [constraints.enum] : [],
  );
  const takes = (part: Type, value: Json): boolean =>
    value === null
      ? !!part.nullable || fits(part, value)
      : fits(part, value) && (part.constraints?.enum?.includes(value) ?? true);
  return values?.every((value) => !parts.every((part) => takes(part, value))) ?? false;
}

/** Whether a type lists strings that the other admits, as an heir's tag does. */
function picksFrom(narrow: Type, wide: Type, { decls = new Map() }: TypeContext): boolean {
  const admits = (part: Type, value: unknown): boolean =>
    (part.kind === "string" || part.kind === "any") &&
    (part.constraints?.enum?.some((listed) => listed === value) ?? true);
  const [listing] = (narrow.kind === "intersection" ? narrow.of : [narrow]).filter(
    ({ constraints, nullable }) => constraints?.enum && !nullable,
  );
  const values = narrow.nullable ? undefined : listing?.constraints?.enum;
  return (
    values?.every((value) => typeof value === "string" && partsOf(wide, decls).every((part) => admits(part, value))) ??
    false
  );
}
