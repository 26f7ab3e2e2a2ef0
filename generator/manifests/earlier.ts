import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { groupBy } from "../support/collections.js";
import { isObject, type JsonObject } from "../support/json.js";
import type { Kind } from "./kinds.js";
import { type Entry, fileOf, identityOf, textOf } from "./objects.js";
import { isProblem, keyOf, type Note } from "./problem.js";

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
    const names = namesOf(entry);
    const stored = this.#byIdentity.get(identityOf(entry, isClusterScoped) ?? "")?.nearest(names);
    if (!stored || belongsElsewhere(stored, names)) return undefined;
    const old = stored.value;
    const namespace = isObject(value.metadata) ? value.metadata.namespace : undefined;
    return { ...old, apiVersion, metadata: { ...(isObject(old.metadata) && old.metadata), namespace } };
  }
}

/** A new `stage/web.yaml` does not replace the old `prod/web.yaml` while there is a new one of that beside it. */
function belongsElsewhere(stored: Stored, names: readonly string[]): boolean {
  const at = stored.names.findIndex((name, index) => name !== names[index]);
  if (at < 1 || at >= names.length) return false;
  const beside = names
    .with(at, stored.names[at] ?? "")
    .reverse()
    .join("/");
  return resolve(beside) !== resolve(stored.names.toReversed().join("/")) && existsSync(beside);
}

/** If the old manifest of a built-in kind is refused too, the change may be what mends it, so it must be able to pass. */
export function unlessNeverApplied(
  notes: readonly Note[],
  kind: Kind,
  value: JsonObject,
  old: JsonObject,
): readonly Note[] {
  if (!kind.isBuiltIn || !notes.some(isProblem) || textOf(old.metadata, "uid") || !kind.judge(old).some(isProblem))
    return notes;
  const ofCreate = new Set(kind.judge(value).map(keyOf));
  return notes.map((note) => {
    if (!isProblem(note) || ofCreate.has(keyOf(note))) return note;
    const message = `${note.message}. This holds only if the old manifest was applied, and that has errors itself`;
    return { ...note, level: "warning", reason: "BadOldFile", message };
  });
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

function namesOf(entry: Entry): string[] {
  return fileOf(entry).split(/[\\/]/).reverse();
}
