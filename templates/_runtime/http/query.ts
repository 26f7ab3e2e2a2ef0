import type { Input, Send, Transport } from "./call.js";
import { SECURITY } from "./security.js";
import { unwrap, type AnyReply, type DataOf } from "./unwrap.js";
import { isRecord, membersOf, plain, textOf } from "./values.js";

/** What TanStack Query's `useQuery` and `fetchQuery` take. */
export interface Query<Data> {
  /** The method, the path as the document spells it, and the base URL with the call's parameters. */
  readonly queryKey: readonly [method: string, path: string, parameters: object];
  readonly queryFn: (context?: { readonly signal?: AbortSignal }) => Promise<Data>;
}

/** A query may not give `undefined`. */
type Defined<Data> = unknown extends Data ? Data : Data extends undefined ? null : Data;

type Callable = (client: Transport, input?: Input) => Promise<AnyReply>;

/** A call as a query, which gives the `data` of a success and fails with an `HttpError`. Its key holds no credential. */
export function asQuery<Client extends Transport, Rest extends [request?: object], Reply extends AnyReply>(
  operation: (client: Client, ...rest: Rest) => Promise<Reply>,
  ...parameters: NoInfer<[client: Client, ...rest: Rest]>
): Query<Defined<DataOf<Reply>>>;
export function asQuery(operation: unknown, ...[client, input]: readonly unknown[]): Query<unknown> {
  return queryOf(operation as Callable, client as Transport, input ?? {});
}

function queryOf(operation: Callable, client: Transport, input: Input): Query<unknown> {
  const [method, path, base] = endpointOf(operation, client);
  const { path: variables, query, header, cookie, headers, body, contentType, accept, parseAs, baseUrl = base } = input;
  const given: [string, unknown][] = [];
  new Headers(headers).forEach((value, name) => given.push([name, value]));
  const hidden = [
    ...withoutKeys("header", [...membersOf(plain(header)), ...given]),
    ...withoutKeys("cookie", membersOf(plain(cookie))),
  ];
  const values = plain(query);
  const parameters = {
    baseUrl: baseUrl.replace(/\/\/[^/]*@/, "//"),
    path: variables,
    query: isRecord(values) ? Object.fromEntries(withoutKeys("query", membersOf(values))) : values,
    // A document need not say which header is a secret, so the key has only what tells their values apart.
    headers: hidden.length > 0 ? digestOf(hidden.map(textOf).sort().join()) : undefined,
    body,
    contentType,
    accept,
    parseAs,
  };
  // TanStack makes JSON of a key, which a bigint would stop.
  const json = JSON.stringify(plain(parameters), (_, value) => (typeof value === "bigint" ? String(value) : value));
  return {
    queryKey: [method, path, JSON.parse(json)],
    async queryFn({ signal: cancelled } = {}) {
      const signal = AbortSignal.any([cancelled ?? [], input.signal ?? []].flat());
      return (await unwrap(operation(client, { ...input, signal }))) ?? null;
    },
  };
}

/** A minifier renames a function, and a client hides its base URL. A call that stops at its URL shows them. */
function endpointOf(operation: Callable, client: Transport): [method: string, path: string, base: string] {
  let found: [string, string, string] = ["", operation.name, ""];
  const request: Send = (method, path) => {
    found = [method, path, ""];
    const pathSerializer = (base: string): never => {
      found = [method, path, base];
      throw new Error("This call is never sent.");
    };
    return (client.request as Send)(method, "", { params: { path: {} }, pathSerializer });
  };
  operation({ request }).catch(() => {});
  return found;
}

function withoutKeys(place: string, members: readonly [string, unknown][]): [string, unknown][] {
  const names = SECURITY.schemes.filter((scheme) => scheme.in === place).map(({ name }) => name.toLowerCase());
  return members.filter(([name]) => ![...names, "authorization"].includes(name.toLowerCase()));
}

/** FNV-1a. */
function digestOf(text: string): number {
  let digest = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) digest = Math.imul(digest ^ text.charCodeAt(at), 0x01000193);
  return digest >>> 0;
}
