import {
  createReadStream,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { attempt, CodegenError, failure, type Report } from "../../support/diagnostics.js";
import { errorCode, reason } from "../../support/system-errors.js";
import { LIMITS, pastLimit } from "../limits.js";
import { type JobInput, locate, type ReadRequest } from "../request.js";
import { type Content, leadsNowhere, readStream } from "./source.js";

export const SCHEMA_EXTENSION = /\.(jsonc?|ya?ml)$/i;

/** What nobody writes by hand: editors' lock files, macOS's `._` files, and the folders of git and npm. */
const OF_TOOLS = /^(\.[#_]|\.git$|node_modules$)/;

export function isSkipped(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

type OnHidden = ReadRequest["onHidden"];

/** Reads a file, the JSON and YAML files below a folder, or the matches of a glob. */
export async function readPath({ source, base }: JobInput, report: Report, onHidden?: OnHidden): Promise<Content[]> {
  const path = locate(base, source);
  const isGlob = !existsSync(path) && /[*?[{(]/.test(source);
  if (!isGlob && !(await orUnreadable(path, () => statSync(path))).isDirectory()) {
    return [{ name: path, bytes: await readFile(path), named: true }];
  }

  const paths = await orUnreadable(path, () => (isGlob ? expand(source, base) : filesIn(path, [], onHidden)));
  if (paths.length === 0) {
    const message = isGlob ? "matches no file" : "holds no .json, .yaml or .yml file";
    throw failure({ code: "no-files", message, at: { file: path }, hint: "Check the path, or drop this input." });
  }
  const contents: Content[] = [];
  for (const name of paths.sort()) {
    await attempt(report, async () => contents.push({ name, bytes: await readFile(name), named: false }));
  }
  return contents;
}

async function expand(glob: string, base: string): Promise<string[]> {
  const { matchesOf } = await import("./glob.js");
  // `crds/*` is as good as the folder, while `crds/*.txt` asks for just those files.
  return matchesOf(glob, base)
    .filter((match) => !glob.endsWith("*") || SCHEMA_EXTENSION.test(match))
    .map((match) => locate(base, match));
}

/** Fails on a folder that cannot be listed or reached, and keeps a dangling link for `readFile` to report. */
function filesIn(folder: string, ancestors: readonly string[], onHidden: OnHidden): string[] {
  const real = realpathSync.native(folder);
  if (ancestors.includes(real)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (isSkipped(entry.name)) {
      if (!OF_TOOLS.test(entry.name) && (entry.isDirectory() || SCHEMA_EXTENSION.test(entry.name))) onHidden?.(path);
      return [];
    }
    const target = entry.isSymbolicLink() ? targetOf(path) : entry;
    if (target.isDirectory()) return filesIn(path, [...ancestors, real], onHidden);
    return SCHEMA_EXTENSION.test(entry.name) && (target.isFile() || target.isSymbolicLink()) ? [path] : [];
  });
}

/** What a link leads to, or the link itself if it leads nowhere. */
function targetOf(link: string): Stats {
  try {
    return statSync(link);
  } catch (error) {
    if (leadsNowhere(error)) return lstatSync(link);
    throw error;
  }
}

function readFile(file: string): Promise<Buffer> {
  return orUnreadable(file, () => {
    const stats = statSync(file);
    // A pipe, as from `<(helm template .)`, has no size until it is read.
    if (!stats.isFile()) return readStream(createReadStream(file), file);
    if (stats.size > LIMITS.bytes) throw pastLimit("bytes", { file });
    return readFileSync(file);
  });
}

async function orUnreadable<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof CodegenError) throw error;
    const file = error instanceof Error && "path" in error ? String(error.path) : path;
    const hint =
      errorCode(error) === "ENOENT"
        ? "Check the path. One in a config is relative to the config file."
        : "Check its permissions, or drop this input.";
    throw failure({ code: "unreadable-input", message: `could not be read: ${reason(error)}`, at: { file }, hint });
  }
}
