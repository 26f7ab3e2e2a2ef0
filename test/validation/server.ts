import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Agent, request } from "undici";
import { parse } from "yaml";

export function installCrds(crds) {
  const input = JSON.stringify({ apiVersion: "v1", kind: "List", items: crds });
  execFileSync("kubectl", ["apply", "--server-side", "-f", "-"], { input, stdio: "pipe" });
  return execFileSync("kubectl", ["wait", "--for=condition=Established", "-f", "-"], { input, stdio: "pipe" });
}

/** A function from an object to the causes for which the throwaway server of KUBECONFIG refuses to create it at `path`. */
export function serverJudge(path) {
  const { clusters, users } = parse(readFileSync(process.env.KUBECONFIG, "utf8"));
  const { server, "certificate-authority-data": ca } = clusters[0].cluster;
  const dispatcher = new Agent({ connect: { ca: Buffer.from(ca, "base64") } });
  const headers = { authorization: `Bearer ${users[0].user.token}`, "content-type": "application/json" };
  return async (object) => {
    const url = `${server}${path}?dryRun=All&fieldValidation=Strict`;
    const { statusCode, body } = await request(url, {
      method: "POST",
      dispatcher,
      headers,
      body: JSON.stringify(object),
    });
    const { details, reason, message } = await body.json();
    if (statusCode === 201) return [];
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
