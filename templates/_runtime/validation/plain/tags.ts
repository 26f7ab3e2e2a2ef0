import type { Json } from "../json.js";
import { ARRAY, OBJECT } from "./kinds.js";
import type { Node } from "./node.js";

/** A member whose value rules out alternatives without trying them, as a discriminator does. */
export interface Tag {
  readonly key: string;
  readonly byValue: ReadonlyMap<Json, readonly Node[]>;
  /** The alternatives that list no values for the key. */
  readonly open: readonly Node[];
}

/** The key that tells most alternatives apart, if any does. */
export function findTag(alternatives: readonly Node[]): Tag | undefined {
  const listed = alternatives.map((node) => ({ node, values: listedValues(node) }));
  const keys = new Set(listed.flatMap(({ values }) => [...values.keys()]));
  let [best, fewest]: [Tag | undefined, number] = [undefined, alternatives.length];
  for (const key of keys) {
    const open = listed.filter(({ values }) => !values.has(key)).map(({ node }) => node);
    if (open.length + 1 >= fewest) continue;
    const byValue = new Map<Json, Node[]>();
    for (const { node, values } of listed) {
      for (const value of values.get(key) ?? []) byValue.set(value, [...(byValue.get(value) ?? open), node]);
    }
    const left = [...byValue.values()].reduce((sum, { length }) => sum + length, 0) / byValue.size;
    if (left < fewest) [best, fewest] = [{ key, byValue, open }, left];
  }
  return best;
}

/** For each member of an object that must be one of some scalars: those. */
function listedValues(object: Node): Map<string, ReadonlySet<Json>> {
  const found = new Map<string, ReadonlySet<Json>>();
  for (const part of partsOf(object)) {
    for (const { key, node } of part.members.properties.values()) {
      if (!node || node.kinds & (ARRAY | OBJECT)) continue;
      for (const { enum: values } of partsOf(node)) {
        if (values && values.size < (found.get(key)?.size ?? Infinity)) found.set(key, values);
      }
    }
  }
  return found;
}

/** A schema, and all that it holds every value but null to. */
export function partsOf(node: Node): Set<Node> {
  const parts = new Set([node]);
  for (const part of parts) for (const inner of part.allOf ?? []) parts.add(inner);
  return parts;
}
