import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shared.js";

/** The text of each code block of one language on a page, such as `codeBlocks("docs/crds.md", "ts")`. */
export function codeBlocks(page, language) {
  const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  const found = blocks.filter(([, tag]) => tag === language).map(([, , text]) => text);
  if (found.length === 0) throw new Error(`${page} has no ${language} block`);
  return found;
}
