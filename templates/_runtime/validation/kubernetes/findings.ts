import { invalid, note } from "../causes.js";
import { MAX_CAUSES, type Cause, type Demand, type Place } from "../error.js";
import type { Json } from "../json.js";
import { bracketed, type Node } from "./node.js";
import { dotted, NO_FIELD, type Path } from "../path.js";

/** The causes for which a request is not refused. */
export interface Pardons {
  /** `path` leads to the value whose schema found the cause. */
  readonly schema?: (cause: Cause, path: Path) => boolean;
  /** Whether set and map lists may hold repeats. */
  readonly repeats?: () => boolean;
  readonly embeddedResources?: boolean;
}

/** The causes that a walk has found, and the place that it has reached. */
export class Findings {
  readonly causes: Cause[] = [];
  /** Whether a set or a map list holds a repeat, pardoned or not. */
  hasRepeats = false;
  /** Above zero while a branch of a combinator is tried, in which nothing is pardoned. */
  branchDepth = 0;
  protected readonly root: Node;
  protected readonly path: (string | number)[];
  protected readonly pardons: Pardons;

  constructor(root: Node, pardons: Pardons = {}, path: Path = []) {
    this.root = root;
    this.pardons = pardons;
    this.path = [...path];
  }

  get isFull(): boolean {
    return this.causes.length > MAX_CAUSES;
  }

  /** The path of the value in hand. */
  get name(): string {
    return dotted(this.path);
  }

  /** The value in hand, or its member. The releases that served unpruned CRDs left the indexes out of the field. */
  place(...keys: string[]): Place {
    const path = [...this.path, ...keys];
    const named = this.#isOldServer ? path.filter((step) => typeof step === "string") : path;
    return { field: dotted(named) || NO_FIELD, path };
  }

  /** The same as list types and embedded resources name it. */
  bracketedPlace(...steps: Path): Place {
    return bracketed([...this.path, ...steps], this.root);
  }

  /** The value in hand, for a cause to which the server gives no field. */
  unnamedPlace(): Place {
    return { field: NO_FIELD, path: [...this.path] };
  }

  /** Adds a cause of the schema. Those releases also had one reason for all but a missing or an unsupported value. */
  add(cause: Cause): void {
    if (this.branchDepth === 0 && this.pardons.schema?.(cause, this.path)) return;
    const isKept =
      !this.#isOldServer || cause.reason === "FieldValueRequired" || cause.reason === "FieldValueNotSupported";
    note(this.causes, isKept ? cause : { ...cause, reason: "FieldValueInvalid" });
  }

  addRepeat(cause: Cause): void {
    this.hasRepeats = true;
    if (!this.pardons.repeats?.()) note(this.causes, cause);
  }

  invalid(value: Json, words: string, demand?: Demand): void {
    this.add({ ...invalid(this.place(), value, `${this.name} in body ${words}`), ...demand });
  }

  wrongType(expected: string, found: string, keyword: "type" | "format" = "type"): void {
    // A custom resource's messages are the server's, word for word.
    const advice = this.root.dialect === "built-in" ? adviceFor(expected, found) : "";
    const cause = invalid(this.place(), found, `${this.name} in body must be of type ${expected}${advice}`);
    this.add({ ...cause, reason: "FieldValueTypeInvalid", keyword, limit: expected });
  }

  get #isOldServer(): boolean {
    return this.root.dialect === "unpruned";
  }
}

function adviceFor(expected: string, found: string): string {
  if (expected === "quantity") return ", such as 512Mi, 2G or 100m";
  if (expected === "byte") return ", which is base64";
  if (expected === "string" && ["boolean", "integer", "number"].includes(found)) return ": put it in quotes";
  return "";
}
