import { isList, isObject, type Json } from "../support/json.js";
import type { Part } from "./documents.js";
import type { Fault } from "./problem.js";

/** Annotations are among them because `kubectl apply` keeps a copy of the whole object there. */
function secretsOf(value: Json | undefined): (Json | undefined)[] {
  if (isList(value)) return value.flatMap(secretsOf);
  if (!isObject(value)) return [];
  // A Secret may lie inside another object, or have lost its kind.
  const isSecret = /^secrets?$/i.test(typeof value.kind === "string" ? value.kind : "") || "stringData" in value;
  if (!isSecret) return Object.values(value).flatMap(secretsOf);
  // A reference to a Secret has its kind too, but no more than its name.
  if (!["metadata", "data", "stringData"].some((key) => key in value)) return [];
  return [value.data, value.stringData, isObject(value.metadata) ? value.metadata.annotations : undefined];
}

function leavesOf(value: Json | undefined): Json[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(leavesOf);
  return value === undefined || value === null || value === "" ? [] : [value];
}

/** Whether the text of a part must not be shown. Where its structure is in doubt, it must name a kind and not look like a Secret. */
export function isConfidential({ text, documents, fault }: Part): boolean {
  const isWhole = !fault && documents.every((json) => isObject(json) && typeof json.kind === "string");
  if (!isWhole) return !/\bkind\b/.test(text) || /secret|(?<!meta)data\b/i.test(text);
  return secretsOf(documents).length > 0;
}

/** A parser quotes the text that it took for an alias or a tag, which may be a password without its quotes. */
export function withoutQuotation(message: string): string {
  return message.replace(/(?<=YAML: .*?)(:? (".*|!<.*)|: .*)/s, "");
}

/** A message may show only the start of a long value. */
const SHOWN = 12;
/** A quoted string, which may be cut short, or a number or a word. */
const TOKEN = /"(?:[^"\\]|\\.)*(")?|-?\w[-+.\w]*\w|\w/g;

/** Takes the values of any Secret in the object out of the messages about it. */
export function withoutSecrets(faults: readonly Fault[], object: Json): readonly Fault[] {
  const starts = new Set(
    secretsOf(object)
      .flatMap(leavesOf)
      .map((leaf) => JSON.stringify(leaf).slice(0, SHOWN)),
  );
  if (starts.size === 0) return faults;
  const hide = (token: string, closing: string | undefined): string =>
    starts.has(token.slice(0, SHOWN)) || (token.startsWith('"') && !closing) ? "(hidden)" : token;
  return faults.map((fault) => ({ ...fault, message: fault.message.replace(TOKEN, hide) }));
}
