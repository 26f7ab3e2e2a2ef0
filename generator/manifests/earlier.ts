import { groupBy } from "../support/collections.js";
import { isObject, type JsonObject } from "../support/json.js";
import { type Entry, fileOf, identityOf } from "./objects.js";

interface Stored {
  readonly value: JsonObject;
  /** The names in its file's path, the last first. */
  readonly names: readonly string[];
}

/** The objects of `--old`, to be paired with those that replace them. */
export class EarlierObjects {
  readonly #byIdentity = new Map<string, Namesakes>();

  add(entry: Entry): void {
    const stored = entry.value && { value: entry.value, names: namesOf(entry) };
    // Whether the namespace counts is not known until the kind is.
    for (const identity of [identityOf(entry, true), identityOf(entry, false)]) {
      if (!stored || !identity) continue;
      const namesakes = this.#byIdentity.get(identity) ?? new Namesakes([], 0);
      this.#byIdentity.set(identity, namesakes);
      namesakes.all.push(stored);
    }
  }

  /** The object that applying this one would change, as the server would see it in this request. */
  find(entry: Entry, isClusterScoped: boolean): JsonObject | undefined {
    const { value, apiVersion } = entry;
    if (!value || this.#byIdentity.size === 0) return undefined;
    const old = this.#byIdentity.get(identityOf(entry, isClusterScoped) ?? "")?.nearest(namesOf(entry));
    const namespace = isObject(value.metadata) ? value.metadata.namespace : undefined;
    return old && { ...old, apiVersion, metadata: { ...(isObject(old.metadata) && old.metadata), namespace } };
  }
}

/** Objects of one identity, as the folders of several clusters hold them. They are sorted by path as far as asked. */
class Namesakes {
  readonly all: Stored[];
  readonly #depth: number;
  #byName: Map<string, Namesakes> | undefined;
  #whateverTheName: Namesakes | undefined;

  constructor(all: Stored[], depth: number) {
    this.all = all;
    this.#depth = depth;
  }

  /** Each name of the path, from its end, keeps those that share it, if any do. Within a file the last is applied last. */
  nearest(names: readonly string[]): JsonObject | undefined {
    const [name, next] = [names[this.#depth], this.#depth + 1];
    if (name === undefined || this.all.length === 1) return this.all.at(-1)?.value;
    this.#byName ??= new Map(
      Array.from(
        groupBy(this.all, (stored) => stored.names[this.#depth] ?? ""),
        ([shared, group]) => [shared, new Namesakes(group, next)],
      ),
    );
    return (this.#byName.get(name) ?? (this.#whateverTheName ??= new Namesakes(this.all, next))).nearest(names);
  }
}

function namesOf(entry: Entry): string[] {
  return fileOf(entry).split(/[\\/]/).reverse();
}
