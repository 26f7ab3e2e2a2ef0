import { posix } from "node:path";
import { sortBy } from "../support/collections.js";
import { digest } from "../support/digest.js";
import { NameScope } from "../support/names.js";

const MAX_SEGMENT = 120;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

function escapeSegment(name: string, unsafe: RegExp): string {
  const escaped = name.replace(unsafe, (char) => `_${char.charCodeAt(0).toString(16)}_`).replace(WINDOWS_DEVICE, "$1_");
  return escaped.length > MAX_SEGMENT ? `${escaped.slice(0, MAX_SEGMENT - 9)}_${digest(name)}` : escaped || "_";
}

/** The only way that schema text names a folder: never `..`, hidden, one of ours (`_runtime`) or like a module. */
export function folderName(name: string): string {
  return escapeSegment(name, /[^A-Za-z0-9.-]|^\.|\.$|\.(?=[jt]s$)/gi);
}

/** The only way that schema text names a file. The caller adds `.ts`. */
export function fileStem(name: string): string {
  return escapeSegment(name, /[^A-Za-z0-9-]/g);
}

/**
 * Names the entries of one folder so that they differ on a file system that ignores case. Of those that would not, the
 * first in order of `key` keeps its name, unless that is `reserved`, and the others gain a digest of their own key.
 */
export function tellApart(
  entries: readonly { readonly key: string; readonly name: string }[],
  reserved: readonly string[] = [],
): Map<string, string> {
  const claims = sortBy(entries, ({ key }) => key).map(({ key, name }, rank) => ({
    key,
    rank,
    spellings: [name, `${name}_${digest(key)}`] as const,
  }));
  const names = new NameScope(reserved, { ignoresCase: true }).settle(claims, ({ rank }) => rank);
  return new Map(Array.from(names, ([{ key }, name]) => [key, name]));
}

export function isOutputPath(module: string): boolean {
  return module.endsWith(".ts");
}

/** How the module at `from` names `to`, which is a path in the output or an npm specifier. */
export function specifier(from: string, to: string): string {
  if (!isOutputPath(to)) return to;
  const relative = posix.relative(`/${posix.dirname(from)}`, `/${to}`).replace(/\.ts$/, ".js");
  return relative.startsWith("../") ? relative : `./${relative}`;
}

/** The line that ends an import or a re-export. Text from a schema cannot spell one: its quotes are escaped or in a comment. */
const FROM = /^((?:import|export|\}) (?:[^"\n]* )?from ")([^"\n]+)";$/gm;

export function specifiersIn(text: string): string[] {
  return [...text.matchAll(FROM)].map(([, , name = ""]) => name);
}

/** Modules are printed, and templates written, with `.js`. This gives a finished file the ending that was asked for. */
export function withImportExtension(text: string, extension: "js" | "ts" | "none"): string {
  if (extension === "js") return text;
  return text.replace(FROM, (line, start: string, name: string) =>
    name.startsWith(".") ? `${start}${name.replace(/\.js$/, extension === "ts" ? ".ts" : "")}";` : line,
  );
}
