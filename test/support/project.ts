import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { ROOT } from "./shared.js";

export const CLI = join(ROOT, "dist", "cli.js");

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "jukegen-test-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that is removed when the tests end. */
export const tempDir = () => mkdtempSync(join(scratch, "dir-"));

/** Writes text and bytes as they are, and anything else as JSON. */
export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    const raw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(dir, path), raw ? content : JSON.stringify(content));
  }
  return dir;
}

/** A user's ESM project with these files, which can import whatever this repository has installed. */
export function project(files = {}) {
  const dir = writeFiles(tempDir(), { "package.json": { type: "module" }, ...files });
  symlinkSync(join(ROOT, "node_modules"), join(dir, "node_modules"), "junction");
  return dir;
}

/** Every file below a folder, from its path to its text. */
export function readTree(dir) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(
    paths.map((path) => [relative(dir, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]),
  );
}

/** Runs the built command. */
export function codegen(cwd, args, { env = {}, input, node = [] } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, CLI, ...args], {
    cwd,
    input,
    encoding: "utf8",
    timeout: 120_000,
    env: { ...process.env, FORCE_COLOR: undefined, JUKEGEN_CACHE_DIR: join(scratch, "cache"), ...env },
  });
  return { status, stdout, stderr };
}

/** Runs the built command, which must succeed. */
export function mustCodegen(cwd, args, options) {
  const result = codegen(cwd, args, options);
  if (result.status !== 0) throw new Error(`codegen ${args.join(" ")} exited ${result.status}:\n${result.stderr}`);
  return result;
}

/** A project with these files, in which the command has run on a config with these targets. */
export function generateTargets(targets, files = {}) {
  const dir = project({ ...files, "jukegen.config.json": { targets } });
  mustCodegen(dir, []);
  return dir;
}
