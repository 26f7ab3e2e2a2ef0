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
  readonly code: string;
  readonly message: string;
  readonly at?: Origin | undefined;
  /** The way out. */
  readonly hint?: string | undefined;
}

/** Stages report and carry on, so that one run shows all of its problems. */
export type Report = (diagnostic: Diagnostic) => void;

/** The one error that `generate` throws. */
export class CodegenError extends Error {
  override readonly name = "CodegenError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(describe).join("\n"));
    this.diagnostics = diagnostics;
  }
}

/** The place of a child of the value at `origin`. */
export function inside(origin: Origin, ...keys: readonly (string | number)[]): Origin {
  let pointer = origin.pointer ?? "";
  for (const key of keys) pointer += `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
  return { file: origin.file, document: origin.document, pointer };
}

export function describePlace({ file, document, pointer, line, column }: Origin): string {
  const position = [file, line, column].filter((part) => part !== undefined).join(":");
  return position + (document === undefined ? "" : ` (document ${document})`) + (pointer ? ` at ${pointer}` : "");
}

export function describe({ severity, message, at, hint }: Diagnostic): string {
  return `${severity}: ${at ? `${describePlace(at)}: ` : ""}${message}${hint ? `\n  ${hint}` : ""}`;
}
