import type { Decl } from "../../graph/decl.js";
import { allOf, ANY, fieldsOf, partsOf } from "../../graph/members.js";
import type { CompoundType, Constraints, DeclId, Type } from "../../graph/type.js";
import type { Origin } from "../../support/diagnostics.js";
import type { Json } from "../../support/json.js";
import { present } from "../json-schema/plain/own-type.js";

export type Discriminator = NonNullable<Constraints["discriminator"]>;

/** The declarations as they were read, and the name by which a discriminator knows each. */
export interface Family {
  readonly decls: ReadonlyMap<DeclId, Decl>;
  readonly tagOf: (id: DeclId) => string;
}

/** A schema in its parts: what it says of every value, its alternatives, and what tells those apart. */
export interface Choice {
  readonly common: Type;
  readonly union: CompoundType | undefined;
  readonly discriminator: Discriminator | undefined;
}

export function choiceOf(type: Type): Choice {
  const discriminators: Discriminator[] = [];
  const unions: CompoundType[] = [];
  const strip = (part: Type): Type => {
    const { discriminator, ...others } = part.constraints ?? {};
    if (discriminator) discriminators.push(discriminator);
    const constraints = present(others);
    if (part.kind === "union" && unions.length === 0 && !constraints && part.of.some(isObjectLike)) {
      unions.push({ ...part, nullable: undefined });
      return ANY;
    }
    if (part.kind !== "intersection") return { ...part, constraints };
    const inner = allOf(part.of.map(strip));
    return constraints ? { kind: "intersection", of: [inner], constraints } : inner;
  };
  const common = strip({ ...type, nullable: undefined });
  return { common, union: unions[0], discriminator: discriminators.at(-1) };
}

function isObjectLike({ kind }: Type): boolean {
  return kind === "ref" || kind === "object" || kind === "intersection";
}

/** The declaration that an alternative is, also where `allOf` wraps the reference. */
export function idOf(type: Type): DeclId | undefined {
  if (type.kind === "ref") return type.to;
  const [only, ...more] = type.kind === "intersection" ? type.of.filter(({ kind }) => kind === "ref") : [];
  return only && more.length === 0 ? idOf(only) : undefined;
}

/** The values of the property that select a declaration. Empty where none is known. */
export function tagsOf(id: DeclId, { property, mapping }: Discriminator, { decls, tagOf }: Family): readonly Json[] {
  const field = fieldsOf({ kind: "ref", to: id }, decls).find(({ name }) => name === property);
  const parts = field ? partsBesideNull(field.type, decls) : [];
  // A mapping's keys are text, whatever the property holds.
  const isText = !parts.some(({ kind }) => kind === "integer" || kind === "number" || kind === "boolean");
  const typed = (tag: string): Json =>
    isText ? tag : tag === "true" || tag === "false" ? tag === "true" : Number(tag);
  const mapped = mapping.filter(({ type }) => idOf(type) === id).map(({ tag }) => typed(tag));
  const lists = parts.flatMap(({ constraints }) => (constraints?.enum ? [constraints.enum] : []));
  const isAllowed = (tag: Json): boolean => !Number.isNaN(tag) && lists.every((list) => list.includes(tag));
  // Where a schema's own `enum` rules out its tags, the enum is what the server sends.
  return (mapped.length > 0 ? mapped : [typed(tagOf(id))]).filter(isAllowed);
}

/** As `partsOf`, and into a union that only adds null to one type, or that joins enums. */
function partsBesideNull(type: Type, decls: Family["decls"]): Type[] {
  return partsOf(type, decls).flatMap((part) => {
    const members = part.kind === "union" ? part.of.filter(({ kind }) => kind !== "null") : [];
    const each = members.map((member) => partsOf(member, decls));
    if (each.length < 2) return [part, ...each.flat()];
    const lists = each.map((parts) => parts.find(({ constraints }) => constraints?.enum)?.constraints?.enum);
    return lists.every((list) => list !== undefined) ? [part, { ...ANY, constraints: { enum: lists.flat() } }] : [part];
  });
}

/** An object whose property is one of `tags`, or is at least there. */
export function tagged(property: string, tags: readonly Json[], origin: Origin): Type {
  if (tags.length === 0) return { kind: "any", constraints: { requiredKeys: [property] } };
  const type: Type = {
    kind: tags.every((tag) => typeof tag === "string") ? "string" : "any",
    constraints: { enum: tags },
  };
  return { kind: "object", fields: [{ name: property, type, required: true, docs: {}, origin }] };
}

/** Gives each alternative its tags, so that the union narrows. `hasTags` says which declarations carry theirs already. */
export function narrowed(
  union: CompoundType,
  discriminator: Discriminator,
  family: Family,
  hasTags: (id: DeclId, tags: readonly Json[]) => boolean = () => false,
): Type {
  const { property, origin, fallback, mapping } = discriminator;
  const used: Json[] = [];
  let isDecided = true;
  const of = union.of.map((member) => {
    const id = idOf(member);
    const isMapped = mapping.some(({ type }) => idOf(type) === id);
    const isGroup = id !== undefined && !isMapped && partsOf(member, family.decls).some(({ kind }) => kind === "union");
    const isFallback = fallback !== undefined && idOf(fallback) === id;
    const tags =
      id === undefined || isGroup || isFallback || !isObjectType(member, family)
        ? []
        : tagsOf(id, discriminator, family);
    isDecided &&= tags.length > 0 && !tags.some((tag) => used.includes(tag));
    used.push(...tags);
    if (id === undefined || tags.length === 0 || hasTags(id, tags) || declares(member, property, tags, family))
      return member;
    return {
      ...allOf([{ ...member, nullable: undefined }, tagged(property, tags, origin)]),
      nullable: member.nullable,
    };
  });
  // The tag picks the member, so a value that also fits another is none the worse.
  return { kind: "union", of, exclusive: (union.exclusive && !isDecided && !fallback) || undefined };
}

function isObjectType(type: Type, { decls }: Family): boolean {
  return partsOf(type, decls).some(({ kind }) => kind === "object" || kind === "union");
}

/** Whether a type already demands the property, and takes no other value for it. */
function declares(type: Type, property: string, tags: readonly Json[], { decls }: Family): boolean {
  const field = fieldsOf(type, decls).find(({ name }) => name === property);
  const isWithin = ({ constraints }: Type): boolean =>
    constraints?.enum?.every((value) => tags.includes(value)) ?? false;
  return field !== undefined && field.required && partsOf(field.type, decls).some(isWithin);
}

/** A type whose own discriminator, if it has one, has become the tags of its alternatives. */
export function withTags(type: Type, family: Family): Type {
  if (!type.constraints?.discriminator) return type;
  const { common, union = unionOfMapping(type.constraints.discriminator), discriminator } = choiceOf(type);
  const whole = allOf([common, union && discriminator ? narrowed(union, discriminator, family) : ANY]);
  return type.nullable ? { ...whole, nullable: true } : whole;
}

function unionOfMapping({ mapping }: Discriminator): CompoundType | undefined {
  const members = new Map(mapping.map(({ type }) => [idOf(type), type]));
  return members.size > 0 ? { kind: "union", of: [...members.values()] } : undefined;
}
