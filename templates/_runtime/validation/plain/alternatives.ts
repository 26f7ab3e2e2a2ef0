import type { Json } from "../json.js";
import { BOOLEAN, kindOf, NUMBER, OBJECT, STRING, type Kinds } from "./kinds.js";
import type { Node } from "./node.js";
import { checkRequired } from "./objects.js";
import { findTag, partsOf, type Tag } from "./tags.js";
import { has, type Entries, type Walk } from "./walk.js";

const tags = new WeakMap<readonly Node[], Tag | null>();

/** Checks `anyOf`, or with `isExclusive` `oneOf`. */
export function checkAlternatives(
  walk: Walk,
  all: readonly Node[],
  isExclusive: boolean,
  value: unknown,
  kind: Kinds,
): boolean {
  const tag = kind === OBJECT ? tagOf(all) : null;
  const candidates = tag ? pick(all, tag, value as Entries) : all;
  let matches = 0;
  for (const node of candidates) {
    if (!(node.kinds & kind) || !walk.passes(node, value)) continue;
    if (!isExclusive) return true;
    if (++matches > 1) return !walk.stopsAt("oneOf", value);
  }
  return matches === 1 || (walk.explains && explain(walk, all, candidates, value, kind));
}

function tagOf(alternatives: readonly Node[]): Tag | null {
  let tag = tags.get(alternatives);
  if (tag === undefined) {
    tags.set(alternatives, (tag = findTag(alternatives.filter(({ kinds }) => kinds & OBJECT)) ?? null));
  }
  return tag;
}

function pick(all: readonly Node[], { key, byValue, open }: Tag, object: Entries): readonly Node[] {
  return kindOf(object[key]) & (BOOLEAN | NUMBER | STRING) && has(object, key)
    ? (byValue.get(object[key] as Json) ?? open)
    : all;
}

/** Gives the errors under the alternative that the value was meant to be, where that is clear. */
function explain(walk: Walk, all: readonly Node[], candidates: readonly Node[], value: unknown, kind: Kinds): boolean {
  let likely = candidates.filter(({ kinds }) => kinds & kind);
  if (kind === OBJECT) {
    const object = value as Entries;
    const tag = tagOf(all);
    if (tag && likely.length === 0) return !walk.stopsAt("enum", object[tag.key], [...tag.byValue.keys()], tag.key);
    const missing = likely.map((node) =>
      [...partsOf(node)].flatMap(({ required }) => required).filter((key) => !has(object, key)),
    );
    const complete = likely.filter((_, index) => missing[index]?.length === 0);
    const missedByAll = missing[0]?.filter((key) => missing.every((keys) => keys.includes(key))) ?? [];
    if (likely.length > 1 && missedByAll.length > 0) return checkRequired(walk, missedByAll, object);
    if (complete.length > 0) likely = complete;
  }
  const [meant] = likely;
  if (meant && likely.length === 1) return walk.check(meant, value, kind);
  const kinds = all.reduce((union, node) => union | node.kinds, 0);
  return meant || !kinds ? !walk.stopsAt("anyOf", value, all.length) : !walk.stopsAtKind(value, kinds);
}
