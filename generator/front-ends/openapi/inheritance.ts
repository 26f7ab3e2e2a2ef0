import type { Decl } from "../../graph/decl.js";
import { byId, lookUp } from "../../graph/graph.js";
import { allOf, ANY } from "../../graph/members.js";
import type { DeclId, Type } from "../../graph/type.js";
import { rewrite } from "../../graph/walk.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";
import type { Json } from "../../support/json.js";
import {
  choiceOf,
  idOf,
  narrowed,
  tagged,
  tagsOf,
  withTags,
  type Choice,
  type Discriminator,
  type Family,
} from "./discriminators.js";

/**
 * A parent with a discriminator stands for any of its subtypes, while each subtype is `allOf` that parent. So the parent is split:
 *
 *     Pet = { name, kind }, discriminator kind       PetBase = { name, kind }
 *     Cat = Pet & { lives }                     ->   Cat = PetBase & { lives, kind: "Cat" }
 *                                                    Pet = PetBase & (Cat | Dog)
 *
 * `aliases` refer to a parent without being its subtypes.
 */
export function resolveInheritance(family: Family, aliases: ReadonlySet<DeclId>, report: Report): Decl[] {
  const plain = [...family.decls.values()].filter(({ dialect, id }) => dialect === "plain" && !aliases.has(id));
  const links = plain.flatMap(({ id, type }) => parentsOf(type).map((parent) => ({ parent, subtype: id })));
  const subtypesOf = groupBy(links, ({ parent }) => parent);
  const lineage: Lineage = { ...family, subtypesOf: (id) => subtypesOf.get(id)?.map(({ subtype }) => subtype) ?? [] };
  const parents = plain.filter(
    ({ id, type }) => (subtypesOf.has(id) || type.constraints?.discriminator) && isChoice(type),
  );

  const decls = byId([...family.decls.values()]);
  // An elder has more descendants. It comes first, so that its tag is in a subtype before that one is split in turn.
  const sizes = new Map(parents.map(({ id }) => [id, descendantsOf(id, lineage).size]));
  for (const { id } of parents.sort((a, b) => lookUp(sizes, b.id) - lookUp(sizes, a.id)))
    split(id, decls, lineage, report);
  return [...decls.values()].map((decl) =>
    decl.dialect === "plain" ? { ...decl, type: rewrite(decl.type, (type) => withTags(type, family)) } : decl,
  );
}

interface Lineage extends Family {
  readonly subtypesOf: (id: DeclId) => readonly DeclId[];
}

function isChoice(type: Type): boolean {
  const { union, discriminator } = choiceOf(type);
  return union !== undefined || discriminator !== undefined;
}

function parentsOf(type: Type): DeclId[] {
  return type.kind === "ref" ? [type.to] : type.kind === "intersection" ? type.of.flatMap(parentsOf) : [];
}

/** `goesOn` says whether to look below a subtype. */
function descendantsOf(
  id: DeclId,
  { subtypesOf }: Lineage,
  goesOn: (subtype: DeclId) => boolean = () => true,
): Set<DeclId> {
  const found = new Set(subtypesOf(id));
  for (const subtype of found) if (goesOn(subtype)) for (const next of subtypesOf(subtype)) found.add(next);
  found.delete(id);
  return found;
}

function split(id: DeclId, decls: Map<DeclId, Decl>, lineage: Lineage, report: Report): void {
  const parent = lookUp(decls, id);
  const choice = choiceOf(parent.type);
  const { common, union, discriminator } = choice;
  const members = membersOf(id, choice, lineage);
  const descendants = descendantsOf(id, lineage);
  const below = (subtype: DeclId): DeclId[] =>
    members.filter((member) => member === subtype || descendantsOf(subtype, lineage).has(member));
  const kin = new Map(
    [...descendants].map((subtype) => [subtype, below(subtype)] as const).filter(([, own]) => own.length > 0),
  );
  if (discriminator && !union && members.length === 0 && descendants.size > 0) {
    report({
      severity: "warning",
      code: "untagged-heirs",
      message: `no value of ${discriminator.property} selects a subtype of ${parent.name}, so it is no union`,
      at: discriminator.origin,
      hint: "Its enum lists none of their names. Give the discriminator a mapping from each value to its schema.",
    });
  }
  if (kin.size === 0 && !members.includes(id)) return;

  const baseId = `${id} base`;
  const hasBase = common.kind !== "any";
  const base: Type = hasBase ? { kind: "ref", to: baseId } : common;
  if (hasBase)
    decls.set(baseId, {
      ...parent,
      id: baseId,
      type: common,
      orNull: undefined,
      qualifiedNames: [],
      nestedIn: { root: id, path: ["base"] },
    });

  const carried = new Map<DeclId, readonly Json[]>();
  for (const [subtype, own] of kin) {
    const decl = lookUp(decls, subtype);
    const tags = discriminator ? own.map((member) => tagsOf(member, discriminator, lineage)) : [];
    const all = tags.every(({ length }) => length > 0) ? [...new Set(tags.flat())] : [];
    carried.set(subtype, all);
    const tag = discriminator && all.length > 0 ? tagged(discriminator.property, all, discriminator.origin) : ANY;
    decls.set(subtype, { ...decl, type: joined(inheriting(decl.type, id, base), tag) });
  }

  const listed = union ?? { kind: "union", of: members.map((to): Type => ({ kind: "ref", to })) };
  const hasTags = (subtype: DeclId, tags: readonly Json[]): boolean => carried.get(subtype)?.length === tags.length;
  const alternatives = discriminator ? narrowed(listed, discriminator, lineage, hasTags) : listed;
  // The parent may be one of its own alternatives.
  const own =
    alternatives.kind === "union"
      ? { ...alternatives, of: alternatives.of.map((member) => inheriting(member, id, base)) }
      : alternatives;
  decls.set(id, { ...parent, type: { ...allOf([base, own]), nullable: parent.type.nullable } });
}

/** The declarations that a value of the parent may be. */
function membersOf(id: DeclId, { union, discriminator }: Choice, lineage: Lineage): DeclId[] {
  if (union || !discriminator)
    return union?.of.flatMap((member) => idOf(member) ?? []).filter((member) => discriminator || member !== id) ?? [];
  const mapped = new Set(
    [...discriminator.mapping.map(({ type }) => type), discriminator.fallback ?? ANY].flatMap(
      (type) => idOf(type) ?? [],
    ),
  );
  // What extends a mapped subtype, or one with a discriminator of its own, shares that one's tag.
  const subtypes = descendantsOf(
    id,
    lineage,
    (subtype) => !mapped.has(subtype) && !startsAnother(subtype, discriminator, lineage),
  );
  const isSelectable = (member: DeclId): boolean =>
    tagsOf(member, discriminator, lineage).length > 0 || hasOwnTag(member, discriminator, lineage);
  const implied = [...subtypes].filter(isSelectable);
  const itself = mapped.size === 0 && implied.length > 0 && tagsOf(id, discriminator, lineage).length > 0 ? [id] : [];
  return sortBy(new Set([...mapped, ...implied, ...itself]), (member) => member);
}

function startsAnother(subtype: DeclId, { property }: Discriminator, { decls }: Lineage): boolean {
  const own = choiceOf(lookUp(decls, subtype).type).discriminator;
  return own !== undefined && own.property !== property;
}

/** Whether a subtype declares the property again, with values of its own. */
function hasOwnTag(subtype: DeclId, { property }: Discriminator, { decls }: Lineage): boolean {
  const declares = (type: Type): boolean =>
    type.kind === "intersection"
      ? type.of.some(declares)
      : type.kind === "object" && type.fields.some(({ name }) => name === property);
  return declares(lookUp(decls, subtype).type);
}

/** The type with `base` wherever it inherits from the parent. */
function inheriting(type: Type, parent: DeclId, base: Type): Type {
  if (type.kind === "ref") return type.to === parent ? base : type;
  if (type.kind !== "intersection") return type;
  return {
    ...type,
    of: type.of
      .map((member) => inheriting(member, parent, base))
      .filter((member) => member.kind !== "any" || member.constraints || member.missing),
  };
}

/** The tag goes inside, where `unevaluatedProperties` sees it and a discriminator stays on top. */
function joined(type: Type, tag: Type): Type {
  if (tag === ANY) return type;
  return type.kind === "intersection" ? { ...type, of: [...type.of, tag] } : allOf([type, tag]);
}
