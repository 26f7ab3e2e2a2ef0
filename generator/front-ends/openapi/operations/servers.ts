import type { HttpOperation } from "../../../graph/http.js";
import type { Cursor } from "../../json-schema/cursor.js";
import type { Named } from "./names.js";
import { proseOf, warn } from "./source.js";

type Server = HttpOperation["servers"][number];

/** The base URLs of a document, as it writes them. */
export function serversOf(root: Cursor): string[] {
  const [host, basePath] = [proseOf(root, "host"), proseOf(root, "basePath")];
  if (host ?? basePath) {
    return [`${host ? `${root.texts("schemes")?.[0] ?? "https"}://${host}` : ""}${basePath ?? ""}`];
  }
  return (root.objects("servers") ?? []).flatMap((server) => proseOf(server, "url") ?? []);
}

/** The servers of an operation or of its path, unless one of them is the document's. */
export function ownServers({ cursor, items, document, isWebhook, verb, path }: Named): Server[] {
  const holder = [cursor, ...items.toReversed()].find((one) => one.list("servers")?.length);
  if (!holder || isWebhook || parseFloat(document.version) < 3) return [];
  const listed = addressesIn(document.root);
  const usual = listed.length > 0 ? listed : [["", ""]];
  const own = addressesIn(holder);
  if (own.some((server) => usual.some((other) => other.join("") === server.join("")))) return [];
  const near = own.find(([origin]) => !origin || usual.some(([other]) => other === origin));
  if (near) return [["", near[1]]];
  if (own[0]) {
    const message = `${verb} ${path} is on ${own[0][0]}, which is not among the document's servers`;
    const hint = "Its call rejects unless you pass baseUrl, or the client's baseUrl is on that origin.";
    warn(holder, "other-origin", message, hint);
  }
  return own;
}

/** Each server's origin and path, with its variables at their defaults. */
function addressesIn(holder: Cursor): Server[] {
  return (holder.objects("servers") ?? []).flatMap((server): Server[] => {
    const url = proseOf(server, "url")?.replace(/\{([^{}]+)\}/g, (whole, name: string) => {
      const variable = server.object("variables")?.object(name);
      return String(variable?.raw("default") ?? whole);
    });
    if (url === undefined) return [];
    const [, host = "", path = ""] = /^((?:[^/]*:)?\/\/[^/]*)?([^?#]*)/.exec(url) ?? [];
    const origin = /^https?:/i.test(host) && URL.canParse(host) ? new URL(host).origin : host;
    // After an empty origin, a second slash would begin a host.
    const segments = path.split(/[/\\\s]/).filter((segment) => segment && segment !== ".");
    return [[origin, segments.map((segment) => `/${segment}`).join("")]];
  });
}
