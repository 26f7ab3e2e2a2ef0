import { connect } from "../built-in/server.js";

const AT_ONCE = 16;

/** Why the server refused, or nothing if its answer depends on the cluster. */
function verdictOf({ status, body, warnings }) {
  if (status === 200 || status === 201) return { accepted: true, causes: [], warnings };
  const isAboutCluster = /allocat(e |ed)|valid range|not configured|dual-stack/.test(body?.message);
  if ((status !== 400 && status !== 422) || isAboutCluster) return undefined;
  return {
    accepted: false,
    causes: body.details?.causes ?? [{ field: "", reason: "BadRequest", message: body.message }],
  };
}

/** A few objects make the server's own code panic. It then hangs up, and there is no verdict to record. */
function hungUp(error) {
  if (error.code !== "UND_ERR_SOCKET") throw error;
  return { status: 500 };
}

async function answer(cases, question) {
  const answered = [];
  for (let start = 0; start < cases.length; start += AT_ONCE) {
    const batch = cases.slice(start, start + AT_ONCE);
    const verdicts = await Promise.all(batch.map(({ object }) => question(object).catch(hungUp).then(verdictOf)));
    for (const [index, verdict] of verdicts.entries()) if (verdict) answered.push({ ...batch[index], ...verdict });
  }
  return answered;
}

let namespaces = 0;

async function inNamespace(name = `replay-${Date.now()}-${namespaces++}`) {
  const server = connect(name);
  await server.prepare();
  return server;
}

/** The cases with the verdicts and warnings of the server of KUBECONFIG. Those that it cannot answer are left out. */
export async function askServer(cases) {
  const answered = [];
  const placeOf = ({ object, old }) =>
    JSON.stringify([object.apiVersion, object.kind, object.metadata?.namespace, old]);
  const groups = new Map();
  for (const found of cases) groups.set(placeOf(found), [...(groups.get(placeOf(found)) ?? []), found]);
  const servers = new Map();
  for (const group of groups.values()) {
    const [{ object, old }] = group;
    const namespace = object.metadata?.namespace || "default";
    // A stored quota or range of limits would judge what follows it in its namespace.
    if (!servers.has(namespace)) servers.set(namespace, await inNamespace(namespace));
    const isJudge = old && /^(ResourceQuota|LimitRange)$/.test(old.kind) && !old.metadata.namespace;
    const server = isJudge ? await inNamespace() : servers.get(namespace);
    if (!(await server.serves(object))) continue;
    if (!old) answered.push(...(await answer(group, server.tryCreate)));
    else if ((await server.apply(old)).status === 201) {
      answered.push(...(await answer(group, server.tryApply)));
      await server.remove(old);
    }
  }
  return answered;
}
