import { structuredPatch } from "diff";
import type { Code } from "../support/codes.js";
import type { Report } from "../support/diagnostics.js";
import { toLf } from "./output-folder.js";
import type { Plan } from "./plan.js";

const DIFFS_SHOWN = 10;
const LINES_SHOWN = 12;
const COLUMNS_SHOWN = 160;
/** Beyond this many changed lines, finding the shortest diff is slow and tells the reader nothing more. */
const LONGEST_DIFF = 500;

/** Names every file that a run would write or remove, with a short diff of the first few that differ. */
export function reportDrift({ folder, writes, removals, record }: Plan, report: Report): void {
  const drift = (code: Code, path: string, message: string, hint?: string): void =>
    report({ severity: "error", code, message, at: { file: folder.nameOf(path) }, hint });

  let diffs = 0;
  for (const { path, text } of record ? [...writes, record] : writes) {
    const found = folder.look(path).text;
    if (found === undefined) drift("missing-file", path, "is missing");
    else
      drift(
        "changed-file",
        path,
        "has changed",
        diffs++ < DIFFS_SHOWN ? shortDiff(toLf(found), toLf(text)) : undefined,
      );
  }
  for (const path of removals) drift("stale-file", path, "is stale");
  drift(
    "drift",
    "",
    "is not up to date",
    "Run the same command without --check, with --refresh if a download has changed, and commit the result.",
  );
}

function shortDiff(found: string, wanted: string): string {
  const patch = structuredPatch("", "", found, wanted, "", "", { context: 1, maxEditLength: LONGEST_DIFF });
  const lines =
    patch?.hunks.flatMap((hunk) => [`@@ line ${hunk.oldStart} @@`, ...hunk.lines]) ?? firstChange(found, wanted);
  const shown = lines.slice(0, LINES_SHOWN).map((line) => line.slice(0, COLUMNS_SHOWN));
  return [...shown, ...(patch && lines.length <= LINES_SHOWN ? [] : ["(and more)"])].join("\n  ");
}

function firstChange(found: string, wanted: string): string[] {
  const [before, after] = [found.split("\n"), wanted.split("\n")];
  const start = Math.max(
    0,
    before.findIndex((line, index) => line !== after[index]),
  );
  const some = (lines: string[], sign: string): string[] => lines.slice(start, start + 3).map((line) => sign + line);
  return [`@@ line ${start + 1} @@`, ...some(before, "-"), ...some(after, "+")];
}
