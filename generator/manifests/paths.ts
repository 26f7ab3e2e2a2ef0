import { existsSync } from "node:fs";

/** Whether a path leaves files out. `!(a|b).yaml` is a glob that takes files in, and a file may be called `!a.yaml`. */
export function isExclusion(path: string): boolean {
  return /^![^(]/.test(path) && !existsSync(path);
}
