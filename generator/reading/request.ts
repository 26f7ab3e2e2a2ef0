import { isAbsolute, join } from "node:path";

/** One input to read. */
export interface JobInput {
  readonly source: string;
  readonly sha256?: string | undefined;
  /** The folder that a relative path or glob starts from. */
  readonly base: string;
}

/** What one target asks to have read, and how. */
export interface ReadRequest {
  readonly input: readonly JobInput[];
  readonly docsFrom: readonly JobInput[];
  readonly baseUrl: string;
  readonly refresh: boolean;
}

export function locate(base: string, path: string): string {
  return isAbsolute(path) ? path : join(base, path);
}
