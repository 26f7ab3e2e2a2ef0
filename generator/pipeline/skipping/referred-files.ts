import type { ReadRequest } from "../../reading/request.js";
import type { Content } from "../../reading/sources/source.js";
import type { Diagnostic } from "../../support/diagnostics.js";
import { sha256 } from "../../support/digest.js";

/** A file's name, and the digest of its bytes and address or "" if it could not be read. */
export type Seen = readonly [name: string, digest: string];

/** Reads the files that documents refer to. Only parsing finds those, so a later run must be told which they were. */
export class ReferredFiles {
  readonly #read = new Map<string, Content | Diagnostic | undefined>();
  readonly #request: ReadRequest;
  readonly #onRead: (name: string) => void;

  constructor(requests: readonly [ReadRequest, ...ReadRequest[]], onRead: (name: string) => void) {
    const [first] = requests;
    this.#request = {
      ...first,
      input: requests.flatMap(({ input }) => input),
      refresh: requests.some(({ refresh }) => refresh),
    };
    this.#onRead = onRead;
  }

  readonly read = async (name: string): Promise<Content | Diagnostic | undefined> => {
    this.#onRead(name);
    if (!this.#read.has(name)) {
      const { readReferred } = await import("../../reading/referred.js");
      this.#read.set(name, await readReferred(name, this.#request));
    }
    return this.#read.get(name);
  };

  get seen(): Seen[] {
    return [...this.#read].map(([name, content]) => [name, digestOf(content)]);
  }

  async areUnchanged(before: readonly Seen[]): Promise<boolean> {
    for (const [name, digest] of before) if (digestOf(await this.read(name)) !== digest) return false;
    return true;
  }

  /** Puts fresh downloads in the cache. */
  keep(): void {
    for (const content of this.#read.values()) if (content && "keep" in content) content.keep?.();
  }
}

function digestOf(content: Content | Diagnostic | undefined): string {
  return content && "bytes" in content ? sha256(content.bytes) + sha256(content.address ?? "") : "";
}
