import { attempt, type Diagnostic, type Report } from "../../../support/diagnostics.js";
import type { Selection } from "../../request.js";
import type { Content } from "../source.js";
import { crdContent, kindsByApi, listCrds } from "./crds.js";
import { ask, kubectl } from "./kubectl.js";
import { documentBesides } from "./published.js";
import { type Api, coversAll, mayReach } from "./selection.js";

const AT_ONCE = 6;

interface Discovery {
  readonly groups: readonly { readonly versions: readonly { readonly groupVersion: Api }[] }[];
}

/**
 * `cluster:` or `cluster:CONTEXT`. Custom kinds are read from their CRDs, since the OpenAPI that a server publishes for
 * them loses detail, and all other kinds from the OpenAPI 3 document of their group and version.
 */
export async function readCluster(source: string, { include, exclude }: Selection, report: Report): Promise<Content[]> {
  const { paths } = await ask<{ paths: object }>(source, "/openapi/v3", "paths");
  const [{ groups }, crds] = await Promise.all([ask<Discovery>(source, "/apis", "groups"), listCrds(source, report)]);
  const published = new Set(Object.keys(paths).flatMap((path) => /^apis\/([^/]+\/[^/]+)$/.exec(path)?.[1] ?? []));
  // An aggregated API that has been down since the server started is known only to discovery.
  const served = groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion));
  const all = [...new Set([...published, ...served])].sort();
  const crdKinds = kindsByApi(crds ?? []);

  async function documentAt(path: string): Promise<Content> {
    return { name: `${source} ${path}`, bytes: await kubectl(source, path), named: false };
  }

  async function read(api: Api): Promise<Content | undefined> {
    const [path, kinds] = [`/openapi/v3/apis/${api}`, crdKinds.get(api)];
    // Where CRDs cannot be listed, any API may have some.
    if (published.has(api) && (kinds || !crds)) {
      const rest = await documentBesides(kinds ?? new Set(), source, api);
      return rest && { name: `${source} ${path}`, bytes: Buffer.from(JSON.stringify(rest)), named: false };
    }
    if (published.has(api)) return documentAt(path);
    // The server publishes a new CRD a moment after it serves it.
    if (kinds) return undefined;
    await kubectl(source, `/apis/${api}`);
    const message = `${api} publishes no OpenAPI 3 document, so its kinds are not generated`;
    report({ severity: "warning", code: "unpublished-api", message, at: { file: source }, hint: wayOut(api) });
    return undefined;
  }

  // The core group is never down, and also holds the subresources of other groups, such as `policy/v1/Eviction`.
  const core = "api/v1" in paths ? [await documentAt("/openapi/v3/api/v1")] : [];
  const contents = [...(crds ?? []).map((crd) => crdContent(source, crd)), ...core];
  const wanted = all
    .filter((api) => include.length === 0 || include.some((glob) => mayReach(glob, api, all)))
    .filter((api) => !exclude.some((glob) => coversAll(glob, api)));
  for (let start = 0; start < wanted.length; start += AT_ONCE) {
    const batch = wanted.slice(start, start + AT_ONCE);
    const tryOne = (api: Api): Promise<Content | undefined> =>
      attempt(
        (problem) => report(unavailable(problem, api)),
        () => read(api),
      );
    for (const content of await Promise.all(batch.map(tryOne))) if (content) contents.push(content);
  }
  // What was not asked for cannot show that a glob of `exclude` is misspelt.
  const unasked = all.filter((api) => !wanted.includes(api));
  const soundGlobs = exclude.filter((glob) => unasked.some((api) => mayReach(glob, api, all)));
  return contents.map((content) => ({ ...content, soundGlobs }));
}

function wayOut(api: Api): string {
  return `To do without it, add --exclude ${api}, or name the groups that you need with --include.`;
}

function unavailable(problem: Diagnostic, api: Api): Diagnostic {
  return {
    ...problem,
    code: "api-unavailable",
    message: `${api} is unavailable: ${problem.message}`,
    hint: `${wayOut(api)}\n  ${problem.hint}`,
  };
}
