import { once as event } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { KubeConfig } from "@kubernetes/client-node";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { generateTargets, writeFiles } from "../support/project.js";
import { crd } from "../support/schemas.js";
import { bundle } from "../support/typescript.js";

const generated = once(() => {
  const dir = generateTargets([{ input: ["crd.json"], out: "out", clientNode: true, emit: "interfaces" }], {
    "crd.json": crd("Widget", {}),
  });
  const source = `export * from "./out/client-node.js"; export * from "./out/_runtime/client-node/seen.js"; export * from "./out/_runtime/client-node/json.js";`;
  writeFiles(dir, { "client.mjs": bundle(dir, source, { packages: "external" }) });
  return import(pathToFileURL(join(dir, "client.mjs")).href);
});

const Widget = { apiVersion: "example.com/v1", kind: "Widget" };
const widget = (name, resourceVersion, uid = name) => ({ ...Widget, metadata: { name, uid, resourceVersion } });
const status = (code, more) => ({ kind: "Status", code, message: "no", ...more });

const json = (code, body, headers) => (response) => response.writeHead(code, headers).end(JSON.stringify(body));
const page = (items, metadata) => json(200, { items, metadata });
const refuse = (code, more) => json(code, status(code, more));
const lines = (events) => events.map(([type, object]) => `${JSON.stringify({ type, object })}\n`).join("");
const stream =
  (...events) =>
  (response) =>
    response.end(lines(events));
const stayOpen =
  (...events) =>
  (response) =>
    response.write(lines(events));

/** A client of a server that gives these answers in turn, for what a real one cannot be made to do. */
async function scripted(answers, use) {
  const [asked, warnings] = [[], []];
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://localhost");
    const resources = [{ name: "widgets", kind: "Widget", namespaced: false }];
    if (pathname === "/apis/example.com/v1") return json(200, { resources })(response);
    // Before it goes on, a watch asks how far the server has come.
    if (searchParams.get("limit") === "1") return page([], { resourceVersion: "9999" })(response);
    asked.push({ ...Object.fromEntries(searchParams), closed: event(response, "close") });
    answers.shift()?.(response);
  });
  await event(server.listen(0, "127.0.0.1"), "listening");
  const config = new KubeConfig();
  const cluster = { name: "test", server: `http://127.0.0.1:${server.address().port}`, skipTLSVerify: true };
  config.loadFromClusterAndUser(cluster, { name: "test" });
  const { ObjectClient } = await generated();
  try {
    await use(new ObjectClient(config, { onWarning: (text) => warnings.push(text) }), asked, warnings);
  } finally {
    server.close().closeAllConnections();
  }
}

async function take(events, count) {
  const taken = [];
  for await (const { type, object } of events) if (taken.push(`${type} ${object.metadata.name}`) === count) break;
  return taken;
}
const failure = (promise) =>
  promise.then(
    () => ({}),
    (error) => error,
  );
const start = () => page([], { resourceVersion: "1" });

test("a list whose later page has expired starts again, in one piece", () =>
  scripted(
    [page([widget("a", "1")], { continue: "next" }), refuse(410), page([widget("b", "2")], { resourceVersion: "3" })],
    async (client, asked) => {
      assert.equal(await client.snapshot(Widget), { items: [widget("b", "2")], resourceVersion: "3" });
      assert.equal(
        asked.map((query) => `${query.limit} ${query.continue}`),
        ["500 undefined", "500 next", "undefined undefined"],
      );
    },
  ));

test("a proxy's page is a failure with no reason, and a warning is read whole", () =>
  scripted(
    [
      (response) => response.writeHead(502).end("<h1>Bad gateway</h1>\n"),
      json(200, {}, { warning: ['299 - "a, \\"b\\""', Buffer.from('299 - "é"').toString("latin1")] }),
    ],
    async (client, _, warnings) => {
      const { code, reason, message } = await failure(client.read(Widget, { name: "a" }));
      assert.equal([code, reason, message], [502, "", "<h1>Bad gateway</h1> (HTTP-Code: 502)"]);
      await client.read(Widget, { name: "a" });
      assert.equal(warnings, ['a, "b"', "é"]);
    },
  ));

test("a watch goes on from a bookmark, past half an event and a passing refusal, and hangs up when left", () =>
  scripted(
    [
      start(),
      (response) => response.end(`${lines([["BOOKMARK", { metadata: { resourceVersion: "7" } }]])}{"type":"ADD`),
      refuse(403),
      stayOpen(["ADDED", widget("a", "8")]),
    ],
    async (client, asked, warnings) => {
      assert.equal(await take(client.watch(Widget), 1), ["ADDED a"]);
      assert.equal(
        asked.map(({ resourceVersion }) => resourceVersion),
        [undefined, "1", "7", "7"],
      );
      assert.match(warnings.join(), /try again.*403/);
      await asked.at(-1).closed;
    },
  ));

test("a watch lists again when its place has expired", async () => {
  for (const lost of [refuse(410), stream(["ERROR", status(410)])]) {
    const answers = [page([widget("a", "1")], { resourceVersion: "1" }), lost, page([widget("b", "2")], {})];
    await scripted(answers, async (client) =>
      assert.equal(await take(client.watch(Widget), 3), ["ADDED a", "DELETED a", "ADDED b"]),
    );
  }
});

test("JSON that is no list is a failure, and does not report every object as deleted", async () => {
  for (const junk of [{}, status(500), null]) {
    const again = page([widget("a", "1"), widget("b", "2")], {});
    const answers = [page([widget("a", "1")], { resourceVersion: "1" }), refuse(410), json(200, junk), again];
    await scripted(answers, async (client, _, warnings) => {
      assert.equal(await take(client.watch(Widget), 2), ["ADDED a", "ADDED b"]);
      assert.match(warnings.join(), "is not a list");
    });
  }
});

test("a large integer that takes the digits of another field has a warning", async () => {
  const { withExactIntegers } = await generated();
  const warnings = [];
  withExactIntegers('{"other":1000000000000000000}', '{"big":1000000000000000001}', (text) => warnings.push(text));
  assert.match(warnings.join(), '"other" is sent as 1000000000000000001, which another field holds');
});

test("a watch pauses longer each time, and gives up on a refusal that lasts", () =>
  scripted([refuse(500), start(), ...Array(5).fill(refuse(403, { reason: "Forbidden" }))], async (client, asked) => {
    const [real, pauses] = [globalThis.setTimeout, []];
    globalThis.setTimeout = (run, delay) => (delay > 10_000 ? real(run, delay) : (pauses.push(delay), real(run)));
    const { reason } = await failure(take(client.watch(Widget), 1));
    globalThis.setTimeout = real;
    assert.equal([reason, asked.length], ["Forbidden", 7]);
    assert.equal(
      pauses.map((pause) => Math.ceil(Math.log2(pause / 250)) + 1),
      [1, 2, 3, 4, 5],
    );
  }));

test("a signal ends a watch, whatever it is waiting for", async () => {
  for (const answers of [
    [],
    [start()],
    [start(), stayOpen()],
    [refuse(429, { details: { retryAfterSeconds: 600 } })],
  ]) {
    const stop = new AbortController();
    await scripted(answers, async (client) => {
      const events = take(client.watch(Widget, { signal: stop.signal }), 1);
      await sleep(100);
      stop.abort();
      assert.equal(await events, []);
    });
  }
});

test("a slow loop misses nothing, wherever the chunks end", () => {
  const events = Array.from({ length: 1500 }, (_, index) => ["ADDED", widget(`é${index}`, String(index + 2))]);
  const bytes = Buffer.from(lines(events));
  const inPieces = (response) => {
    for (let at = 0; at < bytes.length; at += 97) response.write(bytes.subarray(at, at + 97));
  };
  return scripted([start(), inPieces], async (client) => {
    const watch = client.watch(Widget);
    await watch.next();
    await sleep(50);
    assert.equal(
      await take(watch, 1499),
      events.slice(1).map(([, { metadata }]) => `ADDED ${metadata.name}`),
    );
  });
});

test("the events between lists always lead to the later list", async () => {
  const { Seen } = await generated();
  const state = fc.dictionary(fc.constantFrom("a", "b", "c"), fc.tuple(fc.nat(1), fc.nat(1)));
  const property = fc.property(fc.array(state), (states) => {
    const [seen, mirror] = [new Seen(), new Map()];
    for (const each of states) {
      const items = Object.entries(each).map(([name, [uid, version]]) => widget(name, `${uid}.${version}`, uid));
      for (const { type, object } of seen.changesTo(items)) {
        const { name, uid, resourceVersion } = object.metadata;
        const before = mirror.get(name)?.metadata;
        assert.is(before?.uid, type === "ADDED" ? undefined : uid);
        assert.is(before?.resourceVersion === resourceVersion, type === "DELETED");
        if (type === "DELETED") mirror.delete(name);
        else mirror.set(name, object);
      }
      assert.equal(Object.fromEntries(mirror), Object.fromEntries(items.map((item) => [item.metadata.name, item])));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("large integers get their stored digits back wherever they have moved, and nothing else changes", async () => {
  const { toJson, withExactIntegers } = await generated();
  const large = fc.bigInt(2n ** 53n, 2n ** 63n - 1n).chain((size) => fc.constantFrom(size, -size));
  const items = fc.uniqueArray(
    fc.tuple(large, fc.string({ unit: "binary" }), fc.double({ min: -9, max: 9, noNaN: true })),
    { selector: ([id]) => Number(id) },
  );
  const textOf = (list) =>
    `[${list.map(([id, note, ratio]) => `{"id":${id},"note":${JSON.stringify(`${note}"${id}`)},"ratio":${ratio}}`)}]`;
  const property = fc.property(items, (list) => {
    const sent = withExactIntegers(toJson(JSON.parse(textOf(list)).reverse()), textOf(list), assert.unreachable);
    assert.equal(JSON.parse(sent), JSON.parse(textOf(list.toReversed())));
    assert.equal(sent.match(/(?<=\{"id":)-?\d+/g) ?? [], list.map(([id]) => String(id)).reverse());
  });
  fc.assert(property, { seed: 1 });
});

test.run();
