import { isList, isObject, member, type Json, type JsonObject } from "../../../json.js";
import type { Typing } from "../../schema.js";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Whether the object was read from a server, and is no manifest. */
export function isStored({ metadata }: JsonObject): boolean {
  return ["uid", "resourceVersion", "creationTimestamp", "managedFields"].some((key) => member(metadata, key));
}

/**
 * What the server holds once `manifest` is applied over `stored`. What the manifest leaves out is removed if the last
 * apply had set it, and otherwise stays: a default, or something that a controller has added.
 */
export function merged(stored: Json | undefined, manifest: JsonObject, old: JsonObject, node: Typing): Json {
  // A whole object that was read and edited leaves nothing out by chance.
  if (isStored(manifest) && isStored(old)) return manifest;
  return merge(stored, manifest, isStored(old) ? lastApplied(old) : old, node);
}

const isBare = (value: Json | undefined): boolean => isObject(value) && Object.keys(value).length === 0;

function merge(stored: Json | undefined, given: Json, applied: Json | undefined, node: Typing | undefined): Json {
  if (isList(stored) && isList(given)) return mergeItems(stored, given, applied, node);
  if (!isObject(stored) || !isObject(given) || node?.shape.isAtomic) return given;
  const kept = Object.entries(stored).filter(([key]) => member(applied, key) === undefined);
  const set = Object.entries(given).map(([key, value]): [string, Json] => [
    key,
    merge(member(stored, key), value, member(applied, key), node?.child(key)),
  ]);
  // An object that loses its last member goes with it.
  const isEmptied = ([key, value]: [string, Json]): boolean =>
    isBare(value) &&
    isObject(member(applied, key)) &&
    !isBare(member(applied, key)) &&
    !node?.child(key)?.shape.isAtomic;
  return Object.fromEntries([...kept, ...set].filter((entry) => !isEmptied(entry)));
}

/** The items that others have added keep their places, and the manifest's take the rest in its order. */
function mergeItems(
  stored: readonly Json[],
  given: readonly Json[],
  applied: Json | undefined,
  node: Typing | undefined,
): Json {
  const key = node?.shape.mergeKey;
  if (key === undefined) return given;
  const idOf = (item: Json): Json | undefined => member(item, key);
  const byId = (list: readonly Json[]): Map<unknown, Json> => new Map(list.map((item) => [idOf(item), item]));
  const [inStored, inGiven, inApplied] = [byId(stored), byId(given), byId(isList(applied) ? applied : [])];
  // One port may be listed for two protocols, and one variable twice.
  if (inStored.size < stored.length || inGiven.size < given.length) return given;
  const ours = given.map((item) =>
    merge(inStored.get(idOf(item)), item, inApplied.get(idOf(item)), node?.children.items),
  );
  let taken = 0;
  const placed = stored.flatMap((item) =>
    inGiven.has(idOf(item)) ? ours.slice(taken, ++taken) : inApplied.has(idOf(item)) ? [] : [item],
  );
  return [...placed, ...ours.slice(taken)];
}

/** The fields that the last apply set, as far as a stored object tells. With several appliers, ours is unknown. */
function lastApplied({ metadata }: JsonObject): Json | undefined {
  const managers = member(metadata, "managedFields");
  const appliers = (isList(managers) ? managers : []).filter(
    (entry) => member(entry, "operation") === "Apply" && !member(entry, "subresource"),
  );
  if (appliers.length === 1) return outline(member(appliers[0], "fieldsV1"));
  return parsed(member(member(metadata, "annotations"), LAST_APPLIED));
}

/** A set of managed fields, in the shape of the manifest that set them. */
function outline(fields: Json | undefined): Json {
  const entries = Object.entries(isObject(fields) ? fields : {});
  const marked = (mark: string): [string, Json][] =>
    entries.filter(([key]) => key.startsWith(mark)).map(([key, inner]) => [key.slice(mark.length), outline(inner)]);
  const items = marked("k:").map(([id, item]) => Object.assign({}, item, parsed(id)));
  return items.length > 0 ? items : Object.fromEntries(marked("f:"));
}

function parsed(text: Json | undefined): Json | undefined {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
