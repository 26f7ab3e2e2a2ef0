import { groupBy } from "./collections.js";

/** Something that wants a name, and whose rivals may come and go as a schema grows. */
export interface Claim {
  /** From the name that it wants most, to one that no other claim is likely to spell. */
  readonly spellings: readonly [string, ...string[]];
}

/** For one of its spellings, a claim beats those of a higher rank. */
type Rank<C> = (claim: C, name: string, attempt: number) => number;

interface Spelling {
  /** For names that files will have. */
  readonly ignoresCase?: boolean;
  /** What `take` adds to a name that is not free. */
  readonly filler?: string;
}

/** The names of one scope, such as a module, a package or a class. Every identifier in the output is given out here. */
export class NameScope {
  readonly #fold: (name: string) => string;
  readonly #filler: string;
  readonly #taken: Set<string>;

  constructor(reserved: Iterable<string> = [], { ignoresCase = false, filler = "_" }: Spelling = {}) {
    this.#fold = ignoresCase ? (name) => name.toLowerCase() : (name) => name;
    this.#filler = filler;
    this.#taken = new Set(Array.from(reserved, this.#fold));
  }

  has(name: string): boolean {
    return this.#taken.has(this.#fold(name));
  }

  /** The wanted name, with as many fillers as make it free. */
  take(wanted: string): string {
    let name = wanted;
    while (this.has(name)) name += this.#filler;
    this.#taken.add(this.#fold(name));
    return name;
  }

  /**
   * Names several claims at once. A contested name goes to the claim that outranks all the others, or else to none, so
   * that it cannot come to mean something else when a schema grows. Those that lose try their next spelling.
   */
  settle<C extends Claim>(claims: readonly C[], rank: Rank<C> = () => 0): Map<C, string> {
    const bids = claims.map((claim) => ({ claim, name: claim.spellings[0], attempt: 0 }));
    const isIn = ({ claim, attempt }: (typeof bids)[number]): boolean => attempt < claim.spellings.length;
    for (let isSettled = false; !isSettled;) {
      isSettled = true;
      for (const [name, rivals] of groupBy(bids.filter(isIn), (bid) => this.#fold(bid.name))) {
        if (rivals.length === 1 && !this.has(name)) continue;
        const ranked = rivals
          .map((bid) => ({ bid, rank: rank(bid.claim, bid.name, bid.attempt) }))
          .sort((a, b) => a.rank - b.rank);
        const hasWinner = !this.has(name) && ranked[0]?.rank !== ranked[1]?.rank;
        for (const { bid } of ranked.slice(hasWinner ? 1 : 0))
          bid.name = bid.claim.spellings[++bid.attempt] ?? bid.name;
        isSettled = false;
      }
    }
    // Only among claims that have lost every spelling does their order count.
    for (const bid of [...bids.filter(isIn), ...bids.filter((one) => !isIn(one))]) bid.name = this.take(bid.name);
    return new Map(bids.map(({ claim, name }) => [claim, name]));
  }
}
