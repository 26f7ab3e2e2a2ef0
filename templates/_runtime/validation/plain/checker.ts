import type { Json } from "../json.js";
import { checkComposition } from "./composition.js";
import { Identities } from "./equality.js";
import { ARRAY, EVERY_KIND, kindOf, NUMERIC, OBJECT, STRING, type Kinds } from "./kinds.js";
import { checkList } from "./lists.js";
import type { Node } from "./node.js";
import { checkObject } from "./objects.js";
import { isPlain, kindOfRead, toJson } from "./reading.js";
import { checkNumber, checkString } from "./scalars.js";
import { Walk, type Entries, type Findings } from "./walk.js";
import { Unsendable } from "./wording.js";

/**
 * A verdict that took this many steps is kept, and from then on counts as one step. So no value is judged at length
 * twice by one schema, however alternatives overlap, and a small value never pays for a table.
 */
const WORTH_KEEPING = 48;

/** Holds a value to a schema. */
export class Checker extends Walk {
  readonly #iterables: boolean;
  readonly #goesOn: boolean;
  #steps = 0;
  #verdicts: Map<Node, Map<unknown, boolean>> | undefined;
  #readings: Map<unknown, unknown> | undefined;
  #identities: Identities | undefined;

  /** Unless it `goesOn`, it throws at a value that has no JSON, which must not pass for failing a `not`. */
  constructor(iterables: boolean, findings?: Findings, goesOn: boolean = false) {
    super(findings);
    this.#goesOn = goesOn;
    this.#iterables = iterables;
  }

  check(node: Node, value: unknown, kind: Kinds): boolean {
    if (node.outright & kind) return true;
    if (kind === 0 || (kind === OBJECT && !isPlain(value as Entries))) {
      value = this.read(value);
      if (value instanceof Unsendable) return !this.stopsAtKind(value, node.typed === EVERY_KIND ? 0 : node.typed);
      kind = kindOfRead(value);
      if (node.outright & kind) return true;
    }
    if (node.isSecret) this.keepSecret();
    if (this.explains) return this.passes(node, value) || this.#judge(node, value, kind);
    if (kind < ARRAY && !node.isComposed) return this.#judge(node, value, kind);

    const before = this.#steps++;
    const known = node.isRemembered ? this.#verdicts?.get(node)?.get(value) : undefined;
    if (known !== undefined) return known;
    const verdict = this.#judge(node, value, kind);
    if (this.#steps - before >= WORTH_KEEPING) {
      this.#remember(node, value, verdict);
      this.#steps = before + 1;
    }
    return verdict;
  }

  read(value: unknown): unknown {
    const kind = kindOf(value);
    if (kind === OBJECT ? isPlain(value as Entries) : kind !== 0) return value;
    // `toJSON` makes a new object each time, whose verdicts would never be found again.
    const readings = (this.#readings ??= new Map());
    if (!readings.has(value)) {
      const json = toJson(value, this.#iterables);
      if (json instanceof Unsendable && !this.#goesOn) throw new Error(json.why);
      readings.set(value, json).set(json, json);
    }
    return readings.get(value);
  }

  identify(value: unknown): string {
    return (this.#identities ??= new Identities(this)).of(value);
  }

  #judge(node: Node, value: unknown, kind: Kinds): boolean {
    if (!(node.typed & kind)) return !this.stopsAtKind(value, node.typed);
    if (node.constrained & kind) {
      if (node.enum && !node.enum.has(value as Json) && !(kind >= ARRAY && this.#equalsOneOf(node.enum, value))) {
        return !this.stopsAt("enum", value, node.shape.enum);
      }
      if (kind === STRING && !checkString(this, node, value as string)) return false;
      if (kind === OBJECT && !checkObject(this, node, value as Entries)) return false;
      if (kind === ARRAY && !checkList(this, node, value as readonly unknown[])) return false;
      if (kind & NUMERIC && !checkNumber(this, node, value as number | bigint)) return false;
    }
    return !node.isComposed || checkComposition(this, node, value, kind);
  }

  #equalsOneOf(allowed: Iterable<unknown>, value: unknown): boolean {
    return [...allowed].some((one) => kindOf(one) === kindOf(value) && this.identify(one) === this.identify(value));
  }

  #remember(node: Node, value: unknown, verdict: boolean): void {
    const verdicts = (this.#verdicts ??= new Map());
    verdicts.set(node, (verdicts.get(node) ?? new Map()).set(value, verdict));
    node.isRemembered = true;
  }
}
