import { parseDuration } from "../formats/duration.js";
import { parseDate, parseTime } from "../formats/time.js";
import { isInt64, isList, type Json, type JsonObject } from "../../json.js";
import type { Typing } from "../schema.js";
import { Duration, offsetOf, Timestamp } from "./time-values.js";
import { Boxed, CelError, fail, intOf, type List, type Value } from "./value.js";

const KEYS = Symbol("keys");

type Keys = true | readonly string[];

/** Marks a list as a set (`true`) or a map list (its keys). These compare and add without regard to order. */
export function keyedBy(list: List & { [KEYS]?: Keys }, keys: Keys): List {
  list[KEYS] = keys;
  return list;
}

export function keysOf(list: List & { [KEYS]?: Keys }): Keys | undefined {
  return list[KEYS];
}

/** An object that has declared fields. Each is given its type when it is first read. */
export class Struct extends Boxed {
  readonly type = "map";
  readonly json: JsonObject;
  readonly #node: Typing;
  readonly #hasOnlyText: boolean;
  #fields: Map<string, Value> | undefined;

  constructor(json: JsonObject, node: Typing) {
    super();
    this.json = json;
    this.#node = node;
    this.#hasOnlyText = node.children.hasOnlyText;
  }

  /** A null field is absent. */
  has(key: string): boolean {
    const json = this.json[key];
    // What every object inherits is a function or an object.
    return typeof json === "string" || (json !== undefined && json !== null && Object.hasOwn(this.json, key));
  }

  get(key: string): Value | undefined {
    const json = this.json[key];
    if (typeof json === "boolean" || (typeof json === "string" && this.#hasOnlyText)) return json;
    return json === undefined || json === null ? undefined : this.#typed(key, json);
  }

  #typed(key: string, json: Json): Value | undefined {
    if (typeof json === "function" || (key === "__proto__" && !Object.hasOwn(this.json, key))) return undefined;
    if (typeof json !== "object") return fromJson(json, this.#node.child(key));
    let value = this.#fields?.get(key);
    if (value === undefined) (this.#fields ??= new Map()).set(key, (value = fromJson(json, this.#node.child(key))));
    return value;
  }

  /** `equals` in `equality.ts` looks inside. */
  equals(other: Value): boolean {
    return other instanceof Struct && other.json === this.json;
  }
}

/** An item that has no value of its schema's type. It fails whatever uses it, and leaves the rest of its list usable. */
class Unreadable extends Boxed {
  readonly type = "error";
  readonly #error: CelError;

  constructor(error: CelError) {
    super();
    this.#error = error;
  }

  equals(): never {
    throw this.#error;
  }
}

/** Gives a value the type that its schema says, or without a schema the type that it has. */
export function fromJson(json: Json, schema: Typing | undefined): Value {
  if (json === null || typeof json === "boolean") return json;
  const node = schema?.variantFor(json);
  if (typeof json === "string") return node?.shape.format ? fromString(json, node) : json;
  if (typeof json === "number") {
    if (node?.types.includes("number")) return json;
    if (isInt64(json)) return intOf(json);
    return node?.types.includes("integer") ? fail("invalid data, expected int, got float64") : json;
  }
  if (isList(json)) {
    if (node?.types[0] === "string") fail("invalid data, expected string, got []interface {}");
    const list = json.map((item) => fromItem(item, node?.children.items));
    return node?.shape.unique ? keyedBy(list, node.shape.unique) : list;
  }
  const values = node?.children.values;
  if (node && (node.children.hasFields || !values)) return new Struct(json, node);
  return new Map(Object.entries(json).map(([key, item]) => [key, fromItem(item, values)]));
}

function fromItem(json: Json, node: Typing | undefined): Value {
  try {
    return fromJson(json, node);
  } catch (error) {
    if (error instanceof CelError) return new Unreadable(error);
    throw error;
  }
}

function fromString(text: string, { shape, types }: Typing): Value {
  const format = types.length === 1 ? shape.format?.[0] : undefined;
  const refuse = (): never => fail(`Invalid ${format} formatted string ${text}`);
  switch (format) {
    case "duration":
      return new Duration(parseDuration(text) ?? refuse());
    case "date":
      return new Timestamp(BigInt(parseDate(text) ?? refuse()) * 1_000_000n);
    case "date-time":
      return new Timestamp(parseTime(text) ?? refuse(), offsetOf(text));
    case "byte":
      // The server checks these with the standard alphabet, and then decodes them with the one for URLs.
      return /[+/]/.test(text) ? refuse() : Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
    default:
      return text;
  }
}
