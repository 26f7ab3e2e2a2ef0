import type { Typed } from "./cel/check.js";
import { estimateCost } from "./cel/cost.js";
import { boundOf, MAX_REQUEST_BYTES, type Declared } from "./cel/declared.js";
import type { Part } from "./part.js";

const RULE_LIMIT = 10_000_000;
const SCHEMA_LIMIT = 100_000_000;

/** Over the schema's limit, the server names this many rules, if each takes a hundredth of it. */
const MAX_NAMED = 4;

/** The lists and maps that a schema lies in, outermost first. Its rules run once for each of their items. */
export type Repeats = readonly Part[];

interface Expense {
  readonly rule: Part;
  readonly key: "rule" | "messageExpression";
  readonly tree: Typed;
  readonly self: Declared;
  readonly repeats: Repeats;
}

/** The server's limits on the estimated cost of each expression, and of all in one schema. */
export class Budget {
  readonly #minor: number;
  readonly #spent: { readonly expense: Expense; readonly cost: number }[] = [];

  constructor(minor: number) {
    this.#minor = minor;
  }

  spend(expense: Expense): void {
    const cost = this.#costOf(expense);
    this.#spent.push({ expense, cost });
    if (cost > RULE_LIMIT) this.#refuse(expense, `its estimated cost is ${excess(cost, RULE_LIMIT)}`);
  }

  checkTotal(root: Part): void {
    const total = this.#spent.reduce((sum, { cost }) => sum + cost, 0);
    // A rule over its own limit has been reported, and may be all that is wrong.
    if (total <= SCHEMA_LIMIT || this.#spent.some(({ cost }) => cost > RULE_LIMIT)) return;
    root.forbid(undefined, `the estimated cost of all rules together is ${excess(total, SCHEMA_LIMIT)}`);
    const dearest = this.#spent.filter(({ cost }) => cost >= SCHEMA_LIMIT / 100).sort((a, b) => b.cost - a.cost);
    for (const { expense } of dearest.slice(0, MAX_NAMED))
      this.#refuse(expense, "it is among the costliest rules of a schema that is over its limit");
  }

  /** `sizeOf` may put another size in place of what a schema allows. */
  #costOf(
    { tree, self, repeats }: Expense,
    sizeOf: (schema: Part, size: number) => number = (_, size) => size,
  ): number {
    const cost = estimateCost(tree, self, this.#minor, sizeOf);
    const counts = repeats.map((schema) => sizeOf(schema, schema.number(boundOf(schema)) ?? Infinity));
    const times = counts.includes(Infinity)
      ? Math.floor(MAX_REQUEST_BYTES / (self.minBytes + 1))
      : counts.reduce((product, count) => product * Math.max(count, 0), 1);
    return times === 0 ? 0 : cost * times;
  }

  #refuse(expense: Expense, problem: string): void {
    expense.rule.forbid(expense.key, `${problem}. ${this.#advise(expense)}`);
  }

  /** Finds the bounds that matter by trying the estimate with each alone left as it is, and all others at 1. */
  #advise(expense: Expense): string {
    const schemas = new Map<string, Part>();
    const least = this.#costOf(expense, (schema) => (schemas.set(schema.fieldName, schema), 1));
    if (least > RULE_LIMIT) return UNKNOWN_SIZE;
    const matter = [...schemas].filter(
      ([name]) => this.#costOf(expense, (schema, size) => (schema.fieldName === name ? size : 1)) > least,
    );
    const unbounded = matter.filter(([, schema]) => !schema.has(boundOf(schema)) && !schema.has("enum"));
    const list = (found: typeof matter, word: string): string[] =>
      found.map(([name, schema]) => `${boundOf(schema)} ${word} ${name}`);
    if (unbounded.length > 0) return `Add ${list(unbounded, "to").join(", and ")}`;
    return matter.length > 0 ? `Lower ${list(matter, "of").join(", or ")}` : "Simplify it";
  }
}

const UNKNOWN_SIZE =
  "No bound helps, since the server cannot tell the size of the likes of string(x), x.orValue(y), map.key and x.namespace. " +
  "Write '%d'.format([x]), has(), map['key'] and x.__namespace__ in their place";

function excess(cost: number, limit: number): string {
  const factor = cost / limit;
  return `${factor > 100 ? "more than 100" : Math.ceil(factor * 100) / 100} times the server's limit`;
}
