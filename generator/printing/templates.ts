import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import type Handlebars from "handlebars";
import { BANNER } from "../support/banner.js";
import { once } from "../support/once.js";
import { PACKAGE_ROOT } from "../support/package-root.js";
import type { Module } from "./module.js";
import { isOutputPath, specifiersIn } from "./paths.js";

function readTemplate(path: string): string {
  // A checkout on Windows may have CRLF, and output is the same bytes everywhere.
  return readFileSync(join(PACKAGE_ROOT, "templates", path), "utf8").replaceAll("\r\n", "\n");
}

/** Most runs fill no template, and should not wait for this to load. */
const handlebars = (): typeof Handlebars => createRequire(import.meta.url)("handlebars");

/** A `.hbs` file under `templates/`, read on first use. Its holes take text that is already escaped. */
export function template<Holes>(path: string): (holes: Holes) => string {
  const compiled = once(() => handlebars().compile<Holes>(readTemplate(path), { noEscape: true, strict: true }));
  return (holes) => compiled()(holes);
}

/**
 * The models' runtime and checks are a library that happens to be source, so they are spared as `skipLibCheck` spares a
 * package. The clients are not, since they depend on the user's packages and globals.
 */
export function asLibrary(path: string, text: string): string {
  return /^_schemas\/|^_runtime\/(validation\/|[^/]+$)/.test(path) ? text.replace("\n", "\n// @ts-nocheck\n") : text;
}

/** A module under `templates/`, emitted as it stands at the same path unless `path` says otherwise. */
export function copyTemplate(source: string, path: string = source): Module {
  const text = readTemplate(source);
  const imports = specifiersIn(text).map((name) =>
    name.startsWith(".") ? posix.join(posix.dirname(path), name).replace(/\.js$/, ".ts") : name,
  );
  return { path, text: `${BANNER}\n\n${text}`, imports };
}

/** Adds the templates that the modules import, directly or not, so that the output holds no runtime it does not use. */
export function withRuntime(modules: readonly Module[]): Module[] {
  const byPath = new Map(modules.map((module) => [module.path, module]));
  for (const { imports } of byPath.values()) {
    for (const path of imports) if (isOutputPath(path) && !byPath.has(path)) byPath.set(path, copyTemplate(path));
  }
  return [...byPath.values()];
}
