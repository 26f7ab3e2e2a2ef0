import type { Graph } from "../graph/graph.js";
import { allOf, ANY, fieldsOf, mergeFields, partsOf } from "../graph/members.js";
import type { Field, ObjectType, Type } from "../graph/type.js";

type Decls = Graph["decls"];
type Fields = ReadonlyMap<string, Field>;

/** An intersection as TypeScript should have it. The graph keeps each schema apart, since validation needs that. */
export interface Simplified {
  /** All that it says inline about an object's keys. */
  readonly own: ObjectType | undefined;
  /** The references, unions and other members. */
  readonly others: readonly Type[];
}

/** `outer` holds the fields that stand beside the union which this is a member of. */
export function simplify(type: Type, decls: Decls, outer: Fields = new Map()): Simplified {
  const members = flatten(type);
  const objects = members.filter(
    (member): member is ObjectType => member.kind === "object" && !member.constraints?.enum,
  );
  const rest = members.filter((member) => !objects.some((object) => object === member) && !saysNothing(member, decls));
  const parts = partsOf(type, decls);
  if (parts.some(({ kind }) => !["object", "union", "any"].includes(kind)))
    return { own: undefined, others: [...objects.filter(({ untyped }) => !untyped), ...withBigints(rest, decls)] };

  const known = new Map(mergeFields([...outer.values(), ...fieldsOf(type, decls)]).map((field) => [field.name, field]));
  const inherited = new Map(rest.flatMap((member) => printedFields(member, decls)).map((field) => [field.name, field]));
  const fields = ownFields(type, objects, known, inherited, decls);

  const excludesNull = objects.some(({ nullable }) => !nullable);
  const others = rest.map((member) => within(excludesNull ? withoutNull(member) : member, known, decls));
  const isDescribed = known.size > 0 || others.some((member) => !mayBeAnything(member, decls));
  const maps = objects.flatMap((object) => object.rest ?? []);
  const allPatterns = objects.flatMap((object) => object.patterns ?? []);
  // An index signature would hold the other members' keys to the patterns' types too.
  const losesPatterns = allPatterns.length > 0 && maps.length === 0 && others.length > 0;
  const patterns = losesPatterns ? [] : allPatterns;
  const takesOthers = [type, ...members].some(
    ({ constraints }) => (constraints?.unevaluatedProperties?.kind ?? "never") !== "never",
  );
  const isOpen =
    takesOthers || losesPatterns || (!isDescribed && objects.every(({ preservesUnknown }) => preservesUnknown));
  const isNeeded =
    fields.length + maps.length + allPatterns.length > 0 || (objects.length > 0 && (takesOthers || !isDescribed));
  const nullable = !excludesNull && (objects.length > 0 || others.some((member) => member.nullable));
  const own: ObjectType = {
    kind: "object",
    fields,
    rest: maps.length > 0 ? allOf(maps) : undefined,
    patterns,
    preservesUnknown: isOpen,
    nullable,
  };
  return { own: isNeeded ? own : undefined, others };
}

/** The members of a value's printed type: those that the schemas declare, and the keys that they only mention. */
export function printedFields(type: Type, decls: Decls): Field[] {
  const declared = fieldsOf(type, decls);
  const mentioned = mentionedFields(type, decls).filter(({ name }) => !declared.some((field) => field.name === name));
  return mergeFields([...declared, ...mentioned]);
}

/** A schema that only requires keys means an object, as one that only has `properties` does. */
export function withKeys(type: Type): ObjectType {
  return { kind: "object", fields: mergeFields(mentionedFields(type, new Map())), preservesUnknown: true };
}

/** A key that is required, or that a condition gives a type, must be writable even where no schema declares it. */
function mentionedFields(type: Type, decls: Decls): Field[] {
  const field = (name: string, required: boolean): Field => ({
    name,
    type: ANY,
    required,
    docs: {},
    origin: { file: "" },
  });
  return partsOf(type, decls, true).flatMap(({ constraints = {} }) => {
    const { requiredKeys = [], condition, dependentSchemas = [] } = constraints;
    const conditional = [
      condition?.whenTrue ?? ANY,
      condition?.whenFalse ?? ANY,
      ...dependentSchemas.map((entry) => entry.type),
    ];
    const optional = conditional
      .flatMap((branch) => fieldsOf(branch, decls))
      .map(({ name, docs }) => ({ ...field(name, false), docs }));
    return [...requiredKeys.map((key) => field(key, true)), ...optional];
  });
}

function ownFields(
  type: Type,
  objects: readonly ObjectType[],
  known: Fields,
  inherited: Fields,
  decls: Decls,
): Field[] {
  const mentioned = mentionedFields(type, decls).filter(({ name, required }) => {
    const above = inherited.get(name);
    return required ? !above?.required : !above && !known.has(name);
  });
  const [map] = objects.flatMap((object) => object.rest ?? []);
  return mergeFields([...objects.flatMap(({ fields }) => fields), ...mentioned]).map((field) => {
    const whole = known.get(field.name);
    const required = field.required || (whole?.required ?? false) || (inherited.get(field.name)?.required ?? false);
    // A field that is only required or described here has its type from elsewhere.
    const hasOwnType = field.type.kind !== "any" || field.type.constraints?.enum;
    if (hasOwnType && !(whole && isBigint(whole.type, decls))) return { ...field, required };
    return whole
      ? { ...whole, docs: field.docs.text ? field.docs : whole.docs, required }
      : { ...field, type: map ?? field.type, required };
  });
}

/** A number that one member holds as a bigint is one for them all, where `number & bigint` would admit nothing. */
function withBigints(members: readonly Type[], decls: Decls): readonly Type[] {
  if (!members.some((member) => isBigint(member, decls))) return members;
  const isNumber = (member: Type): boolean =>
    partsOf(member, decls).every(({ kind }) => ["integer", "number", "any"].includes(kind));
  return members.map((member) =>
    isNumber(member) ? { kind: "integer", int64: "bigint", nullable: member.nullable } : member,
  );
}

export function isBigint(type: Type, decls: Decls): boolean {
  return partsOf(type, decls).some((part) => "int64" in part && part.int64 === "bigint");
}

function flatten(type: Type): Type[] {
  if (type.kind !== "intersection") return [type];
  return type.of.flatMap((member) => (member.nullable ? member : flatten(member)));
}

function saysNothing(type: Type, decls: Decls): boolean {
  return partsOf(type, decls).every(({ kind, constraints }) => kind === "any" && !constraints?.enum);
}

function mayBeAnything(type: Type, decls: Decls): boolean {
  return type.kind === "union" ? type.of.some((member) => mayBeAnything(member, decls)) : saysNothing(type, decls);
}

function withoutNull(type: Type): Type {
  const own =
    type.kind === "union" ? { ...type, of: type.of.filter(({ kind }) => kind !== "null").map(withoutNull) } : type;
  return { ...own, nullable: undefined };
}

/** An alternative such as `required: [a]` speaks of the fields beside its union. */
function within(type: Type, known: Fields, decls: Decls): Type {
  if (type.kind !== "union") return type;
  const of = type.of.map((member): Type => {
    if (member.kind === "union" || member.kind === "ref") return within(member, known, decls);
    const { own, others } = simplify(member, decls, known);
    const [only = ANY, ...more] = [...others, ...(own ? [own] : [])];
    return {
      ...(more.length > 0 ? { kind: "intersection", of: [only, ...more] } : only),
      ...(member.nullable && { nullable: true }),
    };
  });
  return { ...type, of };
}
