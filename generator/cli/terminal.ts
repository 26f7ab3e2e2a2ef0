import { debuglog } from "node:util";
import type { Job } from "../config/job.js";
import type { Outcome } from "../pipeline/all-targets.js";
import { type CodegenError, describe, type Diagnostic, isError } from "../support/diagnostics.js";
import { isInteractive, oneLine, paint, plural, printable } from "./text.js";

const CLEAR_LINE = "\r\x1b[K";
const COLOURS = { error: "red", warning: "yellow", note: "cyan" } as const;

/** All that the command prints. The closing line goes to standard output, and the rest to standard error. */
export class Terminal {
  readonly #quiet: boolean;
  #showsProgress = false;

  constructor(quiet: boolean) {
    this.#quiet = quiet;
  }

  /** One line that is replaced as the run goes on and gone when it ends. A log never has it. */
  readonly progress = (activity: string): void => {
    const { stderr } = process;
    if (this.#quiet || !isInteractive(stderr)) return;
    stderr.write(CLEAR_LINE + paint(stderr).dim(`${printable(activity)}...`.slice(0, (stderr.columns || 80) - 1)));
    this.#showsProgress = true;
  };

  say(line: string, stream: NodeJS.WriteStream = process.stdout): void {
    if (!this.#quiet) stream.write(`${line}\n`);
  }

  succeeded({ plans, diagnostics }: Outcome, jobs: readonly Job[], milliseconds: number): void {
    this.print(diagnostics);
    const total = (key: "files" | "writes" | "removals"): number =>
      plans.reduce((sum, plan) => sum + plan[key].length, 0);
    const [files, written, removed] = [total("files"), total("writes"), total("removals")];
    const folders = printable([...new Set(jobs.map(({ out }) => out))].join(", "));
    const time = milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
    const rest = [files > written && `${files - written} unchanged`, removed > 0 && `${removed} removed`].filter(
      Boolean,
    );
    const { green } = paint(process.stdout);
    const onlyRecord = written + removed === 0 && plans.some(({ record }) => record);
    const what = onlyRecord ? "the list of files" : plural(written, "file");
    this.say(
      written + removed === 0 && !onlyRecord
        ? `${green("Up to date:")} ${plural(files, "file")} in ${folders}, checked in ${time}`
        : `${green("Wrote")} ${what} to ${folders}${rest.length > 0 ? ` (${rest.join(", ")})` : ""} in ${time}`,
    );
  }

  failed({ diagnostics, cause }: CodegenError): void {
    this.print(diagnostics);
    if (cause) debuglog("jukegen")("%O", cause);
    const errors = diagnostics.filter(isError).length;
    if (errors > 1 && !this.#quiet && diagnostics.at(-1)?.code !== "drift") process.stderr.write(`${errors} errors\n`);
  }

  print(diagnostics: readonly Diagnostic[]): void {
    const colours = paint(process.stderr);
    const lines = diagnostics
      .filter(({ severity }) => !(this.#quiet && severity === "note"))
      .map((diagnostic) => ({
        ...diagnostic,
        at: diagnostic.at && { ...diagnostic.at, file: oneLine(diagnostic.at.file) },
      }))
      .map(
        (diagnostic) => `${printable(describe(diagnostic)).replace(/^\w+:/, colours[COLOURS[diagnostic.severity]])}\n`,
      );
    process.stderr.write((this.#showsProgress ? CLEAR_LINE : "") + [...new Set(lines)].join(""));
    this.#showsProgress = false;
  }
}
