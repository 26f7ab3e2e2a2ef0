import { keysOf, type Entries, type Walk } from "./walk.js";

/** Numbers lists and objects so that equal ones have the same number. Each is read once, however often it is met. */
export class Identities {
  readonly #walk: Walk;
  readonly #byValue = new Map<object, string>();
  readonly #byContent = new Map<string, string>();

  constructor(walk: Walk) {
    this.#walk = walk;
  }

  /** A short text that only equal values share. */
  of(given: unknown): string {
    const value = this.#walk.read(given);
    if (typeof value !== "object" || value === null) return typeof value === "string" ? `"${value}` : String(value);
    let identity = this.#byValue.get(value);
    if (identity === undefined) {
      const content = this.#contentOf(value);
      identity = this.#byContent.get(content) ?? `#${this.#byContent.size}`;
      this.#byContent.set(content, identity);
      this.#byValue.set(value, identity);
    }
    return identity;
  }

  #contentOf(value: object): string {
    const steps = Array.isArray(value) ? [...value.keys()] : keysOf(value as Entries).sort();
    let content = Array.isArray(value) ? "[" : "{";
    for (const step of steps) {
      this.#walk.enter(step);
      const [key, member] = [String(step), this.of(Reflect.get(value, step))];
      this.#walk.leave();
      content += `${key.length}:${key}${member.length}:${member}`;
    }
    return content;
  }
}
