import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CodegenError, type Diagnostic } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";
import { PACKAGE_ROOT } from "../support/package-root.js";
import { type OutputFolder, toLf } from "./output-folder.js";
import type { IsClaimed } from "./overlaps.js";
import { isInside, parseRecord, printRecord, RECORD } from "./record.js";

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
export function planChanges(folder: OutputFolder, files: readonly OutputFile[], isClaimed: IsClaimed): Plan {
  const banner = readFileSync(join(PACKAGE_ROOT, "templates", "banner.hbs"), "utf8").trim();
  const warnings: Diagnostic[] = [];
  const warn = (code: string, path: string, message: string, hint: string): void => {
    warnings.push({ severity: "warning", code, message, at: { file: folder.nameOf(path) }, hint });
  };

  const recordText = folder.look(RECORD).text;
  const listed = parseRecord(recordText ?? "", folder.nameOf(RECORD));
  const recorded = new Set(listed.filter(isInside));
  for (const path of listed.filter((path) => !recorded.has(path))) {
    warn(
      "bad-record",
      RECORD,
      `lists ${path}, which jukegen never writes`,
      "That line is dropped. Commit the new list.",
    );
  }

  // A record can be edited, so a file is removed only if it also says that it is generated.
  const dropped = [...recorded].filter((path) => !isClaimed(folder, path));
  const removals = dropped.filter((path) => folder.look(path).text?.includes(banner));
  for (const path of dropped.filter((path) => folder.look(path).text?.includes(banner) === false)) {
    warn(
      "not-ours",
      path,
      "is no longer generated, but has been rewritten and is kept",
      "Delete it if it is not yours.",
    );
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
    const { text = banner } = folder.look(path);
    if (!recorded.has(path) && !text.includes(banner)) obstacles.set(path, "a file that jukegen did not write");
  }
  if (obstacles.size > 0) throw new CodegenError([...obstacles].map(([path, what]) => inTheWay(folder, path, what)));

  if (recordText === undefined && files.some(({ path }) => folder.look(path).text !== undefined)) {
    for (const path of modulesIn(folder, "")) {
      if (isClaimed(folder, path) || !folder.look(path).text?.startsWith(banner)) continue;
      const hint = `Delete it if it is left from an earlier run, and keep ${RECORD} with the output.`;
      warn("unrecorded-file", path, `looks generated, but is kept because ${RECORD} was lost`, hint);
    }
  }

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
  const hint = "Move it, or choose another output folder.";
  return {
    severity: "error",
    code: "in-the-way",
    message: `${what} is in the way`,
    at: { file: folder.nameOf(path) },
    hint,
  };
}

/** The TypeScript files below a path, leaving out the output folders of other targets. */
function modulesIn(folder: OutputFolder, prefix: string): string[] {
  const entries = readdirSync(folder.locate(prefix), { withFileTypes: true });
  if (entries.some(({ name }) => name === RECORD)) return [];
  return entries.flatMap((entry) => {
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return modulesIn(folder, `${prefix}${entry.name}/`);
    return entry.name.endsWith(".ts") ? [prefix + entry.name] : [];
  });
}
