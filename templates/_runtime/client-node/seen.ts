import type { Identity } from "./replies.js";
import type { WatchEvent } from "./watch-stream.js";

export interface Watched {
  readonly metadata: Identity & { readonly namespace?: string };
}

/** What a watch has reported, so that a new list can be told as changes to it. */
export class Seen<T extends Watched> {
  // The caller may change an object that it was given, so what is compared is kept apart.
  readonly #entries = new Map<string, { object: T; uid: string; resourceVersion: string }>();

  record({ type, object }: WatchEvent<T>): void {
    const { uid, resourceVersion } = object.metadata;
    if (type === "DELETED") this.#entries.delete(keyOf(object));
    else this.#entries.set(keyOf(object), { object, uid, resourceVersion });
  }

  /** An object that was deleted and made again under its name is both `DELETED` and `ADDED`. */
  changesTo(items: readonly T[]): WatchEvent<T>[] {
    const current = new Map(items.map((object) => [keyOf(object), object.metadata]));
    const events: WatchEvent<T>[] = [];
    for (const [key, { object, uid }] of this.#entries) {
      if (current.has(key) && current.get(key)?.uid === uid) continue;
      events.push({ type: "DELETED", object });
      this.#entries.delete(key);
    }
    for (const object of items) {
      const before = this.#entries.get(keyOf(object));
      if (before && before.resourceVersion === object.metadata.resourceVersion) continue;
      events.push({ type: before ? "MODIFIED" : "ADDED", object });
      this.record({ type: "ADDED", object });
    }
    return events;
  }
}

function keyOf({ metadata: { namespace = "", name } }: Watched): string {
  return `${namespace}/${name}`;
}
