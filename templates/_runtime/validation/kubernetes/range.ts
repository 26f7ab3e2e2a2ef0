/** A Go type that a number must fit. */
export type Range = "float" | "int32";

export function isInRange(value: number, range: Range): boolean {
  return range === "float" ? Number.isFinite(Math.fround(value)) : value === (value | 0);
}
