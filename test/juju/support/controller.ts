import { EventEmitter, once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { WebSocketServer } from "ws";

export const PASSWORD = 'open "sesame"';
export const LOGIN = { username: "admin", password: PASSWORD, clientVersion: "3.6.14" };
export const JWT = "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ1c2VyLWFkbWluIn0.c2VzYW1l";
const OFFERED = { AllWatcher: [3], Client: [6, 7, 8], ModelManager: [9, 10], Pinger: [1] };

export const failure = (error, code, info) => ({ error, "error-code": code, "error-info": info, response: {} });

/** A handler's answer when it will reply later, or not at all. */
export const SILENCE = Symbol("silence");

/** Up to 3.x, a client of another major release gets little but the status, unless it is the next one's x.0. */
function refusesClient(server, client = "2.0.0", call) {
  const [[major, minor, patch], [clientMajor, clientMinor]] = [server, client].map((text) =>
    text.split(".").map(Number),
  );
  if (major >= 4 || major === clientMajor || ["Pinger.Ping", "Client.FullStatus"].includes(call)) return false;
  const takesNextMajor = major > 2 || (minor === 9 && patch >= 33);
  return !(takesNextMajor && clientMajor === major + 1 && clientMinor === 0);
}

/**
 * A stand-in for a Juju controller on loopback. It keeps a controller's rules for request ids, logins, client and facade
 * versions, and watcher ids. `calls` maps `Facade.Method` to a function from the request to the reply frame, less its
 * id. Once one of them has called `startWatcher(facade)`, only such ids count on that connection, each for its facade.
 */
export async function startController(options = {}) {
  const { calls = {}, offered = OFFERED, tls, page, identity, release = "3.6.14", user = "admin" } = options;
  const serve = (_, response) => response.writeHead(page ? 200 : 404, { "content-type": "text/html" }).end(page);
  const http = tls ? createHttpsServer(tls, serve) : createHttpServer(serve);
  const server = new WebSocketServer({ server: http });
  const events = new EventEmitter();
  const frames = [];

  function refusal({ "auth-tag": tag, credentials, token, macaroons = [] }) {
    if (token) return token === btoa(JWT) ? undefined : failure(`invalid jwt authToken in request: ${token}`, "");
    const wrong = failure("invalid entity name or password", "unauthorized access");
    const isLocal = tag && !tag.includes("@");
    if (credentials || (tag && !isLocal)) return tag === `user-${user}` && credentials === PASSWORD ? undefined : wrong;
    if (!isLocal && !identity) return failure("no credentials provided", "no credentials provided");
    if (macaroons.some((slice) => identity?.accepts(slice))) return undefined;
    // With no password, the login succeeds as a frame. Only a local user gets the macaroon under its older key too.
    const macaroon = identity?.mint() ?? { identifier: "login" };
    return {
      response: {
        "discharge-required": isLocal ? macaroon : undefined,
        "bakery-discharge-required": macaroon,
        "discharge-required-error": "invalid login macaroon",
      },
    };
  }

  function logIn({ params }) {
    const refused = refusal(params);
    if (refused) return refused;
    const facades = Object.entries(offered).map(([name, versions]) => ({ name, versions }));
    return { response: { "server-version": release, "model-tag": "model-0a1b", facades } };
  }
  const handlers = {
    "Admin.Login": logIn,
    "Admin.RedirectInfo": () => failure("not redirected", ""),
    "Pinger.Ping": () => ({ response: {} }),
    ...calls,
  };

  server.on("connection", (socket) => {
    let login;
    const watchers = [];
    const startWatcher = (facade) => String(watchers.push(facade));
    const isWatcherOf = (facade, id) =>
      typeof id === "string" && (watchers.length === 0 || watchers[id - 1] === facade);
    socket.on("close", () => events.emit("disconnect"));
    socket.on("message", (data) => {
      const frame = JSON.parse(data);
      const { "request-id": id, type, version, request } = frame;
      const reply = (body) => socket.send(JSON.stringify({ ...body, "request-id": id }));
      frames.push(frame);
      events.emit("frame");
      if (!(id >= 1)) return socket.close(1002, "request-id must be 1 or more");
      const handler = handlers[`${type}.${request}`];
      const exists = type === "Admin" ? version === 3 : login && offered[type]?.includes(version);
      if (!exists || !handler)
        return reply(failure(`no such request ${type}(${version}).${request}`, "not implemented"));
      if (type.endsWith("Watcher") && !isWatcherOf(type, frame.id))
        return reply(failure("unknown watcher id", "not found"));
      if (login && refusesClient(release, login["client-version"], `${type}.${request}`))
        return reply(failure(`client incompatible with server ${release}`, "incompatible client"));
      const body = handler(frame, { socket, reply, startWatcher });
      if (body === SILENCE) return;
      if (request === "Login" && body.response.facades) login = frame.params;
      reply(body);
    });
  });
  await once(http.listen(0, "127.0.0.1"), "listening");

  const origin = `127.0.0.1:${http.address().port}`;
  const named = (name) => frames.filter(({ type, request }) => `${type}.${request}` === name);
  return {
    origin,
    url: `${tls ? "wss" : "ws"}://${origin}/model/0a1b/api`,
    frames,
    named,
    /** Resolves once `count` requests of this name have arrived. */
    async received(name, count = 1) {
      while (named(name).length < count) await once(events, "frame");
    },
    /** Resolves once no client is connected. */
    async deserted() {
      while (server.clients.size > 0) await once(events, "disconnect");
    },
    async stop() {
      for (const socket of server.clients) socket.terminate();
      http.closeAllConnections();
      await new Promise((resolve) => http.close(resolve));
    },
  };
}

/** Runs `use` with a controller, and stops it afterwards. */
export async function withController(options, use) {
  const controller = await startController(options);
  try {
    await use(controller);
  } finally {
    await controller.stop();
  }
}

/** Runs `use` with a controller for each of these options. */
export function withControllers([options, ...others], use, started = []) {
  if (!options) return use(...started);
  return withController(options, (controller) => withControllers(others, use, [...started, controller]));
}

/** The error that a promise rejects with. */
export const rejection = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`expected a rejection, got ${JSON.stringify(value)}`)),
    (error) => error,
  );
