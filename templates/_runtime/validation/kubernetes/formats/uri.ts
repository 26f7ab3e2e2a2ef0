import { cut } from "../../text.js";
import { parseIp } from "./network.js";

/** The parts of a URL, with their escapes still in them. */
export interface UrlParts {
  readonly scheme: string;
  readonly host: string;
  readonly path: string;
  readonly query: string;
}

export const BAD_ESCAPE = /%(?![\da-f]{2})/i;

/**
 * Reads a URL as Go does, or says why it cannot. In a `request`, `#` is an ordinary character and `//` alone starts no
 * host.
 */
export function parseUrl(text: string, request: boolean): UrlParts | string {
  const [address, fragment = ""] = request ? [text] : cut(text, "#");
  if (/[^ -~\u0080-\uffff]/.test(address)) return "net/url: invalid control character in URL";
  if (address === "") return "empty url";
  if (address === "*") return { scheme: "", host: "", path: "*", query: "" };
  if (address.startsWith(":")) return "missing protocol scheme";
  const [prefix = "", name = ""] = /^([a-z][a-z\d+.-]*):/i.exec(address) ?? [];
  const scheme = name.toLowerCase();
  const [rest, query = ""] = cut(address.slice(prefix.length), "?");
  if (!rest.startsWith("/") && !scheme) return "invalid URI for request";
  if (!rest.startsWith("/")) return escapeFault(fragment) ?? { scheme, host: "", path: "", query };

  const hasHost = scheme !== "" || (!request && !rest.startsWith("///"));
  const [start = "", authority = ""] = (hasHost && /^\/\/([^/]*)/.exec(rest)) || [];
  const path = rest.slice(start.length);
  const at = authority.lastIndexOf("@");
  const [user, host] = [authority.slice(0, Math.max(at, 0)), authority.slice(at + 1)];
  const userFault = /^[\w.:~!$&'()*+,;=%@-]*$/.test(user) ? escapeFault(user) : "net/url: invalid userinfo";
  return hostFault(host) ?? userFault ?? escapeFault(path) ?? escapeFault(fragment) ?? { scheme, host, path, query };
}

function escapeFault(text: string, bad: RegExp = BAD_ESCAPE): string | undefined {
  const at = text.search(bad);
  return at < 0 ? undefined : `invalid URL escape ${JSON.stringify(text.slice(at, at + 3))}`;
}

function hostFault(host: string): string | undefined {
  if (host.includes("[")) {
    const [, address = ""] = /^\[([^%\]]*)(?:%25[^\]]+)?\](?::\d*)?$/.exec(host) ?? [];
    if (parseIp(address, true)?.length !== 16) return "invalid IP-literal";
  } else if (host.includes(":")) {
    const port = host.slice(host.lastIndexOf(":"));
    if (!/^:\d*$/.test(port)) return `invalid port ${JSON.stringify(port)} after host`;
  }
  const [stray] = /[^\w.~!$&'()*+,;=:[\]<>"%\u0080-\uffff-]/.exec(host) ?? [];
  // Only a byte beyond ASCII, or a percent sign, may be escaped.
  return stray
    ? `invalid character ${JSON.stringify(stray)} in host name`
    : escapeFault(host, /%(?![89a-f][\da-f]|25)/i);
}

/** An absolute URI, or a path that starts with a slash. */
export function isUri(text: string): boolean {
  return typeof parseUrl(text, true) !== "string";
}
