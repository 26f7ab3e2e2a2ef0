import { readFileSync } from "node:fs";
import https from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import YAML from "yaml";
import { args } from "./arguments.mjs";

const kubeconfig = YAML.parse(readFileSync(args.kubeconfig, "utf8"));
const { cluster } = kubeconfig.clusters[0];
if (new URL(cluster.server).hostname !== "127.0.0.1") throw new Error(`not a loopback server: ${cluster.server}`);
export const agent = new https.Agent({
  keepAlive: true,
  ca: Buffer.from(cluster["certificate-authority-data"], "base64"),
});

export function request(method, path, body) {
  const type = method === "PATCH" ? "application/apply-patch+yaml" : "application/json";
  const headers = { authorization: `Bearer ${kubeconfig.users[0].user.token}`, "content-type": type };
  return new Promise((resolve, reject) => {
    https
      .request(cluster.server + path, { method, agent, headers }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        const warnings = (response.headersDistinct.warning ?? []).map((line) =>
          line.replace(/^299 - "(.*)"$/s, "$1").replace(/\\(.)/g, "$1"),
        );
        resolve({
          status: response.statusCode,
          warnings,
          body: text.startsWith("{") ? JSON.parse(text) : { message: text },
        });
      })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}
export async function until(what, condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 400) throw new Error(`timed out waiting for ${what}`);
    await sleep(250);
  }
}
export const apiPath = (apiVersion) => (apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`);

const namespaces = new Set();
export async function collectionOf(type, object) {
  const namespace = object.metadata?.namespace || "default";
  if (type.namespaced && !namespaces.has(namespace)) {
    await request("POST", "/api/v1/namespaces", { metadata: { name: namespace } });
    namespaces.add(namespace);
  }
  const scope = type.namespaced ? `/namespaces/${namespace}` : "";
  return `${apiPath(object.apiVersion)}${scope}/${type.plural}`;
}
export const dryRun = async (type, object) =>
  request("POST", `${await collectionOf(type, object)}?dryRun=All&fieldValidation=Strict`, object);

export function causesOf({ details, reason, message }) {
  const unknown = [...message.matchAll(/unknown field "([^"]*)"/g)].map(([text, field]) => ({
    field,
    reason: "UnknownField",
    message: text,
  }));
  return (details?.causes ?? (unknown.length ? unknown : [{ reason, message }]))
    .map((cause) => ({ field: cause.field ?? "", reason: cause.reason ?? "", message: cause.message.slice(0, 400) }))
    .sort((a, b) => (a.field + a.message < b.field + b.message ? -1 : 1));
}
