import { createHash } from "node:crypto";
import type { OutputFile } from "../back-ends/back-end.js";
import type { Compiled } from "../compile.js";
import { type OutputFolder, toLf } from "../writing/output-folder.js";
import { readCache, writeCache } from "./store.js";

/** What the last run made of a folder. The files themselves are in the folder. */
interface Result extends Omit<Compiled, "files"> {
  readonly fingerprint: string;
  readonly paths: readonly string[];
  readonly digest: string;
  readonly style: string;
}

function digestOf(files: readonly OutputFile[]): string {
  const hash = createHash("sha256");
  for (const { text } of files) hash.update(`${text}\0`);
  return hash.digest("hex");
}

async function styleOf(
  folder: OutputFolder,
  paths: readonly string[],
  formatted: boolean,
): Promise<string | undefined> {
  return formatted ? (await import("../writing/format.js")).describeStyle(paths, folder.name) : "";
}

/** The last run's result, if its fingerprint and prettier's config still hold and every file on disk is intact. */
export async function recall(
  folder: OutputFolder,
  fingerprint: string,
  formatted: boolean,
): Promise<Compiled | undefined> {
  const stored = readCache("results-v1", folder.location);
  const result: Result | undefined = stored && JSON.parse(stored.toString());
  if (result?.fingerprint !== fingerprint) return undefined;

  let files = result.paths.map((path) => ({ path, text: folder.look(path).text ?? "" }));
  if (digestOf(files) !== result.digest) {
    files = files.map(({ path, text }) => ({ path, text: toLf(text) }));
    if (digestOf(files) !== result.digest) return undefined;
  }
  if ((await styleOf(folder, result.paths, formatted)) !== result.style) return undefined;
  return { files, packages: result.packages, diagnostics: result.diagnostics };
}

export async function remember(
  folder: OutputFolder,
  fingerprint: string,
  formatted: boolean,
  compiled: Compiled,
): Promise<void> {
  const { files, packages, diagnostics } = compiled;
  const paths = files.map(({ path }) => path);
  const style = await styleOf(folder, paths, formatted);
  if (style === undefined) return;
  const result: Result = { fingerprint, paths, digest: digestOf(files), style, packages, diagnostics };
  writeCache("results-v1", folder.location, Buffer.from(JSON.stringify(result)));
}
