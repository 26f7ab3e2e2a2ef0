import { BOOL, INT, isVague, OPEN, typeOf, type CelType } from "./types.js";

export interface Macro {
  /** What the last expression must give. One before it is a filter. */
  readonly body: CelType;
  readonly result: (body: CelType, first: CelType) => CelType;
  /** The server's cost to start and end the loop, and for each turn of it beside the expressions. */
  readonly once: number;
  readonly turn: number;
}

const test = (once: number, turn: number): Macro => ({ body: BOOL, result: () => BOOL, once, turn });

/** By the runtime's export. */
export const MACROS: ReadonlyMap<string, Macro> = new Map([
  ["all", test(1, 3)],
  ["exists", test(1, 4)],
  ["existsOne", test(2, 2)],
  ["filter", { body: BOOL, result: (_, item) => typeOf("list", item), once: 11, turn: 13 }],
  ["transformList", { body: OPEN, result: (body) => typeOf("list", body), once: 11, turn: 12 }],
  ["transformMap", { body: OPEN, result: (body, key) => typeOf("map", key, body), once: 31, turn: 3 }],
  ["transformMapEntry", { body: typeOf("map", OPEN, OPEN), result: (body) => body, once: 31, turn: 2 }],
  ["sortBy", { body: OPEN, result: (_, item) => typeOf("list", item), once: 11, turn: 12 }],
  ["optMap", { body: OPEN, result: (body) => typeOf("optional", body), once: 13, turn: 0 }],
  ["optFlatMap", { body: typeOf("optional", OPEN), result: (body) => body, once: 12, turn: 0 }],
]);

export function isOnOptional(macro: string): boolean {
  return macro.startsWith("opt");
}

/** The types of a macro's variables, unless it cannot be used on a value of this type. */
export function variableTypes(macro: string, range: CelType, count: number): readonly CelType[] | undefined {
  if (isVague(range)) return [range, range];
  if (isOnOptional(macro)) return range.name === "optional" ? range.parameters : undefined;
  if (range.name === "list") return count === 1 ? range.parameters : [INT, ...range.parameters];
  return range.name === "map" ? range.parameters : undefined;
}
