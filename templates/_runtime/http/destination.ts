import type { Middleware } from "openapi-fetch";
import { refuse } from "./values.js";

/**
 * The base URL of an operation that has servers of its own. A document never chooses the host that a credential goes
 * to, so only their paths are used. One with no origin is on the document's own, for which the client's stands.
 */
export function onServers(...servers: readonly (readonly [origin: string, path: string])[]): (base: string) => string {
  return (base) => {
    const [own = ""] = /^(?:[a-z][a-z\d+.-]*:)?\/\/[^/]*/i.exec(base) ?? [];
    const found = servers.find(([origin]) => !origin || (/^\w/.test(own) && origin === new URL(own).origin));
    return found ? own + found[1] : refuse(`it is on another server. Pass baseUrl: "${servers[0]?.join("")}"`);
  };
}

/** openapi-fetch sends every method in capitals. */
export function spelledAs(method: string): Middleware {
  return { onRequest: ({ request }) => new Request(request, { method }) };
}
