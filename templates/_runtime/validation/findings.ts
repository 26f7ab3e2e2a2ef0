import { invalid } from "./causes.js";
import type { Cause } from "./error.js";
import type { Json } from "./json.js";
import type { Node } from "./node.js";
import { dotted, NO_FIELD, type Path } from "./path.js";

/** The causes that a walk has found, and the place that it has reached. */
export class Findings {
  readonly causes: Cause[] = [];
  protected readonly root: Node;
  protected readonly path: (string | number)[];

  constructor(root: Node, path: Path = []) {
    this.root = root;
    this.path = [...path];
  }

  /** The path of the value in hand. */
  get name(): string {
    return dotted(this.path);
  }

  /** The same as a cause's field. The releases that served unpruned CRDs left the indexes out. */
  field(...keys: string[]): string {
    const path = [...this.path, ...keys];
    return dotted(this.#isOldServer ? path.filter((step) => typeof step === "string") : path) || NO_FIELD;
  }

  /** Adds a cause. Those releases also had one reason for all but a missing or an unsupported value. */
  add(cause: Cause): void {
    const isKept = !this.#isOldServer || /Required|NotSupported/.test(cause.reason);
    this.causes.push(isKept ? cause : { ...cause, reason: "FieldValueInvalid" });
  }

  invalid(value: Json, demand: string): void {
    this.add(invalid(this.field(), value, `${this.name} in body ${demand}`));
  }

  wrongType(expected: string, found: string): void {
    const cause = invalid(this.field(), found, `${this.name} in body must be of type ${expected}`);
    this.add({ ...cause, reason: "FieldValueTypeInvalid" });
  }

  get #isOldServer(): boolean {
    return this.root.dialect === "unpruned";
  }
}
