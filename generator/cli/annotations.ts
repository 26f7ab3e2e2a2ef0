import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import type { Finding } from "../manifests/problem.js";
import { once } from "../support/once.js";
import { oneLine } from "./text.js";

const COMMANDS = { problem: "error", warning: "warning", skipped: "notice" } as const;

/** Makes the function that writes a finding and its sentence as a command of a GitHub workflow. */
export function annotator(): (finding: Finding, sentence: string) => string {
  const root = repositoryOf(resolve("."));
  const charts = once(chartsBelow);
  const escape = (text: string, marks: RegExp): string => oneLine(text.replace(marks, encodeURIComponent));

  /** GitHub wants a path from the root of the repository, whatever the step's working directory is. */
  function pathOf({ file, isTemplate }: Finding): string {
    const [chart = "", ...rest] = file.split("/");
    const folder = isTemplate && !existsSync(file) ? charts().get(chart) : undefined;
    const path = relative(root, folder === undefined ? file : join(folder, ...rest));
    return path.split(sep)[0] === ".." || isAbsolute(path) ? file : path.replaceAll(sep, "/");
  }

  return (finding, sentence) => {
    const { level, file, line, column, reason } = finding;
    const isFile = !/^(<stdin>$|$|\w{2,}:)/.test(file);
    const place = isFile ? `file=${escape(pathOf(finding), /[%\r\n:,]/g)},line=${line},col=${column},` : "";
    const text = isFile || !file ? sentence : `${file}:${line}:${column}: ${sentence}`;
    return `::${COMMANDS[level]} ${place}title=${reason}::${escape(text, /[%\r\n]/g)}`;
  };
}

function repositoryOf(start: string): string {
  const workspace = resolve(process.env.GITHUB_WORKSPACE ?? start);
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git")) || (process.env.GITHUB_WORKSPACE && folder === workspace)) return folder;
  }
  return workspace;
}

/** The folder of each chart, by the name that Helm calls it. Of two with one name, the nearer counts. */
function chartsBelow(): Map<string, string> {
  const files = globSync("**/Chart.yaml", { deep: 5, ignore: ["**/node_modules"] });
  const nameIn = (file: string): string => /^name: *["']?([\w.-]+)/m.exec(readFileSync(file, "utf8"))?.[1] ?? "";
  return new Map(files.sort((a, b) => b.length - a.length).map((file) => [nameIn(file), dirname(file)]));
}
