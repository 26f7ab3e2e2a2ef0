import { mkdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { threadId } from "node:worker_threads";
import { digest } from "../support/digest.js";
import { errorCode } from "../support/system-errors.js";
import { OutputFolder, STAGING_PREFIX } from "./output-folder.js";

/** A run that is writing touches its staging folder with every file. */
const ABANDONED_AFTER_MS = 10_000;

/**
 * Calls `use` with an empty folder inside the output folder, while no other run has one. A run makes its own first and
 * looks for others second, so of two that start together at least one sees the other and steps back.
 */
export async function withStaging<T>(out: string, use: (staging: string) => T): Promise<T> {
  const host = `${STAGING_PREFIX}${digest(hostname())}-`;
  const own = `${host}${process.pid}-${threadId}`;
  for (;;) {
    mkdirSync(out, { recursive: true });
    const folder = new OutputFolder(out);
    const remove = (name: string): void => rmSync(folder.locate(name), { recursive: true, force: true, maxRetries: 5 });
    remove(own);
    mkdirSync(folder.locate(own));
    try {
      const others = folder.stagingFolders().filter((name) => name !== own);
      if (others.every((name) => hasEnded(name, host) || isIdle(folder.locate(name)))) {
        others.forEach(remove);
        return use(folder.locate(own));
      }
    } finally {
      remove(own);
    }
    await sleep(20 + Math.random() * 80);
  }
}

function hasEnded(name: string, host: string): boolean {
  if (!name.startsWith(host)) return false;
  try {
    return !process.kill(Number.parseInt(name.slice(host.length)), 0);
  } catch (error) {
    return errorCode(error) !== "EPERM";
  }
}

/** For a run on another machine, or one whose process id has been given out again. */
function isIdle(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return !stats || Math.abs(Date.now() - stats.mtimeMs) > ABANDONED_AFTER_MS;
}
