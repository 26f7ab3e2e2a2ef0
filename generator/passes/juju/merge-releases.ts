import type { Decl } from "../../graph/decl.js";
import type { Method } from "../../graph/facade.js";
import { shapeKey } from "../../graph/signature.js";
import type { Docs, Field, Type } from "../../graph/type.js";
import { compareText, groupBy, sortBy } from "../../support/collections.js";
import type { Facade } from "./facade.js";
import { isStruct, mapValues, withNote } from "./rewrite.js";

/** One thing as one release declares it. Lists of these are ordered oldest first. */
interface From<T> {
  readonly release: string;
  readonly item: T;
}
type Variants<T> = readonly [From<T>, ...From<T>[]];

/** A name and a version do not fix a facade's shape, so where releases differ, one facade is made true of them all. */
export function mergeReleases(facades: readonly Facade[]): Facade[] {
  const read = facades.flatMap((item) => item.releases.map(({ label }) => ({ release: label, item })));
  const merged = [...groupBy(read, ({ item }) => `${item.version} ${item.name}`).values()].map(mergeFacades);
  return merged.sort((a, b) => compareText(a.name, b.name) || a.version - b.version);
}

function mergeFacades(facades: Variants<Facade>): Facade {
  const [{ item: first }] = facades;
  if (facades.length === 1) return first;
  const decls = align(facades, ({ decls }) => [...decls.values()], "id").map(mergeDecls);
  return {
    ...first,
    docs: newestDocs(facades),
    availableTo: [...new Set(facades.flatMap(({ item }) => item.availableTo))],
    releases: facades.flatMap(({ item }) => item.releases),
    operations: align(facades, ({ operations }) => operations, "name").map((methods) => mergeMethods(methods, facades)),
    decls: new Map(decls.map((decl) => [decl.id, decl])),
  };
}

function mergeDecls(decls: Variants<Decl>): Decl {
  const type = mergeTypes(decls.map(({ release, item }) => ({ release, item: item.type })));
  return { ...decls[0].item, type, docs: newestDocs(decls) };
}

function mergeMethods(methods: Variants<Method>, facades: Variants<Facade>): Method {
  const params = methods.flatMap(({ release, item }) => (item.input ? [{ release, item: item.input }] : []));
  // A method with no result replies with an empty object.
  const results = methods.map(({ release, item }): From<Type> => ({
    release,
    item: item.output ?? { kind: "object", fields: [] },
  }));
  const absence = absenceNote(methods, facades);
  return {
    ...methods[0].item,
    input: params.length > 0 ? mergeTypes(params) : undefined,
    output: methods.some(({ item }) => item.output) ? mergeTypes(results) : undefined,
    docs: withNote(newestDocs(methods), absence && `${absence} There it fails with the code "not implemented".`),
  };
}

function mergeFields(fields: Variants<Field>, structs: readonly From<unknown>[]): Field {
  return {
    ...fields[0].item,
    type: mergeTypes(fields.map(({ release, item }) => ({ release, item: item.type }))),
    required: fields.length === structs.length && fields.every(({ item }) => item.required),
    docs: withNote(newestDocs(fields), absenceNote(fields, structs)),
  };
}

/** Structs merge by field, lists and maps by what they hold, and types that have nothing in common form a union. */
function mergeTypes(types: readonly From<Type>[]): Type {
  const members = [...groupBy(types, ({ item }) => familyOf(item)).values()].map(mergeFamily);
  const [first] = members;
  const nullable = types.some(({ item }) => item.nullable);
  return first && members.length === 1 ? { ...first, nullable } : { kind: "union", of: members, nullable };
}

function familyOf(type: Type): string {
  if (type.kind === "array") return "list";
  if (mapValues(type)) return "map";
  return isStruct(type) ? "struct" : shapeKey({ ...type, nullable: false });
}

function mergeFamily(types: Variants<Type>): Type {
  const first: Type = { ...types[0].item, nullable: false };
  const contents = types.flatMap(({ release, item }) => {
    const content = item.kind === "array" ? item.of : mapValues(item);
    return content ? [{ release, item: content }] : [];
  });
  if (first.kind === "array") return { ...first, of: mergeTypes(contents) };
  if (first.kind === "object" && contents.length > 0) return { ...first, rest: mergeTypes(contents) };
  if (!isStruct(first)) return first;
  const fields = align(types, (type) => (type.kind === "object" ? type.fields : []), "name");
  return { ...first, fields: fields.map((variants) => mergeFields(variants, types)) };
}

/** The members of each release's `parents`, grouped and ordered by `key`. */
function align<Parent, Key extends string, Member extends Record<Key, string>>(
  parents: readonly From<Parent>[],
  membersOf: (parent: Parent) => readonly Member[],
  key: Key,
): Variants<Member>[] {
  const members = parents.flatMap(({ release, item }) => membersOf(item).map((item) => ({ release, item })));
  const groups = groupBy(members, ({ item }) => item[key]);
  return sortBy(groups, ([name]) => name).map(([, variants]) => variants);
}

function newestDocs(variants: Variants<{ readonly docs: Docs }>): Docs {
  return variants.findLast(({ item }) => item.docs.text)?.item.docs ?? {};
}

function absenceNote(present: readonly From<unknown>[], all: readonly From<unknown>[]): string | undefined {
  const lacking = new Set(all.map(({ release }) => release));
  for (const { release } of present) lacking.delete(release);
  return lacking.size > 0 ? `Not in ${[...lacking].join(" or ")}.` : undefined;
}
