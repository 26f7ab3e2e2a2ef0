import { type Diagnostic, failure } from "../../support/diagnostics.js";
import { sha256 } from "../../support/digest.js";
import { errorCode } from "../../support/system-errors.js";
import { LIMITS, pastLimit } from "../limits.js";

/** The bytes of one file, download or answer from a cluster, not yet parsed. */
export interface Content {
  /** As the user would name it, and without credentials. */
  readonly name: string;
  /** The URL that a download came from, after redirects. It is never shown, since its query may be a secret. */
  readonly address?: string | undefined;
  readonly bytes: Buffer;
  /** Whether the user named it. One that was only found in a folder or by a glob may be no schema at all. */
  readonly named: boolean;
  readonly jujuVersion?: string | undefined;
  /** Globs of `exclude` that may match nothing here only because a cluster was not asked for what they name. */
  readonly soundGlobs?: readonly string[] | undefined;
  /** Puts a fresh download in the cache. */
  readonly keep?: (() => void) | undefined;
}

export interface Source extends Content {
  /** The input that it came from, without credentials. */
  readonly input: string;
}

/** Everything that one target reads. */
export interface Sources {
  readonly schemas: readonly Source[];
  readonly docsFrom: readonly Source[];
  readonly overlays?: readonly Source[];
  /** False if an input could not be read. */
  readonly complete: boolean;
}

/** Puts the fresh downloads in the cache. Only what has proved to be a schema is kept, never a proxy's login page. */
export function keepDownloads({ schemas, docsFrom, overlays = [] }: Sources): void {
  for (const { keep } of [...schemas, ...docsFrom, ...overlays]) keep?.();
}

/** Whether this is a warning that a glob matches nothing, about one that has already done its work in the reading. */
export function isAboutSoundGlob({ code, message }: Diagnostic, { schemas }: Sources): boolean {
  const isMeant = (glob: string): boolean => message.startsWith(`exclude ${JSON.stringify(glob)} `);
  return code === "unmatched-glob" && schemas.some(({ soundGlobs }) => soundGlobs?.some(isMeant));
}

export async function readStream(stream: AsyncIterable<Uint8Array>, file: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > LIMITS.bytes) throw pastLimit("bytes", { file });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Whether an error says that nothing is at a path, and not that we may not look. */
export function leadsNowhere(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR", "ELOOP"].includes(String(errorCode(error)));
}

export function matchesPin(bytes: Buffer, pin: string | undefined): boolean {
  return pin === undefined || sha256(bytes) === pin.toLowerCase();
}

export function checkPin(contents: readonly Content[], pin: string, file: string): void {
  const [only] = contents;
  if (!only?.named) {
    const hint = "Name each file with its own sha256, or leave it out.";
    throw failure({ code: "bad-pin", message: "only a single file or download can have a sha256", at: { file }, hint });
  }
  if (matchesPin(only.bytes, pin)) return;
  const message = `has the sha256 ${sha256(only.bytes)}, but is pinned to ${pin}`;
  throw failure({
    code: "sha256-mismatch",
    message,
    at: { file },
    hint: "If you trust the change, pin the new digest.",
  });
}
