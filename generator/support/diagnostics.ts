import type { Code } from "./codes.js";

/** A place in an input. */
export interface Origin {
  /** The input as the user would name it: a path, or a URL without its credentials. */
  readonly file: string;
  /** Counted from 1, and set only where the file holds several documents. */
  readonly document?: number | undefined;
  /** A JSON pointer into the document. */
  readonly pointer?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

export interface Diagnostic {
  /** An error stops the run before anything is written. A note only informs. */
  readonly severity: "error" | "warning" | "note";
  /** A stable name for the kind of problem, such as `dangling-ref`. */
  readonly code: Code;
  readonly message: string;
  readonly at?: Origin | undefined;
  /** The way out. */
  readonly hint?: string | undefined;
  /** It is given only by the run that removes the output's module or folder of this name. */
  readonly ifRemoved?: string | undefined;
}

/** Stages report and carry on, so that one run shows all of its problems. */
export type Report = (diagnostic: Diagnostic) => void;

/** Says what a long run is doing. */
export type Progress = (activity: string) => void;

/** A report that keeps what it is told in a list, and also passes it on. */
export function tapped(next?: Report): [report: Report, found: readonly Diagnostic[]] {
  const found: Diagnostic[] = [];
  const report: Report = (diagnostic) => {
    found.push(diagnostic);
    next?.(diagnostic);
  };
  return [report, found];
}

const BRAND = Symbol.for("jukegen.CodegenError");

/** The one error that `generate` throws. */
export class CodegenError extends Error {
  override readonly name = "CodegenError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[], options?: { readonly cause: unknown }) {
    // A run that fails removes nothing.
    const given = diagnostics.filter(({ ifRemoved }) => ifRemoved === undefined);
    super(given.map(describe).join("\n"), options);
    this.diagnostics = given;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** It is one error, whichever of the package's bundles threw it. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && BRAND in value;
  }
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}

/** To be thrown where a step cannot carry on. `attempt` turns it back into a report. */
export function failure(problem: Omit<Diagnostic, "severity">): CodegenError {
  return new CodegenError([{ severity: "error", ...problem }]);
}

/** Runs one step of several, so that its failure is reported and does not hide those of the rest. */
export async function attempt<T>(report: Report, step: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof CodegenError)) throw error;
    for (const diagnostic of error.diagnostics) report(diagnostic);
    return undefined;
  }
}

/** Anything else that is thrown is a bug of ours, and is kept as the cause. */
export function asCodegenError(error: unknown): CodegenError {
  if (error instanceof CodegenError) return error;
  const hint = "This is a bug in jukegen. Run the command with NODE_DEBUG=jukegen to see where.";
  return new CodegenError([{ severity: "error", code: "internal", message: String(error), hint }], { cause: error });
}

/** The place of a child of the value at `origin`. */
export function inside(origin: Origin, ...keys: readonly (string | number)[]): Origin {
  let pointer = origin.pointer ?? "";
  for (const key of keys) pointer += `/${String(key).replace(/[~/]/g, (char) => (char === "~" ? "~0" : "~1"))}`;
  return { file: origin.file, document: origin.document, pointer };
}

export function describePlace({ file, document, pointer, line, column }: Origin): string {
  const position = [file, line, column].filter((part) => part !== undefined).join(":");
  return position + (document === undefined ? "" : ` (document ${document})`) + (pointer ? ` at ${pointer}` : "");
}

export function describe({ severity, message, at, hint }: Diagnostic): string {
  return `${severity}: ${at ? `${describePlace(at)}: ` : ""}${message}${hint ? `\n  ${hint}` : ""}`;
}
