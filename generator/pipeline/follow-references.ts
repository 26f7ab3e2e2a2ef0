import type { Referred } from "../front-ends/front-end.js";
import { mayRefer, REFERRED_FILES } from "../front-ends/index.js";
import type { Document } from "../reading/document.js";
import { parseSources } from "../reading/parsing/index.js";
import { fileKey, referredFile, survey } from "../reading/references.js";
import type { Content } from "../reading/sources/source.js";
import { type Diagnostic, isError, tapped } from "../support/diagnostics.js";

export type ReadReferred = (name: string) => Promise<Content | Diagnostic | undefined>;

/**
 * Reads the files that documents refer to, at any distance. One that cannot be read is no fault yet, since what refers to
 * it may be left out.
 */
export async function followReferences(inputs: readonly Document[], read: ReadReferred): Promise<Referred> {
  const referring = inputs.filter(mayRefer);
  const referred = new Map<string, Document | Diagnostic | undefined>();
  const known = new Set(referring.map(({ origin }) => fileKey(origin.file)));
  // The loop sees what it adds.
  for (const { value, origin } of referring) {
    for (const ref of survey(value).refs) {
      const name = ref.startsWith("#") ? undefined : referredFile(origin.file, ref);
      if (name === undefined || known.has(fileKey(name))) continue;
      known.add(fileKey(name));
      const content = await read(name);
      const found = content && "bytes" in content ? await parse(content) : content;
      referred.set(fileKey(name), found);
      if (found && "value" in found) referring.push(found);
    }
  }
  return referred;
}

async function parse(content: Content): Promise<Document | Diagnostic | undefined> {
  const [report, problems] = tapped();
  const [document] = await parseSources([{ ...content, input: content.name }], report, REFERRED_FILES);
  return document ?? problems.find(isError);
}
