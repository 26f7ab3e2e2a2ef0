import { isUrl } from "../../reading/references.js";
import type { Origin } from "../../support/diagnostics.js";
import { digest } from "../../support/digest.js";
import { NameScope, type Claim } from "../../support/names.js";
import { pascalCase } from "../../support/pascal-case.js";
import type { Cursor } from "../json-schema/cursor.js";
import { keysOf, placeKey } from "./files.js";

/** A key under one of these is a name that the document chose. */
const NAME_HOLDERS = new Set(["$defs", "definitions", "schemas"]);
const STRUCTURE = new Set([
  ...NAME_HOLDERS,
  "components",
  "paths",
  "properties",
  "content",
  "schema",
  "application/json",
]);

/**
 * Names the schemas that are referred to and are not among a document's named ones, by `placeKey`. Each takes the shortest
 * of its spellings that no other wants, so the order of the inputs changes nothing.
 */
export function nameTargets(targets: readonly Cursor[], taken: Iterable<string>): Map<string, string> {
  const claims = targets.map((target) => ({ target, spellings: spellingsOf(target) }));
  // An `X` survives in a type's name, which a `_` would not.
  const scope = new NameScope(Array.from(taken, pascalCase), { ignoresCase: true, filler: "X" });
  const names = scope.settle(claims, (_claim, _name, attempt) => attempt);
  return new Map([...names].map(([{ target }, name]) => [placeKey(target.origin), name]));
}

export function warnIfRenamed(target: Cursor, name: string): void {
  const [wanted] = spellingsOf(target);
  if (name === wanted) return;
  const message = `more than one schema would be named ${wanted}, so this one is ${name}`;
  const hint = "Import it by that name, or rename one of them.";
  target.report({ severity: "warning", code: "name-clash", at: target.origin, message, hint });
}

/** What a discriminator calls a schema that no OpenAPI document names: its key, or else its file. */
export function ownNameOf(origin: Origin): string {
  return keysOf(origin.pointer ?? "").at(-1) ?? fileWords(origin, undefined)[1];
}

/** By its own key or its file, then by its whole path, then with the folder too. */
function spellingsOf({ origin, value }: Cursor): Claim["spellings"] {
  const keys = keysOf(origin.pointer ?? "");
  const [folder, stem] = fileWords(
    origin,
    typeof value.title === "string" && keys.length === 0 ? value.title : undefined,
  );
  const start = keys.findLastIndex((_, index) => NAME_HOLDERS.has(keys[index - 1] ?? ""));
  const meaningful = (from: number): string[] =>
    keys.filter(
      (key, index) => index >= from && (!STRUCTURE.has(key) || index === start || keys[index - 1] === "properties"),
    );
  const short = meaningful(start);
  const [whole, withFolder] = [
    [stem, ...meaningful(0)],
    [folder, stem, ...meaningful(0)],
  ];
  const tag = digest(JSON.stringify([withFolder, keys]));
  const needsFile = short.length === 0 || (start < 0 && keys[0] === "properties");
  const spell = (words: readonly string[]): string => pascalCase(words.join(" ")) || "Schema";
  return [spell(needsFile ? whole : short), ...[whole, withFolder, [...withFolder, tag]].map(spell)];
}

/** `values.schema.json` gives `values`. A file with no telling name goes by its title. A URL's query serves as its folder. */
function fileWords({ file }: Origin, title: string | undefined): [folder: string, stem: string] {
  const [path = "", query] = isUrl(file) ? file.split(/\?(.*)/s) : [file];
  const [name = "", folder = ""] = path.split(/[/\\]/).reverse();
  const stem = name.replace(/([._-]schema)?\.(jsonc?|ya?ml)$/i, "");
  return [query ?? folder, /^(schema|<stdin>|\d*)$/i.test(stem) ? (title ?? "Schema") : stem];
}
