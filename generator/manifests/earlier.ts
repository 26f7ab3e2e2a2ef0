import { isObject, type JsonObject } from "../support/json.js";
import { type Entry, groupOf, textOf } from "./objects.js";

interface Stored {
  readonly value: JsonObject;
  readonly file: string;
}

/** The objects of `--old`, to be paired with those that replace them. */
export class EarlierObjects {
  readonly #byName = new Map<string, Stored[]>();

  add(entry: Entry, file: string): void {
    const { value } = entry;
    if (!value || !textOf(value.metadata, "name")) return;
    const key = keyOf(entry);
    const namesakes = this.#byName.get(key) ?? [];
    namesakes.push({ value, file });
    this.#byName.set(key, namesakes);
  }

  /** The object that applying this one would change, as the server would see it in this request. */
  find(entry: Entry, file: string, isClusterScoped: boolean): JsonObject | undefined {
    const { value, apiVersion } = entry;
    if (!value || this.#byName.size === 0 || !textOf(value.metadata, "name")) return undefined;
    const candidates = (this.#byName.get(keyOf(entry)) ?? []).filter(
      (stored) => isClusterScoped || namespaceOf(stored.value) === namespaceOf(value),
    );
    if (candidates.length === 0) return undefined;
    // The folders of two clusters may hold the same object. Within a file the last is applied last.
    const { value: old } = candidates.reduce((a, b) => (likeness(a.file, file) > likeness(b.file, file) ? a : b));
    const namespace = isObject(value.metadata) ? value.metadata.namespace : undefined;
    return { ...old, apiVersion, metadata: { ...(isObject(old.metadata) && old.metadata), namespace } };
  }
}

function keyOf({ apiVersion, kind, name }: Entry): string {
  return `${groupOf(apiVersion)}/${kind}/${name}`;
}

function namespaceOf({ metadata }: JsonObject): string {
  return textOf(metadata, "namespace") || "default";
}

/** How many names two paths share, counted from their ends. */
function likeness(a: string, b: string): number {
  const [first = [], second = []] = [a, b].map((path) => path.split(/[\\/]/).reverse());
  return first.filter((name, index) => name === second[index]).length;
}
