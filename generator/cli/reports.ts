import type { Verdict } from "../manifests/job.js";
import { type Finding, listsOf, type Skipped } from "../manifests/problem.js";
import { groupBy } from "../support/collections.js";
import { annotator } from "./annotations.js";
import { type Colours, oneLine, plural } from "./text.js";

/** `colours` is given only on a terminal. */
type Format = (verdict: Verdict, colours: Colours | undefined) => string[];

/** What `--output` chooses from. Each gives the lines for standard output. */
export const FORMATS: Readonly<Record<"text" | "json" | "github", Format>> = {
  text: ({ findings }, colours) => findings.map((finding) => (colours ? withSource(finding, colours) : plain(finding))),
  json: ({ findings, counts }) => [asJson({ checked: counts.checked, ...listsOf(findings) })],
  github: ({ findings }) => {
    const annotate = annotator();
    return findings.map((found) => annotate(found, (found.level === "skipped" ? "skipped: " : "") + sentenceOf(found)));
  },
};

function placeOf({ file, line, column }: Finding): string {
  // A workflow takes a line that starts with two colons for a command.
  return `${oneLine((file || "codegen").replace(/^\s*::/, "./$&"))}:${line}:${column}`;
}

function sentenceOf({ kind, name, field, message }: Finding): string {
  const subject = [kind, name && JSON.stringify(name)].filter(Boolean).join(" ");
  return [subject, field === "<nil>" ? "" : field, message].filter(Boolean).join(": ");
}

function plain(finding: Finding, place = placeOf(finding), label = `${finding.level}: `): string {
  return `${place}: ${finding.level === "problem" ? "" : label}${oneLine(sentenceOf(finding))}`;
}

const EXCERPT = { before: 60, after: 60 };

function withSource(finding: Finding, { bold, dim, red, yellow }: Colours): string {
  const { level, line, column, source } = finding;
  if (level === "skipped") return dim(plain(finding));
  const heading = plain(finding, bold(placeOf(finding)), yellow("warning: "));
  if (!source) return heading;
  const shown = (start: number, end: number): string => oneLine(source.slice(start, end).replaceAll("\t", " "));
  const before = shown(Math.max(0, column - 1 - EXCERPT.before), column - 1);
  const gutter = String(line).padStart(5);
  return [
    heading,
    `${dim(`${gutter} |`)} ${before}${shown(column - 1, column - 1 + EXCERPT.after)}`,
    `${dim(`${" ".repeat(gutter.length)} |`)} ${" ".repeat(before.length)}${(level === "problem" ? red : yellow)("^")}`,
  ].join("\n");
}

/** The same JSON, with an escape for whatever a terminal or a workflow would act on. */
function asJson(value: object): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const SKIPPED: Readonly<Record<Skipped["reason"], (count: number) => string>> = {
  NoManifest: (count) => `${plural(count, "file")} without manifests`,
  UnknownKind: (count) => `${plural(count, "object")} without a schema`,
  ExcludedFile: (count) => plural(count, "excluded file"),
  ExcludedKind: (count) => plural(count, "excluded object"),
  Encrypted: (count) => plural(count, "encrypted object"),
  Hidden: (count) => plural(count, "hidden path"),
  PartlyChecked: (count) => `some rules of ${plural(count, "object")}`,
  NotApplied: (count) => `${plural(count, "document")} for tools`,
};

/** The closing line. */
export function summaryOf({ ok, findings, counts }: Verdict, { green, red }: Colours): string {
  const { checked, updates, waived } = counts;
  const byLevel = groupBy(findings, ({ level }) => level);
  const [problems = [], warnings = [], skipped = []] = ["problem", "warning", "skipped"].map((key) => byLevel.get(key));
  const byReason = groupBy(skipped, ({ reason }) => reason);
  const skips = Object.entries(SKIPPED).flatMap(([reason, say]) => {
    const count = byReason.get(reason)?.length;
    return count ? [say(count)] : [];
  });
  const result = [
    problems.length === 0 ? "No problems" : plural(problems.length, "problem"),
    warnings.length > 0 &&
      plural(warnings.length, "warning") + (ok || problems.length > 0 ? "" : " with --fail-on-warnings"),
  ];
  const details = [
    `${plural(checked, "object")} checked`,
    updates > 0 && `${updates} as ${updates === 1 ? "an update" : "updates"}`,
    skips.length > 0 && `${skips.join(" and ")} skipped`,
    waived > 0 && `${plural(waived, "finding")} waived`,
  ];
  return `${(ok ? green : red)(result.filter(Boolean).join(", "))}: ${details.filter(Boolean).join(", ")}`;
}
