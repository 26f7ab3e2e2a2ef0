import { readFileSync } from "node:fs";
import { Agent } from "undici";
import * as assert from "uvu/assert";
import { parse } from "yaml";
import { withAlertmanager } from "../operations/support/servers.js";
import { mustCodegen, project } from "../support/project.js";
import { shared, sharedSuite } from "../support/shared.js";
import { load, mustCompile } from "../support/typescript.js";

if (!process.env.KUBECONFIG) throw new Error("These tests need the throwaway server of `npm run test:cluster`.");

const CONFIG_MAPS = `
import createClient, { type ClientOptions } from "openapi-fetch";
import { CoreV1Api } from "./out/operations/core-v1.js";
import type { paths } from "./out/paths.js";

export async function run(options: ClientOptions, name: string) {
  const core = new CoreV1Api(createClient<paths>(options));
  const namespace = "default";
  const path = { namespace, name };
  const list = async () => {
    const { data } = await core.listCoreV1NamespacedConfigMap({ path: { namespace }, query: { labelSelector: \`made in (\${name})\` } });
    return data?.items.map((item) => item.data);
  };
  const body = { metadata: { name, labels: { made: name } }, data: { a: "1" } };
  const created = await core.createCoreV1NamespacedConfigMap({ path: { namespace }, body });
  await core.patchCoreV1NamespacedConfigMap({ path, body: { data: { b: "2" } } });
  await core.patchCoreV1NamespacedConfigMap({
    path,
    contentType: "application/json-patch+json",
    body: [{ op: "add", path: "/data/c", value: "3" }],
  });
  await core.patchCoreV1NamespacedConfigMap({
    path,
    query: { fieldManager: "test" },
    contentType: "application/apply-patch+yaml",
    body: "{ apiVersion: v1, kind: ConfigMap, data: { d: four } }",
  });
  const before = await list();
  const deleted = await core.deleteCoreV1NamespacedConfigMap({ path, body: { gracePeriodSeconds: 0 } });
  const gone = await core.readCoreV1NamespacedConfigMap({ path });
  return [created.status, created.data?.metadata?.name, before, deleted.status, await list(), gone.status];
}`;

const SILENCES = `
import createClient from "openapi-fetch";
import { SilenceApi } from "./out/operations/silence.js";
import type { paths } from "./out/paths.js";

export async function run(baseUrl: string) {
  const silences = new SilenceApi(createClient<paths>({ baseUrl }));
  const [startsAt, endsAt] = [new Date().toISOString(), new Date(Date.now() + 3_600_000).toISOString()];
  const matchers = [{ name: "job", value: "a&b", isRegex: false }, { name: "zone", value: "x", isRegex: false }];
  const body = { matchers, startsAt, endsAt, createdBy: "test", comment: "Planned work" };
  const path = { silenceID: (await silences.postSilences({ body })).data?.silenceID ?? "" };
  const count = async (...filter: string[]) => (await silences.getSilences({ query: { filter } })).data?.length;

  const active = (await silences.getSilence({ path })).data;
  const found = [await count('job="a&b"', 'zone="x"'), await count('job="a&b"', 'zone="y"')];
  const { ok } = await silences.deleteSilence({ path });
  const expired = (await silences.getSilence({ path })).data;
  const refused = await silences.postSilences({ body: { ...body, endsAt: "2000-01-01T00:00:00Z" } });
  return [active?.comment, active?.status.state, found, ok, expired?.status.state, refused.status, typeof refused.error];
}`;

function programOn(input, source, ...flags) {
  const dir = project({ "main.ts": source });
  mustCodegen(dir, [input, "--out", "out", "--operations", ...flags]);
  mustCompile(dir);
  return load(dir, 'export * from "./main.js";');
}

sharedSuite("operations on real servers", (test) => {
  for (const [name, input] of [
    ["swagger", "swagger-1.34.json"],
    ["openapi", "v3-1.34"],
  ]) {
    test(`classes from Kubernetes' ${input} create, patch, list and delete`, async () => {
      const { run } = await programOn(shared("corpus", "kubernetes", input), CONFIG_MAPS, "--include", "*ConfigMap");
      const { clusters, users } = parse(readFileSync(process.env.KUBECONFIG, "utf8"));
      const { server, "certificate-authority-data": ca } = clusters[0].cluster;
      const dispatcher = new Agent({ connect: { ca: Buffer.from(ca, "base64") } });
      const headers = { authorization: `Bearer ${users[0].user.token}` };
      const found = await run({ baseUrl: server, headers, requestInitExt: { dispatcher } }, name);
      assert.equal(found, [201, name, [{ a: "1", b: "2", c: "3", d: "four" }], 200, [], 404]);
    });
  }

  test("classes from Alertmanager's document create, read and expire a silence", async () => {
    const { run } = await programOn(shared("corpus", "openapi", "alertmanager.yaml"), SILENCES);
    const found = await withAlertmanager((origin) => run(`${origin}/api/v2`));
    assert.equal(found, ["Planned work", "active", [1, 0], true, "expired", 400, "string"]);
  });
});
