import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { sha256 } from "./digest.js";

/** A shelf's name ends in the version of its format. */
type Shelf = "downloads-v1" | "results-v1";

function pathOf(shelf: Shelf, key: string): string {
  return join(process.env.JUKEGEN_CACHE_DIR || envPaths("jukegen", { suffix: "" }).cache, shelf, sha256(key));
}

/** The cache only saves time, so no fault in it may fail a build. */
function ifPossible<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** An entry is the digest of its content and then the content, so a damaged one reads as absent. */
export function readCache(shelf: Shelf, key: string): Buffer | undefined {
  const entry = ifPossible(() => readFileSync(pathOf(shelf, key)));
  const content = entry?.subarray(64);
  return content && entry?.toString("latin1", 0, 64) === sha256(content) ? content : undefined;
}

export function writeCache(shelf: Shelf, key: string, content: Uint8Array): void {
  const path = pathOf(shelf, key);
  const draft = `${path}.${randomUUID()}`;
  const written = ifPossible(() => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, Buffer.concat([Buffer.from(sha256(content)), content]));
    renameSync(draft, path);
    return true;
  });
  if (!written) ifPossible(() => unlinkSync(draft));
}
