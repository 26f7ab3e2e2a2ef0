import { CodegenError, type Diagnostic } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";
import { type OutputFolder, toLf } from "./output-folder.js";
import type { IsClaimed } from "./overlaps.js";
import { hasBanner, readRecord, warning } from "./ownership.js";
import { isInside, printRecord, RECORD } from "./record.js";

/** What it takes to bring an output folder up to date. Writing and `--check` both work from it. */
export interface Plan {
  readonly folder: OutputFolder;
  readonly files: readonly OutputFile[];
  /** Files that are missing or different. */
  readonly writes: readonly OutputFile[];
  /** Files of ours that are no longer generated. */
  readonly removals: readonly string[];
  /** Recorded paths that are no longer generated, whether or not a file of ours is still there. */
  readonly dropped: readonly string[];
  /** The new record, unless the one on disk is right. */
  readonly record: OutputFile | undefined;
  readonly warnings: readonly Diagnostic[];
}

export function isSettled({ writes, removals, record }: Plan): boolean {
  return writes.length === 0 && removals.length === 0 && !record;
}

export function noChanges(folder: OutputFolder, files: readonly OutputFile[]): Plan {
  return { folder, files, writes: [], removals: [], dropped: [], record: undefined, warnings: [] };
}

/** Throws if anything that is not ours is in the way. */
export function planChanges(
  folder: OutputFolder,
  files: readonly OutputFile[],
  isClaimed: IsClaimed,
  onlyCompares: boolean = false,
): Plan {
  const recorded = readRecord(folder, files, isClaimed);
  const warnings = [...recorded.warnings];

  // A record can be edited or left behind, so a file is removed or replaced only if it also says that it is generated.
  const dropped = [...recorded.paths].filter((path) => !isClaimed(folder, path));
  const removals: string[] = [];
  for (const path of dropped) {
    const { text } = folder.look(path);
    if (hasBanner(text)) removals.push(path);
    else if (text !== undefined) {
      const message = "is no longer generated, but has been rewritten and is kept";
      warnings.push(warning(folder, "not-ours", path, message, "Delete it if it is not yours."));
    }
  }

  const obstacles = new Map<string, string>();
  for (const path of [RECORD, ...files.map((file) => file.path)]) {
    if (path !== RECORD && !isInside(path)) throw new Error(`a back-end chose the path ${JSON.stringify(path)}`);
    const { obstacle } = folder.look(path);
    if (obstacle) obstacles.set(obstacle.path, obstacle.what);
  }

  // Where case is ignored, removing `DnsZone.ts` also removes what looked like an up-to-date `DNSZone.ts`.
  const vacated = new Set(removals.map((path) => path.toLowerCase()));
  const writes = files.filter((file) => !isCurrent(folder, file) || vacated.has(file.path.toLowerCase()));
  for (const { path } of writes) {
    const { text } = folder.look(path);
    // A power cut can leave a file of ours empty, and an empty file has nothing to lose. Nor has any under `--check`.
    if (text === undefined || hasBanner(text) || (recorded.paths.has(path) && (text === "" || onlyCompares))) continue;
    obstacles.set(
      path,
      recorded.paths.has(path) ? "a file without jukegen's banner" : "a file that jukegen did not write",
    );
  }
  if (obstacles.size > 0) throw new CodegenError([...obstacles].map(([path, what]) => inTheWay(folder, path, what)));

  const record = { path: RECORD, text: printRecord(files.map(({ path }) => path)) };
  return { folder, files, writes, removals, dropped, record: isCurrent(folder, record) ? undefined : record, warnings };
}

function isCurrent(folder: OutputFolder, { path, text }: OutputFile): boolean {
  const found = folder.look(path).text;
  if (found === undefined || found === text) return found === text;
  // Half of a surrogate pair does not survive being written.
  const written = Buffer.from(text).toString();
  return found === written || toLf(found) === written;
}

function inTheWay(folder: OutputFolder, path: string, what: string): Diagnostic {
  const hint = "Move or delete it, or choose another output folder.";
  return {
    severity: "error",
    code: "in-the-way",
    message: `${what} is in the way`,
    at: { file: folder.nameOf(path) },
    hint,
  };
}
