import {
  closeSync,
  constants,
  type Dirent,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { type CodegenError, failure } from "../support/diagnostics.js";
import { errorCode, reason } from "../support/system-errors.js";

export const STAGING_PREFIX = ".jukegen-staging-";

/** What lies at a path. With neither field, nothing does. */
export interface Entry {
  readonly text?: string;
  /** Something at the path, or on the way to it, that we never write over or through. */
  readonly obstacle?: { readonly path: string; readonly what: string };
}

/** An absolute path with its links resolved, whether or not it exists yet. */
export function realLocation(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realLocation(dirname(absolute)), basename(absolute));
  }
}

/** Git may check files out with CRLF, which makes them no less ours and no less current. */
export function toLf(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** A view of an output folder that looks at each path once, and never through a symbolic link inside it. */
export class OutputFolder {
  /** As the user would name it. */
  readonly name: string;
  readonly location: string;
  readonly #files = new Map<string, Entry>();
  readonly #folders = new Map<string, Entry | "present">();
  readonly #buffer = new Uint8Array(2 ** 16);

  constructor(name: string) {
    this.name = name;
    this.location = realLocation(name);
  }

  locate(path: string): string {
    return path ? this.location + sep + path : this.location;
  }

  nameOf(path: string): string {
    return join(this.name, path);
  }

  look(path: string): Entry {
    let entry = this.#files.get(path);
    if (!entry) this.#files.set(path, (entry = this.#inspect(path, "file", () => this.#read(path))));
    return entry;
  }

  /** Passes on a file's bytes, and says whether there was such a file. It is cheaper than `look`, and keeps nothing. */
  stream(path: string, take: (bytes: Uint8Array) => void): boolean {
    if (this.#lookAtFolder(parentOf(path)) !== "present") return false;
    let file: number | undefined;
    try {
      file = openSync(this.locate(path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      let size: number;
      do {
        size = readSync(file, this.#buffer, 0, this.#buffer.length, null);
        take(this.#buffer.subarray(0, size));
      } while (size === this.#buffer.length);
      return true;
    } catch {
      return false;
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  /** The folders of runs that are writing here now, or were killed while they did. */
  stagingFolders(): string[] {
    if (this.#lookAtFolder("") !== "present") return [];
    return this.list("").flatMap(({ name }) => (name.startsWith(STAGING_PREFIX) ? name : []));
  }

  list(path: string): Dirent[] {
    try {
      return readdirSync(this.locate(path), { withFileTypes: true });
    } catch (error) {
      throw this.unusable(path, "could not be read", error);
    }
  }

  #lookAtFolder(path: string): Entry | "present" {
    let entry = this.#folders.get(path);
    if (!entry) this.#folders.set(path, (entry = this.#inspect(path, "folder", () => "present" as const)));
    return entry;
  }

  #read(path: string): Entry {
    return { text: readFileSync(this.locate(path), "utf8") };
  }

  #inspect<T>(path: string, wanted: "file" | "folder", found: () => T): T | Entry {
    const parent = path ? this.#lookAtFolder(parentOf(path)) : "present";
    if (parent !== "present") return parent;
    try {
      const stats = lstatSync(this.locate(path));
      if (wanted === "file" ? stats.isFile() : stats.isDirectory()) return found();
      const what = stats.isSymbolicLink() ? "a symbolic link" : stats.isDirectory() ? "a folder" : "a file";
      return { obstacle: { path, what } };
    } catch (error) {
      if (errorCode(error) === "ENOENT") return {};
      throw this.unusable(path, "could not be read", error);
    }
  }

  unusable(path: string, message: string, error: unknown): CodegenError {
    const hint = "Check that the output folder can be read and written and that its disk has room, then run again.";
    return failure({
      code: "bad-output",
      message: `${message}: ${reason(error)}`,
      at: { file: this.nameOf(path) },
      hint,
    });
  }
}
