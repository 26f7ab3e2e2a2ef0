import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Agent, request } from "undici";
import { parse } from "yaml";

export function installCrds(crds) {
  const input = JSON.stringify({ apiVersion: "v1", kind: "List", items: crds });
  execFileSync("kubectl", ["apply", "--server-side", "-f", "-"], { input, stdio: "pipe" });
  return execFileSync("kubectl", ["wait", "--for=condition=Established", "-f", "-"], { input, stdio: "pipe" });
}

/** Sends an object to the throwaway server of KUBECONFIG. */
function sender() {
  const { clusters, users } = parse(readFileSync(process.env.KUBECONFIG, "utf8"));
  const { server, "certificate-authority-data": ca } = clusters[0].cluster;
  const dispatcher = new Agent({ connect: { ca: Buffer.from(ca, "base64") } });
  const headers = { authorization: `Bearer ${users[0].user.token}`, "content-type": "application/json" };
  return async (method, path, object) => {
    const { statusCode, body } = await request(server + path, {
      method,
      dispatcher,
      headers,
      body: JSON.stringify(object),
    });
    return { statusCode, reply: await body.json() };
  };
}

/** A function that creates an object at `path`, with its status, and gives what was stored. */
export function serverStore(path) {
  const send = sender();
  const must = async (...args) => {
    const { statusCode, reply } = await send(...args);
    if (statusCode >= 300) throw new Error(`${statusCode}: ${reply.message}`);
    return reply;
  };
  return async (object) => {
    const created = await must("POST", path, object);
    const { metadata, status } = object;
    return status ? must("PUT", `${path}/${metadata.name}/status`, { ...created, status }) : created;
  };
}

/** A function from an object to the causes for which the server refuses to create it at `path`, or to update it. */
export function serverJudge(path) {
  const send = sender();
  return async (object, { isUpdate, subresource } = {}) => {
    const target = isUpdate ? [path, object.metadata.name, subresource].filter(Boolean).join("/") : path;
    const { statusCode, reply } = await send(
      isUpdate ? "PUT" : "POST",
      `${target}?dryRun=All&fieldValidation=Strict`,
      object,
    );
    const { details, reason, message } = reply;
    if (statusCode < 300) return [];
    if (statusCode !== 400 && statusCode !== 422) throw new Error(`${statusCode}: ${message}`);
    const unknown = [...message.matchAll(/unknown field "(.*?)"/g)].map(([, field]) => ({
      field,
      reason: "UnknownField",
      message,
    }));
    return details?.causes ?? (unknown.length > 0 ? unknown : [{ field: "", reason, message }]);
  };
}

export function pathOf({ spec: { group, scope, names } }) {
  return `/apis/${group}/v1${scope === "Cluster" ? "" : "/namespaces/default"}/${names.plural}`;
}
