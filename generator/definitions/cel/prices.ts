import type { Typed } from "./check.js";
import type { CelType } from "./types.js";

export interface Operand {
  readonly typed: Typed;
  readonly size: number;
  /** The size of each item, for a list. */
  readonly itemSize: () => number;
}

/** What a call costs beside its arguments, and the size of its result where the server can tell that. */
interface Price {
  readonly cost: number;
  readonly size?: number | undefined;
}

/** `takes` is the types of the overload's parameters. */
type Pricing = (operands: readonly [Operand, Operand, Operand], takes: readonly CelType[]) => Price | undefined;

/** Nothing times an unknown size is nothing. */
export const times = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

/** Reading text costs one for every ten bytes. */
const scan = (size: number): number => Math.ceil(size * 0.1);
const search = (text: number, pattern: number): number => times(scan(text + 1), Math.ceil(pattern / 4));
const isText = (type: CelType | undefined): boolean => type?.name === "string" || type?.name === "bytes";

/** These are compared in one step, whatever they were made from. */
const SMALL = ["CIDR", "Format", "IP", "Quantity", "Semver"];

/** By callee. Any other call costs 1. */
const PRICES: Readonly<Record<string, Pricing>> = {
  "&& ||": () => ({ cost: 0 }),
  "==": ([a, b]) => {
    if (SMALL.includes(a.typed.type.name)) return undefined;
    const isUrl = a.typed.type.name === "URL" && b.size < Infinity;
    return { cost: scan(isUrl ? b.size : Math.min(a.size, b.size)) };
  },
  "!=": ([a, b]) => ({ cost: scan(Math.min(a.size, b.size)) }),
  "< <= > >=": ([a, b], [type]) => (isText(type) ? { cost: scan(Math.min(a.size, b.size)) } : undefined),
  "+": ([a, b], [type]) => {
    const size = a.size + b.size;
    return isText(type) ? { cost: scan(size), size } : type?.name === "list" ? { cost: 1, size } : undefined;
  },
  in: ([, list], [, type]) => (type?.name === "list" ? { cost: list.size } : undefined),
  bytes: ([{ size }], [type]) => (type?.name === "string" ? { cost: scan(size), size: size * 4 } : undefined),
  string: ([{ size }], [type]) => (type?.name === "bytes" ? { cost: scan(size), size } : undefined),
  "strings.quote": ([{ size }]) => ({ cost: scan(size), size: size * 2 + 2 }),
  "_.format cidr ip isCIDR isIP quantity isQuantity semver isSemver": ([{ size }]) => ({ cost: scan(size) }),
  "ip.isCanonical": ([{ size }]) => ({ cost: scan(size * 2) }),
  "_.startsWith _.endsWith": ([, part]) => ({ cost: scan(part.size) }),
  "_.contains": ([text, part]) => ({ cost: times(scan(text.size), scan(part.size)) }),
  "_.matches": ([text, pattern]) => ({ cost: search(text.size, pattern.size) }),
  "_.find _.findAll": ([{ size }, pattern]) => ({ cost: search(size, pattern.size), size }),
  "_.validate": ([, text]) => ({ cost: scan(text.size) * 32 }),
  "url _.lowerAscii _.upperAscii _.substring _.trim": ([{ size }]) => ({ cost: scan(size), size }),
  "_.split": ([{ size }, , { typed }]) => ({
    cost: scan(size * 2),
    size: typeof typed.value === "bigint" ? Number(typed.value) : size,
  }),
  "_.replace": ([{ size }, old, fresh]) => {
    const shortest = old.typed.op === "literal" ? old.size : 0;
    const grown = shortest === 0 ? times(size + 1, fresh.size) + size : times(Math.ceil(size / shortest), fresh.size);
    return { cost: scan(size * 2), size: shortest > 0 && fresh.size <= shortest ? size : grown };
  },
  "_.join": ([list, separator]) => {
    const items = list.typed.type.name === "list" ? times(list.size, list.itemSize()) : 0;
    const size = items + times(Math.max(list.size - 1, 0), separator.size);
    return { cost: scan(size), size };
  },
  "_.isSorted _.sum _.max _.min _.indexOf _.lastIndexOf": ([{ typed, size, itemSize }]) => {
    const [item] = typed.type.parameters;
    return { cost: item ? times(size, 1 + (isText(item) ? scan(itemSize()) : 0)) : scan(size) };
  },
  "_.containsIP": ([, ip], [, type]) => ({ cost: 4 + (isText(type) ? scan(ip.size) : 0) }),
  "_.containsCIDR": ([, range], [, type]) => ({ cost: 7 + (isText(type) ? scan(range.size) : 0) }),
  "sets.contains sets.intersects": ([a, b]) => ({ cost: 1 + times(a.size, b.size) }),
  "sets.equivalent": ([a, b]) => ({ cost: 1 + 2 * times(a.size, b.size) }),
};

const BY_CALLEE = new Map(
  Object.entries(PRICES).flatMap(([callees, pricing]) => callees.split(" ").map((callee) => [callee, pricing])),
);

/** The price of the dearest overload that a call may turn out to be. */
export function priceOf(call: Typed, operands: readonly Operand[], minor: number): Price {
  const absent: Operand = { typed: call, size: 0, itemSize: () => 0 };
  const [a = absent, b = absent, c = absent] = operands;
  const pricing = BY_CALLEE.get(call.name);
  if (!pricing || (minor < 30 && /quantity/i.test(call.name))) return { cost: 1 };
  const prices = (call.overloads ?? []).map(({ parameters }) => pricing([a, b, c], parameters) ?? { cost: 1 });
  const sizes = prices.flatMap(({ size }) => size ?? []);
  return { cost: Math.max(...prices.map(({ cost }) => cost)), size: sizes.length > 0 ? Math.max(...sizes) : undefined };
}
