import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempDir, writeFiles } from "../support/project.js";
import { ROOT } from "../support/shared.js";

export const TOOLS = join(ROOT, "test", "toolchains", "node_modules");

/** Type stripping and client-node 2 need Node 22.19 or later. */
export const RECENT_NODE = process.env.RECENT_NODE ?? (parseInt(process.versions.node) >= 23 ? process.execPath : "");

/** Whether the tests of these tools can run. If not, it says so, except in CI, which never skips. */
export function hasToolchains(name) {
  if (RECENT_NODE && existsSync(TOOLS)) return true;
  const message = `"${name}" needs \`npm ci --prefix test/toolchains\`, and RECENT_NODE set to a Node 24`;
  if (process.env.CI) throw new Error(message);
  console.warn(`SKIPPED: ${message}`);
  return false;
}

/** A user's project that has these tools installed, in the place of this repository's packages. */
export function toolchainProject(files) {
  const dir = writeFiles(tempDir(), { "package.json": { type: "module" }, ...files });
  symlinkSync(TOOLS, join(dir, "node_modules"), "junction");
  return dir;
}
