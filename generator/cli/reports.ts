import type { Verdict } from "../manifests/job.js";
import type { Finding, Problem } from "../manifests/problem.js";
import { type Colours, oneLine, plural } from "./text.js";

/** `colours` is given only on a terminal. */
type Format = (verdict: Verdict, colours: Colours | undefined) => string[];

/** What `--output` chooses from. Each gives the lines for standard output. */
export const FORMATS: Readonly<Record<"text" | "json" | "github", Format>> = {
  text: ({ findings }, colours) => findings.map((finding) => (colours ? withSource(finding, colours) : plain(finding))),
  json: ({ findings, tally }) => [asJson({ checked: tally.checked, problems: findings.map(({ problem }) => problem) })],
  github: ({ findings }) => findings.map(({ problem }) => annotation(problem)),
};

function placeOf({ file, line, column }: Problem): string {
  // A workflow takes a line that starts with two colons for a command.
  return `${oneLine(file).replace(/^\s*::/, "./$&")}:${line}:${column}`;
}

function subjectOf({ kind, name }: Problem): string {
  return [kind, name && JSON.stringify(name)].filter(Boolean).join(" ");
}

function sentenceOf(problem: Problem): string {
  const { field, message } = problem;
  return [subjectOf(problem), field === "<nil>" ? "" : field, message].filter(Boolean).join(": ");
}

function plain({ problem }: Finding): string {
  return `${placeOf(problem)}: ${oneLine(sentenceOf(problem))}`;
}

const EXCERPT = { before: 60, after: 60 };

function withSource({ problem, source }: Finding, { bold, dim, red }: Colours): string {
  const { line, column } = problem;
  const heading = `${bold(placeOf(problem))}: ${oneLine(sentenceOf(problem))}`;
  if (!source) return heading;
  const shown = (start: number, end: number): string => oneLine(source.slice(start, end).replaceAll("\t", " "));
  const before = shown(Math.max(0, column - 1 - EXCERPT.before), column - 1);
  const gutter = String(line).padStart(5);
  return [
    heading,
    `${dim(`${gutter} |`)} ${before}${shown(column - 1, column - 1 + EXCERPT.after)}`,
    `${dim(`${" ".repeat(gutter.length)} |`)} ${" ".repeat(before.length)}${red("^")}`,
  ].join("\n");
}

/** The same JSON, with an escape for whatever a terminal or a workflow would act on. */
function asJson(value: object): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function annotation(problem: Problem): string {
  const { file, line, column, reason } = problem;
  const escape = (text: string, marks: RegExp): string => oneLine(text.replace(marks, encodeURIComponent));
  const place = `file=${escape(file, /[%\r\n:,]/g)},line=${line},col=${column}`;
  return `::error ${place},title=${reason}::${escape(sentenceOf(problem), /[%\r\n]/g)}`;
}

/** The closing line. */
export function summaryOf({ findings, tally }: Verdict, { green, red }: Colours): string {
  const { checked, updates, skippedFiles, withoutSchema } = tally;
  const skipped = [
    skippedFiles > 0 && `${plural(skippedFiles, "file")} without manifests`,
    withoutSchema > 0 && `${plural(withoutSchema, "object")} without a schema`,
  ].filter(Boolean);
  const result = findings.length === 0 ? green("No problems") : red(plural(findings.length, "problem"));
  const counts = [
    `${plural(checked, "object")} checked`,
    updates > 0 && `${updates} as ${updates === 1 ? "an update" : "updates"}`,
    skipped.length > 0 && `${skipped.join(" and ")} skipped`,
  ];
  return `${result}: ${counts.filter(Boolean).join(", ")}`;
}
