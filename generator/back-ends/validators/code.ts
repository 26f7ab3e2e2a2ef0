import { literalKey, quote } from "../../printing/literals.js";

/** An export of the validation runtime. `module` is its path below `_runtime/validation/`, without `.ts`. */
export interface RuntimeName {
  readonly module: string;
  readonly name: string;
}

/** A named schema, by the key that `SchemaSet` gave it. */
export interface SchemaName {
  readonly schema: string;
}

export type Name = RuntimeName | SchemaName;

/** An expression whose names are still open, since how they are spelled depends on the module that it lands in. */
export type Code = string | Name | readonly Code[];

export type Entries = readonly (readonly [key: string, value: Code | undefined])[];

export function separated(items: readonly Code[], separator: string = ", "): Code {
  return items.map((item, index) => (index === 0 ? item : [separator, item]));
}

export function call(callee: Code, ...args: readonly Code[]): Code {
  return [callee, "(", separated(args), ")"];
}

export function list(items: readonly Code[]): Code {
  return ["[", separated(items), "]"];
}

/** Items on lines of their own, to go between brackets. */
export function lines(items: readonly Code[]): Code {
  return [INDENT, items.map((item) => ["\n", item, ","]), OUTDENT, "\n"];
}

/** An object literal without the entries that have no value. It has one line unless `isTall`. */
export function object(entries: Entries, isTall: boolean = false): Code {
  const members = entries.flatMap(([key, value]) => (value === undefined ? [] : [[keyText(key), ": ", value]]));
  if (members.length === 0) return "{}";
  return isTall ? ["{", lines(members), "}"] : ["{ ", separated(members), " }"];
}

/** The compiler would type a member called `constructor` or `toString` by `Object`'s, and not as a schema. */
function keyText(key: string): string {
  return key in Object.prototype ? `[${quote(key)} as string]` : literalKey(key);
}

// No literal holds a bare control character, so schema text cannot be taken for these.
const INDENT = "\u000e";
const OUTDENT = "\u000f";

export function render(code: Code, spell: (name: Name) => string): string {
  let text = "";
  let indent = "";
  const write = (part: Code): void => {
    if (part === INDENT) indent += "  ";
    else if (part === OUTDENT) indent = indent.slice(2);
    else if (typeof part === "string") text += part === "\n" ? `\n${indent}` : part;
    else if ("length" in part) part.forEach(write);
    else text += spell(part);
  };
  write(code);
  return text;
}
