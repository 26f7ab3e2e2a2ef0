import { Checker } from "./check.js";
import type { Place } from "../error.js";
import { copyOf, isInt64, isOwn, type Json, type JsonObject } from "../json.js";
import { Node, type Field } from "./node.js";
import { objectMeta } from "./object-meta.js";
import { isStoredAsItIs } from "./resource.js";
import type { RuleBudget } from "./schema.js";

/** Anything deeper, or a cycle, is left to the full check. So is a value that shares its parts without end. */
const MAX_DEPTH = 100;
const MAX_VALUES = 100_000;

const ANYTHING = Node.of({ nullable: true, preservesUnknown: true });
const METADATA = Node.of(objectMeta);

const NOWHERE: Place = { field: "", path: [] };
const nowhere = (): Place => NOWHERE;
const never = (): boolean => false;

interface Walk extends RuleBudget {
  readonly root: Node;
  values: number;
  /** Holds values to their constraints. Its causes have no paths, and are only counted. */
  checker: Checker | undefined;
}

/**
 * Most objects are good and plain JSON, and one walk with no paths, scores or order can show that a create's schema takes
 * them. It gives the object, decoded wherever a later step reads it. `undefined` only means that the walk met something
 * else, such as an error or a `Date`, and the full check must decide.
 */
export function passQuickly(value: Record<string, unknown>, root: Node): JsonObject | undefined {
  if (root.hasVariants) return undefined;
  const walk: Walk = { root, values: 0, checker: undefined, spent: 0, exhausted: false };
  const { resource } = root;
  try {
    const isRead = root.readsParts || resource?.check !== undefined || resource?.scale !== undefined;
    const object = readObject(walk, value, root, isRead, 0);
    if (!object || (resource && root.isCustomResource && !isStoredAsItIs(object, resource))) return undefined;
    return !root.isConstrained || meetsConstraints(walk, object, root) ? object : undefined;
  } catch {
    // A getter threw, and the full check will say where.
    return undefined;
  }
}

/** Only where `isRead` does the result have its defaults and lack its nulls, since a copy costs more than a check. */
function read(walk: Walk, value: unknown, schema: Node, isRead: boolean, depth: number): Json | undefined {
  let node = schema;
  let json: Json | undefined;
  if (typeof value === "object") {
    if (value === null) return node.nullable && !node.isConstrained ? null : undefined;
    if (depth > MAX_DEPTH || walk.values > MAX_VALUES) return undefined;
    if (node.hasVariants) node = node.variantFor(Array.isArray(value) ? [] : {});
    if (Array.isArray(value)) json = readList(walk, value, node, isRead || node.readsParts, depth + 1);
    else if (isPlain(value)) json = readObject(walk, value, node, isRead || node.readsParts, depth + 1);
  } else if (typeof value === "string" || typeof value === "boolean") {
    if (node.hasVariants) node = node.variantFor(value);
    if (node.admits(typeof value === "string" ? "string" : "boolean")) json = value;
  } else if (typeof value === "number" && Number.isFinite(value)) {
    node = node.variantFor(value);
    if (node.admits(isInt64(value) ? "integer" : "number")) json = value;
  }
  return json === undefined || !node.isConstrained || meetsConstraints(walk, json, node) ? json : undefined;
}

function readList(walk: Walk, list: unknown[], node: Node, isRead: boolean, depth: number): Json | undefined {
  const items = node.children.items ?? (node.preservesUnknown ? ANYTHING : undefined);
  if (!items || !node.takesLists || list.constructor !== Array) return undefined;
  if ((walk.values += list.length) > MAX_VALUES) return undefined;
  // What is unknown is kept at any depth below such a list, which only the full check knows.
  if (node.preservesUnknown && node.children.items) return undefined;
  let copy: unknown[] | undefined;
  for (let index = 0; index < list.length; index++) {
    const given = list[index];
    if (typeof given === "string" && items.takesAnyString) continue;
    const item = read(walk, given, items, isRead, depth);
    if (item === undefined) return undefined;
    if (item !== given) (copy ??= list.slice())[index] = item;
  }
  // Each item has proved to be JSON, or was replaced.
  return (copy ?? list) as Json;
}

function readObject(
  walk: Walk,
  object: Record<string, unknown>,
  node: Node,
  isRead: boolean,
  depth: number,
): JsonObject | undefined {
  if (!node.takesObjects) return undefined;
  const { children } = node;
  const { properties, hasFields, values, expected } = children;
  const others = values ?? (node.preservesUnknown ? ANYTHING : undefined);
  const dropsStatus = depth === 0 && node.isCustomResource && node.resource?.dropsStatus;
  let copy: Record<string, unknown> | undefined;
  let keys = 0;
  let expectedKeys = 0;
  let last: { next: Field | undefined } = children;
  for (const key in object) {
    if (!isOwn(object, key)) return undefined;
    keys++;
    const given = object[key];
    let field = last.next;
    if (field === undefined || field.key !== key) field = hasFields ? (last.next = properties.get(key)) : undefined;
    let child: Node;
    if (field !== undefined) {
      last = field;
      if (field.isExpected) expectedKeys++;
      if (field.takesAnyString && typeof given === "string") continue;
      child = field.node;
    } else {
      if (others === undefined) return undefined;
      if (typeof given === "string" && (others.takesAnyString || others === ANYTHING)) continue;
      child = others;
    }
    let member: Json | undefined;
    if (given === undefined || (given === null && field && !child.nullable)) {
      if (node.dialect === "unpruned") return undefined;
      const isFilledIn = field !== undefined && child.default !== undefined && !node.isCustomResource;
      if (isFilledIn) member = readDefault(walk, child);
      if (member === undefined && (field?.isExpected || node.required.includes(key))) return undefined;
    } else {
      member = node.isCustomResource
        ? readResourceMember(walk, key, given, child, isRead, depth)
        : read(walk, given, child, isRead || (depth === 0 && key === "metadata"), depth);
      if (member === undefined) return undefined;
      if (dropsStatus && key === "status") member = undefined;
    }
    if (member === undefined) {
      if (isRead) delete (copy ??= copyOf(object))[key];
    } else if (member !== given) (copy ??= copyOf(object))[key] = member;
  }
  if ((walk.values += keys) > MAX_VALUES || (keys === 0 && Symbol.iterator in object)) return undefined;

  if (dropsStatus && node.required.includes("status")) return undefined;
  for (let index = 0; expectedKeys < expected.length && index < expected.length; index++) {
    const key = expected[index] ?? "";
    if (isOwn(object, key) || (dropsStatus && key === "status")) continue;
    const child = node.isCustomResource && key === "metadata" ? undefined : properties.get(key)?.node;
    const member = child?.default === undefined || key === "__proto__" ? undefined : readDefault(walk, child);
    if (member === undefined) return undefined;
    if (isRead) (copy ??= copyOf(object))[key] = member;
  }
  // Each member has proved to be JSON, or was replaced.
  return (copy ?? object) as JsonObject;
}

/** The server reads a resource's `apiVersion`, `kind` and `metadata` into Go types, whatever the schema says. */
function readResourceMember(
  walk: Walk,
  key: string,
  given: unknown,
  node: Node,
  isRead: boolean,
  depth: number,
): Json | undefined {
  if (key !== "metadata") {
    const isText = typeof given === "string" || (key !== "apiVersion" && key !== "kind");
    return isText ? read(walk, given, node, isRead, depth) : undefined;
  }
  const metadata = read(walk, given, METADATA, true, depth);
  if (metadata === undefined || node.takesAnyObject) return metadata;
  const checker = new Checker(node);
  checker.check(metadata, node);
  return checker.causes.length + checker.ruled.length === 0 ? metadata : undefined;
}

/** A default is the same in every object, so it is read once. */
const readDefaults = new WeakMap<Node, { readonly json: Json | undefined; readonly spent: number }>();

function readDefault(walk: Walk, node: Node): Json | undefined {
  let known = readDefaults.get(node);
  if (!known) {
    const own: Walk = { root: walk.root, values: 0, checker: undefined, spent: 0, exhausted: false };
    readDefaults.set(node, (known = { json: read(own, node.default, node, true, 1), spent: own.spent }));
  }
  walk.spent += known.spent;
  return known.json;
}

function meetsConstraints(walk: Walk, value: Json, node: Node): boolean {
  const { format, rules } = node.shape;
  // Without a type, a format has its own idea of what fits.
  if (format && node.types.length === 0) return false;
  const checker = (walk.checker ??= new Checker(walk.root));
  checker.checkConstraints(value, node);
  if (checker.causes.length > 0) return false;
  return !rules || rules({ value, old: undefined, node, place: nowhere, isSpared: never }, walk).length === 0;
}

export function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && value.constructor === Object;
}
