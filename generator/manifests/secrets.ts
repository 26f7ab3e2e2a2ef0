import { unwrapLists } from "../../templates/_runtime/manifests/lists.js";
import { isList, isObject, type Json } from "../support/json.js";
import type { Part } from "./documents.js";
import { textOf } from "./objects.js";
import { repeatsIn } from "./places.js";
import type { Note } from "./problem.js";

/** Whether a schema serves a kind. */
export type IsKnown = (apiVersion: string, kind: string) => boolean;

/** What gives a Secret away in a comment, in a string, or under a kind such as SealedSecret. */
const SIGN = /kind\W{1,20}\w{0,40}secret|stringdata/i;
const DATA = /\bdata\W{0,9}:/i;
const PUBLIC_KEYS = ["apiVersion", "kind", "metadata", "type", "immutable"];

/** Annotations are among them because `kubectl apply` keeps a copy of the whole object there. */
function secretsOf(value: Json | undefined): (Json | undefined)[] {
  if (typeof value === "string") return SIGN.test(value) ? [value] : [];
  if (isList(value)) return value.flatMap(secretsOf);
  if (!isObject(value)) return [];
  // A Secret may lie inside another object, or have lost its kind.
  const isSecret = /^secrets?$/i.test(textOf(value, "kind")) || "stringData" in value;
  if (!isSecret) return Object.values(value).flatMap(secretsOf);
  // A reference to a Secret has its kind too, but no more than its name.
  if (!["metadata", "data", "stringData"].some((key) => key in value)) return [];
  const members = Object.entries(value).flatMap(([key, member]) => (PUBLIC_KEYS.includes(key) ? [] : [member]));
  return [...members, isObject(value.metadata) ? value.metadata.annotations : undefined];
}

function leavesOf(value: Json | undefined): Json[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(leavesOf);
  return value === undefined || value === null || value === "" ? [] : [value];
}

/** Whether the lines of a part may be shown. Any doubt says no: a key given twice, a kind without a schema, stray `data`. */
export function holdsNoSecret({ text, documents, places, mayRepeatKeys }: Part, isKnown: IsKnown): boolean {
  const objects = documents.flatMap((json) => unwrapLists(json)).map(({ value }) => (isObject(value) ? value : {}));
  if (SIGN.test(text) || secretsOf(documents).length > 0) return false;
  if (mayRepeatKeys && places().some((place) => repeatsIn(place).size > 0)) return false;
  if (DATA.test(text) && !objects.every(({ kind }) => kind === "ConfigMap")) return false;
  return objects.every((object) => isKnown(textOf(object, "apiVersion"), textOf(object, "kind")));
}

/** A message may show only the start of a long value. */
const SHOWN = 12;
/** A quoted string, which may be cut short, or a number or a word. */
const TOKEN = /"(?:[^"\\]|\\.)*(")?|-?\w[-+.\w]*\w|\w/g;

/** Takes the values of any Secret in the object out of the messages about it. */
export function withoutSecrets(notes: readonly Note[], object: Json | undefined): readonly Note[] {
  const secrets = notes.some(({ reason }) => reason !== "DuplicateObject") ? secretsOf(object) : [];
  if (secrets.length === 0) return notes;
  const starts = new Set(secrets.flatMap(leavesOf).map((leaf) => JSON.stringify(leaf).slice(0, SHOWN)));
  const hide = (token: string, closing: string | undefined): string =>
    starts.has(token.slice(0, SHOWN)) || (token.startsWith('"') && !closing) ? "(hidden)" : token;
  return notes.map((note) => {
    // Without a space after its colon, `{password:hunter2}` is all key.
    const [field, key] = note.path;
    if ((field === "data" || field === "stringData") && /[:=]/.test(String(key)))
      return { ...note, field, message: "has a key that is not valid, and that may hold a secret" };
    return { ...note, message: note.message.replace(TOKEN, hide) };
  });
}
