import { isAbsolute, join } from "node:path";

/** One input to read. */
export interface JobInput {
  readonly source: string;
  readonly sha256?: string | undefined;
  /** The folder that a relative path or glob starts from. */
  readonly base: string;
}

/** The globs that choose among the kinds. Empty lists mean everything. */
export interface Selection {
  readonly include: readonly string[];
  readonly exclude: readonly string[];
}

/** What one target asks to have read, and how. */
export interface ReadRequest {
  readonly input: readonly JobInput[];
  readonly docsFrom: readonly JobInput[];
  readonly overlay?: readonly JobInput[];
  readonly baseUrl: string;
  readonly refresh: boolean;
  /** A cluster is not asked for what these leave out. */
  readonly options?: Selection;
  /** Takes each hidden folder, and each hidden JSON or YAML file, that the reading of a folder passes over. */
  readonly onHidden?: (path: string) => void;
}

export function locate(base: string, path: string): string {
  return isAbsolute(path) ? path : join(base, path);
}

export function everyInput({ input, docsFrom, overlay = [] }: ReadRequest): JobInput[] {
  return [...input, ...docsFrom, ...overlay];
}
