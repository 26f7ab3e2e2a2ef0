import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { globSync } from "tinyglobby";
import { runCompiler, runNativeCompiler } from "./compilers.js";
import { tempDir, writeFiles } from "./project.js";

/** The oldest and the newest compiler that generated code supports, by package name. */
export const COMPILERS = ["typescript-5.8", "typescript"];

/** The strictest settings that generated code promises to compile under. */
export const STRICTEST = {
  target: "es2022",
  lib: ["es2022", "dom"],
  module: "nodenext",
  types: [],
  strict: true,
  verbatimModuleSyntax: true,
  erasableSyntaxOnly: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  noImplicitOverride: true,
  noUnusedLocals: true,
  skipDefaultLibCheck: true,
  noEmit: true,
};

/**
 * A user's compiler skips the validator's modules. Here they lose that mark while it runs, apart from the runtime's.
 * Those are the same in every output, so test/package/runtime.test.ts checks them once.
 */
function checkingEverything(dir, compile) {
  const paths = globSync("**/_schemas/**/*.ts", { cwd: dir, followSymbolicLinks: false });
  const texts = paths.map((path) => [path, readFileSync(join(dir, path), "utf8")]);
  const marked = texts.filter(([, text]) => text.includes("// @ts-nocheck"));
  writeFiles(dir, Object.fromEntries(marked.map(([path, text]) => [path, text.replace("// @ts-nocheck", "")])));
  try {
    return compile();
  } finally {
    writeFiles(dir, Object.fromEntries(marked));
  }
}

/** Compiles every `.ts` file of a project, or those in `include`, and returns the errors as `file(line,col): text`. */
export function typeErrors(dir, { compiler = "typescript", compilerOptions = {}, include = ["**/*.ts"] } = {}) {
  writeFiles(dir, { "tsconfig.json": { compilerOptions: { ...STRICTEST, ...compilerOptions }, include } });
  return checkingEverything(dir, () =>
    compiler === "typescript" ? runNativeCompiler(dir) : runCompiler(compiler, dir),
  );
}

export function mustCompile(dir, options) {
  const errors = typeErrors(dir, options);
  if (errors.length > 0) throw new Error(`${errors.length} type errors:\n${errors.slice(0, 10).join("\n")}`);
}

/** Bundles `source`, a module that imports from the project, into one ES module's text. */
export function bundle(dir, source, options = {}) {
  const stdin = { contents: source, resolveDir: dir, loader: "ts" };
  const settings = { bundle: true, format: "esm", target: "es2022", write: false, logLevel: "silent" };
  return buildSync({ stdin, ...settings, ...options }).outputFiles[0].text;
}

/** Executes `source`, a module that imports from the project, and returns its exports. */
export function load(dir, source) {
  const folder = writeFiles(tempDir(), { "bundle.mjs": bundle(dir, source) });
  return import(pathToFileURL(join(folder, "bundle.mjs")).href);
}
