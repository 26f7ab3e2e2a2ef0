import type { Reason } from "../../templates/_runtime/validation/error.js";
import type { WarningReason } from "../support/codes.js";
import type { Diagnostic } from "../support/diagnostics.js";

/** An object or a file. Text that is not known is empty. */
interface Subject {
  readonly file: string;
  /** Counted from 1. What concerns a whole file is at its start. */
  readonly line: number;
  readonly apiVersion: string;
  readonly kind: string;
  readonly name: string;
}

interface Remark extends Subject {
  /** Counted from 1. */
  readonly column: number;
  readonly field: string;
  readonly message: string;
}

/** One thing that is wrong, as `--output json` prints it. */
export interface Problem extends Remark {
  /** The API server's reason, or one for a mistake that is found before the server is asked. */
  readonly reason: Reason | "DuplicateField" | "UnknownKind" | "BadFile" | "NothingChecked";
}

/** Something that the server takes and that deserves a look, as `--output json` prints it. */
export interface ManifestWarning extends Remark {
  readonly reason: WarningReason;
}

/** An object or a file that was not checked, as `--output json` prints it. */
export interface Skipped extends Subject {
  readonly reason:
    | "UnknownKind"
    | "ExcludedKind"
    | "ExcludedFile"
    | "Encrypted"
    | "NotApplied"
    | "NoManifest"
    | "Hidden"
    | "PartlyChecked";
}

type Label =
  | { readonly level: "problem"; readonly reason: Problem["reason"] }
  | {
      readonly level: "warning";
      readonly reason: ManifestWarning["reason"];
      /** What a stage of the generator said, if the warning comes from one. */
      readonly diagnostic?: Diagnostic;
    }
  | { readonly level: "skipped"; readonly reason: Skipped["reason"] };

/** What there is to say of an object, before it has a place. Its path starts at the object. */
export type Note = Label & Pick<Remark, "field" | "message"> & { readonly path: readonly (string | number)[] };

export type Finding = Label &
  Remark & {
    /** The line as it is written, if it is known to hold no secret. */
    readonly source?: string | undefined;
    /** Whether `file` is Helm's name for a template, which starts with the name of its chart. */
    readonly isTemplate?: boolean;
  };

export function isProblem({ level }: Label): boolean {
  return level === "problem";
}

/** Equal for two notes that say the same. */
export function keyOf({ field, message }: Note): string {
  return `${field}\n${message}`;
}

export interface Counts {
  /** The objects that were judged. */
  checked: number;
  /** Of those, the ones that were judged as updates. */
  updates: number;
  /** The problems and warnings that a `# jukegen-ignore` took away. */
  waived: number;
}

export interface Lists {
  /** Empty only if all that was checked passed, and there was something to check. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly ManifestWarning[];
  readonly skipped: readonly Skipped[];
}

/** The keys that a problem and a warning share, and no others. */
export function remarkOf<R>(found: Remark & { readonly reason: R }): Remark & { readonly reason: R } {
  const { file, line, column, apiVersion, kind, name, field, reason, message } = found;
  return { file, line, column, apiVersion, kind, name, field, reason, message };
}

export function listsOf(findings: readonly Finding[]): Lists {
  return {
    problems: findings.filter((found) => found.level === "problem").map((found) => remarkOf(found)),
    warnings: findings.filter((found) => found.level === "warning").map((found) => remarkOf(found)),
    skipped: findings
      .filter((found) => found.level === "skipped")
      .map(({ file, line, apiVersion, kind, name, reason }) => ({ file, line, apiVersion, kind, name, reason })),
  };
}

/** A finding about a file, and no one object in it. */
export function ofFile(label: Label, { at, message, hint }: Pick<Diagnostic, "at" | "message" | "hint">): Finding {
  const { file = "", line = 1, column = 1 } = at ?? {};
  const subject = { file, line, column, apiVersion: "", kind: "", name: "", field: "" };
  return { ...label, ...subject, message: hint ? `${message}. ${hint}` : message };
}
