import { badRequest, note, placeOf, unknownField } from "../causes.js";
import { Checker } from "./check.js";
import type { Cause } from "../error.js";
import { copyOf, hasToJson, isIterable, tagOf, isOwn, type Json, type JsonObject } from "../json.js";
import { bracketed, Node } from "./node.js";
import { objectMeta } from "./object-meta.js";
import { dotted } from "../path.js";

/** Deep enough for any real object, and shallow enough for the stack. A cycle ends here too. */
const MAX_DEPTH = 500;
/** The server takes at most 3 MiB, which cannot hold more values than this. */
const MAX_VALUES = 2_000_000;

/**
 * Reads any value as the server reads its JSON: it finds unknown fields, drops nulls and fills in defaults. Only what
 * changes is copied, and the value itself is left alone.
 */
export class Decoder {
  /** The server goes no further with either of these. */
  readonly unknownFields: Cause[] = [];
  readonly malformed: Cause[] = [];
  /** Each `NaN` or infinity. It is decoded as its text, so that the other fields can still be checked. */
  readonly unsendable: Cause[] = [];
  readonly #path: (string | number)[] = [];
  readonly #root: Node;
  readonly #iterables: boolean;
  readonly #dropsStatus: boolean;
  #values = 0;

  constructor(root: Node, iterables: boolean, dropsStatus: boolean) {
    this.#dropsStatus = dropsStatus;
    this.#root = root;
    this.#iterables = iterables;
  }

  /** Gives `undefined`, and a cause in `malformed`, for a value that has no JSON. */
  decode(value: unknown): Json | undefined {
    try {
      return this.#value(value, this.#root, false);
    } catch (error) {
      // Besides our own refusals, this catches whatever a getter or a `toJSON` throws.
      const path = this.#path.slice(0, 20);
      const why = error instanceof Error ? error.message : "reading it failed";
      this.malformed.push(badRequest(`${dotted(path) || "the value"} cannot be sent as JSON: ${why}`, path));
      return undefined;
    }
  }

  /** With `keep`, keys that the node does not declare are kept. */
  #value(input: unknown, node: Node | undefined, keep: boolean): Json {
    if (typeof input === "string" || typeof input === "boolean") return input;
    const value = hasToJson(input) ? input.toJSON() : input;
    if (value === null || value === undefined) return null;
    if (typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number") return Number.isFinite(value) ? value : this.#nonFinite(value);
    if (typeof value !== "object") throw new Error(`it is a ${typeof value}`);
    if (this.#path.length >= MAX_DEPTH) throw new Error(`it contains itself, or is over ${MAX_DEPTH} levels deep`);

    if (Array.isArray(value)) return this.#list(value, node?.variantFor([]), keep);
    if (isRecord(value)) return this.#object(value, node?.variantFor({}), keep);
    if (this.#iterables && isIterable(value)) return this.#list(itemsOf(value), node?.variantFor([]), keep);
    throw new Error(`it is a ${tagOf(value)}`);
  }

  #nonFinite(value: number): string {
    const cause = badRequest(`${dotted(this.#path) || "the value"} cannot be sent as JSON: it is ${value}`, [
      ...this.#path,
    ]);
    note(this.unsendable, { ...cause, keyword: "type", limit: "number" });
    return String(value);
  }

  #list(list: readonly unknown[], node: Node | undefined, keep: boolean): readonly Json[] {
    const items = node?.children.items;
    const keepInItems = keep || keepsUnknown(node, "array");
    let copy: unknown[] | undefined;
    for (let index = 0; index < list.length; index++) {
      this.#count();
      this.#path.push(index);
      const given = list[index];
      let item = this.#value(given, items, keepInItems);
      if (item === null && items?.default !== undefined && !items.nullable) item = this.#default(items);
      if (item !== given) (copy ??= [...list])[index] = item;
      this.#path.pop();
    }
    // Each item has proved to be JSON, or was replaced.
    return (copy ?? list) as readonly Json[];
  }

  #object(object: Record<string, unknown>, node: Node | undefined, keep: boolean): JsonObject {
    const keepUnknown = keep || keepsUnknown(node, "object");
    const isResource = node?.isCustomResource;
    let copy: Record<string, unknown> | undefined;
    for (const key in object) {
      if (!isOwn(object, key)) continue;
      this.#count();
      const given = object[key];
      const child = node?.child(key);
      if (typeof given === "string" && child && !isResource) continue;
      this.#path.push(key);
      const decoded = isResource
        ? this.#resourceMember(key, given, node, child)
        : this.#member(key, given, node, child, keepUnknown);
      if (decoded === undefined) delete (copy ??= copyOf(object))[key];
      else if (decoded !== given) (copy ??= copyOf(object))[key] = decoded;
      this.#path.pop();
    }
    for (const { key, node: child } of node?.children.defaults ?? []) {
      if (Object.hasOwn(copy ?? object, key) || this.#isDropped(key, 0)) continue;
      this.#path.push(key);
      const value = this.#default(child);
      this.#path.pop();
      // Assigning to `__proto__` would set the prototype, unless the key is there already.
      if (key === "__proto__") copy = { ...(copy ?? object), [key]: value };
      else (copy ??= copyOf(object))[key] = value;
    }
    // Each member has proved to be JSON, or was replaced.
    return (copy ?? object) as JsonObject;
  }

  /** Gives `undefined` for a member that is dropped. */
  #member(
    key: string,
    given: unknown,
    parent: Node | undefined,
    node: Node | undefined,
    keepUnknown: boolean,
  ): Json | undefined {
    if (given === undefined || (key === "toJSON" && typeof given === "function")) return undefined;
    if (!parent || !node) {
      if (parent?.shape.additionalProperties === false) return this.#value(given, undefined, false);
      if (keepUnknown) return this.#value(given, undefined, true);
      note(this.unknownFields, unknownField(placeOf(...this.#path)));
      return undefined;
    }
    let value = this.#value(given, node, false);
    if (value === null && !node.nullable && parent.dialect !== "unpruned") {
      if (node.default !== undefined) value = this.#default(node);
      // A Go map keeps the key of a null.
      else if (parent.dialect !== "built-in" || parent.children.properties.has(key)) return undefined;
    }
    return value;
  }

  /** Whether the key, met at this depth, is a status that the request cannot write. */
  #isDropped(key: string, depth: number): boolean {
    return this.#dropsStatus && this.#path.length === depth && key === "status";
  }

  #count(): void {
    if (++this.#values > MAX_VALUES) throw new Error("the object is too large");
  }

  #default(node: Node): Json {
    return this.#value(node.default, node, false);
  }

  /** The server reads a resource's `apiVersion`, `kind` and `metadata` into Go types, whatever the schema says. */
  #resourceMember(key: string, given: unknown, parent: Node, node: Node | undefined): Json | undefined {
    if (key === "metadata") return this.#metadata(given, parent);
    const value = this.#member(key, given, parent, node, parent.preservesUnknown);
    const isText = typeof value === "string" || value === undefined || (key !== "apiVersion" && key !== "kind");
    if (!isText) note(this.malformed, badRequest(`${dotted(this.#path)} must be a string`, [...this.#path]));
    // A status that is dropped is read only for its unknown fields.
    return this.#isDropped(key, 1) ? undefined : value;
  }

  #metadata(given: unknown, parent: Node): Json | undefined {
    const node = Node.of(objectMeta);
    const unknownBefore = this.unknownFields.length;
    const metadata = this.#value(given, node, false);
    // These are found apart from pruning, and named as an embedded resource's other causes are.
    for (const { field, path } of this.unknownFields.splice(unknownBefore)) {
      const named = bracketed(this.#path, this.#root).field + field.slice(dotted(this.#path).length);
      if (parent.dialect !== "unpruned") this.unknownFields.push(unknownField({ field: named, path }));
    }
    if (metadata === null) return undefined;
    const checker = new Checker(node, {}, this.#path);
    checker.check(metadata, node);
    for (const { message, path } of checker.causes) note(this.malformed, badRequest(message, path));
    return metadata;
  }
}

/** A built-in kind's value of a wrong type has one error, and not another for each key in it. */
function keepsUnknown(node: Node | undefined, type: "array" | "object"): boolean {
  return node !== undefined && (node.preservesUnknown || (node.dialect === "built-in" && !node.admits(type)));
}

/** A Map, a Set or a promise would be sent as `{}`, which is never what was meant. */
function isRecord(value: object): value is Record<string, unknown> {
  return !(Symbol.iterator in value) && (value.constructor === Object || tagOf(value) === "Object");
}

function itemsOf(iterable: Iterable<unknown>): unknown[] {
  const items: unknown[] = [];
  for (const item of iterable) if (items.push(item) > MAX_VALUES) break;
  return items;
}
