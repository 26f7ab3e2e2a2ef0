import { groupBy, sortBy } from "../support/collections.js";
import type { Graph } from "./graph.js";
import { signatureOf } from "./signature.js";
import type { DeclId, Field, Type } from "./type.js";

type Decls = Graph["decls"];

export const ANY: Type = { kind: "any" };

/** What a value must be all of, with nothing added for a member that says nothing. */
export function allOf(types: readonly Type[]): Type {
  const isBare = ({ nullable, constraints }: Type): boolean => !nullable && !constraints;
  const of = types
    .flatMap((type) => (type.kind === "intersection" && isBare(type) ? type.of : type))
    .filter((type) => type.kind !== "any" || type.constraints || type.missing);
  return of.length > 1 ? { kind: "intersection", of } : (of[0] ?? ANY);
}

/** The types that a value of this one is all of, through references and intersections. Bases come first. `withWholes` adds the intersections themselves, for their constraints. */
export function partsOf(type: Type, decls: Decls, withWholes: boolean = false): Type[] {
  const parts: Type[] = [];
  const seen = new Set<DeclId>();
  for (const stack = [type]; stack.length > 0;) {
    const next = stack.pop() ?? ANY;
    if (next.kind === "intersection") stack.push(...next.of.toReversed());
    else if (next.kind !== "ref") parts.push(next);
    else if (!seen.has(next.to)) stack.push(decls.get(next.to)?.type ?? ANY);
    if (next.kind === "ref") seen.add(next.to);
    if (next.kind === "intersection" && withWholes) parts.push(next);
  }
  return parts;
}

/** The fields that every value of this type has or may have, its own and inherited, ordered by name. */
export function fieldsOf(type: Type, decls: Decls): Field[] {
  const parts = partsOf(type, decls);
  const required = new Set(parts.flatMap(({ constraints }) => constraints?.requiredKeys ?? []));
  const fields = mergeFields(parts.flatMap((part) => (part.kind === "object" ? part.fields : [])));
  return fields.map((field) => (required.has(field.name) ? { ...field, required: true } : field));
}

/** One field for each name, which is all that its declarations say. A later one's docs win. */
export function mergeFields(fields: readonly Field[]): Field[] {
  const merged = [...groupBy(fields, ({ name }) => name).values()].map((same): Field => {
    if (same.length === 1) return same[0];
    const types = new Map(same.map(({ type }) => [signatureOf(type), type]));
    return {
      ...(same.findLast(({ docs }) => docs.text) ?? same[0]),
      type: allOf([...types.values()]),
      required: same.some(({ required }) => required),
      access: same.findLast(({ access }) => access)?.access,
    };
  });
  return sortBy(merged, ({ name }) => name);
}
