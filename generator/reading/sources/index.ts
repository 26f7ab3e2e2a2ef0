import { attempt, isError, type Report } from "../../support/diagnostics.js";
import { type ReadRequest, type JobInput, locate } from "../request.js";
import { readPath } from "./files.js";
import { kindOf, withoutCredentials } from "./input-kind.js";
import { checkPin, type Content, readStream, type Source, type Sources } from "./source.js";

const STDIN = "<stdin>";

/** Makes the function that reads the targets of one run. Standard input comes only once, and they share it. */
export function sourceReader(): (request: ReadRequest, report: Report) => Promise<Sources> {
  let stdin: Promise<Buffer> | undefined;

  async function contentsOf(input: JobInput, request: ReadRequest, report: Report): Promise<Content[]> {
    switch (kindOf(input.source)) {
      case "stdin":
        return [{ name: STDIN, bytes: await (stdin ??= readStream(process.stdin, STDIN)), named: true }];
      case "url":
        return [await (await import("./remote.js")).readUrl(input, request)];
      case "release":
        return [await (await import("./remote.js")).readRelease(input, request)];
      case "cluster":
        return (await import("./cluster/index.js")).readCluster(
          input.source,
          request.options ?? { include: [], exclude: [] },
          report,
        );
      case "path":
        return readPath(input, report, request.onHidden);
    }
  }

  async function readAll(inputs: readonly JobInput[], request: ReadRequest, report: Report): Promise<Source[]> {
    const sources: Source[] = [];
    for (const input of inputs) {
      await attempt(report, async () => {
        const contents = await contentsOf(input, request, report);
        const name = nameOf(input);
        if (input.sha256 !== undefined) checkPin(contents, input.sha256, name);
        for (const content of contents) sources.push({ ...content, name: distinctName(content, sources), input: name });
      });
    }
    return sources;
  }

  return async (request, report) => {
    let complete = true;
    const note: Report = (diagnostic) => {
      complete &&= !isError(diagnostic);
      report(diagnostic);
    };
    return {
      schemas: await readAll(request.input, request, note),
      docsFrom: await readAll(request.docsFrom, request, note),
      overlays: await readAll(request.overlay ?? [], request, note),
      complete,
    };
  };
}

/** Two URLs may differ only in their queries, which a name leaves out. */
function distinctName({ name, address }: Content, earlier: readonly Source[]): string {
  if (address === undefined) return name;
  const same = earlier.find((other) => other.address === address);
  const isTaken = earlier.some((other) => other.name === name);
  return same?.name ?? (isTaken ? `${name}?(input ${earlier.length + 1})` : name);
}

function nameOf({ source, base }: JobInput): string {
  const kind = kindOf(source);
  if (kind === "path") return locate(base, source);
  return kind === "stdin" ? STDIN : kind === "url" ? withoutCredentials(source) : source;
}
