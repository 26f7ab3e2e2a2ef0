import type { Docs } from "../graph/type.js";
import type { Json } from "../support/json.js";
import { escapeChar } from "./literals.js";

const MAX_ONE_LINE = 100;

/** The only way that schema text enters a comment. */
export function commentText(text: string): string {
  return (
    text
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
      .replace(/[^\S\n]+$/gm, "")
      .replaceAll("*/", "*\\/")
      // The compiler acts on these wherever they stand in a comment. Editors show the entity as `@`.
      .replace(/@(?=internal|jsx)/g, "&#64;")
      // A control character makes git take the file for binary, and a lone surrogate cannot be saved.
      .replace(/(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffd]/gu, escapeChar)
      .replace(/^\n+|\n+$/g, "")
  );
}

/** The `docs` of a ts-morph structure. */
export function docComment({ text, deprecated }: Docs, defaultValue?: Json): string[] {
  const parts = [
    text,
    defaultValue === undefined ? undefined : `@default ${JSON.stringify(defaultValue)}`,
    deprecated === undefined ? undefined : `@deprecated ${deprecated}`,
  ];
  const body = parts
    .map((part) => part && commentText(part))
    .filter(Boolean)
    .join("\n");
  if (!body) return [];
  // A leading newline makes a block. `@ts-ignore` counts only on a comment's last line, which a block keeps empty.
  return [body.length > MAX_ONE_LINE || /[\n@]/.test(body) ? `\n${body}` : body];
}
