import type { Node } from "./node.js";
import type { Walk } from "./walk.js";

export function checkList(walk: Walk, node: Node, list: readonly unknown[]): boolean {
  if (node.isUnusual && !checkSizeAndRepeats(walk, node, list)) return false;
  const { prefix, others, contains } = node.items;
  for (let index = 0; index < list.length; index++) {
    const item = index < prefix.length ? prefix[index] : others;
    if (!item) break;
    if (!walk.checkAt(index, item, list[index])) return false;
  }
  return !contains || checkContains(walk, node, contains, list);
}

function checkSizeAndRepeats(walk: Walk, { shape }: Node, list: readonly unknown[]): boolean {
  const { minItems = 0, maxItems = Infinity, uniqueItems } = shape;
  if (list.length < minItems && walk.stopsAt("minItems", list, minItems)) return false;
  if (list.length > maxItems && walk.stopsAt("maxItems", list.length, maxItems)) return false;
  if (!uniqueItems || list.length < 2) return true;
  const areAllText = list.every((item) => typeof item === "string");
  const seen = new Set<unknown>();
  for (let index = 0; index < list.length; index++) {
    walk.enter(index);
    const identity = areAllText ? list[index] : walk.identify(list[index]);
    walk.leave();
    if (seen.size === seen.add(identity).size && walk.stopsAt("uniqueItems", list[index], undefined, index))
      return false;
  }
  return true;
}

function checkContains(walk: Walk, { shape }: Node, contains: Node, list: readonly unknown[]): boolean {
  const { minContains = 1, maxContains = Infinity } = shape;
  let count = 0;
  for (const [index, item] of list.entries()) if (walk.passes(contains, item, index)) count++;
  if (count < minContains && walk.stopsAt("minContains", list, minContains)) return false;
  return !(count > maxContains && walk.stopsAt("maxContains", list, maxContains));
}
