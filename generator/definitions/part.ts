import { invalid, notSupported, required } from "../../templates/_runtime/validation/causes.js";
import type { Cause, Place, Reason } from "../../templates/_runtime/validation/error.js";
import type { Path } from "../../templates/_runtime/validation/path.js";
import { isList, isObject, type Json, type JsonObject } from "../support/json.js";

/** Where a part lies in its parent. */
interface Link {
  readonly parent: Part;
  readonly steps: Path;
  /** The server's name for the whole way here, where that does not follow from the steps. */
  readonly field?: string;
}

/** A key of a part, or an item of the list that it holds there. */
type Member = string | readonly [key: string, index: number];

/** An object in a CRD, which takes the causes that are found in it. It reads as Go does: what is missing is empty. */
export class Part {
  readonly value: JsonObject;
  readonly causes: Cause[];
  readonly #link: Link | undefined;

  constructor(value: JsonObject, causes: Cause[], link?: Link) {
    this.value = value;
    this.causes = causes;
    this.#link = link;
  }

  /** The server keeps some things under other names than the manifest has, and its causes use those. */
  namedAs(field: string): Part {
    return new Part(this.value, this.causes, { parent: this, steps: [], field });
  }

  /** The same part, with other values for some keys. */
  with(changes: JsonObject): Part {
    return new Part({ ...this.value, ...changes }, this.causes, this.#link);
  }

  has(key: string): boolean {
    return (this.value[key] ?? null) !== null;
  }

  /** Whether the key has more than Go's zero value. */
  isSet(key: string): boolean {
    const value = this.value[key];
    return isList(value) ? value.length > 0 : this.has(key) && value !== "" && value !== false;
  }

  text(key: string): string {
    const value = this.value[key];
    return typeof value === "string" ? value : "";
  }

  number(key: string): number | undefined {
    const value = this.value[key];
    return typeof value === "number" ? value : undefined;
  }

  list(key: string): readonly Json[] {
    const value = this.value[key];
    return isList(value) ? value : [];
  }

  texts(key: string): string[] {
    return this.list(key).map((item) => (typeof item === "string" ? item : ""));
  }

  child(key: string): Part | undefined {
    return isObject(this.value[key]) ? this.childOrEmpty(key) : undefined;
  }

  childOrEmpty(key: string): Part {
    return this.#at(this.value[key], key);
  }

  children(key: string): Part[] {
    return this.list(key).map((item, index) => this.#at(item, key, index));
  }

  /** The names of a schema's properties. */
  get names(): string[] {
    return isObject(this.value.properties) ? Object.keys(this.value.properties) : [];
  }

  property(name: string): Part | undefined {
    const { properties } = this.value;
    if (!isObject(properties) || !Object.hasOwn(properties, name)) return undefined;
    return this.#at(properties[name], "properties", name);
  }

  get properties(): [name: string, schema: Part][] {
    const { properties } = this.value;
    if (!isObject(properties)) return [];
    return Object.keys(properties).map((name) => [name, this.#at(properties[name], "properties", name)]);
  }

  /** Worked out only for a cause, since a large CRD has thousands of parts. */
  place(member?: Member): Place {
    if (member !== undefined) return this.#at(undefined, ...[member].flat()).place();
    if (!this.#link) return { field: "", path: [] };
    const { parent, steps, field } = this.#link;
    const above = parent.place();
    const own = steps.map((step, index) => (index > 0 ? `[${step}]` : step)).join("");
    return { field: field ?? (above.field ? `${above.field}.${own}` : own), path: [...above.path, ...steps] };
  }

  /** The place of a schema's values in an object, such as `spec.ports[*].name`. */
  get fieldName(): string {
    const { path } = this.place();
    const steps = path.slice(path.indexOf("openAPIV3Schema") + 1);
    let name = "";
    while (steps.length > 0) name += steps.shift() === "properties" ? `.${steps.shift()}` : "[*]";
    return name.slice(1);
  }

  add(member: Member | undefined, reason: Reason, message: string): void {
    this.causes.push({ ...this.place(member), reason, message });
  }

  require(member: Member | undefined, detail?: string): void {
    this.causes.push(required(this.place(member), detail));
  }

  forbid(member: Member | undefined, detail: string): void {
    this.add(member, "FieldValueForbidden", `Forbidden: ${detail}`);
  }

  refuse(member: Member | undefined, detail: string): void {
    const value = typeof member === "string" ? this.value[member] : member ? this.list(member[0])[member[1]] : null;
    if (typeof value === "object") this.add(member, "FieldValueInvalid", `Invalid value: ${detail}`);
    else this.causes.push(invalid(this.place(member), value ?? "", detail));
  }

  /** Asks for one value. The server's reason depends on whether there is another or none. */
  expect(key: string, value: string, why: string): void {
    if (!this.isSet(key)) this.require(key, `must be ${value} ${why}`);
    else if (this.text(key) !== value) this.refuse(key, `must be ${value} ${why}`);
  }

  allow(key: string, values: readonly string[]): void {
    if (this.has(key) && !values.includes(this.text(key)))
      this.causes.push(notSupported(this.place(key), this.text(key), values));
  }

  #at(value: Json | undefined, ...steps: Path): Part {
    return new Part(isObject(value) ? value : {}, this.causes, { parent: this, steps });
  }
}
