import type { Referred } from "../front-ends/front-end.js";
import { mayRefer, REFERRED_FILES } from "../front-ends/index.js";
import type { Document } from "../reading/document.js";
import { parseSources } from "../reading/parsing/index.js";
import { fileKey, fileKeysOf, referredFile, survey } from "../reading/references.js";
import type { Content } from "../reading/sources/source.js";
import { type Diagnostic, isError, tapped } from "../support/diagnostics.js";

export type ReadReferred = (name: string) => Promise<Content | Diagnostic | undefined>;

/**
 * Reads the files that documents refer to, at any distance. One that cannot be read is no error yet, since what refers to
 * it may be left out.
 */
export async function followReferences(inputs: readonly Document[], read: ReadReferred): Promise<Referred> {
  const referring = inputs.filter(mayRefer);
  const referred = new Map<string, Document | Diagnostic | undefined>();
  const known = new Map(referring.flatMap((input) => fileKeysOf(input).map((key) => [key, input] as const)));
  // The loop sees what it adds.
  for (const document of referring) {
    for (const ref of survey(document.value).refs) {
      const name = ref.startsWith("#") ? undefined : referredFile(document, ref);
      if (name === undefined || known.has(fileKey(name)) || referred.has(fileKey(name))) continue;
      const content = await read(name);
      // A redirect may end at a document that is already here.
      const same = content && "bytes" in content ? known.get(content.address ?? "") : undefined;
      const found = same ?? (content && "bytes" in content ? await parse(content) : content);
      referred.set(fileKey(name), found);
      if (same || !found || !("value" in found)) continue;
      referring.push(found);
      for (const key of fileKeysOf(found)) known.set(key, found);
    }
  }
  return referred;
}

async function parse(content: Content): Promise<Document | Diagnostic | undefined> {
  const [report, problems] = tapped();
  const [document] = await parseSources([{ ...content, input: content.name }], report, REFERRED_FILES);
  return document ?? problems.find(isError);
}
