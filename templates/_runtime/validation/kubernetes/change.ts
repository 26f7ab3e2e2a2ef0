import { canonical, isList, isObject, member, type Json } from "../json.js";
import { keyText } from "./lists.js";
import type { Node } from "./node.js";
import type { Path } from "../path.js";

/**
 * A value beside the one that it replaces. Members are paired by name, and the items of a map list by their keys. The
 * items of any other list have no old value.
 */
export class Change {
  readonly old: Json;
  readonly #value: Json;
  readonly #node: Node;
  readonly #parts = new Map<string | number, Change | undefined>();
  #oldItems: Map<string, Json> | undefined;
  #isNone: boolean | undefined;

  constructor(value: Json, old: Json, node: Node) {
    this.old = old;
    this.#value = value;
    this.#node = node.variantFor(value);
  }

  /** The change of the value at `path`, if that has an old value. */
  at(path: Path): Change | undefined {
    return path.reduce<Change | undefined>((change, step) => change && change.#part(step), this);
  }

  /** Whether the value at `path` is as it was. One that has no old value is so if what holds it is. */
  spares(path: Path, depth: number = 0): boolean {
    const step = path[depth];
    const part = step === undefined ? undefined : this.#part(step);
    return part ? part.spares(path, depth + 1) : this.#changesNothing();
  }

  #changesNothing(): boolean {
    return (this.#isNone ??= this.#compare());
  }

  /** The server pairs only what the schema declares, so an object with any other key always counts as changed. */
  #compare(): boolean {
    const [value, old] = [this.#value, this.old];
    const isSame = (step: string | number): boolean => {
      const part = this.#part(step);
      return part !== undefined && part.#changesNothing();
    };
    if (isList(value) && isList(old)) {
      if (value.length !== old.length) return false;
      return this.#listKeys ? [...value.keys()].every(isSame) : canonical(value) === canonical(old);
    }
    if (!isObject(value) || !isObject(old)) return value === old;
    // A stored kind has such keys in its metadata.
    if (this.#node.resource) return false;
    const keys = Object.keys(value);
    return keys.length === Object.keys(old).length && keys.every(isSame);
  }

  get #listKeys(): readonly string[] | undefined {
    const { unique } = this.#node.shape;
    return unique === true ? undefined : unique;
  }

  #part(step: string | number): Change | undefined {
    if (!this.#parts.has(step)) this.#parts.set(step, typeof step === "number" ? this.#item(step) : this.#member(step));
    return this.#parts.get(step);
  }

  #member(key: string): Change | undefined {
    const [value, old, node] = [member(this.#value, key), member(this.old, key), this.#node.child(key)];
    return value === undefined || old === undefined || !node ? undefined : new Change(value, old, node);
  }

  #item(index: number): Change | undefined {
    const [keys, node] = [this.#listKeys, this.#node.children.items];
    const item = isList(this.#value) ? this.#value[index] : undefined;
    if (!keys || !node || !isObject(item) || !isList(this.old)) return undefined;
    if (keys.some((key) => (member(item, key) ?? null) === null)) return undefined;
    // Of old items with the same keys, the first counts.
    this.#oldItems ??= new Map(this.old.map((old) => [keyText(old, keys), old] as const).reverse());
    const old = this.#oldItems.get(keyText(item, keys));
    return isObject(old) ? new Change(item, old, node) : undefined;
  }
}
