import { show } from "../../../causes.js";
import { MAX_CAUSES, type Cause, type Reason } from "../../../error.js";
import { copyOf, isList, isObject, member, type Json } from "../../../json.js";
import type { Warning, WarningReason } from "../../warning.js";

type Key = string | number;

/** What the fields of one object share while rules run over it. */
export interface Run {
  /** The `34` of Kubernetes 1.34. */
  readonly release: number;
  readonly isUpdate: boolean;
  readonly causes: Cause[];
  readonly warnings: Warning[] | undefined;
  /** The object that this one replaces, for the rules on changes. */
  readonly old: Field | undefined;
}

/** A place in an object. It reads as Go does: what is absent, or of another type, is the zero value. */
export class Field {
  readonly run: Run;
  readonly key: Key;
  readonly #parent: Field | undefined;
  /** How the server writes this step of a path, where that is not the plain key or index. */
  readonly #spelling: string | undefined;
  #value: Json | undefined;
  #copy: Json[] | Record<string, Json> | undefined;

  constructor(value: Json | undefined, run: Run, parent?: Field, key: Key = "", spelling?: string) {
    this.#value = value ?? undefined;
    this.run = run;
    this.#parent = parent;
    this.key = key;
    this.#spelling = spelling;
  }

  get value(): Json | undefined {
    return this.#value;
  }

  get isSet(): boolean {
    return this.#value !== undefined;
  }

  /** Whether it is absent, `""`, `0`, `false`, `[]` or `{}`. */
  get isEmpty(): boolean {
    return typeof this.#value === "object" ? this.size === 0 : !this.#value;
  }

  get text(): string {
    return typeof this.#value === "string" ? this.#value : "";
  }

  get number(): number {
    return typeof this.#value === "number" ? this.#value : 0;
  }

  get keys(): string[] {
    return isObject(this.#value) ? Object.keys(this.#value) : [];
  }

  get size(): number {
    return isList(this.#value) ? this.#value.length : this.keys.length;
  }

  get items(): Field[] {
    return isList(this.#value) ? this.#value.map((item, index) => new Field(item, this.run, this, index)) : [];
  }

  get texts(): string[] {
    return this.items.map(({ text }) => text);
  }

  /** The values of a map, which the server names as in `data[key]`. */
  get entries(): Field[] {
    return this.keys.map((key) => this.entry(key));
  }

  get parent(): Field {
    return this.#parent ?? this;
  }

  get root(): Field {
    return this.#parent?.root ?? this;
  }

  /** The same place in the object that is being replaced. */
  get old(): Field {
    return this.#parent ? this.#parent.old.get(this.key) : (this.run.old ?? new Field(undefined, this.run));
  }

  get path(): Key[] {
    return this.#parent ? [...this.#parent.path, this.key] : [];
  }

  /** The path as the server writes it. */
  get name(): string {
    if (!this.#parent) return "";
    const step = this.#spelling ?? (typeof this.key === "number" ? `[${this.key}]` : this.key);
    if (step.startsWith("/")) return step.slice(1);
    const above = this.#parent.name;
    return above && step && !step.startsWith("[") ? `${above}.${step}` : above + step;
  }

  get(key: Key, next?: Key, last?: Key): Field {
    const value = this.#value;
    const found = typeof key === "string" ? member(value, key) : isList(value) ? value[key] : undefined;
    const child = new Field(found, this.run, this, key);
    return next === undefined ? child : child.get(next, last);
  }

  entry(key: string): Field {
    return this.get(key).spelled(`[${key}]`);
  }

  has(key: string): boolean {
    return member(this.#value, key) !== undefined;
  }

  is(...values: readonly Json[]): boolean {
    return this.#value !== undefined && values.includes(this.#value);
  }

  /** The same place under the server's name for it. `""` leaves the step out, and a leading `/` starts afresh. */
  spelled(spelling: string): Field {
    return new Field(this.#value, this.run, this.#parent, this.key, spelling);
  }

  /** The same place, with another value to judge, such as its key. The object is left as it is. */
  holding(value: Json): Field {
    return new Field(value, this.run, this.#parent, this.key, this.#spelling);
  }

  /** Replaces the value, or removes it. What lies above is copied first, so the caller's object never changes. */
  set(value: Json | undefined): void {
    this.#value = value;
    this.#copy = undefined;
    if (this.#parent) this.#parent.#put(this.key, value);
  }

  #put(key: Key, value: Json | undefined): void {
    const given = this.#value;
    const copy = this.#copy ?? (isList(given) ? [...given] : isObject(given) ? copyOf(given) : {});
    if (copy !== given) this.set(copy);
    this.#copy = copy;
    if (Array.isArray(copy)) copy[Number(key)] = value ?? null;
    else if (value === undefined) delete copy[key];
    else copy[key] = value;
  }

  /** With `showsValue`, the message quotes a scalar. It never quotes an object or a list, which may hold secrets. */
  refuse(reason: Reason, title: string, detail: string, showsValue: boolean): void {
    if (this.run.causes.length > MAX_CAUSES) return;
    const shown = showsValue && this.#value !== undefined && typeof this.#value !== "object" && show(this.#value);
    const message = [title, shown, detail].filter(Boolean).join(": ");
    this.run.causes.push({ field: this.name, path: this.path, reason, message });
  }

  warn(reason: WarningReason, message: string): void {
    const { warnings } = this.run;
    if (warnings && warnings.length < MAX_CAUSES) warnings.push({ field: this.name, path: this.path, reason, message });
  }
}
