import type { JSONPathQuery, JSONValue } from "json-p3";
import { groupBy } from "../../support/collections.js";
import { type CodegenError, describePlace, inside, type Origin } from "../../support/diagnostics.js";
import { isList, isObject, type Json } from "../../support/json.js";
import type { Document } from "../document.js";
import { measure } from "../parsing/measure.js";
import { type Action, badOverlay } from "./actions.js";

type Location = readonly (string | number)[];

/** What takes the place of a value. Nothing removes it. */
type Edit = (value: Json, location: Location) => Json | undefined;

/** The document after one action, or nothing if the target matches nothing in it. */
export function applyAction(action: Action, document: Document): Document | undefined {
  const locations = select(action.target, document).map(({ location }) => location);
  if (locations.length === 0) return undefined;
  const value = edited(document.value, locations, 0, editOf(action, document, locations));
  if (value === undefined)
    throw badOverlay(action.origin, "this removes the whole document", "Leave it out with --exclude.");
  // A few actions that each double a document would exhaust the memory.
  const { change } = action;
  if (change !== "remove" && (locations.length > 1 || "copy" in change)) measure([value], document.origin, false);
  return { ...document, value };
}

function select(query: JSONPathQuery, { value }: Document): { readonly location: Location; readonly value: Json }[] {
  // The library's type for JSON is ours without `readonly`.
  return query.query(value as JSONValue).nodes.map((node) => ({ location: node.location, value: node.value as Json }));
}

function editOf(action: Action, document: Document, locations: readonly Location[]): Edit {
  const { change } = action;
  if (change === "remove") return () => undefined;
  const values = "update" in change ? [change.update] : select(change.copy, document).map(({ value }) => value);
  const [given] = values;
  if (given === undefined || values.length > 1) {
    const message = `this matches ${values.length} values in ${describePlace(document.origin)}`;
    throw badOverlay(inside(action.origin, "copy"), message, "It must match exactly one.");
  }
  // What is to be added must be within the limits before it is built.
  measure(
    locations.map(() => given),
    action.origin,
    false,
  );
  return (value, location) => {
    const update = isList(value) && !isList(given) ? [given] : given;
    const at = inside(document.origin, ...location);
    if (isObject(value) && !isObject(update)) throw cannotMerge(value, update, at, action);
    return merged(value, update, at, action);
  };
}

/** It copies what it changes, since YAML's aliases let several places share one object. */
function edited(value: Json, locations: readonly Location[], depth: number, edit: Edit): Json | undefined {
  const below = groupBy(
    locations.filter(({ length }) => length > depth),
    (location) => String(location[depth]),
  );
  const member = (key: string, inner: Json = null): Json | undefined => {
    const own = below.get(key);
    return own ? edited(inner, own, depth + 1, edit) : inner;
  };
  let result = value;
  if (isList(value))
    result = value.map((item, index) => member(String(index), item)).filter((item) => item !== undefined);
  if (isObject(value)) {
    const entries = Object.entries(value).map(([key, inner]) => [key, member(key, inner)] as const);
    result = Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
  }
  const here = locations.find(({ length }) => length === depth);
  return here ? edit(result, here) : result;
}

function merged(old: Json, update: Json, at: Origin, action: Action): Json {
  if (isList(old) && isList(update)) return [...old, ...update];
  if (isObject(old) && isObject(update)) {
    const members = new Map(Object.entries(old));
    for (const [key, value = null] of Object.entries(update))
      members.set(key, merged(members.get(key) ?? null, value, inside(at, key), action));
    return Object.fromEntries(members);
  }
  // In YAML, a key with nothing under it is null.
  if (update === null && typeof old === "object") return old;
  if (old === null || shapeOf(old) === shapeOf(update) || action.mayReshape) return update;
  throw cannotMerge(old, update, at, action);
}

function cannotMerge(old: Json, update: Json, at: Origin, { origin }: Action): CodegenError {
  const message = `this cannot merge ${shapeOf(update)} into ${shapeOf(old)}, in ${describePlace(at)}`;
  return badOverlay(origin, message, "To replace that value, remove it in an earlier action.");
}

function shapeOf(value: Json): string {
  return isList(value) ? "a list" : isObject(value) ? "an object" : "a scalar";
}
