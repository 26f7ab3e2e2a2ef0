import { invalid, notSupported, required, tooMany } from "../causes.js";
import { checkCombinators } from "./combinators.js";
import { checkEmbeddedResource } from "./embedded.js";
import { Findings } from "./findings.js";
import { isList, isObject, isOwn, typeOf, type Json, type JsonObject } from "../json.js";
import { checkUnique } from "./lists.js";
import type { Node } from "./node.js";
import type { Path } from "../path.js";
import { checkNumber, checkString, isInEnum, isNearlyWhole } from "./scalars.js";

/** What `check` gives for a string of which nothing else is asked. Most values are such, and skip it. */
const PLAIN_STRING_SCORE = 7;

/**
 * Holds a decoded value to its schema.
 *
 * Each check also gives a score, which counts the server's validators that ran. When no branch of an `anyOf` or a
 * `oneOf` fits, the server reports the causes of the one with the highest score.
 */
export class Checker extends Findings {
  /** The values that have rules, parents first. Whether the rules run depends on all the other causes. */
  readonly ruled: { readonly value: Json; readonly node: Node; readonly path: Path }[] = [];

  check(value: Json, schema: Node): number {
    const node = schema.variantFor(value);
    const fits = this.#checkType(value, node);
    if (value === null) {
      if (node.isConstrained) this.#checkEnum(value, node);
      return fits ? 1 : 0;
    }
    let score = 4 + (node.types.length === 0 && !node.shape.format ? 0 : fits ? 2 : 1);
    if (node.shape.rules) this.ruled.push({ value, node, path: [...this.path] });
    if (node.isConstrained) score += this.checkConstraints(value, node);
    if (typeof value !== "object") return score + (typeof value === "number" ? 2 : typeof value === "string" ? 1 : 0);
    return score + (isList(value) ? this.#checkItems(value, node) : this.#checkMembers(value, node));
  }

  #checkType(value: Json, node: Node): boolean {
    const type = typeOf(value);
    if (node.types.length > 0 && node.admits(type)) return true;
    const fits = value === null ? node.nullable || node.types.length === 0 : fitsLoosely(value, node);
    if (!fits) this.wrongType(node.types.join(",") || "string", type);
    return fits;
  }

  #checkEnum(value: Json, { shape, dialect }: Node): void {
    if (shape.enum && !isInEnum(value, shape.enum, dialect)) this.add(notSupported(this.place(), value, shape.enum));
  }

  /** What the node asks of the value itself, beyond its type. */
  checkConstraints(value: Json, node: Node): number {
    const { shape, children } = node;
    const score = children.combinators ? checkCombinators(this, value, children.combinators) : 0;
    if (typeof value === "string") checkString(this, value, node);
    else if (typeof value === "number") checkNumber(this, value, node);
    else if (isList(value)) this.#checkList(value, node);
    else if (isObject(value)) this.#checkObject(value, node);
    this.#checkEnum(value, node);
    return score + (typeof value === "string" && shape.format ? 1 : 0);
  }

  #checkList(list: readonly Json[], { shape: { minItems = 0, maxItems = Infinity, unique } }: Node): void {
    if (list.length < minItems)
      this.invalid(list.length, `should have at least ${minItems} items`, { keyword: "minItems", limit: minItems });
    if (list.length > maxItems) this.add(tooMany(this.place(), list.length, maxItems));
    if (unique) checkUnique(this, list, unique);
  }

  #checkObject(object: JsonObject, node: Node): void {
    const { minProperties = 0, maxProperties = Infinity, additionalProperties, embeddedResource } = node.shape;
    const isCounted = minProperties > 0 || maxProperties < Infinity || additionalProperties === false;
    const keys = isCounted ? Object.keys(object) : [];
    if (keys.length < minProperties)
      this.invalid(keys.length, `should have at least ${minProperties} properties`, {
        keyword: "minProperties",
        limit: minProperties,
      });
    if (keys.length > maxProperties)
      this.add({ ...tooMany(this.place(), keys.length, maxProperties), keyword: "maxProperties" });
    for (const key of additionalProperties === false ? keys : []) {
      if (node.child(key)) continue;
      const place = { ...this.place(), path: [...this.path, key] };
      this.add({
        ...invalid(place, key, `${this.name}.${key} in body is a forbidden property`),
        keyword: "additionalProperties",
      });
    }
    if (embeddedResource && !this.pardons.embeddedResources)
      checkEmbeddedResource(object, this.bracketedPlace(), this.causes);
  }

  #checkItems(list: readonly Json[], node: Node): number {
    const { items } = node.children;
    let score = 2;
    for (let index = 0; items && index < list.length && !this.isFull; index++) {
      const item = list[index] ?? null;
      if (item === null && node.dialect === "built-in") continue;
      this.path.push(index);
      score += this.check(item, items);
      this.path.pop();
    }
    return score;
  }

  #checkMembers(object: JsonObject, node: Node): number {
    let score = 1;
    for (const key in object) {
      const child = isOwn(object, key) ? node.child(key) : undefined;
      if (!child) continue;
      if (this.isFull) break;
      const value = object[key] ?? null;
      if (value === null && node.dialect === "built-in") continue;
      if (typeof value === "string" && child.takesAnyString) {
        score += PLAIN_STRING_SCORE;
        continue;
      }
      this.path.push(key);
      score += this.check(value, child);
      this.path.pop();
    }
    for (const key of node.required) if (!Object.hasOwn(object, key)) this.add(required(this.place(key)));
    return score;
  }
}

/** Where a CRD's idea of a type is not JSON's: a string format lets any list through, and nothing else but strings. */
function fitsLoosely(value: Json, { types, shape, dialect }: Node): boolean {
  if (dialect === "built-in") return types.length === 0;
  if (types.includes("integer") || types.includes("number")) return typeof value === "number" && isNearlyWhole(value);
  return shape.format ? typeof value === "string" || isList(value) : types.length === 0;
}
