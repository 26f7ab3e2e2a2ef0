import { sortBy } from "../support/collections.js";
import { isList, isObject, type Json } from "../support/json.js";

export function escapeChar(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The only way that schema text enters a string. */
export function quote(text: string): string {
  return (
    JSON.stringify(text)
      // Editors and compilers treat these as line ends or change the reading direction for them.
      .replace(/[\u0085\u2028-\u202e\u2066-\u2069\ufffd]/g, escapeChar)
      // ts-morph's writer takes `\\"` for an escaped quote, and would lose track of where the string ends.
      .replace(/\\\\"$/, '\\u005c"')
  );
}

/** A member's name in a type or class. */
export function memberName(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) && name !== "new" ? name : quote(name);
}

/** A key in an object literal, where a plain `__proto__` would set the prototype. */
export function literalKey(name: string): string {
  return name === "__proto__" ? `[${quote(name)}]` : memberName(name);
}

/** A JSON value as an expression. */
export function valueLiteral(value: Json): string {
  if (typeof value === "string") return quote(value);
  if (isList(value)) return `[${value.map(valueLiteral).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const entries = sortBy(Object.entries(value), ([key]) => key);
  const members = entries.map(([key, member]) => `${literalKey(key)}: ${valueLiteral(member ?? null)}`);
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}
