/** What a model's constructor takes. */
export type ModelData<T> = Readonly<T>;

/** Keys that would hide a model's own members, and where their values are kept. */
const HELD_ASIDE_KEYS = ["constructor", "toJSON", "validate"];
const HELD_ASIDE = Symbol.for("jukegen.heldAside");

function set(target: object, key: string, value: unknown): void {
  // Assigning to `__proto__` would replace the prototype.
  if (key === "__proto__")
    Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
  else Reflect.set(target, key, value);
}

/** Copies the keys of each layer onto a new model, later layers winning. The values are shared, not copied. */
export function fill(model: object, layers: readonly (object | null | undefined)[]): void {
  let heldAside: object | undefined;
  for (const layer of layers) {
    for (const [key, value] of layer ? entriesOf(layer) : []) {
      if (value !== undefined) set(HELD_ASIDE_KEYS.includes(key) ? (heldAside ??= {}) : model, key, value);
    }
  }
  if (heldAside) Object.defineProperty(model, HELD_ASIDE, { value: heldAside });
}

/** A shallow copy of an object's members, with those that a model holds aside. */
export function membersOf(object: object & { [HELD_ASIDE]?: object }): object {
  const heldAside = object[HELD_ASIDE];
  return heldAside ? { ...object, ...heldAside } : { ...object };
}

/** Whether a model holds nothing aside, so that its own members are all of its data. */
export function holdsAllItself(model: unknown): model is Record<string, unknown> {
  return model instanceof Object && Reflect.get(model, HELD_ASIDE) === undefined;
}

function entriesOf(object: object): [string, unknown][] {
  return Object.entries(Reflect.has(object, HELD_ASIDE) ? membersOf(object) : object);
}

/** A model's data as plain objects and arrays, without `undefined`. It shares nothing with the model. */
export function plainCopy<T>(model: object): T {
  const copy = {};
  for (const [key, value] of entriesOf(model)) if (value !== undefined) set(copy, key, plainValue(value));
  return copy as T;
}

function plainValue(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  // A file in a multipart body has no members to copy.
  if (Symbol.toStringTag in value && /^(?:Blob|File)$/.test(String(value[Symbol.toStringTag]))) return value;
  if ("toJSON" in value && typeof value.toJSON === "function") return value.toJSON();
  // A copy of its members would be empty, and hide the mistake from whatever sends it.
  if (value instanceof Map) return new Map(value);
  return isIterable(value) ? Array.from(value, plainValue) : plainCopy(value);
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}
