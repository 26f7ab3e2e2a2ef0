import { once } from "node:events";
import { createServer } from "node:net";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import WebSocket from "ws";
import { selfSigned } from "./support/certificate.js";
import { connect, juju } from "./support/client.js";
import { failure, rejection, SILENCE, withController, withControllers } from "./support/controller.js";

const test = suite("reaching a Juju controller, and losing it");
const loggingIn = (login) => ({ calls: { "Admin.Login": login } });
const addressOf = ({ origin }, rest) => ({
  value: "127.0.0.1",
  port: Number(origin.split(":")[1]),
  type: "ipv4",
  scope: "public",
  ...rest,
});
const moved = (info) => failure("redirection to alternative server required", "redirection required", info);

test("an address that never shakes hands, or drops the login, does not hold up the rest", async () => {
  const mute = createServer((socket) => socket.on("error", () => {}).resume());
  await once(mute.listen(0, "127.0.0.1"), "listening");
  const dropping = loggingIn((_, { socket }) => (socket.terminate(), SILENCE));
  await withControllers([dropping, {}], async (...controllers) => {
    const urls = [{ url: `ws://127.0.0.1:${mute.address().port}/api` }, { url: "not a URL" }, ...controllers];
    assert.ok((await connect(urls)).facades.client);
  });
  // This waits for its sockets, so the client must have let go of them.
  await new Promise((resolve) => mute.close(resolve));
});

test("nor does one that opens first and never answers, and it is closed afterwards", () =>
  withControllers([loggingIn(() => SILENCE), {}], async (silent, healthy) => {
    const open = new WebSocket(silent.url);
    await once(open, "open");
    const openSocket = (url) => (url === silent.url ? open : new WebSocket(url));
    assert.ok((await connect([silent, healthy], { openSocket })).facades.client);
    assert.is(silent.frames.length, 1);
    await silent.deserted();
  }));

test("healthy addresses see one login between them, and a refusal is final", () =>
  withControllers([{}, {}, {}], async (...controllers) => {
    // However slow this machine is, no head start runs out.
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (run) => setTimeout(run, 60_000).unref();
    try {
      (await connect(controllers)).close();
      assert.is((await rejection(connect(controllers, { password: "wrong" }))).code, "unauthorized access");
    } finally {
      globalThis.setTimeout = setTimeout;
    }
    for (const controller of controllers) await controller.deserted();
    assert.is(controllers.flatMap(({ frames }) => frames).length, 2);
  }));

test("when none answers, the error has each address's failure", () =>
  withController(
    loggingIn((_, { socket }) => (socket.close(1012, "restarting"), SILENCE)),
    async (controller) => {
      const error = await rejection(connect([controller, { url: "wss://admin:sesame@[/api" }]));
      assert.instance(error, juju.ConnectionError);
      assert.match(error.message, /api: .* 1012: restarting\n {2}wss:\/\/\*\*\*@\[\/api: .*Invalid URL/);
      assert.not.match(error.message, "sesame");
      assert.match((await rejection(connect([]))).message, "empty");
    },
  ));

test("a redirect with no details asks for them, and is followed only when that is allowed", () =>
  withController({}, (target) => {
    const details = { servers: [[addressOf(target)]], "ca-cert": "PEM" };
    const calls = { "Admin.Login": () => moved(), "Admin.RedirectInfo": () => ({ response: details }) };
    return withController({ calls }, async (jaas) => {
      for (const followRedirects of [undefined, false, async () => false]) {
        const error = await rejection(connect(jaas, { followRedirects }));
        assert.instance(error, juju.RedirectError);
        assert.equal([error.servers, error.caCert], [details.servers, "PEM"]);
      }
      assert.equal(target.frames, []);
      for (const followRedirects of [true, ({ caCert }) => caCert === "PEM"]) {
        assert.ok((await connect(jaas, { followRedirects })).facades.client);
      }
      await jaas.deserted();
    });
  }));

test("a redirect stays one if its details cannot be had", () =>
  withController(
    loggingIn(() => moved()),
    async (controller) => {
      assert.equal((await rejection(connect(controller))).servers, []);
      assert.match((await rejection(connect(controller, { followRedirects: true }))).message, "no address");
    },
  ));

test("a redirect can be followed with the CA that it names", () => {
  const [old, next] = [selfSigned("juju-apiserver"), selfSigned("juju-apiserver")];
  const trusting = (ca) => ({ openSocket: (url) => new WebSocket(url, { ca, servername: "juju-apiserver" }) });
  return withController({ tls: next }, (target) => {
    const login = () => moved({ servers: [[addressOf(target)]], "ca-cert": next.cert });
    return withController({ tls: old, ...loggingIn(login) }, async (source) => {
      const follow = (followRedirects) => connect(source, { ...trusting(old.cert), followRedirects });
      assert.match((await rejection(follow(true))).message, "TLS");
      assert.ok((await follow(({ caCert }) => trusting(caCert))).facades.client);
      assert.equal(source.named("Admin.RedirectInfo"), []);
    });
  });
});

test("a redirect keeps the model's path, skips what is no usable host, and cannot go round for ever", () => {
  let servers;
  return withController(
    loggingIn(() => moved({ servers })),
    async (controller) => {
      const odd = [{ scope: "local-machine" }, { scope: "link-local" }, { value: "a@127.0.0.1" }, { port: "1/x" }];
      servers = [[null, ...odd.map((rest) => addressOf(controller, { port: 1, ...rest }))], null];
      servers.push([addressOf(controller, { value: "::1", port: 2 }), addressOf(controller)]);
      const asked = new Set();
      function openSocket(url) {
        asked.add(url);
        if (url !== controller.url) throw new Error("not opened");
        return new WebSocket(url);
      }
      assert.instance(await rejection(connect(controller, { openSocket, followRedirects: true })), juju.RedirectError);
      assert.equal([...asked], [controller.url, "ws://[::1]:2/model/0a1b/api"]);
      assert.is(controller.frames.length, 4);
    },
  );
});

test("pingTimeout ends a connection whose peer is silent, with its calls and its socket", () =>
  withController(
    { calls: { "Client.FullStatus": (_, { socket }) => (socket.pause(), SILENCE), "Pinger.Ping": () => SILENCE } },
    async (controller) => {
      let socket;
      const conn = await connect(controller, {
        pingInterval: 0,
        pingTimeout: 20,
        openSocket: (url) => (socket = new WebSocket(url)),
      });
      const closed = once(socket, "close");
      const error = await rejection(conn.facades.client.fullStatus());
      assert.instance(error, juju.ConnectionError);
      assert.match(error.message, "a ping got no reply in 20 ms");
      assert.is(await conn.closed, error);
      await closed;
    },
  ));

test("close() lets go of a socket whose peer never acknowledges it", () =>
  withController(
    { calls: { "Client.FullStatus": (_, { socket }) => (socket.pause(), { response: {} }) } },
    async (controller) => {
      let socket;
      // By itself, `ws` would wait for as long as this.
      const conn = await connect(controller, {
        openSocket: (url) => (socket = new WebSocket(url, { closeTimeout: 2 ** 30 })),
      });
      await conn.facades.client.fullStatus();
      conn.close();
      const [code] = await once(socket, "close", { signal: AbortSignal.timeout(20_000) });
      assert.is(code, 1006);
    },
  ));

test("any frame is a sign of life, and the wait starts again from there", () => {
  const calls = { "Pinger.Ping": (_, { socket }) => (socket.send("{}"), SILENCE) };
  return withController({ calls }, async (controller) => {
    const { setTimeout } = globalThis;
    const conn = await connect(controller, { pingInterval: 1, pingTimeout: 77 });
    let waits = 0;
    globalThis.setTimeout = (run, delay) => (delay === 77 && waits++, setTimeout(run, delay));
    await conn.closed;
    globalThis.setTimeout = setTimeout;
    assert.is(waits, 2);
  });
});

test("a program that was too busy to read the reply does not blame the controller", () => {
  function slowly(_, { reply }) {
    reply({ response: {} });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120);
    return SILENCE;
  }
  return withController({ calls: { "Pinger.Ping": slowly } }, async (controller) => {
    const conn = await connect(controller, { pingInterval: 1, pingTimeout: 100 });
    assert.is(await Promise.race([conn.closed, controller.received("Pinger.Ping", 3)]), undefined);
    conn.close();
  });
});

test.run();
