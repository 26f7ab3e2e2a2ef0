import type { Middleware } from "openapi-fetch";
import type { Credential, Login, Requirement, Scheme } from "./schemes.js";
import { SECURITY, type Credentials } from "./security.js";

type Found = readonly [scheme: Scheme, text: string];

/**
 * A middleware that gives each operation the credentials that it asks for, by the first of its alternatives that they
 * meet. If they meet none, the call goes without. What a request already holds stays.
 */
export function authenticate(credentials: Credentials): Middleware {
  const { usual, others } = SECURITY;
  const requirements = new Map(others.flatMap(([needs, endpoints]) => endpoints.map((one) => [one, needs] as const)));
  return {
    async onRequest({ request, schemaPath }) {
      const requirement = requirements.get(`${request.method.toUpperCase()} ${schemaPath}`) ?? usual;
      const keys = (await firstMet(requirement, credentials)).flatMap((found) => add(request, found) ?? []);
      if (keys.length === 0) return undefined;
      return withUrl(request, `${request.url}${request.url.includes("?") ? "&" : "?"}${keys.join("&")}`);
    },
    onResponse({ response }) {
      // A response is logged with its URL, and a redirect often keeps the query.
      const value = withoutKeys(response.url);
      if (value !== response.url) Object.defineProperty(response, "url", { value, configurable: true });
    },
  };
}

function withoutKeys(url: string): string {
  const isKey = (pair: string): boolean =>
    SECURITY.schemes.some((scheme) => scheme.in === "query" && new URLSearchParams(pair).has(scheme.name));
  return url.replace(/\?(.*)/s, (_, query: string) => {
    const pairs = query.split("&").filter((pair) => !isKey(pair));
    return pairs.length > 0 ? `?${pairs.join("&")}` : "";
  });
}

async function firstMet(requirement: Requirement, credentials: Credentials): Promise<Found[]> {
  const given = (id: string): Credential<string | Login> =>
    Object.hasOwn(credentials, id) ? Reflect.get(credentials, id) : undefined;
  for (const alternative of requirement.filter((needs) => needs.every(([id]) => given(id)))) {
    const found: Found[] = [];
    for (const [id, ...scopes] of alternative) {
      const credential = given(id);
      const value = typeof credential === "function" ? await credential({ scopes }) : credential;
      const scheme = SECURITY.schemes.find((one) => one.id === id);
      if (!value || !scheme) break;
      found.push([scheme, typeof value === "string" ? value : basic(value)]);
    }
    if (found.length === alternative.length) return found;
  }
  return [];
}

function basic({ username, password }: Login): string {
  return btoa(String.fromCharCode(...new TextEncoder().encode(`${username}:${password}`)));
}

/** Sets a header or a cookie. A key for the query is given back, since a request's URL cannot change. */
function add({ url, headers }: Request, [{ id, in: place, name, prefix }, text]: Found): string | undefined {
  if (place === "query") {
    return new URL(url).searchParams.has(name) ? undefined : [name, text].map(encodeURIComponent).join("=");
  }
  // The error of `Headers` would repeat the value.
  if (/[^\t -~\x80-\xff]/.test(text.trim()) || (place === "cookie" && text.includes(";"))) {
    throw new TypeError(`The credential for "${id}" holds a character that a ${place} cannot`);
  }
  if (place === "cookie") {
    const cookies = headers.get("cookie")?.split(/;\s*/) ?? [];
    if (!cookies.some((cookie) => cookie.startsWith(`${name}=`)))
      headers.set("cookie", [...cookies, `${name}=${text.trim()}`].join("; "));
  } else if (!headers.has(name)) {
    headers.set(name, prefix ? `${prefix} ${text.trim()}` : text.trim());
  }
  return undefined;
}

/** The body is read first, since browsers send no stream over HTTP/1.1. */
async function withUrl(request: Request, url: string): Promise<Request> {
  const kept = "cache credentials headers integrity keepalive method mode redirect referrer referrerPolicy signal";
  const init = Object.fromEntries(kept.split(" ").map((key) => [key, Reflect.get(request, key)]));
  const body = await request.arrayBuffer();
  const next = new Request(url, { ...init, body: body.byteLength > 0 ? body : null });
  // openapi-fetch keeps the options that it does not know, such as Next.js's, as members of the request.
  return Object.assign(next, Object.fromEntries(Object.entries(request)));
}
