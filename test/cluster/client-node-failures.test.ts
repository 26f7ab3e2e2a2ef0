import { execFileSync } from "node:child_process";
import { once as event } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { request } from "node:https";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { KubeConfig } from "@kubernetes/client-node";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { generateTargets, writeFiles } from "../support/project.js";
import { array, crd, integer, object, string } from "../support/schemas.js";
import { bundle } from "../support/typescript.js";

const tests = suite("the client, where data or events could be lost");
const kubectl = (command, input) => execFileSync("kubectl", command.split(" "), { encoding: "utf8", input });
const failure = (promise) =>
  promise.then(
    () => ({}),
    (error) => error,
  );
const config = new KubeConfig();

const port = object({ number: integer, protocol: { ...string, default: "TCP" } });
const spec = object({
  serial: integer,
  ids: array(integer),
  note: string,
  ports: array(port),
  named: { type: "object", additionalProperties: port },
  limits: object({ cpu: { ...integer, default: 1 } }, { default: {} }),
  unset: object({ cpu: { ...integer, default: 1 } }),
});
const meters = crd("Meter", { spec });
const Meter = { apiVersion: "example.com/v1", kind: "Meter" };
const ConfigMap = { apiVersion: "v1", kind: "ConfigMap" };

function install(definition) {
  kubectl("apply --filename -", JSON.stringify(definition));
  kubectl(`wait --for condition=Established crd/${definition.metadata.name}`);
}

const setUp = once(() => {
  config.loadFromDefault();
  const dir = generateTargets([{ input: ["crd.json"], out: "out", clientNode: true, emit: "interfaces" }], {
    "crd.json": meters,
  });
  writeFiles(dir, { "client.mjs": bundle(dir, `export * from "./out/client-node.js";`, { packages: "external" }) });
  install(meters);
  return import(pathToFileURL(join(dir, "client.mjs")).href);
});

let generated, client, warnings;
/** A test that starts with a new client. */
const test = (name, run) =>
  tests(name, async () => {
    [generated, warnings] = [await setUp(), []];
    client = new generated.ObjectClient(config, { onWarning: (text) => warnings.push(text) });
    await run();
  });

const createMeter = (name, spec) =>
  kubectl(
    "create --filename -",
    `{"apiVersion":"example.com/v1","kind":"Meter","metadata":{"name":"${name}"},"spec":${spec}}`,
  );
const integersOf = (name) => kubectl(`get meter ${name} --output jsonpath={.spec.serial},{.spec.ids}`);

test("an int64 that was read goes back with all its digits, by every kind of write", async () => {
  createMeter("exact", `{"serial":9007199254740993,"ids":[9223372036854775807,-1152921504606846977]}`);
  const name = { name: "exact" };
  const read = await client.read(Meter, name);
  const spec = { ...read.spec, ids: read.spec.ids.toReversed(), note: "seen" };
  for (const write of [
    () => client.replace({ ...read, spec }),
    () => client.apply({ ...Meter, metadata: name, spec }, { fieldManager: "test", force: true }),
    () => client.patch(Meter, name, { spec }),
    () => client.patch(Meter, name, [{ op: "replace", path: "/spec/serial", value: spec.serial }]),
  ]) {
    await write();
    assert.is(integersOf("exact"), "9007199254740993,[-1152921504606846977,9223372036854775807]");
  }
  assert.equal(warnings, []);

  await client.create({ ...Meter, metadata: { name: "copy" }, spec: { serial: spec.serial } });
  await client.apply(
    { ...Meter, metadata: { name: "applied" }, spec: { serial: spec.serial } },
    { fieldManager: "test" },
  );
  assert.equal(
    warnings,
    Array(2).fill('"serial" is sent as 9007199254740992, which may be rounded: a number is exact only up to 2^53.'),
  );
});

test("two of them that round to one number are refused", async () => {
  createMeter("alike", `{"ids":[9007199254740992,9007199254740993]}`);
  const { message } = await failure(client.replace(await client.read(Meter, { name: "alike" })));
  assert.match(message, /"ids".*9007199254740992 or 9007199254740993/);
});

test("apply stores every character as it was given", async () => {
  const codes = [...Array(0x10000).keys()].filter((code) => code < 0xd800 || code > 0xdfff);
  const data = { all: `${String.fromCharCode(...codes)}😀`, spaced: "a \u0085 b \u2028 c \u2029\n d" };
  const stored = await client.apply({ ...ConfigMap, metadata: { name: "characters" }, data }, { fieldManager: "test" });
  assert.ok(stored.data.all === data.all && stored.data.spaced === data.spaced);
});

test("half of a character is replaced with a warning, and a Map is refused", async () => {
  const halves = { ...ConfigMap, metadata: { name: "halves" }, data: { cut: "😀\ud83d", text: "\\ud83d" } };
  for (const stored of [await client.create(halves), await client.apply(halves, { fieldManager: "test" })])
    assert.equal(stored.data, { cut: "😀\ufffd", text: "\\ud83d" });
  assert.is(warnings.length, 2);
  const refusal = await failure(client.replace({ ...halves, data: new Map([["a", "b"]]) }));
  assert.match(refusal.message, 'Cannot send a Map as "data"');
});

test("asStored fills in what the server does", async () => {
  const meter = {
    ...Meter,
    metadata: { name: "defaults" },
    spec: { ports: [{}, { protocol: "UDP" }], named: { a: {} } },
  };
  const before = structuredClone(meter);
  const [real, fake, other] = [await client.create(meter), generated.asStored(meter), generated.asStored(meter)];
  const { managedFields: _, ...metadata } = real.metadata;
  const { uid, resourceVersion, creationTimestamp } = fake.metadata;
  assert.equal(fake, { ...real, metadata: { ...metadata, uid, resourceVersion, creationTimestamp } });
  assert.ok(uid !== other.metadata.uid && fake.spec.limits !== other.spec.limits);
  assert.equal([meter, generated.asStored(real)], [before, real]);
});

test("an Eviction and a TokenRequest are created below the object that they name", async () => {
  const metadata = { name: "worker" };
  const Pod = { apiVersion: "v1", kind: "Pod" };
  const eviction = { apiVersion: "policy/v1", kind: "Eviction", metadata };
  await client.create({ ...Pod, metadata, spec: { containers: [{ name: "main", image: "worker" }] } });
  await client.create(eviction, { dryRun: true });
  await client.read(Pod, metadata);
  assert.is((await client.create(eviction)).status, "Success");
  assert.is((await failure(client.read(Pod, metadata))).reason, "NotFound");
  assert.is((await failure(client.create(eviction))).reason, "NotFound");
  assert.match((await failure(client.read(eviction, metadata))).message, "can only be created");

  await client.create({ apiVersion: "v1", kind: "ServiceAccount", metadata });
  const { status } = await client.create({
    apiVersion: "authentication.k8s.io/v1",
    kind: "TokenRequest",
    metadata,
    spec: { audiences: ["a"] },
  });
  assert.is(
    JSON.parse(Buffer.from(status.token.split(".")[1], "base64url")).sub,
    "system:serviceaccount:default:worker",
  );
  assert.equal(warnings, []);
});

test("a name with a slash does not reach another object", async () => {
  createMeter("whole", "{}");
  for (const name of [
    { name: "whole/" },
    { name: "whole/status" },
    { name: "whole", namespace: "default/meters/whole" },
  ])
    assert.match((await failure(client.delete(Meter, name))).message, "is not a name");
  await client.read(Meter, { name: "whole" });
});

test("a CRD that comes back with another scope is looked up again", async () => {
  const Oven = { apiVersion: "example.com/v1", kind: "Oven" };
  const lister = new generated.ObjectClient(config);
  for (const scope of ["Namespaced", "Cluster", "Namespaced"]) {
    const ovens = crd("Oven", {});
    install({ ...ovens, spec: { ...ovens.spec, scope } });
    const { metadata } = await client.create({ ...Oven, metadata: { name: "a" } });
    assert.is(metadata.namespace, scope === "Cluster" ? undefined : "default");
    assert.is((await lister.list(Oven, { namespace: "kube-system" })).length, scope === "Cluster" ? 1 : 0);
    kubectl(`delete crd ${ovens.metadata.name}`);
  }
});

/**
 * A watch of the ConfigMaps in a new namespace, through a proxy before the real server. `meddle` sees each request, and
 * returns true if it has dealt with it. `alter` may change each line of a reply.
 */
async function withWatch(namespace, { meddle = () => false, alter = (line) => line }, use) {
  const put = (name) => client.create({ ...ConfigMap, metadata: { name, namespace } });
  await client.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
  await put("first");
  const upstream = {};
  await config.applyToHTTPSOptions(upstream);
  const asked = [];
  const proxy = createServer(({ url }, response) => {
    const what = /watch=true/.test(url) ? "watch" : /limit=500/.test(url) ? "list" : "other";
    asked.push(what);
    if (meddle(what, response)) return;
    const far = request(config.getCurrentCluster().server + url, upstream, (reply) => {
      response.writeHead(reply.statusCode).flushHeaders();
      createInterface(reply)
        .on("line", (line) => response.write(`${alter(line)}\n`))
        .on("close", () => response.end())
        .on("error", () => response.destroy());
    });
    far.on("error", () => response.destroy()).end();
    response.on("close", () => far.destroy());
  });
  await event(proxy.listen(0, "127.0.0.1"), "listening");
  const through = new KubeConfig();
  through.loadFromClusterAndUser(
    { name: "proxy", server: `http://127.0.0.1:${proxy.address().port}`, skipTLSVerify: true },
    { name: "test" },
  );

  const [stop, retries] = [new AbortController(), []];
  const watchdog = setTimeout(() => stop.abort(), 150_000);
  const events = new generated.ObjectClient(through).watch(ConfigMap, {
    namespace,
    signal: stop.signal,
    onRetry: (error) => retries.push(error),
  });
  const next = async () => {
    const { value } = await events.next();
    return value && `${value.type} ${value.object.metadata.name}`;
  };
  try {
    await use({ next, put, stop, retries, count: (what) => asked.filter((each) => each === what).length });
  } finally {
    clearTimeout(watchdog);
    stop.abort();
    proxy.close().closeAllConnections();
  }
}

/** Runs `use` while each timer that `pick` accepts is handed to it and never fires by itself. */
async function holdingTimers(pick, use) {
  const real = globalThis.setTimeout;
  globalThis.setTimeout = (run, delay, ...rest) => (pick(run, delay) ? real(() => {}) : real(run, delay, ...rest));
  try {
    await use();
  } finally {
    globalThis.setTimeout = real;
  }
}

test("a watch asks again when its discovery, its list or its own request is never answered", () => {
  const [ignored, closings] = [new Set(), []];
  let expire;
  function meddle(what, response) {
    if (ignored.has(what)) return false;
    ignored.add(what);
    closings.push(event(response, "close"));
    expire();
    return true;
  }
  return holdingTimers(
    (run, delay) => delay === 65_000 && (expire = run),
    () =>
      withWatch("unanswered", { meddle }, async ({ next, put, retries }) => {
        assert.is(await next(), "ADDED first");
        await put("second");
        assert.is(await next(), "ADDED second");
        assert.equal(
          retries.map(({ message }) => message),
          Array(3).fill("The server did not answer in 65 s."),
        );
        await Promise.all(closings);
      }),
  );
});

test("a garbled line loses no event, whether it is garbled once or always", () => {
  let spoiled = false;
  function alter(line) {
    const isSpoiled = line.startsWith('{"type"') && (line.includes('"always"') || (!spoiled && (spoiled = true)));
    return isSpoiled ? line.slice(0, 40) : line;
  }
  return withWatch("garbled", { alter }, async ({ next, put, count }) => {
    await next();
    for (const name of ["once", "after"]) await put(name);
    assert.equal([await next(), await next(), count("list")], ["ADDED once", "ADDED after", 1]);
    await put("always");
    assert.equal([await next(), count("list")], ["ADDED always", 2]);
  });
});

test("a watch waits as long as Retry-After says, in seconds or as a date", () => {
  const headers = { list: "1000", watch: new Date(Date.now() + 2_500_000).toUTCString() };
  function meddle(what, response) {
    if (!headers[what]) return false;
    response.writeHead(429, { "retry-after": headers[what] }).end("Too many requests");
    return delete headers[what];
  }
  const waits = [];
  return holdingTimers(
    (run, delay) => delay > 500_000 && waits.push(Math.floor(delay / 1e6)) && setImmediate(run),
    () =>
      withWatch("throttled", { meddle }, async ({ next, put }) => {
        await next();
        await put("second");
        assert.equal([await next(), waits], ["ADDED second", [1, 2]]);
      }),
  );
});

test("a watch that is aborted before the headers closes its socket", () => {
  let reached;
  const held = new Promise((resolve) => (reached = resolve));
  const meddle = (what, response) => what === "watch" && (reached(response), true);
  return withWatch("aborted", { meddle }, async ({ next, stop }) => {
    await next();
    const last = next();
    const closed = event(await held, "close", { signal: AbortSignal.timeout(30_000) });
    stop.abort();
    assert.is(await last, undefined);
    await closed;
  });
});

async function have(what) {
  const file = join(dirname(process.env.KUBECONFIG), what);
  writeFileSync(file, "");
  for (let tries = 0; existsSync(file); await sleep(100)) assert.ok(tries++ < 1500, `no ${what} came`);
}

test("a watch reports what a restore of etcd undid, and goes on", () => {
  const errors = [];
  const alter = (line) => (line.startsWith('{"type":"ERROR"') && errors.push(line), line);
  return withWatch("restored", { alter }, async ({ next, put }) => {
    await next();
    await client.create({ ...Meter, metadata: { name: "busy" } });
    await have("backup");
    // A server writes as it starts, and must not catch up by that.
    for (let step = 0; step < 150; step++) await client.patch(Meter, { name: "busy" }, { spec: { serial: step } });
    await put("undone");
    assert.is(await next(), "ADDED undone");
    await have("restore");
    await put("later");
    assert.equal([await next(), await next()], ["DELETED undone", "ADDED later"]);
    await put("last");
    assert.is(await next(), "ADDED last");
    assert.equal(errors, [], "the server gave no sign, so the client found out by itself");
  });
});

tests.run();
