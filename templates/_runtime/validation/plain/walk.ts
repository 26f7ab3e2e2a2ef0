import { MAX_CAUSES, type Keyword } from "../error.js";
import type { Json } from "../json.js";
import { kindOf, nameKinds, type Kinds } from "./kinds.js";
import type { Node } from "./node.js";
import type { Mismatch } from "./wording.js";

/** Deep enough for any real value, and shallow enough for the stack. A cycle ends here too. */
const MAX_DEPTH = 500;

export type Step = string | number;
export type Entries = Readonly<Record<string, unknown>>;

export interface Findings {
  /** Leads to the value in hand. */
  readonly path: Step[];
  readonly mismatches: Mismatch[];
  /** The paths of the values that no message may repeat, as JSON. */
  readonly secrets: Set<string>;
}

/**
 * One pass over a value. A walk for the verdict stops at the first error, and one that explains goes on until it has
 * enough causes. So each check is written `if (isWrong && walk.stopsAt(…)) return false`.
 */
export abstract class Walk {
  explains: boolean;
  readonly #findings: Findings | undefined;
  #depth = 0;

  constructor(findings: Findings | undefined) {
    this.#findings = findings;
    this.explains = findings !== undefined;
  }

  /** Whether to go on, which is the verdict unless the walk explains. `kind` is the value's. */
  abstract check(node: Node, value: unknown, kind: Kinds): boolean;

  /** The JSON that a value stands for, such as the text of a Date. What lies inside it is left as it is. */
  abstract read(value: unknown): unknown;

  /** A short text that only equal values share. */
  abstract identify(value: unknown): string;

  /** Checks a member or an item of the value in hand. */
  checkAt(step: Step, node: Node, value: unknown): boolean {
    const kind = kindOf(value);
    if (node.outright & kind) return true;
    this.enter(step);
    const goesOn = this.check(node, value, kind);
    this.leave();
    return goesOn;
  }

  enter(step: Step): void {
    this.#findings?.path.push(step);
    if (++this.#depth > MAX_DEPTH) throw new Error(`it contains itself, or is over ${MAX_DEPTH} levels deep`);
  }

  leave(): void {
    this.#findings?.path.pop();
    this.#depth--;
  }

  /** The verdict alone, even while explaining. With `step`, the value is that member or item of the one in hand. */
  passes(node: Node, value: unknown, step?: Step): boolean {
    const { explains } = this;
    this.explains = false;
    const verdict = step === undefined ? this.check(node, value, kindOf(value)) : this.checkAt(step, node, value);
    this.explains = explains;
    return verdict;
  }

  /** Notes an error in the value in hand, or in its member `step`. */
  stopsAt(keyword: Keyword, value: unknown, limit?: Json, step?: Step): boolean {
    if (!this.explains || !this.#findings) return true;
    const { mismatches, path: here } = this.#findings;
    const path = step === undefined ? [...here] : [...here, step];
    return mismatches.push({ path, keyword, limit, value }) > MAX_CAUSES;
  }

  /** As `stopsAt`, for a value that is of none of these kinds. */
  stopsAtKind(value: unknown, kinds: Kinds): boolean {
    return !this.explains || (kinds ? this.stopsAt("type", value, nameKinds(kinds)) : this.stopsAt("false", value));
  }

  /** Another schema of the same value may find an error, before or after the one that calls it secret. */
  protected keepSecret(): void {
    this.#findings?.secrets.add(JSON.stringify(this.#findings.path));
  }
}

/** Whether an object has this member. One that is `undefined` or inherited would not be sent. */
export function has(object: Entries, key: string): boolean {
  return object[key] !== undefined && Object.hasOwn(object, key);
}

export function keysOf(object: Entries): string[] {
  return Object.keys(object).filter((key) => object[key] !== undefined);
}
