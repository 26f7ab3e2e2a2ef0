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
  readonly files: Set<string> = new Set();
  readonly #byIdentity = new Map<string, Namesakes>();
  /** Each way in which the path of a new file ends. */
  readonly #endings = new Set<string>();

  /** Takes the names of the new files. */
  expect(files: readonly string[]): void {
    for (const names of this.files.size > 0 ? files.filter((file) => !this.files.has(file)).map(namesOf) : [])
      for (let count = names.length; count > 0; count--) this.#endings.add(names.slice(0, count).join("/"));
  }

  add(entry: Entry): void {
    const stored = entry.value && { value: entry.value, names: namesOf(fileOf(entry)) };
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
    const names = namesOf(fileOf(entry));
    const stored = this.#byIdentity.get(identityOf(entry, isClusterScoped) ?? "")?.nearest(names);
    // A new `stage/web.yaml` does not replace the old `prod/web.yaml` while there is a new one of that.
    const shared = stored?.names.findIndex((name, index) => name !== names[index]) ?? 0;
    if (!stored || (shared > 0 && this.#endings.has(stored.names.slice(0, shared + 1).join("/")))) return undefined;
    const old = stored.value;
    const namespace = isObject(value.metadata) ? value.metadata.namespace : undefined;
    return { ...old, apiVersion, metadata: { ...(isObject(old.metadata) && old.metadata), namespace } };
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
  nearest(names: readonly string[]): Stored | undefined {
    const [name, next] = [names[this.#depth], this.#depth + 1];
    if (name === undefined || this.all.length === 1) return this.all.at(-1);
    this.#byName ??= new Map(
      Array.from(
        groupBy(this.all, (stored) => stored.names[this.#depth] ?? ""),
        ([shared, group]) => [shared, new Namesakes(group, next)],
      ),
    );
    return (this.#byName.get(name) ?? (this.#whateverTheName ??= new Namesakes(this.all, next))).nearest(names);
  }
}

function namesOf(file: string): string[] {
  return file.split(/[\\/]/).reverse();
}
