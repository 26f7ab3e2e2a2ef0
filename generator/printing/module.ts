import type { OutputFile } from "../support/output-file.js";

/** A printed file, with what it imports: paths in the output, ending in `.ts`, and npm specifiers. */
export interface Module extends OutputFile {
  readonly imports: readonly string[];
}
