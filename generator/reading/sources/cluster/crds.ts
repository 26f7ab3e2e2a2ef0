import { CodegenError, type Report } from "../../../support/diagnostics.js";
import type { Content } from "../source.js";
import { ask } from "./kubectl.js";
import type { Api } from "./selection.js";

const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
/** Even a page of CRDs that each fill a whole etcd value stays below the size limit. */
const CRDS_PER_PAGE = 40;

export interface Crd {
  readonly metadata: { readonly name: string };
  readonly spec: {
    readonly group: string;
    readonly names: { readonly kind: string; readonly listKind?: string };
    readonly versions: readonly { readonly name: string }[];
  };
}

interface Page {
  readonly metadata: { readonly continue?: string };
  readonly items: readonly Crd[];
}

/** The installed CRDs. Many users may not list them, and then get nothing and a warning. */
export async function listCrds(source: string, report: Report): Promise<Crd[] | undefined> {
  const crds: Crd[] = [];
  try {
    let next = "";
    do {
      const path = `${CRDS}?limit=${CRDS_PER_PAGE}&continue=${encodeURIComponent(next)}`;
      const { items, metadata } = await ask<Page>(source, path, "items");
      crds.push(...items);
      next = metadata.continue ?? "";
    } while (next);
    return crds;
  } catch (error) {
    if (!(error instanceof CodegenError) || !error.message.includes("(Forbidden)")) throw error;
    report({
      severity: "warning",
      code: "crds-forbidden",
      message:
        "you may not list CRDs, so custom kinds are read from the OpenAPI that the server publishes, which can lack detail",
      at: { file: source },
      hint: "For exact types and checks, get the right to list customresourcedefinitions, or name the CRDs' files as the input.",
    });
    return undefined;
  }
}

/** Only the name and the spec, so that a CRD reads the same until its schema changes. */
export function crdContent(source: string, { metadata: { name }, spec }: Crd): Content {
  const crd = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", metadata: { name }, spec };
  return { name: `${source} crd/${name}`, bytes: Buffer.from(JSON.stringify(crd)), named: false };
}

/** The kinds that these CRDs add to each API, with their lists. */
export function kindsByApi(crds: readonly Crd[]): Map<Api, Set<string>> {
  const kinds = new Map<Api, Set<string>>();
  for (const {
    group,
    versions,
    names: { kind, listKind = `${kind}List` },
  } of crds.map(({ spec }) => spec)) {
    for (const api of versions.map(({ name }) => `${group}/${name}`)) {
      kinds.set(api, (kinds.get(api) ?? new Set<string>()).add(kind).add(listKind));
    }
  }
  return kinds;
}
