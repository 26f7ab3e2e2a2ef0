import { createHash } from "node:crypto";
import { readCache, writeCache } from "../../support/cache.js";
import type { OutputFolder } from "../../writing/output-folder.js";
import type { Plan } from "../../writing/plan.js";
import { RECORD } from "../../writing/record.js";
import type { Compiled } from "../stages.js";
import type { ReferredFiles, Seen } from "./referred-files.js";

/** What the last run made of a folder. The files themselves are in the folder. */
interface Result extends Omit<Compiled, "files"> {
  readonly fingerprint: string;
  readonly paths: readonly string[];
  /** Of the record and the files, as that run left them on disk. */
  readonly digest: string;
  /** Of prettier's config for those files, if it was used. */
  readonly style?: string | undefined;
  /** The files that the inputs referred to. */
  readonly referred?: readonly Seen[];
}

/** The last run's result, if its fingerprint and prettier's config still hold and every byte on disk is intact. */
export async function recall(
  folder: OutputFolder,
  fingerprint: string,
  referred: ReferredFiles,
): Promise<Compiled | undefined> {
  const stored = readCache("results-v1", folder.location);
  const result: Result | undefined = stored && JSON.parse(stored.toString());
  if (result?.fingerprint !== fingerprint) return undefined;
  if (!(await referred.areUnchanged(result.referred ?? []))) return undefined;
  const { paths, digest, style, packages, diagnostics } = result;

  const hash = createHash("sha256");
  for (const path of [RECORD, ...paths]) {
    if (!folder.stream(path, (bytes) => hash.update(bytes))) return undefined;
    hash.update("\0");
  }
  if (hash.digest("hex") !== digest) return undefined;
  if (style !== undefined && style !== (await styleOf(folder, paths))) return undefined;

  // The command never asks for the texts.
  const files = paths.map((path) => ({
    path,
    get text() {
      return folder.look(path).text ?? "";
    },
  }));
  return { files, packages, diagnostics };
}

/** Returns the function that stores the result, once its plan has been carried out. */
export async function remembering(
  folder: OutputFolder,
  fingerprint: string,
  { files, packages, diagnostics }: Compiled,
  formatted: boolean,
  referred: readonly Seen[],
): Promise<(done: Plan) => void> {
  const paths = files.map(({ path }) => path);
  const style = formatted ? await styleOf(folder, paths) : undefined;
  return ({ folder: before, writes, record }) => {
    if (formatted && style === undefined) return;
    // A file that was left alone may have git's line ends.
    const written = new Map((record ? [...writes, record] : writes).map(({ path, text }) => [path, text]));
    const hash = createHash("sha256");
    for (const path of [RECORD, ...paths]) hash.update(written.get(path) ?? before.look(path).text ?? "").update("\0");
    const result: Result = { fingerprint, paths, digest: hash.digest("hex"), style, referred, packages, diagnostics };
    writeCache("results-v1", folder.location, Buffer.from(JSON.stringify(result)));
  };
}

async function styleOf(folder: OutputFolder, paths: readonly string[]): Promise<string | undefined> {
  return (await import("../../writing/format.js")).describeStyle(paths, folder.name);
}
