import { createHash } from "node:crypto";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** A short tag that tells texts apart in a name or a path. */
export function digest(text: string, length: number = 8): string {
  return sha256(text).slice(0, length);
}
