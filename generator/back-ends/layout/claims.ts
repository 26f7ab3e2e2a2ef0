import { groupBy } from "../../support/collections.js";

/** Something that wants a name. */
export interface Claim {
  readonly plain: string;
  /** What it is called if it cannot have `plain`. No other claim can spell this. */
  readonly exact: string;
  /** A claim beats those of a higher rank. */
  readonly rank: number;
}

/**
 * Names each claim in one scope. A contested name goes to the claim that outranks all the others, or else to none, so
 * that it cannot come to mean a different type when a schema grows.
 */
export function settle<C extends Claim>(
  claims: Iterable<C>,
  onClash?: (rivals: readonly C[], names: ReadonlyMap<C, string>) => void,
): Map<C, string> {
  const names = new Map<C, string>();
  for (const rivals of groupBy(claims, ({ plain }) => plain).values()) {
    const [first, second] = rivals.sort((a, b) => a.rank - b.rank);
    for (const claim of rivals)
      names.set(claim, claim === first && first.rank !== second?.rank ? claim.plain : claim.exact);
    if (second) onClash?.(rivals, names);
  }
  return names;
}
