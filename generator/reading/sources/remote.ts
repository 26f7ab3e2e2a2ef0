import { readCache, writeCache } from "../../support/cache.js";
import { failure } from "../../support/diagnostics.js";
import type { ReadRequest, JobInput } from "../request.js";
import { withoutCredentials } from "./input-kind.js";
import { type Content, matchesPin } from "./source.js";

const PROJECTS = {
  k8s: { repository: "kubernetes/kubernetes", tagPrefixes: ["v"], path: "api/openapi-spec/swagger.json" },
  // Juju's tags were once `juju-2.9.42` and are now `v3.6.14`. The 2.9 series has both kinds.
  juju: { repository: "juju/juju", tagPrefixes: ["v", "juju-"], path: "apiserver/facades/schema.json" },
};

/** With `origin`, no redirect may lead away from it. */
export function readUrl(input: JobInput, request: ReadRequest, origin?: string): Promise<Content> {
  return readFirst([input.source], withoutCredentials(input.source), input, request, origin);
}

/** `k8s:1.34.3` or `juju:3.6.14`: the schema in that project's repository, at the release's tag. */
export async function readRelease(input: JobInput, request: ReadRequest): Promise<Content> {
  const { source } = input;
  const isJuju = source.startsWith("juju:");
  // A build's own marks, as in `+k3s1` and `-ubuntu-amd64`, are in no tag.
  const plain = source.replace(isJuju ? /-[a-z]+-[a-z\d]+$/ : /\+[\w.-]+$/, "");
  const version = /^\w+:v?(\d+\.\d+(?:\.\d+(?:-[\w.-]+)?|-[a-z]+\d+))$/.exec(plain)?.[1];
  if (!version) {
    const hint = `Name a whole release, such as ${isJuju ? "juju:3.6.14" : "k8s:1.34.3"}.`;
    throw failure({ code: "bad-release", message: "is not a release", at: { file: source }, hint });
  }
  const { repository, tagPrefixes, path } = PROJECTS[isJuju ? "juju" : "k8s"];
  // A vendor's `-eks-4f2d1c0` or `-gke.1200` is in no tag either, unless `baseUrl` is that vendor's.
  const versions = new Set([version, isJuju ? version : version.replace(/-(?!(alpha|beta|rc)\b).*/, "")]);
  const tags = [...versions].flatMap((tagged) => tagPrefixes.map((prefix) => prefix + tagged));
  const urls = tags.map((tag) => `${request.baseUrl.replace(/\/+$/, "")}/${repository}/${tag}/${path}`);
  // A release has no files beside it.
  return {
    ...(await readFirst(urls, source, input, request)),
    address: undefined,
    jujuVersion: isJuju ? version : undefined,
  };
}

/** The first of these addresses that exists, from the cache if it is there. */
async function readFirst(
  addresses: readonly string[],
  name: string,
  input: JobInput,
  request: ReadRequest,
  origin?: string,
): Promise<Content> {
  const urls = addresses.map((address) => {
    if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
    const hint = "Write it as https://HOST/PATH, with special characters in a password percent-encoded.";
    throw failure({ code: "bad-url", message: "is not an http or https URL", at: { file: name }, hint });
  });
  // A new password does not make it another file.
  const asked = urls.map((url) => url.origin + url.pathname + url.search);
  const [key, redirectKey] = [asked.join(" "), `redirect of ${asked.join(" ")}`];
  const cached = request.refresh ? undefined : readCache("downloads-v1", key);
  if (cached && matchesPin(cached, input.sha256)) {
    const address = readCache("downloads-v1", redirectKey)?.toString() || asked[0];
    if (origin === undefined || address?.startsWith(`${origin}/`)) return { name, address, bytes: cached, named: true };
  }

  const { download } = await import("./download.js");
  const { bytes, address } = await download(urls, name, { origin });
  const keep = (): void => {
    const isRedirected = !asked.includes(address);
    if (isRedirected || readCache("downloads-v1", redirectKey))
      writeCache("downloads-v1", redirectKey, Buffer.from(isRedirected ? address : ""));
    writeCache("downloads-v1", key, bytes);
  };
  return { name, address, bytes, named: true, keep };
}
