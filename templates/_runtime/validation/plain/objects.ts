import { isOwn } from "../json.js";
import type { Members, Node, Property } from "./node.js";
import { has, keysOf, type Entries, type Walk } from "./walk.js";

/** Goes through the value's keys and not the schema's, which are often many more, and slower to look up. */
export function checkObject(walk: Walk, node: Node, object: Entries): boolean {
  if (node.isUnusual && !checkSize(walk, node, object)) return false;
  const { members } = node;
  const judgesEachKey = members.patterns !== undefined || members.names !== undefined;
  let missing = node.required.length;
  let previous = members.start;
  for (const key in object) {
    const value = object[key];
    if (value === undefined || !isOwn(object, key)) continue;
    let property: Property | undefined = previous.next;
    if (property === undefined || property.key !== key) {
      property = members.properties.get(key);
      if (property) previous.next = property;
    }
    if (property) {
      previous = property;
      if (property.isRequired) missing--;
      if (property.node && !walk.checkAt(key, property.node, value)) return false;
    }
    if (judgesEachKey && !checkKey(walk, members, key, value)) return false;
    if (members.others && !property?.node && !matchesPattern(members, key)) {
      if (!checkOther(walk, members.others, key, value)) return false;
    }
  }
  return missing === 0 || (walk.explains && checkRequired(walk, node.required, object));
}

export function checkRequired(walk: Walk, keys: Iterable<string>, object: Entries): boolean {
  for (const key of keys) if (!has(object, key) && walk.stopsAt("required", undefined, undefined, key)) return false;
  return true;
}

/** Checks a member that no schema declares. */
export function checkOther(walk: Walk, node: Node, key: string, value: unknown): boolean {
  return node.kinds === 0 ? !walk.stopsAt("additionalProperties", key, undefined, key) : walk.checkAt(key, node, value);
}

export function matchesPattern({ patterns }: Members, key: string): boolean {
  if (patterns) for (const [pattern] of patterns) if (pattern.test(key)) return true;
  return false;
}

function checkKey(walk: Walk, { patterns = [], names }: Members, key: string, value: unknown): boolean {
  if (names && !walk.passes(names, key, key) && walk.stopsAt("propertyNames", key, undefined, key)) return false;
  for (const [pattern, node] of patterns) if (pattern.test(key) && !walk.checkAt(key, node, value)) return false;
  return true;
}

function checkSize(walk: Walk, { shape }: Node, object: Entries): boolean {
  const { minProperties = 0, maxProperties = Infinity } = shape;
  const { length } = keysOf(object);
  if (length < minProperties && walk.stopsAt("minProperties", object, minProperties)) return false;
  return !(length > maxProperties && walk.stopsAt("maxProperties", length, maxProperties));
}
