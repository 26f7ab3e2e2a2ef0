import { readFileSync } from "node:fs";
import { Agent, request } from "undici";
import { parse } from "yaml";

/** The throwaway server of KUBECONFIG, for objects of built-in kinds in the given namespace. */
export function connect(namespace) {
  const { clusters, users } = parse(readFileSync(process.env.KUBECONFIG, "utf8"));
  const { server, "certificate-authority-data": ca } = clusters[0].cluster;
  if (new URL(server).hostname !== "127.0.0.1") throw new Error(`${server} is not a throwaway server on loopback`);
  const dispatcher = new Agent({ connect: { ca: Buffer.from(ca, "base64") } });

  async function send(method, path, object) {
    const patch = path.includes("fieldManager") ? "apply-patch+yaml" : "merge-patch+json";
    const type = `application/${method === "PATCH" ? patch : "json"}`;
    const headers = { authorization: `Bearer ${users[0].user.token}`, "content-type": type };
    const response = await request(server + path, { method, dispatcher, headers, body: JSON.stringify(object) });
    const warnings = [response.headers.warning ?? []].flat().map((line) => JSON.parse(line.replace(/^299 - /, "")));
    return { status: response.statusCode, body: await response.body.json(), warnings };
  }

  const discovered = new Map();
  async function collection({ apiVersion, kind }) {
    const root = `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}`;
    if (!discovered.has(root)) discovered.set(root, send("GET", root));
    const { name, namespaced } = (await discovered.get(root)).body.resources.find((found) => found.kind === kind);
    return `${root}${namespaced ? `/namespaces/${namespace}` : ""}/${name}`;
  }

  const pathOf = async (object) => `${await collection(object)}/${object.metadata.name}`;
  const apply = async (object, query) =>
    send("PATCH", `${await pathOf(object)}?fieldManager=test&fieldValidation=Strict${query}`, object);
  return {
    get: (path) => send("GET", path),
    serves: (object) => collection(object).then(Boolean, () => false),
    prepare: () => send("POST", "/api/v1/namespaces", { metadata: { name: namespace } }),
    tryCreate: async (object) => send("POST", `${await collection(object)}?dryRun=All&fieldValidation=Strict`, object),
    tryApply: (object) => apply(object, "&dryRun=All"),
    apply: (object) => apply(object, ""),
    async remove(object) {
      const path = await pathOf(object);
      // No controller runs here to take a finalizer off.
      await send("PATCH", path, { metadata: { finalizers: null } });
      await send("DELETE", `${path}?gracePeriodSeconds=0&propagationPolicy=Background`);
    },
  };
}
