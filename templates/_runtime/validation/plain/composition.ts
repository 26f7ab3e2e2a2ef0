import { checkAlternatives } from "./alternatives.js";
import { ARRAY, OBJECT, type Kinds } from "./kinds.js";
import { Node } from "./node.js";
import { checkOther, matchesPattern } from "./objects.js";
import { has, keysOf, type Entries, type Walk } from "./walk.js";

/** Checks the other schemas that apply to the same value. */
export function checkComposition(walk: Walk, node: Node, value: unknown, kind: Kinds): boolean {
  const { allOf, anyOf, oneOf } = node;
  if (allOf) for (const part of allOf) if (!walk.check(part, value, kind)) return false;
  if (anyOf && !checkAlternatives(walk, anyOf, false, value, kind)) return false;
  if (oneOf && !checkAlternatives(walk, oneOf, true, value, kind)) return false;
  if (!node.isConditional) return true;

  const { not, unevaluatedItems, unevaluatedProperties } = node.shape;
  if (not !== undefined && walk.passes(Node.of(not), value) && walk.stopsAt("not", value)) return false;
  for (const part of conditionalParts(walk, node, value, kind)) if (!walk.check(part, value, kind)) return false;
  if (kind === ARRAY && unevaluatedItems !== undefined) {
    return checkUnevaluatedItems(walk, node, Node.of(unevaluatedItems), value as readonly unknown[]);
  }
  if (kind === OBJECT && unevaluatedProperties !== undefined) {
    return checkUnevaluatedMembers(walk, node, Node.of(unevaluatedProperties), value as Entries);
  }
  return true;
}

/** The schemas that the value brings upon itself, by `if` or by having a key. */
function conditionalParts(walk: Walk, { shape }: Node, value: unknown, kind: Kinds): Node[] {
  const { condition, dependentSchemas = [] } = shape;
  const parts = dependentSchemas.filter(([key]) => kind === OBJECT && has(value as Entries, key)).map(([, of]) => of);
  if (condition) parts.push(...(walk.passes(Node.of(condition[0]), value) ? condition.slice(0, 2) : [condition[2]]));
  return parts.map(Node.of);
}

/** A schema, and those under it that have had their say on the same value. */
function applied(walk: Walk, root: Node, value: unknown, kind: Kinds): Node[] {
  const found = new Set([root]);
  for (const node of found) {
    const { allOf = [], anyOf = [], oneOf = [] } = node;
    const matching = [...anyOf, ...oneOf].filter((alternative) => walk.passes(alternative, value));
    for (const part of [...allOf, ...matching, ...conditionalParts(walk, node, value, kind)]) found.add(part);
  }
  return [...found];
}

function checkUnevaluatedItems(walk: Walk, root: Node, rest: Node, list: readonly unknown[]): boolean {
  const nodes = applied(walk, root, list, ARRAY);
  if (nodes.some((node) => node.items.others || (node !== root && "unevaluatedItems" in node.shape))) return true;
  for (const [index, item] of list.entries()) {
    const isEvaluated = nodes.some(
      ({ items: { prefix, contains } }) => index < prefix.length || (contains && walk.passes(contains, item, index)),
    );
    if (!isEvaluated && !walk.checkAt(index, rest, item)) return false;
  }
  return true;
}

function checkUnevaluatedMembers(walk: Walk, root: Node, rest: Node, object: Entries): boolean {
  const nodes = applied(walk, root, object, OBJECT);
  if (nodes.some((node) => node.members.others || (node !== root && "unevaluatedProperties" in node.shape)))
    return true;
  return keysOf(object).every(
    (key) =>
      nodes.some(({ members }) => members.properties.get(key)?.node || matchesPattern(members, key)) ||
      checkOther(walk, rest, key, object[key]),
  );
}
