import { execFileSync, spawn } from "node:child_process";
import { once as event } from "node:events";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { once } from "../support/once.js";
import { mustCodegen, project, tempDir, writeFiles } from "../support/project.js";
import { ROOT, shared, sharedSuite } from "../support/shared.js";
import { bundle, COMPILERS, mustCompile } from "../support/typescript.js";
import { hasToolchains, RECENT_NODE, toolchainProject } from "../toolchains/index.js";

const PAGE = "docs/operator.md";
const KUBECONFIG = process.env.KUBECONFIG ?? "";

function kubectl(command, input) {
  const args = ["--kubeconfig", KUBECONFIG, ...command.split(" ")];
  return execFileSync("kubectl", args, { encoding: "utf8", input: input && JSON.stringify(input) });
}
const stored = (what) => JSON.parse(kubectl(`get ${what} --ignore-not-found --output json`) || "null");

/** Asks until the answer is as expected, and fails with the last one if that takes too long. */
async function eventually(ask, expected) {
  for (const deadline = Date.now() + 90_000; ; await sleep(200)) {
    try {
      return assert.equal(ask(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The page's project, once for each major version of the client, with its programs compiled and bundled. */
const projects = once(() => {
  const files = { "crds/website.yaml": codeBlocks(PAGE, "yaml")[0], "operator.ts": codeBlocks(PAGE, "ts").join("\n") };
  const first = project(files);
  const [, , generating] = codeBlocks(PAGE, "sh")[0].split("\n");
  const command = generating.replace(/k8s:\S+/, shared("corpus", "kubernetes", "swagger-1.34.json"));
  mustCodegen(first, [...command.trim().split(" ").slice(2), "--include", "Namespace"]);
  kubectl(`apply --filename ${first}/crds`);
  kubectl(`wait --for condition=Established --filename ${first}/crds`);

  const all = [{ name: "client-1", dir: first, node: process.execPath, compilers: COMPILERS }];
  if (hasToolchains("client-node 2")) {
    const dir = toolchainProject(files);
    cpSync(join(first, "src"), join(dir, "src"), { recursive: true });
    all.push({ name: "client-2", dir, node: RECENT_NODE, compilers: ["typescript"] });
  }
  for (const { dir, compilers } of all) {
    cpSync(join(ROOT, "test", "programs", "client-node"), dir, { recursive: true });
    for (const compiler of compilers)
      mustCompile(dir, { compiler, include: ["*.ts"], compilerOptions: { types: ["node"], skipLibCheck: true } });
    for (const program of ["calls", "watcher", "operator"])
      writeFiles(dir, { [`${program}.mjs`]: bundle(dir, `import "./${program}.js";`, { packages: "external" }) });
  }
  return all;
});

function start({ node, dir }, program, kubeconfig = KUBECONFIG) {
  const env = { ...process.env, KUBECONFIG: kubeconfig };
  const child = spawn(node, [`${program}.mjs`], { cwd: dir, env, stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill("SIGKILL"));
  let printed = "";
  child.stdout.on("data", (chunk) => (printed += chunk));
  return {
    takeLines: (count) => {
      const lines = printed.split("\n").slice(0, -1);
      if (lines.length >= count) printed = "";
      return lines;
    },
    stop: () => child.kill("SIGTERM") && eventually(() => child.exitCode, 0),
  };
}

/** A way to the server that can be shut, so that a watch is sure to miss what happens meanwhile. */
async function gate() {
  const config = readFileSync(KUBECONFIG, "utf8");
  const [address, port] = /127\.0\.0\.1:(\d+)/.exec(config);
  const sockets = new Set();
  let isOpen = true;
  const server = createServer((near) => {
    if (!isOpen) return near.destroy();
    const far = connect(Number(port), "127.0.0.1");
    sockets.add(near);
    near.pipe(far).pipe(near);
    for (const socket of [near, far])
      socket
        .unref()
        .on("error", () => {})
        .on("close", () => (near.destroy(), far.destroy()));
  }).unref();
  await event(server.listen(0, "127.0.0.1"), "listening");
  const dir = writeFiles(tempDir(), { kubeconfig: config.replace(address, `127.0.0.1:${server.address().port}`) });
  return {
    kubeconfig: join(dir, "kubeconfig"),
    drop: () => sockets.forEach((socket) => socket.destroy()),
    letIn: (may) => (isOpen = may),
  };
}

async function restartServer() {
  const request = join(dirname(KUBECONFIG), "restart");
  writeFileSync(request, "");
  await eventually(() => existsSync(request), false);
}

function put(name, step, labels = {}) {
  const metadata = { name, namespace: "watched", labels };
  kubectl("apply --filename -", { apiVersion: "v1", kind: "ConfigMap", metadata, data: { step: String(step) } });
}

const readiness = (name) =>
  stored(`website ${name}`).status?.conditions?.map(({ type, status }) => `${type} ${status}`);
const directory = () => stored("configmap websites")?.data ?? {};

async function createWebsite(name) {
  const website = { apiVersion: "web.example.com/v1", kind: "Website", metadata: { name }, spec: { image: "first" } };
  kubectl("create --filename -", website);
  await eventually(() => readiness(name), ["Ready False"]);
  const { uid, finalizers } = stored(`website ${name}`).metadata;
  const { metadata, spec } = stored(`deployment ${name}`);
  assert.equal([metadata.ownerReferences[0].uid, spec.replicas], [uid, 1]);
  assert.equal([finalizers, directory()], [["web.example.com/directory"], { [`default.${name}`]: "first" }]);
}

async function serveAndDelete(name) {
  // There are no controllers here to start pods.
  kubectl(`patch deployment ${name} --subresource status --patch {"status":{"replicas":1,"readyReplicas":1}}`);
  await eventually(() => readiness(name), ["Ready True"]);
  kubectl(`delete website ${name} --wait=false`);
  await eventually(() => [stored(`website ${name}`), directory()], [null, {}]);
}

sharedSuite("the client on a real server", (test) => {
  test("every call does what it says", () => {
    for (const { name, dir, node } of projects())
      execFileSync(node, ["calls.mjs", name], { cwd: dir, timeout: 90_000 });
  });

  test("watches and the page's operator outlive a dropped connection and a restart", async () => {
    const [first, ...others] = projects();
    kubectl("create namespace watched");
    for (const name of ["changed", "deleted", "remade", "untouched"]) put(name, 0);
    put("hidden", 0, { hidden: "yes" });
    const { kubeconfig, drop, letIn } = await gate();
    const watchers = projects().map((each) => start(each, "watcher", kubeconfig));
    const expect = async (...events) => {
      const lines = events.map((line) => line.replace(" ", " ConfigMap "));
      for (const { takeLines } of watchers) await eventually(() => takeLines(lines.length), lines);
    };
    await expect("ADDED changed 0", "ADDED deleted 0", "ADDED remade 0", "ADDED untouched 0");

    // Both steps are seen, so the watch went on and did not list.
    drop();
    put("changed", 1);
    put("changed", 2);
    await expect("MODIFIED changed 1", "MODIFIED changed 2");

    const operator = start(first, "operator");
    await createWebsite("first");

    letIn(false);
    await restartServer();
    put("changed", 3);
    put("changed", 4);
    kubectl("delete configmap deleted remade --namespace watched --wait=false");
    put("remade", 1);
    letIn(true);
    await expect("DELETED deleted 0", "DELETED remade 0", "MODIFIED changed 4", "ADDED remade 1");
    put("untouched", 1);
    await expect("MODIFIED untouched 1");

    await serveAndDelete("first");
    for (const { stop } of [...watchers, operator]) await stop();

    for (const other of others) {
      const { stop } = start(other, "operator");
      await createWebsite(other.name);
      await serveAndDelete(other.name);
      await stop();
    }
  });
});
