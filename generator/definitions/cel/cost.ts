import { DEFAULT_MINOR } from "../../graph/release.js";
import { fieldOf } from "../../validation/cel/translate.js";
import type { Part } from "../part.js";
import type { Typed } from "./check.js";
import type { Declared } from "./declared.js";
import { WORDS } from "./fields.js";
import { isOnOptional, MACROS } from "./macros.js";
import { priceOf, times, type Operand } from "./prices.js";
import type { CelType } from "./types.js";

/** Where the server looks up a value's size: in a schema, as the key of a map, or in a place that has none. */
type Source = Declared | "key" | "nowhere";

/** The sizes of what a list or a map holds, where the rule itself has made it. */
interface Entries {
  readonly key: number;
  readonly value: number;
}

/** The worst case of one expression. A size that is undefined is one that the server cannot tell. */
interface Estimate {
  readonly cost: number;
  readonly size?: number | undefined;
  readonly source?: Source | undefined;
  readonly entries?: Entries | undefined;
}

type Scope = ReadonlyMap<string, Omit<Estimate, "cost">>;

/** Earlier releases do not follow sizes through the lists, maps and optionals that a rule makes. */
const FOLLOWS_SIZES_FROM = 33;

const FIXED_SIZE = ["bool", "double", "duration", "int", "timestamp", "uint"];

/** The most that the server expects one run of an expression to cost. `sizeOf` has the last word on a schema's size. */
export function estimateCost(
  tree: Typed,
  self: Declared,
  minor: number,
  sizeOf: (schema: Part, size: number) => number,
): number {
  // A release that has not been compared with a server may know more sizes.
  const known = (size: number | undefined): number => size ?? (minor > DEFAULT_MINOR ? 1 : Infinity);

  /** The server takes the first step from a value with no source, whatever it is, to lead to `self`. */
  function step(from: Source | undefined, next: (declared: Declared) => Source | undefined): Source {
    return from === undefined ? self : (typeof from !== "string" && next(from)) || "nowhere";
  }
  const elementOf = (from: Source | undefined): Source => step(from, ({ element }) => element);

  function sizeAt(source: Source | undefined): number | undefined {
    if (typeof source !== "object") return source === "key" ? 0 : undefined;
    const { schema, maxSize, fixedSize } = source;
    return maxSize === undefined ? fixedSize : sizeOf(schema, maxSize);
  }

  function estimate(node: Typed, scope: Scope): Estimate {
    const found = node.op === "macro" ? loop(node, scope) : plain(node, scope);
    const last = node.op === "variable" ? scope.get(node.name)?.size : undefined;
    const size = found.size ?? sizeAt(found.source) ?? (hasFixedSize(node.type) ? 1 : last);
    return { ...found, size, entries: minor < FOLLOWS_SIZES_FROM ? undefined : found.entries };
  }

  function plain(node: Typed, scope: Scope): Estimate {
    const args = node.args.map((arg) => estimate(arg, scope));
    const cost = args.reduce((sum, arg) => sum + arg.cost, 0);
    const largest = (items: readonly Estimate[]): number =>
      items.reduce((most, { size }) => Math.max(most, known(size)), 0);
    switch (node.op) {
      case "literal":
        return { cost, size: sizeOfLiteral(node.value) };
      case "variable":
        return { source: self, ...scope.get(node.name), cost: 1, size: undefined };
      case "has":
        return { cost };
      case "field": {
        // The server finds the type of a field that is written as a plain word of CEL, but not its size.
        const source = step(args[0]?.source, (owner) =>
          WORDS.test(node.name) ? undefined : owner.field(fieldOf(node.name)),
        );
        return { cost: cost + (["map", "object"].includes(node.args[0]?.type.name ?? "") ? 1 : 0), source };
      }
      case "list":
        return { cost: cost + 10, size: args.length, entries: { key: 1, value: largest(args) } };
      case "map": {
        const size = args.length / 2;
        return {
          cost: cost + 30,
          size,
          entries: { key: largest(args.slice(0, size)), value: largest(args.slice(size)) },
        };
      }
      default:
        return call(node, args, cost);
    }
  }

  function call(node: Typed, args: readonly Estimate[], cost: number): Estimate {
    const [first, second, third] = args;
    if (node.name === "dyn") return { cost: cost + 1, size: first?.size, entries: first?.entries };
    if (node.name === "[]" && node.args[0]?.type.name !== "optional")
      return { cost: cost + 1, size: first?.entries?.value, source: elementOf(first?.source) };
    if (node.name === "?:" && first && second && third) {
      const size = Math.max(known(second.size), known(third.size));
      return { cost: first.cost + Math.max(second.cost, third.cost), size, entries: either(second, third) };
    }
    const operands = node.args.map((arg, index): Operand => {
      const { size, source } = args[index] ?? {};
      const itemSize = (): number => known(source === undefined ? undefined : sizeAt(elementOf(source)));
      return { typed: arg, size: known(size), itemSize };
    });
    const price = priceOf(node, operands, minor);
    const entries = node.name === "+" && first && second ? either(first, second) : undefined;
    return { cost: cost + price.cost, size: price.size, entries };
  }

  function loop({ name, args: [over, ...bodies], variables = [], type }: Typed, scope: Scope): Estimate {
    const macro = MACROS.get(name);
    if (!over || !macro) return { cost: 0 };
    const range = estimate(over, scope);
    const isList = over.type.name === "list";
    const keyIn = (declared: Declared): Source | undefined => (declared.type.name === "map" ? "key" : undefined);
    const key = { source: step(range.source, keyIn), size: range.entries?.key };
    const value = { source: elementOf(range.source), size: range.entries?.value };
    const bound = isOnOptional(name)
      ? [{ source: minor < FOLLOWS_SIZES_FROM ? self : undefined }]
      : isList && variables.length === 1
        ? [value]
        : [key, value];
    const inner = new Map([...scope, ...variables.map((variable, index) => [variable, bound[index] ?? {}] as const)]);
    const turns = bodies.map((body) => estimate(body, inner));
    const turn = turns.reduce((sum, { cost }) => sum + cost, macro.turn);
    if (isOnOptional(name)) return { cost: 2 * range.cost + macro.once + turn, size: known(undefined) };

    const count = known(range.size);
    const cost = range.cost + macro.once + times(count, turn);
    if (type.name === "bool") return { cost, size: 1 };
    const first: Typed = { op: "variable", name: variables[0] ?? "", type: type.parameters[0] ?? type, args: [] };
    const item = name === "transformList" ? turns.at(-1) : estimate(first, inner);
    return { cost, size: count, entries: type.name === "list" ? { key: 1, value: known(item?.size) } : undefined };
  }

  return estimate(tree, new Map()).cost;
}

function either({ entries: a }: Estimate, { entries: b }: Estimate): Entries | undefined {
  return a && b && { key: Math.max(a.key, b.key), value: Math.max(a.value, b.value) };
}

function hasFixedSize({ name, parameters: [inner] }: CelType): boolean {
  return name === "optional" && inner ? hasFixedSize(inner) : FIXED_SIZE.includes(name);
}

function sizeOfLiteral(value: unknown): number {
  return typeof value === "string" ? [...value].length : value instanceof Uint8Array ? value.length : 1;
}
