import { BANNER } from "../support/banner.js";
import { sortBy } from "../support/collections.js";
import type { OutputFile } from "../support/output-file.js";
import { type OutputFolder, parentOf } from "./output-folder.js";
import { hasBanner } from "./ownership.js";
import { ATTRIBUTES } from "./record.js";

/** GitHub reads the first attribute, and GitLab either. */
const TEXT = `# ${BANNER}\n* linguist-generated gitlab-generated\n`;

/** Adds the files that make a code review fold `_runtime` and `_schemas`, unless the user has put one there. */
export function withAttributes(files: readonly OutputFile[], folder: OutputFolder): OutputFile[] {
  const wanted = ATTRIBUTES.filter((path) => {
    const prefix = `${parentOf(path)}/`;
    if (!files.some((file) => file.path.startsWith(prefix))) return false;
    const { text, obstacle } = folder.look(path);
    return !obstacle && (!text || hasBanner(text));
  });
  return sortBy([...files, ...wanted.map((path) => ({ path, text: TEXT }))], ({ path }) => path);
}
