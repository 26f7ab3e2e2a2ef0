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
 * A parent with a discriminator stands for any of its heirs, while each heir is `allOf` that parent. So the parent is split:
 *
 *     Pet = { name, kind }, discriminator kind       PetBase = { name, kind }
 *     Cat = Pet & { lives }                     ->   Cat = PetBase & { lives, kind: "Cat" }
 *                                                    Pet = PetBase & (Cat | Dog)
 *
 * `aliases` refer to a parent without being its heirs.
 */
export function resolveInheritance(family: Family, aliases: ReadonlySet<DeclId>, report: Report): Decl[] {
  const plain = [...family.decls.values()].filter(({ dialect, id }) => dialect === "plain" && !aliases.has(id));
  const links = plain.flatMap(({ id, type }) => parentsOf(type).map((parent) => ({ parent, heir: id })));
  const heirsOf = groupBy(links, ({ parent }) => parent);
  const lineage: Lineage = { ...family, heirsOf: (id) => heirsOf.get(id)?.map(({ heir }) => heir) ?? [] };
  const parents = plain.filter(
    ({ id, type }) => (heirsOf.has(id) || type.constraints?.discriminator) && isChoice(type),
  );

  const decls = byId([...family.decls.values()]);
  // An elder has more descendants. It comes first, so that its tag is in an heir before that one is split in turn.
  const sizes = new Map(parents.map(({ id }) => [id, descendantsOf(id, lineage).size]));
  for (const { id } of parents.sort((a, b) => lookUp(sizes, b.id) - lookUp(sizes, a.id)))
    split(id, decls, lineage, report);
  return [...decls.values()].map((decl) =>
    decl.dialect === "plain" ? { ...decl, type: rewrite(decl.type, (type) => withTags(type, family)) } : decl,
  );
}

interface Lineage extends Family {
  readonly heirsOf: (id: DeclId) => readonly DeclId[];
}

function isChoice(type: Type): boolean {
  const { union, discriminator } = choiceOf(type);
  return union !== undefined || discriminator !== undefined;
}

function parentsOf(type: Type): DeclId[] {
  return type.kind === "ref" ? [type.to] : type.kind === "intersection" ? type.of.flatMap(parentsOf) : [];
}

/** `goesOn` says whether to look below an heir. */
function descendantsOf(id: DeclId, { heirsOf }: Lineage, goesOn: (heir: DeclId) => boolean = () => true): Set<DeclId> {
  const found = new Set(heirsOf(id));
  for (const heir of found) if (goesOn(heir)) for (const next of heirsOf(heir)) found.add(next);
  found.delete(id);
  return found;
}

function split(id: DeclId, decls: Map<DeclId, Decl>, lineage: Lineage, report: Report): void {
  const parent = lookUp(decls, id);
  const choice = choiceOf(parent.type);
  const { common, union, discriminator } = choice;
  const members = membersOf(id, choice, lineage);
  const descendants = descendantsOf(id, lineage);
  const below = (heir: DeclId): DeclId[] =>
    members.filter((member) => member === heir || descendantsOf(heir, lineage).has(member));
  const kin = new Map([...descendants].map((heir) => [heir, below(heir)] as const).filter(([, own]) => own.length > 0));
  if (discriminator && !union && members.length === 0 && descendants.size > 0) {
    report({
      severity: "warning",
      code: "untagged-heirs",
      message: `no value of ${discriminator.property} selects an heir of ${parent.name}, so it is no union`,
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
  for (const [heir, own] of kin) {
    const decl = lookUp(decls, heir);
    const tags = discriminator ? own.map((member) => tagsOf(member, discriminator, lineage)) : [];
    const all = tags.every(({ length }) => length > 0) ? [...new Set(tags.flat())] : [];
    carried.set(heir, all);
    const tag = discriminator && all.length > 0 ? tagged(discriminator.property, all, discriminator.origin) : ANY;
    decls.set(heir, { ...decl, type: joined(inheriting(decl.type, id, base), tag) });
  }

  const listed = union ?? { kind: "union", of: members.map((to): Type => ({ kind: "ref", to })) };
  const hasTags = (heir: DeclId, tags: readonly Json[]): boolean => carried.get(heir)?.length === tags.length;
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
  // What extends a mapped heir, or one with a discriminator of its own, shares that one's tag.
  const heirs = descendantsOf(id, lineage, (heir) => !mapped.has(heir) && !startsAnother(heir, discriminator, lineage));
  const isSelectable = (member: DeclId): boolean =>
    tagsOf(member, discriminator, lineage).length > 0 || hasOwnTag(member, discriminator, lineage);
  const implied = [...heirs].filter(isSelectable);
  const itself = mapped.size === 0 && implied.length > 0 && tagsOf(id, discriminator, lineage).length > 0 ? [id] : [];
  return sortBy(new Set([...mapped, ...implied, ...itself]), (member) => member);
}

function startsAnother(heir: DeclId, { property }: Discriminator, { decls }: Lineage): boolean {
  const own = choiceOf(lookUp(decls, heir).type).discriminator;
  return own !== undefined && own.property !== property;
}

/** Whether an heir declares the property again, with values of its own. */
function hasOwnTag(heir: DeclId, { property }: Discriminator, { decls }: Lineage): boolean {
  const declares = (type: Type): boolean =>
    type.kind === "intersection"
      ? type.of.some(declares)
      : type.kind === "object" && type.fields.some(({ name }) => name === property);
  return declares(lookUp(decls, heir).type);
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
