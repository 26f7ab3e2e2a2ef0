import { Checker } from "./check.js";
import type { Place } from "./error.js";
import { isObject, typeOf, type Json } from "./json.js";
import type { Node } from "./node.js";
import type { RuleBudget } from "./schema.js";

const NOWHERE: Place = { field: "", path: [] };
const nowhere = (): Place => NOWHERE;
const never = (): boolean => false;

/**
 * Most objects are good, and showing that needs no paths, scores or order. So each value is screened as it is decoded,
 * after its parts. Only an object that fails gets the walk of a `Checker`, which finds the causes, if there are any.
 */
export class Screen {
  readonly #checker: Checker;
  readonly #budget: RuleBudget = { spent: 0, exhausted: false };

  constructor(root: Node) {
    this.#checker = new Checker(root);
  }

  /** Whether a value whose parts have passed does so too. */
  passes(value: Json, schema: Node): boolean {
    if (value === null) return schema.dialect === "built-in" || (schema.nullable && !schema.isConstrained);
    const node = schema.variantFor(value);
    if (!node.admits(typeOf(value))) return false;
    if (isObject(value)) for (const key of node.required) if (!Object.hasOwn(value, key)) return false;
    if (!node.isConstrained) return true;
    const { format, rules } = node.shape;
    // Without a type, a format has its own idea of what fits.
    if (format && node.types.length === 0) return false;
    this.#checker.checkConstraints(value, node);
    if (this.#checker.causes.length > 0) return false;
    return !rules || rules({ value, old: undefined, node, place: nowhere, isSpared: never }, this.#budget).length === 0;
  }

  /** The same for a value whose parts have not been screened. */
  passesWhole(value: Json, node: Node): boolean {
    this.#checker.check(value, node);
    return this.#checker.causes.length === 0 && this.#checker.ruled.length === 0;
  }
}
