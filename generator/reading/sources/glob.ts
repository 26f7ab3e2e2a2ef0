import { lstatSync, readdirSync, realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import { leadsNowhere } from "./source.js";

/**
 * The files that a glob matches. The library passes over what it cannot read, which would drop those schemas in
 * silence, so it gets a file system that keeps its errors.
 */
export function matchesOf(glob: string, base: string): string[] {
  const errors: unknown[] = [];
  const entersFolders = /\/|\*\*/.test(picomatch.scan(glob).glob);

  function list(folder: string): unknown {
    try {
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (!leadsNowhere(error)) errors.push(error);
      return [];
    }
  }

  /** A link that cannot be followed stands for itself, so that reading it fails if the glob matches it. */
  function follow(link: string): string {
    try {
      return realpathSync.native(link);
    } catch (error) {
      if (entersFolders && !leadsNowhere(error)) errors.push(error);
      return link;
    }
  }

  const matches = globSync(glob, {
    cwd: base,
    absolute: isAbsolute(glob),
    caseSensitiveMatch: false,
    expandDirectories: false,
    ignore: glob.includes("node_modules") ? [] : ["**/node_modules"],
    // Node's signatures have many overloads, of which the library calls these.
    fs: { readdirSync: list as typeof readdirSync, realpathSync: follow as typeof realpathSync, statSync: lstatSync },
  });
  if (errors.length > 0) throw errors[0];
  return matches;
}
