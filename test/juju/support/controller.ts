import { EventEmitter, once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { WebSocketServer } from "ws";

export const PASSWORD = 'open "sesame"';
export const LOGIN = { username: "admin", password: PASSWORD, clientVersion: "3.6.14" };
const OFFERED = { AllWatcher: [3], Client: [6, 7, 8], ModelManager: [9, 10], Pinger: [1] };

export const failure = (error, code, info) => ({ error, "error-code": code, "error-info": info, response: {} });

/** A handler's answer when it will reply later, or not at all. */
export const SILENCE = Symbol("silence");

/**
 * A stand-in for a Juju controller on loopback. It keeps a controller's rules for request ids, login, facade versions
 * and watcher ids. `calls` maps `Facade.Method` to a function from the request to the reply frame, less its id.
 */
export async function startController({ calls = {}, offered = OFFERED, tls, page } = {}) {
  const serve = (_, response) => response.writeHead(page ? 200 : 404, { "content-type": "text/html" }).end(page);
  const http = tls ? createHttpsServer(tls, serve) : createHttpServer(serve);
  const server = new WebSocketServer({ server: http });
  const events = new EventEmitter();
  const frames = [];

  function logIn({ params }) {
    if (params["auth-tag"] !== "user-admin" || params.credentials !== PASSWORD) {
      return failure("invalid entity name or password", "unauthorized access");
    }
    const facades = Object.entries(offered).map(([name, versions]) => ({ name, versions }));
    return { response: { "server-version": "3.6.14", facades } };
  }
  const handlers = { "Admin.Login": logIn, "Pinger.Ping": () => ({ response: {} }), ...calls };

  server.on("connection", (socket) => {
    let loggedIn = false;
    socket.on("close", () => events.emit("disconnect"));
    socket.on("message", (data) => {
      const frame = JSON.parse(data);
      const { "request-id": id, type, version, request } = frame;
      const reply = (body) => socket.send(JSON.stringify({ ...body, "request-id": id }));
      frames.push(frame);
      events.emit("frame");
      if (!(id >= 1)) return socket.close(1002, "request-id must be 1 or more");
      const handler = handlers[`${type}.${request}`];
      const exists = type === "Admin" ? version === 3 : loggedIn && offered[type]?.includes(version);
      if (!exists || !handler)
        return reply(failure(`no such request ${type}(${version}).${request}`, "not implemented"));
      if (type.endsWith("Watcher") && typeof frame.id !== "string")
        return reply(failure("unknown watcher id", "not found"));
      const body = handler(frame, { socket, reply });
      if (body === SILENCE) return;
      if (type === "Admin" && !body.error) loggedIn = true;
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

/** The error that a promise rejects with. */
export const rejection = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`expected a rejection, got ${JSON.stringify(value)}`)),
    (error) => error,
  );
