import { statSync } from "node:fs";
import { attempt, type Diagnostic, failure, tapped } from "../support/diagnostics.js";
import { fileKey, isUrl } from "./references.js";
import type { ReadRequest } from "./request.js";
import { readPath } from "./sources/files.js";
import type { Content } from "./sources/source.js";

/** The bytes of a file that a document refers to, or why there are none. */
export async function readReferred(name: string, request: ReadRequest): Promise<Content | Diagnostic | undefined> {
  const [report, problems] = tapped();
  const content = await attempt(report, async () => {
    if (isUrl(name)) {
      const { readUrl } = await import("./sources/remote.js");
      // The query stays in the name: it tells files apart, and a document wrote it, not the user.
      return {
        ...(await readUrl({ source: withLogin(name, request), base: "." }, request, new URL(name).origin)),
        name,
      };
    }
    // A document must not make us wait on a pipe, or read a whole folder.
    if (!isFile(fileKey(name)))
      throw failure({ code: "unreadable-input", message: "is not a file", at: { file: name } });
    return (await readPath({ source: name, base: "." }, report))[0];
  });
  return content ?? problems[0];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The user and password of an input go with the other files of its origin. */
function withLogin(address: string, { input }: ReadRequest): string {
  const url = new URL(address);
  const urls = input.filter(({ source }) => isUrl(source) && URL.canParse(source)).map(({ source }) => new URL(source));
  const { username = "", password = "" } = urls.find(({ origin }) => origin === url.origin) ?? {};
  return Object.assign(url, { username, password }).href;
}
