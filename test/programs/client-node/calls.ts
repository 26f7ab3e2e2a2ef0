// Runs against a real API server, in the namespace given as its argument, beside the output of docs/operator.md.
import assert from "node:assert/strict";
import { ApiException, KubeConfig } from "@kubernetes/client-node";
import { Deployment } from "./src/k8s/apps/v1/Deployment.js";
import { isApiError, ObjectClient, type ApiError } from "./src/k8s/client-node.js";
import { ConfigMap } from "./src/k8s/v1/ConfigMap.js";
import { Website } from "./src/k8s/web.example.com/v1/Website.js";

const config = new KubeConfig();
config.loadFromFile(process.env["KUBECONFIG"] ?? "");
const warnings: string[] = [];
const client = new ObjectClient(config, { onWarning: (message) => warnings.push(message) });
const namespace = process.argv[2] ?? "";
const name = { name: "sample", namespace };

async function refusal(call: Promise<unknown>): Promise<ApiError> {
  const error = await call.then(
    () => "it succeeded",
    (thrown: unknown) => thrown,
  );
  assert.ok(error instanceof ApiException && isApiError(error), String(error));
  return error;
}

// Replies
const space = await client.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
assert.equal(space.status?.phase, "Active");
const site = await client.create(new Website({ metadata: name, spec: { image: "a" } }));
assert.deepEqual([site.spec.replicas, site.metadata.namespace, site.metadata.uid.length], [1, namespace, 36]);

// Status
const status = { replicas: 2 };
assert.deepEqual((await client.patchStatus(Website, name, { status })).status, status);
await assert.rejects(client.patch(Website, name, { status: { replicas: 3 } }), /Use patchStatus/);
await assert.rejects(client.patch(Website, name, [{ op: "remove", path: "/status" }]), /Use patchStatus/);
await assert.rejects(client.patchStatus(Website, name, [{ op: "remove", path: "/spec" }]), /ignores spec/);
await client.replace(await client.read(Website, name));
assert.deepEqual(warnings.splice(0), []);
await client.patch(Website, name, { spec: { image: "b" }, status: { replicas: 3 } });
await client.replace({ ...(await client.read(Website, name)), status: { replicas: 3 } });
assert.deepEqual(
  warnings.splice(0).map((warning) => warning.includes("Use patchStatus")),
  [true, true],
);
const applied = await client.applyStatus(
  { apiVersion: "web.example.com/v1", kind: "Website", metadata: name, status: { replicas: 4 } },
  { fieldManager: "test", force: true },
);
assert.deepEqual([applied.status, applied.spec.image], [{ replicas: 4 }, "b"]);

await client.replace({ ...applied, status: {} });
const labelled = { ...name, labels: { a: "b" } };
await client.applyStatus(
  { apiVersion: "web.example.com/v1", kind: "Website", metadata: labelled, spec: { image: "z" }, status },
  { fieldManager: "test" },
);
assert.match(warnings.splice(0).join("\n"), /^.*Use patchStatus.*\n.*ignores spec and labels in.*$/);
await assert.rejects(
  client.patchStatus(Website, name, [{ op: "add", path: "/metadata/labels", value: {} }]),
  /Use patch/,
);

// What JSON would turn into a reset
await assert.rejects(client.patch(Website, name, { spec: { replicas: NaN } }), /NaN as "replicas"/);
await assert.rejects(
  client.patch(Website, name, [{ op: "add", path: "/spec/replicas", value: undefined }]),
  /no value/,
);

// Scale, and a partial apply
const labels = { app: "a" };
const template = { metadata: { labels }, spec: { containers: [{ name: "a", image: "a" }] } };
const deployment = new Deployment({
  metadata: name,
  spec: { replicas: 1, selector: { matchLabels: labels }, template },
});
await client.apply(deployment, { fieldManager: "first" });
const applyReplicas = (force: boolean) =>
  client.apply(
    { apiVersion: "apps/v1", kind: "Deployment", metadata: name, spec: { replicas: 2 } },
    { fieldManager: "second", force },
  );
const owned = await refusal(applyReplicas(false));
assert.deepEqual(
  [owned.reason, owned.causes[0]?.reason, owned.causes[0]?.field],
  ["Conflict", "FieldManagerConflict", ".spec.replicas"],
);
assert.equal((await applyReplicas(true)).spec?.replicas, 2);
for (const kind of [Deployment, Website]) {
  for (const replicas of [3, 0]) {
    assert.equal((await client.scale(kind, name, replicas)).spec.replicas, replicas);
    assert.equal((await client.read(kind, name)).spec?.replicas, replicas);
  }
  await assert.rejects(client.scale(kind, name, NaN), /NaN replicas/);
}
// @ts-expect-error: it has no such subresource
await assert.rejects(client.scale(ConfigMap, name, 1), /has no scale subresource/);

// JSON patches and failures
const swap = (from: string) =>
  client.patch(Website, name, [
    { op: "test", path: "/spec/image", value: from },
    { op: "replace", path: "/spec/image", value: "c" },
  ]);
assert.equal((await refusal(swap("a"))).reason, "Invalid");
assert.equal((await swap("b")).spec.image, "c");
const stale = await refusal(client.replace(site));
assert.deepEqual([stale.code, stale.reason, stale.causes], [409, "Conflict", []]);
assert.equal(
  (await refusal(client.patchStatus(Website, name, { metadata: site.metadata, status }))).reason,
  "Conflict",
);
const twice = await refusal(client.create(deployment));
assert.deepEqual([twice.reason, twice.status.message], ["AlreadyExists", 'deployments.apps "sample" already exists']);
assert.equal(JSON.parse(twice.body).reason, "AlreadyExists");
assert.equal(
  (await refusal(client.patch(Website, name, { spec: { replicas: -1 } }))).causes[0]?.field,
  "spec.replicas",
);
await assert.rejects(client.read(Website, name, { signal: AbortSignal.abort() }), { name: "AbortError" });

// Warnings
const own: string[] = [];
const finalizers = ["one", "two"];
await client.patch(Website, name, { metadata: { finalizers } }, { dryRun: true, onWarning: (text) => own.push(text) });
assert.deepEqual(own.map((text) => /finalizers: "(\w+)": prefer/.exec(text)?.[1]).sort(), finalizers);
await client.list({ apiVersion: "v1", kind: "Endpoints" }, { namespace });
assert.match(warnings.splice(0).join(), /^v1 Endpoints is deprecated/);

// Deleting
assert.equal((await refusal(client.delete(Website, name, { preconditions: site.metadata }))).reason, "Conflict");
await client.delete(Website, name, { dryRun: true });
await client.delete(Website, name, { preconditions: { uid: site.metadata.uid } });
assert.equal((await refusal(client.read(Website, name))).reason, "NotFound");

// Pages, and a watch from a snapshot
const names = ["a", "b", "c", "d", "e"];
for (const each of names) await client.create(new ConfigMap({ metadata: { name: each, namespace } }));
const since = await client.snapshot(ConfigMap, { namespace, pageSize: 2 });
assert.deepEqual(
  since.items.map(({ kind, metadata }) => `${kind} ${metadata.name}`),
  names.map((each) => `ConfigMap ${each}`),
);
await client.delete(ConfigMap, { name: "c", namespace });
for await (const { type, object } of client.watch(ConfigMap, { namespace, since })) {
  assert.deepEqual([type, object.metadata.name], ["DELETED", "c"]);
  // The process can only end if this closes the connection.
  break;
}
assert.equal((await refusal(client.watch(ConfigMap, { fieldSelector: "no=such" }).next())).reason, "BadRequest");
assert.deepEqual(warnings, []);
