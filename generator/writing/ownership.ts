import type { Code } from "../support/codes.js";
import { BANNER } from "../support/banner.js";
import type { Diagnostic } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";
import type { OutputFolder } from "./output-folder.js";
import type { IsClaimed } from "./overlaps.js";
import { ATTRIBUTES, isInside, parseRecord, RECORD } from "./record.js";

/** A file is ours if a line of it starts with our banner. A tool may have put a licence above that. */
export function hasBanner(text: string | undefined): boolean {
  const lines = [BANNER, `\uFEFF${BANNER}`, `# ${BANNER}`];
  return text !== undefined && lines.some((line) => text.startsWith(line) || text.includes(`\n${line}`));
}

export function warning(folder: OutputFolder, code: Code, path: string, message: string, hint: string): Diagnostic {
  return { severity: "warning", code, message, at: { file: folder.nameOf(path) }, hint };
}

export interface Recorded {
  readonly paths: ReadonlySet<string>;
  /** What is wrong with the record, and each generated file that it has lost track of. */
  readonly warnings: readonly Diagnostic[];
}

/** The paths that the folder's record lists. What a damaged one still lists is as good as ever. */
export function readRecord(folder: OutputFolder, files: readonly OutputFile[], isClaimed: IsClaimed): Recorded {
  const { text } = folder.look(RECORD);
  const { paths: lines, hasHeader, hasConflict } = parseRecord(text ?? "", folder.nameOf(RECORD));
  const listed = lines.filter(
    (line) => isClaimed(folder, line) || ATTRIBUTES.includes(line) || /^[^\p{Cc}\uFFFD]+\.ts$/u.test(line),
  );
  const paths = new Set(listed.filter(isInside));
  const warnings = listed
    .filter((path) => !paths.has(path))
    .map((path) =>
      warning(
        folder,
        "bad-record",
        RECORD,
        `lists ${path}, which jukegen never writes`,
        "That line is dropped. Commit the new list.",
      ),
    );

  // A record that was cut between two lines gives itself away only by the files that it leaves out.
  const known = new Set([...paths].map((path) => path.toLowerCase()));
  const omitsSome = files.some(({ path }) => !known.has(path.toLowerCase()) && hasBanner(folder.look(path).text));
  const isDamaged = text !== undefined && (!hasHeader || listed.length < lines.length || omitsSome);
  // A merge conflict is an everyday thing, which a run settles.
  if (isDamaged && !hasConflict) {
    const isSound = hasHeader && listed.length === lines.length;
    const state = isSound ? "leaves out generated files" : text.trim() ? "is cut short or garbled" : "is empty";
    const hint = "A run writes it anew. Commit that with the output.";
    warnings.push(warning(folder, "bad-record", RECORD, `${state}, so files are known by their banner`, hint));
  }
  for (const path of isDamaged || omitsSome ? modulesIn(folder, "") : []) {
    if (paths.has(path) || isClaimed(folder, path) || !hasBanner(folder.look(path).text)) continue;
    const message = `looks generated, but is kept because ${RECORD} was ${isDamaged ? "damaged" : "lost"}`;
    const hint = `Delete it if it is left from an earlier run, and keep ${RECORD} with the output.`;
    warnings.push(warning(folder, "unrecorded-file", path, message, hint));
  }
  return { paths, warnings };
}

/** The TypeScript files below a path, leaving out the output folders of other targets. */
function modulesIn(folder: OutputFolder, prefix: string): string[] {
  const entries = folder.list(prefix);
  if (prefix && entries.some(({ name }) => name === RECORD)) return [];
  return entries.flatMap((entry) => {
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return modulesIn(folder, `${prefix}${entry.name}/`);
    return entry.name.endsWith(".ts") ? [prefix + entry.name] : [];
  });
}
