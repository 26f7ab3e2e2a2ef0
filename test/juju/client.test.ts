import { getEventListeners } from "node:events";
import { inspect } from "node:util";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import WebSocket from "ws";
import { selfSigned } from "./support/certificate.js";
import { connect, juju } from "./support/client.js";
import { failure, PASSWORD, rejection, SILENCE, withController } from "./support/controller.js";

const test = suite("the Juju client");

const echo = ({ params }) => ({ response: params });

test("logs in, and takes the highest version that both sides have", () =>
  withController({ offered: { Client: [6, 7], ModelManager: [10, 11, 9], AllWatcher: null } }, async (controller) => {
    const [nine, ten] = juju.ModelManager.versions;
    for (const models of [[juju.ModelManager], [ten, nine]]) {
      const conn = await connect(controller, { facades: [juju.AllWatcher, juju.Application, juju.Client, ...models] });
      assert.equal(Object.keys(conn.facades), ["modelManager"]);
      assert.is(conn.facades.modelManager.VERSION, 10);
      assert.is(conn.info["server-version"], "3.6.14");
    }
    const params = { "auth-tag": "user-admin", credentials: PASSWORD, "client-version": "3.6.14" };
    assert.equal(controller.frames[0], { "request-id": 1, type: "Admin", version: 3, request: "Login", params });
  }));

test("matches replies that come out of order, among frames that answer nothing", () => {
  const held = [];
  function hold(frame, { socket, reply }) {
    held.unshift(() => reply(echo(frame)));
    if (held.length < 3) return SILENCE;
    const noise = ["", "{", "null", "[1]", '{"request-id":99,"error":"x"}', '{"request-id":"2"}', Buffer.from([1])];
    for (const data of noise) socket.send(data);
    for (const answer of [...held, ...held]) answer();
    return SILENCE;
  }
  return withController({ calls: { "Client.FullStatus": hold } }, async (controller) => {
    const { fullStatus } = (await connect(controller)).facades.client;
    const sent = ["a", "b", "c"].map((name) => ({ patterns: [name] }));
    assert.equal(await Promise.all(sent.map(fullStatus)), sent);
  });
});

test("a failure has its code and info, although its frame has a response", () => {
  const calls = { "Client.FullStatus": () => failure("no model", "not found", { uuid: "0a1b" }) };
  return withController({ calls }, async (controller) => {
    const { client } = (await connect(controller)).facades;
    const error = await rejection(client.fullStatus());
    assert.instance(error, juju.JujuError);
    assert.equal(
      [error.name, error.message, error.code, error.info],
      ["JujuError", "no model", "not found", { uuid: "0a1b" }],
    );
    assert.is((await rejection(client.watchAll())).code, "not implemented");
  });
});

test("an argument that is not JSON fails its own call alone", () =>
  withController({ calls: { "Client.FullStatus": echo } }, async (controller) => {
    const { client } = (await connect(controller)).facades;
    assert.instance(await rejection(client.fullStatus({ patterns: [1n] })), TypeError);
    assert.equal(await client.fullStatus({ patterns: [] }), { patterns: [] });
  }));

test("a refused login closes the socket", () =>
  withController({}, async (controller) => {
    assert.is((await rejection(connect(controller, { password: "wrong" }))).code, "unauthorized access");
    await controller.deserted();
  }));

test("a redirect exposes its servers", () => {
  const servers = [[{ value: "10.0.0.1", port: 17070, type: "ipv4", scope: "public" }]];
  const moved = failure("redirection to alternative server required", "redirection required", {
    servers,
    "ca-cert": "PEM",
  });
  return withController({ calls: { "Admin.Login": () => moved } }, async (controller) => {
    // A password that occurs in an address must not spoil it.
    const error = await rejection(connect(controller, { password: "10" }));
    assert.instance(error, juju.RedirectError);
    assert.equal([error.code, error.servers, error.caCert], ["redirection required", servers, "PEM"]);
  });
});

const DISCHARGES = {
  "a macaroon to discharge": { response: { "discharge-required": { i: "i" } } },
  "a bakery macaroon to discharge": { response: { "bakery-discharge-required": { m: { i: "i" }, v: 3, ns: "std:" } } },
  "a refusal for want of a discharge": failure("verification failed", "macaroon discharge required"),
};
for (const [name, reply] of Object.entries(DISCHARGES)) {
  test(`${name} is an error that asks for a bakery`, () =>
    withController({ calls: { "Admin.Login": () => reply } }, async (controller) => {
      const error = await rejection(connect(controller));
      assert.instance(error, juju.DischargeRequiredError);
      assert.match(error.message, "`bakery`");
      await controller.deserted();
    }));
}

const ENDINGS = {
  "the controller closes": [({ socket }) => socket.close(1012, "restarting"), 1012],
  "the socket drops": [({ socket }) => socket.terminate(), 1006],
  "the client closes": [({ conn }) => conn.close(), undefined],
};
for (const [name, [end, closeCode]] of Object.entries(ENDINGS)) {
  test(`when ${name}, calls in flight and later ones reject`, () => {
    let socket;
    const calls = { "Client.FullStatus": (_, context) => ((socket = context.socket), SILENCE) };
    return withController({ calls }, async (controller) => {
      const conn = await connect(controller);
      const inFlight = [1, 2].map(() => rejection(conn.facades.client.fullStatus()));
      await controller.received("Client.FullStatus", 2);
      end({ socket, conn });
      const errors = [
        ...(await Promise.all(inFlight)),
        await rejection(conn.facades.client.watchAll()),
        await conn.closed,
      ];
      for (const error of errors) {
        assert.instance(error, juju.ConnectionError);
        assert.is(error.closeCode, closeCode);
      }
    });
  });
}

test("connecting is cancelled before, during and after the handshake", () =>
  withController({ calls: { "Admin.Login": () => SILENCE } }, async (controller) => {
    const reason = new Error("enough");
    const early = { signal: AbortSignal.abort(reason), openSocket: () => assert.unreachable() };
    assert.is(await rejection(connect(controller, early)), reason);
    for (const moment of [() => {}, () => controller.received("Admin.Login")]) {
      const abort = new AbortController();
      const failed = rejection(connect(controller, { signal: abort.signal }));
      await moment();
      abort.abort(reason);
      assert.is(await failed, reason);
      await controller.deserted();
    }
  }));

test("a signal stops the wait for a reply, and the connection lives on", () =>
  withController({ calls: { "Client.WatchAll": () => SILENCE, "Client.FullStatus": echo } }, async (controller) => {
    const abort = new AbortController();
    const conn = await connect(controller, { signal: abort.signal });
    const { client } = conn.withSignal(abort.signal);
    await client.fullStatus({});
    const failed = rejection(client.watchAll());
    await controller.received("Client.WatchAll");
    assert.is(getEventListeners(abort.signal, "abort").length, 1, "settled calls leave no listener");
    abort.abort();
    assert.is((await failed).name, "AbortError");
    assert.is((await rejection(client.watchAll())).name, "AbortError");
    assert.equal(await conn.facades.client.fullStatus({}), {});
    assert.is(controller.named("Client.WatchAll").length, 1);
  }));

test("pings only when asked, through refusals, and stops on close", () =>
  withController({ calls: { "Pinger.Ping": () => failure("busy", "try again") } }, async (controller) => {
    const { setInterval, clearInterval } = globalThis;
    const running = new Set();
    globalThis.setInterval = (...args) => [...running.add(setInterval(...args))].at(-1);
    globalThis.clearInterval = (timer) => (running.delete(timer), clearInterval(timer));
    try {
      await connect(controller);
      assert.is(running.size, 0);
      const conn = await connect(controller, { pingInterval: 1 });
      await controller.received("Pinger.Ping", 3);
      assert.is(running.size, 1);
      conn.close();
      await conn.closed;
      assert.is(running.size, 0);
    } finally {
      Object.assign(globalThis, { setInterval, clearInterval });
    }
  }));

test("a password appears in no error", async () => {
  const errors = [];
  const logins = [
    ({ params }) => failure(`cannot read ${JSON.stringify(params)}`, "bad request", { got: [params] }),
    ({ params }, { socket }) => (socket.close(1008, `bad ${params.credentials}`), SILENCE),
  ];
  for (const login of logins) {
    await withController({ calls: { "Admin.Login": login } }, async (controller) => {
      errors.push(await rejection(connect(controller)));
    });
  }
  errors.push(await rejection(connect({ url: "wss://admin:sesame@[/api" })));
  for (const error of errors) {
    assert.match(error.message, "***");
    assert.not.match(inspect(error, { depth: null, showHidden: true }), "sesame");
  }
});

test("trusts a controller's CA through the socket that is passed in, and says why when it does not", () => {
  const tls = selfSigned("juju-apiserver");
  return withController({ tls }, async (controller) => {
    const error = await rejection(connect(controller));
    assert.instance(error, juju.ConnectionError);
    assert.match(error.message, /TLS does not trust the controller: self.signed certificate.*servername/);
    const unnamed = await rejection(connect(controller, { openSocket: (url) => new WebSocket(url, { ca: tls.cert }) }));
    assert.match(unnamed.message, /TLS does not trust the controller: Hostname.*servername/);
    const openSocket = (url) => new WebSocket(url, { ca: tls.cert, servername: "juju-apiserver" });
    assert.ok((await connect(controller, { openSocket })).facades.client);
  });
});

test("a handshake that fails is called one, and other failures are not", () =>
  withController({}, async (controller) => {
    const url = controller.url.replace("ws:", "wss:");
    assert.match((await rejection(connect({ url }))).message, "the TLS handshake failed");
    await controller.stop();
    assert.match((await rejection(connect({ url }))).message, /failed: connect ECONNREFUSED [\d.:]+$/);
  }));

test("an absent facade is explained by what each side has", () =>
  withController({ offered: { Client: [6, 7], ModelManager: [9] } }, async (controller) => {
    const conn = await connect(controller);
    const why = (facade) => rejection((async () => juju.requireFacade(conn, facade))());
    assert.is(juju.requireFacade(conn, juju.ModelManager), conn.facades.modelManager);
    const error = await why(juju.Client);
    assert.instance(error, juju.MissingFacadeError);
    assert.equal([error.facade, error.generated, error.offered], ["Client", [8], [6, 7]]);
    assert.match(error.message, "has Client in version 8, and Juju 3.6.14 offers it in versions 6, 7. Generate");
    assert.match((await why(juju.AllWatcher)).message, /offers it in no version.*the controller, at \/api/);
    assert.equal((await why(juju.ModelManager.versions[1])).offered, [9]);
  }));

test("does not send a user of Juju 4 looking for AllWatcher", () => {
  const { message } = new juju.MissingFacadeError("AllWatcher", [3], { "server-version": "4.0.12" });
  assert.match(message, "with `watchStatus`");
});

test("says what to do where there is no WebSocket", async () => {
  const standard = Object.getOwnPropertyDescriptor(globalThis, "WebSocket");
  delete globalThis.WebSocket;
  const error = await rejection(connect({ url: "unused" }, { openSocket: undefined }));
  if (standard) Object.defineProperty(globalThis, "WebSocket", standard);
  assert.match(error.message, /openSocket.*"ws"/);
});

function watching(next, stop = () => ({ response: {} })) {
  return { calls: { "AllWatcher.Next": next, "AllWatcher.Stop": stop } };
}
const CHANGE = { deltas: [["unit", "change", { name: "db/0" }]] };

test("a watcher is an async iterable, and leaving the loop sends Stop", () =>
  withController(
    watching(() => ({ response: CHANGE })),
    async (controller) => {
      const seen = [];
      for await (const change of juju.watch((await connect(controller)).facades.allWatcher, "7")) {
        if (seen.push(change) === 2) break;
      }
      assert.equal(seen, [CHANGE, CHANGE]);
      const frame = (id, request) => ({ "request-id": id, type: "AllWatcher", version: 3, request, id: "7" });
      assert.equal(controller.frames.slice(1), [frame(2, "Next"), frame(3, "Next"), frame(4, "Stop")]);
    },
  ));

test("a watcher that is left while it waits is stopped at once", () =>
  withController(
    watching(() => SILENCE),
    async (controller) => {
      const changes = juju.watch((await connect(controller)).facades.allWatcher, "7");
      const waiting = changes.next();
      await changes.return();
      assert.equal([(await waiting).done, (await changes.next()).done], [true, true]);
      assert.equal(
        controller.frames.slice(1).map(({ request }) => request),
        ["Next", "Stop"],
      );
    },
  ));

test("a short password is hidden where it stands alone, and not inside words", () =>
  withController({ calls: { "Admin.Login": () => failure('bad password "b"', "bad request") } }, async (controller) => {
    assert.is((await rejection(connect(controller, { password: "b" }))).message, 'bad password "***"');
  }));

test("a watcher's failure ends the loop, and a failed Stop does not hide it", () =>
  withController(
    watching(
      () => failure("watcher was stopped", "stopped"),
      () => failure("unknown watcher id", "not found"),
    ),
    async (controller) => {
      const changes = juju.watch((await connect(controller)).facades.allWatcher, "7");
      assert.is((await rejection(changes.next())).code, "stopped");
    },
  ));

test("a signal ends a watcher that is waiting, even if Stop gets no reply", () =>
  withController(
    watching(
      () => SILENCE,
      () => SILENCE,
    ),
    async (controller) => {
      const conn = await connect(controller);
      const abort = new AbortController();
      const failures = [
        juju.watch(conn.facades.allWatcher, "7", { signal: abort.signal }),
        juju.watch(conn.withSignal(abort.signal).allWatcher, "8"),
      ].map((changes) => rejection(changes.next()));
      await controller.received("AllWatcher.Next", 2);
      abort.abort();
      for (const error of await Promise.all(failures)) assert.is(error.name, "AbortError");
      // Its reply shows that everything sent before it has arrived.
      await rejection(conn.facades.client.watchAll());
      assert.equal(
        controller
          .named("AllWatcher.Stop")
          .map(({ id }) => id)
          .sort(),
        ["7", "8"],
      );
    },
  ));

test.run();
