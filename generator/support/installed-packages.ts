import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "./package-root.js";

export function ownManifest(): { readonly version: string; readonly dependencies: object } {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
}

/**
 * The `package.json` of the npm package that a module in `folder` would get from a `node_modules`. A package's
 * `exports` may hide both that file and its entry point from `require.resolve`.
 */
export function findManifest(name: string, folder: string): string | undefined {
  const path = join(folder, "node_modules", name, "package.json");
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : findManifest(name, dirname(folder));
}
