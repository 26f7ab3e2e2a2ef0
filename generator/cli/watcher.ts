import { existsSync, type Stats, statSync } from "node:fs";
import { dirname, extname, resolve, sep } from "node:path";
import { watch } from "chokidar";
import picomatch from "picomatch";
import type { Job } from "../config/job.js";
import { everyInput } from "../reading/request.js";
import { isSkipped, SCHEMA_EXTENSION } from "../reading/sources/files.js";
import { kindOf } from "../reading/sources/input-kind.js";
import { failure } from "../support/diagnostics.js";
import { reason } from "../support/system-errors.js";

const POLL_MS = 200;

export interface Watcher {
  /** Resolves at the first change. */
  readonly changed: Promise<void>;
  readonly close: () => Promise<void>;
}

/** A file, or a folder in which JSON and YAML files count, as do those with `extension`. It need not exist. */
export interface Watched {
  readonly path: string;
  readonly extension?: string;
}

export function inputPaths(job: Job): Watched[] {
  const local = everyInput(job).filter(({ source }) => kindOf(source) === "path");
  return local.map(({ source, base }) => {
    const glob = picomatch.scan(source);
    const isGlob = glob.isGlob && !existsSync(resolve(base, source));
    return isGlob ? { path: resolve(base, glob.base), extension: extname(source) } : { path: resolve(base, source) };
  });
}

/**
 * Watches each path from the folder above it, which sees it appear, vanish or be renamed over. It polls, since the
 * system's own events follow a folder that is moved away, and say nothing when a link on the way to a path is changed.
 */
export async function watchPaths(paths: readonly Watched[], onError: (error: unknown) => void): Promise<Watcher> {
  const counts = (path: string, isFile: boolean): boolean =>
    paths.some((watched) => covers(watched, resolve(path), isFile));
  const roots = [...new Set(paths.map(({ path }) => existingFolder(dirname(path))))];
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignored: (path, stats) => !counts(path, stats?.isFile() ?? false),
    usePolling: true,
    interval: POLL_MS,
  });
  watcher.on("error", (error) => onError(failure({ code: "watch-failed", message: `cannot watch: ${reason(error)}` })));
  const changed = new Promise<void>((done) => {
    watcher.on("all", (event, path) => {
      // The output folder may lie inside an input folder, so a folder counts only on the way to a watched path.
      if (event.endsWith("Dir") ? paths.some((watched) => isWithin(watched.path, path)) : counts(path, true)) done();
    });
    // Those events go by mtime, which `cp -p`, rsync and Nix keep. These come with any change, to a folder's list too.
    watcher.on("raw", (_event, _path, polled) => {
      const { curr, prev } = polled as { readonly curr: Stats; readonly prev: Stats };
      if (!curr.isDirectory() || curr.ino !== prev.ino || curr.mode !== prev.mode) done();
    });
  });
  if (roots.length > 0) await new Promise<void>((done) => watcher.once("ready", done));
  return { changed, close: () => watcher.close() };
}

/** Changes whenever the file at a path does. */
export function stampOf(path: string): string {
  const stats = existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
  return `${stats?.ino} ${stats?.ctimeMs}`;
}

/** For the files that a `$ref` leads to, which are known only as they are read and may have changed since then. */
export async function watchSince(
  stamps: ReadonlyMap<string, string>,
  onError: (error: unknown) => void,
): Promise<Watcher> {
  const paths = [...stamps.keys()].map((name) => ({ path: resolve(name) }));
  const watcher = await watchPaths(paths, onError);
  const hasChanged = [...stamps].some(([name, stamp]) => stampOf(name) !== stamp);
  return hasChanged ? { ...watcher, changed: Promise.resolve() } : watcher;
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

function covers({ path: root, extension }: Watched, path: string, isFile: boolean): boolean {
  if (isWithin(root, path)) return true;
  if (!isWithin(path, root) || path.slice(root.length).split(sep).some(isSkipped)) return false;
  return !isFile || SCHEMA_EXTENSION.test(path) || extname(path) === extension;
}

function existingFolder(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : existingFolder(dirname(path));
}
