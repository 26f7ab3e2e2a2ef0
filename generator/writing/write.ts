import { mkdirSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import stubborn from "stubborn-fs";
import type { OutputFile } from "../support/output-file.js";
import { errorCode } from "../support/system-errors.js";
import { OutputFolder, parentOf } from "./output-folder.js";
import type { IsClaimed } from "./overlaps.js";
import { type Plan, planChanges } from "./plan.js";
import { printRecord, RECORD } from "./record.js";
import { withStaging } from "./staging.js";

/** On Windows a virus scanner or an indexer holds a file for a moment, and a rename fails until it lets go. */
const RENAME_PATIENCE_MS = 3000;

/** Brings a folder up to date, and returns what that took. */
export async function write(out: string, files: readonly OutputFile[], isClaimed: IsClaimed): Promise<Plan> {
  try {
    return await withStaging(out, (staging) => {
      // Another run may have written here since the first look.
      const plan = planChanges(new OutputFolder(out), files, isClaimed);
      carryOut(plan, staging);
      return plan;
    });
  } catch (error) {
    throw errorCode(error) ? new OutputFolder(out).unusable("", "could not be written", error) : error;
  }
}

/**
 * Every byte is staged before anything changes, so a full disk changes nothing, and a file arrives by a rename, so it
 * is never seen half-written. A stale one leaves by a rename too, and goes with the staging folder.
 * Wherever a kill stops this, the record lists every file of ours that is there.
 */
function carryOut({ folder, files, writes, removals, dropped, record }: Plan, staging: string): void {
  let staged = 0;
  const rename = (from: string, to: string, path: string): void => {
    try {
      stubborn.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(from, to);
    } catch (error) {
      const isGoneAlready = errorCode(error) === "ENOENT" && from === folder.locate(path);
      if (!isGoneAlready) throw folder.unusable(path, "could not be written", error);
    }
  };
  const stage = ({ path, text }: OutputFile): (() => void) => {
    const draft = join(staging, String(staged++));
    writeFileSync(draft, text);
    return () => rename(draft, folder.locate(path), path);
  };
  const oldAndNew = printRecord([...dropped, ...files.map(({ path }) => path)]);
  const recordBoth = record && stage({ path: RECORD, text: oldAndNew });
  const moves = writes.map(stage);
  const recordNew = record && record.text !== oldAndNew ? stage(record) : undefined;

  recordBoth?.();
  for (const path of removals) rename(folder.locate(path), join(staging, String(staged++)), path);
  for (const path of dropped) if (!folder.look(path).obstacle) removeEmptied(folder, parentOf(path));
  for (const path of new Set(writes.map(({ path }) => parentOf(path))))
    mkdirSync(folder.locate(path), { recursive: true });
  for (const move of moves) move();
  recordNew?.();
}

function removeEmptied(folder: OutputFolder, path: string): void {
  if (!path) return;
  try {
    rmdirSync(folder.locate(path));
  } catch (error) {
    if (errorCode(error) !== "ENOENT") return;
  }
  removeEmptied(folder, parentOf(path));
}
