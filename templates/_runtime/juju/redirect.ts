import { ConnectionError, redirection, type HostPort, type RedirectError } from "./errors.js";
import { call, type Facade } from "./facade.js";
import { isObject, type JsonObject } from "./json.js";

/** A controller names the new one in its error. A JAAS may not, and then has to be asked. */
export async function withDetails(redirect: RedirectError, admin: Facade): Promise<RedirectError> {
  if (redirect.servers.some((addresses) => addresses.length > 0)) return redirect;
  const details = await call<JsonObject>(admin, "RedirectInfo", {}).catch(() => undefined);
  return details ? redirection(redirect.message, redirect.info, details) : redirect;
}

/** The same model at each of the redirect's addresses, over the same scheme. */
export function redirectedUrls({ servers }: RedirectError, from: string): string[] {
  const [, scheme = "wss:", path = ""] = /^(\w+:)?(?:\/\/[^/?#]*)?([^?#]*)/.exec(from) ?? [];
  const urls = servers
    .flat()
    .filter(isUsable)
    .map(({ value, port }) => `${scheme}//${value.includes(":") ? `[${value}]` : value}:${port}${path}`);
  if (urls.length === 0) throw new ConnectionError("Juju redirected the login, and gave no address that can be used");
  return [...new Set(urls)];
}

/** From here, an address that is local to the controller's machine or link would be some other host. */
function isUsable(address: HostPort): boolean {
  if (!isObject(address) || address.scope === "local-machine" || address.scope === "link-local") return false;
  // With `@`, `/` or `#` in it, the host that is reached would not be the one that the caller approved.
  return typeof address.value === "string" && /^[\w.:-]+$/.test(address.value) && Number.isInteger(address.port);
}
