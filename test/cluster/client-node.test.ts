import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { once } from "../support/once.js";
import { generateTargets, mustCodegen, project, writeFiles } from "../support/project.js";
import { ROOT, shared, sharedSuite } from "../support/shared.js";
import { bundle, COMPILERS, mustCompile } from "../support/typescript.js";

const kubectl = (args, input) => execFileSync("kubectl", args, { encoding: "utf8", input });
const stored = (...args) => JSON.parse(kubectl(["get", ...args, "--output", "json"]));
const BACKUP_CRD = join(ROOT, "inputs", "backup-crd.yaml");

const installBackups = once(() => {
  kubectl(["apply", "--filename", BACKUP_CRD]);
  kubectl(["wait", "--for", "condition=Established", "--filename", BACKUP_CRD]);
});

/** Compiles a user's program, which needs Node's types as the client does, and runs it. */
async function run(dir, program) {
  writeFiles(dir, { "main.ts": program });
  for (const compiler of COMPILERS)
    mustCompile(dir, { compiler, include: ["main.ts"], compilerOptions: { types: ["node"], skipLibCheck: true } });
  writeFiles(dir, { "main.mjs": bundle(dir, `export * from "./main.js";`, { packages: "external" }) });
  return import(pathToFileURL(join(dir, "main.mjs")).href);
}

const PROGRAM = `
  import { ApiException, KubeConfig } from "@kubernetes/client-node";
  import { CustomResourceDefinition } from "./out/apiextensions.k8s.io/v1/index.js";
  import { ObjectClient } from "./out/client-node.js";
  import { NetworkPolicy } from "./out/networking.k8s.io/v1/index.js";
  import { Role } from "./out/rbac.authorization.k8s.io/v1/index.js";
  import { Backup } from "./out/storage.example.com/v1/index.js";
  import { Job } from "./out/batch/v1/index.js";
  import { LimitRange, Namespace, Pod, PodTemplate, type ILimitRange } from "./out/v1/index.js";

  const config = new KubeConfig();
  config.loadFromDefault();
  const client = new ObjectClient(config);
  const name = { name: "sample", namespace: "client-node" };
  await client.create(new Namespace({ metadata: { name: name.namespace } }));

  export const from = [{ podSelector: { matchLabels: { app: "web" } } }];
  await client.create(new NetworkPolicy({ metadata: name, spec: { podSelector: {}, ingress: [{ from }] } }));
  export const policy = await client.read(NetworkPolicy, name);
  export const created: string | undefined = policy.metadata?.creationTimestamp;
  await client.replace({ ...policy, metadata: { ...policy.metadata, labels: { step: "replace" } } });

  const limits: ILimitRange = { apiVersion: "v1", kind: "LimitRange", metadata: name, spec: { limits: [{ type: "Container", default: { cpu: 1 } }] } };
  await client.create(limits);
  await client.patch(LimitRange, name, { spec: { limits: [{ type: "Container", default: { cpu: "2" } }] } }, { strategy: "strategic" });

  export const schema = {
    type: "object",
    properties: {
      mode: { type: "string", enum: ["a", "b"], default: "a" },
      port: { "x-kubernetes-int-or-string": true },
      free: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
      tags: { type: "array", items: { type: "string" }, "x-kubernetes-list-type": "set" },
    },
    "x-kubernetes-validations": [{ rule: "has(self.mode)" }],
  };
  await client.create(new CustomResourceDefinition({
    metadata: { name: "samples.client-node.example.com" },
    spec: {
      group: "client-node.example.com",
      scope: "Cluster",
      names: { kind: "Sample", plural: "samples" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: schema } }],
    },
  }));

  const backup = await client.create(new Backup({ metadata: name, spec: { volume: "data", compression: "gzip", target: { bucket: "first" } } }));
  await client.replace(new Backup({ ...backup, spec: { ...backup.spec, schedule: "@daily" } }));
  export const patched = await client.patch(Backup, name, { spec: { compression: null, target: { bucket: "second" } } });
  export const listed = await client.list(LimitRange, { namespace: name.namespace });

  const mixedCase = { ...name, name: "Readers" };
  await client.apply(new Role({ metadata: mixedCase }), { fieldManager: "test" });
  await client.delete(Role, mixedCase, { dryRun: true });
  export const role = await client.read(Role, mixedCase);
  await client.delete(Role, mixedCase);
  export const missing = await client.read(Role, mixedCase).catch((error: unknown) => error instanceof ApiException && error.code);

  export const dots = await Promise.allSettled([".", ".."].map((dots) => client.delete(LimitRange, { ...name, name: dots })));
  export const unclassed = await client.read<ILimitRange>({ apiVersion: "v1", kind: "LimitRange" }, name);

  const containers = [{ name: "a", image: "a" }, { name: "b", image: "b" }];
  await client.create(new Pod({ metadata: name, spec: { containers } }), { dryRun: true });
  await client.create(new PodTemplate({ metadata: name, template: { spec: { containers } } }));
  const removal = { template: { spec: { containers: [{ name: "a", $patch: "delete" as const }] } } };
  export const template = await client.patch(PodTemplate, name, removal, { strategy: "strategic" });

  await client.create(new Job({ metadata: name, spec: { template: { spec: { containers, restartPolicy: "Never" } } } }));
  await client.delete(Job, name);
  export const jobs = await client.list(Job, { namespace: name.namespace });

  // @ts-expect-error: a patch is typed too
  export const misspelt = () => client.patch(Backup, name, { spec: { kepe: 2 } });
`;

sharedSuite("the client adapter", (test) => {
  test("objects reach the server whole through create, read, patch and replace", async () => {
    installBackups();
    const dir = generateTargets([
      { input: [shared("corpus", "kubernetes", "swagger-1.34.json"), BACKUP_CRD], out: "out", clientNode: true },
    ]);
    const result = await run(dir, PROGRAM);
    const inNamespace = (kind) => stored(kind, "sample", "--namespace", "client-node");

    assert.equal(result.policy.spec.ingress, [{ from: result.from }]);
    assert.equal(inNamespace("networkpolicy").spec.ingress, [{ from: result.from }]);
    assert.is(inNamespace("networkpolicy").metadata.labels.step, "replace");
    assert.is(result.created, inNamespace("networkpolicy").metadata.creationTimestamp);
    assert.equal(inNamespace("limitrange").spec.limits[0].default, { cpu: "2" });
    assert.equal(
      stored("crd", "samples.client-node.example.com").spec.versions[0].schema.openAPIV3Schema,
      result.schema,
    );

    const spec = { volume: "data", keep: 1, schedule: "@daily", target: { bucket: "second" } };
    assert.equal([result.patched.spec, inNamespace("backup").spec], [spec, spec]);
    assert.equal(
      result.listed.map(({ kind, metadata }) => `${kind} ${metadata.name}`),
      ["LimitRange sample"],
    );
    assert.equal([result.role.metadata.name, result.missing], ["Readers", 404]);
    assert.equal(
      result.dots.map(({ reason }) => /is not a name/.test(reason?.message)),
      [true, true],
    );
    assert.is(result.unclassed.metadata.name, "sample");
    assert.equal(
      result.template.template.spec.containers.map(({ name }) => name),
      ["b"],
    );
    assert.is(kubectl(["get", "pods", "--namespace", "client-node", "--output", "name"]), "");
    // A Job that orphaned its pods would stay, waiting for a finalizer.
    assert.equal(result.jobs, []);
  });
});

test("the how-to leads from a CRD to an applied object", async () => {
  installBackups();
  const dir = project({ "crds/backup.yaml": kubectl(["get", "--filename", BACKUP_CRD, "--output", "yaml"]) });
  const [, ...args] = codeBlocks("docs/crds.md", "sh")[0]
    .match(/^npx (codegen .*)$/m)[1]
    .split(" ");
  mustCodegen(dir, args);
  await run(dir, codeBlocks("docs/crds.md", "ts").join("\n"));
  assert.equal(stored("backup", "nightly").spec, {
    volume: "data",
    schedule: "@daily",
    keep: 14,
    target: { bucket: "backups" },
  });
});

test.run();
