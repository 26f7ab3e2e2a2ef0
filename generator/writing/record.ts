import { failure } from "../support/diagnostics.js";

/**
 * The list of the files that we wrote, kept in the output folder and committed with it. It holds paths alone, one a
 * line, so that it changes and conflicts as seldom as possible.
 */
export const RECORD = ".jukegen-files";

/** The only hidden files that the record may list. */
export const ATTRIBUTES: readonly string[] = ["_runtime/.gitattributes", "_schemas/.gitattributes"];

const VERSION = 1;
const HEADER = `# jukegen file list, format ${VERSION}. These files are generated. Keep this list with them.`;
const COMMENT_OR_CONFLICT_MARKER = /^(#|[<|=>]{7}|$)/;

export function printRecord(paths: Iterable<string>): string {
  return [HEADER, ...[...new Set(paths)].sort(), ""].join("\n");
}

export interface ParsedRecord {
  /** After a merge conflict these are the paths of both sides, and the folder may well hold the files of both. */
  readonly paths: readonly string[];
  readonly hasHeader: boolean;
  readonly hasConflict: boolean;
}

export function parseRecord(text: string, file: string): ParsedRecord {
  const version = /# jukegen file list, format (\d+)/.exec(text)?.[1];
  if (Number(version) > VERSION) {
    const message = `has format ${version}, and this jukegen reads only format ${VERSION}`;
    throw failure({ code: "newer-record", message, at: { file }, hint: "Upgrade jukegen." });
  }
  const lines = text.split("\n").map((line) => line.trim());
  const paths = [...new Set(lines.filter((line) => !COMMENT_OR_CONFLICT_MARKER.test(line)))];
  return { paths, hasHeader: version !== undefined, hasConflict: /^={7}/m.test(text) };
}

/** Whether a path stays inside its folder on every system, and is neither hidden nor read as a comment in the record. */
export function isInside(path: string): boolean {
  return ATTRIBUTES.includes(path) || !/(^|\/)(\.|\/|$)|[\\:\p{Cc}]|^[#<|=>\s]|\s$/u.test(path);
}
