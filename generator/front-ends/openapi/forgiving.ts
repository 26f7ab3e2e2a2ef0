import type { Code } from "../../support/codes.js";
import type { Origin, Report } from "../../support/diagnostics.js";

/** After each of these, reading goes on as if the keyword were not there. */
const FLAWED_KEYWORD = new Set<Code>(["malformed-schema", "unknown-type"]);

/** Makes a flawed keyword a warning in a plain document, since those who use one can seldom have it corrected. */
export function forgiving(report: Report, isPlain: (at: Origin) => boolean): Report {
  return (found) => {
    if (!FLAWED_KEYWORD.has(found.code) || !found.at || !isPlain(found.at)) return report(found);
    const hint = `${found.hint} If the document is not yours, --overlay can do that.`;
    report({ ...found, severity: "warning", message: `${found.message}, so it is ignored`, hint });
  };
}
