import { execFile } from "node:child_process";
import { failure } from "../../support/diagnostics.js";
import { errorCode, reason } from "../../support/system-errors.js";
import { LIMITS, pastLimit } from "../limits.js";
import { withoutCredentials } from "./input-kind.js";
import type { Content } from "./source.js";

const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
/** Even a page of CRDs that each fill a whole etcd value stays below the size limit. */
const CRDS_PER_PAGE = 40;
const AT_ONCE = 6;
const TIME_LIMIT_S = 60;

interface CrdPage {
  readonly metadata: { readonly continue?: string };
  readonly items: readonly {
    readonly metadata: { readonly name: string };
    readonly spec: { readonly group: string; readonly versions: readonly { name: string }[] };
  }[];
}

/**
 * `cluster:` or `cluster:CONTEXT`. Custom kinds are read from their CRDs, since the OpenAPI that a server publishes for
 * them loses detail, and all other kinds from the OpenAPI 3 document of their group and version.
 */
export async function readCluster(source: string): Promise<Content[]> {
  const index = await ask<{ paths: object }>(source, "/openapi/v3", "paths");
  const builtIn = new Set(Object.keys(index.paths).filter((path) => /^(api|apis\/[^/]+)\/[^/]+$/.test(path)));

  const contents: Content[] = [];
  let next = "";
  do {
    const path = `${CRDS}?limit=${CRDS_PER_PAGE}&continue=${encodeURIComponent(next)}`;
    const { items, metadata } = await ask<CrdPage>(source, path, "items");
    for (const { spec } of items) {
      for (const { name } of spec.versions) builtIn.delete(`apis/${spec.group}/${name}`);
    }
    for (const item of items) contents.push(crdContent(source, item));
    next = metadata.continue ?? "";
  } while (next);

  const paths = [...builtIn].sort().map((path) => `/openapi/v3/${path}`);
  while (paths.length > 0) {
    const fetchOne = async (path: string): Promise<Content> => {
      return { name: `${source} ${path}`, bytes: await kubectl(source, path), named: false };
    };
    contents.push(...(await Promise.all(paths.splice(0, AT_ONCE).map(fetchOne))));
  }
  return contents;
}

/** Only the name and the spec, so that a CRD reads the same until its schema changes. */
function crdContent(source: string, { metadata: { name }, spec }: CrdPage["items"][number]): Content {
  const crd = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", metadata: { name }, spec };
  return { name: `${source} crd/${name}`, bytes: Buffer.from(JSON.stringify(crd)), named: false };
}

async function ask<Answer>(source: string, path: string, key: keyof Answer): Promise<Answer> {
  const bytes = await kubectl(source, path);
  try {
    const answer: Answer = JSON.parse(bytes.toString());
    if (answer[key]) return answer;
  } catch {
    // Reported below, like any other answer that no API server would give.
  }
  const hint = "Check that the context points at a Kubernetes API server, 1.24 or later.";
  throw failure({
    code: "cluster-failed",
    message: `gave an unexpected answer for ${path}`,
    at: { file: source },
    hint,
  });
}

function kubectl(source: string, path: string): Promise<Buffer> {
  const context = source.slice("cluster:".length);
  const args = [...(context ? [`--context=${context}`] : []), "get", "--raw", path];
  const options = { encoding: "buffer", maxBuffer: LIMITS.bytes, timeout: TIME_LIMIT_S * 1000 } as const;
  const at = { file: source };
  return new Promise((resolve, reject) => {
    const child = execFile("kubectl", args, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      if (errorCode(error) === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return reject(pastLimit("bytes", at));
      const why = error.killed ? `no answer in ${TIME_LIMIT_S} s` : stderr.toString().trim() || reason(error);
      const hint =
        errorCode(error) === "ENOENT"
          ? "Install kubectl, and put it on the PATH."
          : `Check that this works: kubectl ${args.slice(0, -1).join(" ")} ${path.replace(/\?.*/, "")}`;
      const message = `kubectl failed: ${why.replace(/\w+:\/\/[^\s"]+/g, withoutCredentials)}`;
      reject(failure({ code: "cluster-failed", message, at, hint }));
    });
    // A prompt for a password would otherwise wait unseen.
    child.stdin?.end();
  });
}
