import { groupBy } from "../support/collections.js";

/** Something that wants a name, and whose rivals may come and go as a schema grows. */
export interface Claim {
  readonly plain: string;
  /** What it is called if it cannot have `plain`. No other claim can spell this. */
  readonly exact: string;
  /** A claim beats those of a higher rank. */
  readonly rank: number;
}

/** The names of one scope, such as a module, a package or a class. Every identifier in the output is given out here. */
export class NameScope {
  readonly #taken: Set<string>;

  constructor(reserved: Iterable<string> = []) {
    this.#taken = new Set(reserved);
  }

  has(name: string): boolean {
    return this.#taken.has(name);
  }

  /** The wanted name, with as many `_` as make it free. */
  take(wanted: string): string {
    let name = wanted;
    while (this.#taken.has(name)) name += "_";
    this.#taken.add(name);
    return name;
  }

  /**
   * Names several claims at once. A contested name goes to the claim that outranks all the others, or else to none, so
   * that it cannot come to mean a different type when a schema grows.
   */
  settle<C extends Claim>(
    claims: Iterable<C>,
    onClash?: (rivals: readonly C[], names: ReadonlyMap<C, string>) => void,
  ): Map<C, string> {
    const names = new Map<C, string>();
    for (const rivals of groupBy(claims, ({ plain }) => plain).values()) {
      const [first, second] = rivals.sort((a, b) => a.rank - b.rank);
      for (const claim of rivals) {
        names.set(claim, this.take(claim === first && first.rank !== second?.rank ? claim.plain : claim.exact));
      }
      if (second) onClash?.(rivals, names);
    }
    return names;
  }
}
