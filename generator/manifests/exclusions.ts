import { relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { spellingsOfType } from "../passes/common/select.js";
import { type Entry, groupOf } from "./objects.js";
import { isExclusion } from "./paths.js";

export interface Paths {
  readonly included: readonly string[];
  readonly excludes: (file: string) => boolean;
}

/** Sorts out the paths that start with `!`. Each leaves out a file, a folder, or the matches of a glob. */
export function splitPaths(paths: readonly string[]): Paths {
  const fromHere = (path: string): string => relative(".", path).replaceAll(sep, "/") || ".";
  const globs = paths.filter(isExclusion).flatMap((path) => [fromHere(path.slice(1)), `${fromHere(path.slice(1))}/**`]);
  const fits = picomatch(globs, { dot: true, nocase: true });
  // A leading `**` does not pass through `..`, so a file outside the working folder is also tried by its full path.
  const excludes = (file: string): boolean =>
    fits(fromHere(file)) || (fromHere(file).startsWith("../") && fits(resolve(file).replaceAll(sep, "/")));
  return { included: paths.filter((path) => !isExclusion(path)), excludes: globs.length > 0 ? excludes : () => false };
}

/** Whether one of the globs of `--skip` matches an object's kind, spelled in any way that `--include` takes. */
export function kindMatcher(globs: readonly string[]): (entry: Entry) => boolean {
  const fits = picomatch([...globs], { dot: true });
  return ({ apiVersion, kind }) =>
    globs.length > 0 &&
    spellingsOfType(kind, groupOf(apiVersion) ? apiVersion.split("/") : ["core", apiVersion]).some((name) =>
      fits(name),
    );
}
