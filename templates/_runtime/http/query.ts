import type { Input, Send, Transport } from "./call.js";
import type { Scheme } from "./schemes.js";
import { SECURITY } from "./security.js";
import { unwrap, type AnyReply, type DataOf } from "./unwrap.js";
import { headerRecord, isBytes, isIterable, isRecord, membersOf, refuse } from "./values.js";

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
export function asQuery<Client extends Transport, Rest extends [request?: object | undefined], Reply extends AnyReply>(
  operation: (client: Client, ...rest: Rest) => Promise<Reply>,
  ...parameters: NoInfer<[client: Client, ...rest: Rest]>
): Query<Defined<DataOf<Reply>>>;
export function asQuery(operation: unknown, ...[client, input]: readonly unknown[]): Query<unknown> {
  return queryOf(operation as Callable, client as Transport, input ?? {});
}

function queryOf(operation: Callable, client: Transport, input: Input): Query<unknown> {
  const { method, path, base, usualHeaders } = endpointOf(operation, client);
  const { path: variables, query, header, cookie, headers, body, contentType, accept, parseAs, baseUrl = base } = input;
  const { schemes, usual, others } = SECURITY;
  const [needs = usual] = others.find(([, endpoints]) => endpoints.includes(`${method.toUpperCase()} ${path}`)) ?? [];
  const asked = schemes.filter(({ id }) => needs.flat().some(([needed]) => needed === id));
  const [given, shown] = [asked, schemes].map((leftOut) => without(leftOut, "query", query));
  // A document need not say which header or field is a secret, so the key has only what tells their values apart.
  const hidden = [
    ...[usualHeaders, header, headerRecord(headers)].map((values) => without(asked, "header", values)),
    without(asked, "cookie", cookie),
    // A parameter may have the name of a key that only other operations take.
    membersOf(given).length > membersOf(shown).length ? given : undefined,
    body,
  ];
  const parameters = {
    baseUrl: baseUrl.replace(/\/\/[^/]*@/, "//"),
    path: variables,
    query: shown,
    digest: hidden.some((part) => part !== undefined) ? digestOf(JSON.stringify(comparable(hidden))) : undefined,
    contentType,
    accept,
    parseAs,
  };
  return {
    queryKey: [method, path, comparable(parameters)],
    async queryFn({ signal: cancelled } = {}) {
      const signal = AbortSignal.any([cancelled ?? [], input.signal ?? []].flat());
      return (await unwrap(operation(client, { ...input, signal }))) ?? null;
    },
  };
}

interface Endpoint {
  readonly method: string;
  readonly path: string;
  readonly base: string;
  readonly usualHeaders: object;
}

/** A minifier renames a function, and a client hides its base URL and headers. A call that is never sent shows them. */
function endpointOf(operation: Callable, client: Transport): Endpoint {
  let found: Endpoint | undefined;
  // What a wrapper adds to a request would be missing from the key. Its copy of the request lacks an inherited member.
  const cookie = {};
  const request: Send = (method, path, init) => {
    function Request(base: string, { headers }: RequestInit): never {
      const isOwn = Reflect.get(init, "params").cookie === cookie;
      if (isOwn) found = { method, path, base, usualHeaders: headerRecord(headers) };
      throw new Error("This call is never sent.");
    }
    return (client.request as Send)(method, "", { querySerializer: () => "", Request });
  };
  operation({ request }, Object.create({ cookie })).catch(() => {});
  return found ?? refuse("asQuery takes a generated function itself, as in asQuery(getPet, client, { path: { id } })");
}

function without(schemes: readonly Scheme[], place: string, values: unknown): unknown {
  const copy = values && comparable(values);
  if (!isRecord(copy)) return copy;
  const names = schemes.filter((scheme) => scheme.in === place).map(({ name }) => name.toLowerCase());
  const kept = membersOf(copy).filter(([name]) => ![...names, "authorization"].includes(name.toLowerCase()));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

const files = new WeakMap<object, number>();
let fileCount = 0;

/**
 * A copy whose JSON, by which TanStack compares keys, differs where the values do. Nothing is refused here, since a
 * component makes the key of a query that is not yet enabled.
 */
function comparable(given: unknown): object {
  const json = JSON.stringify(given, (_, value: unknown) => {
    if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
    if (isBytes(value) || value instanceof ReadableStream) {
      if (!files.has(value)) files.set(value, ++fileCount);
      return { file: files.get(value) };
    }
    if (!isRecord(value)) return value;
    if (value instanceof Map) return Object.fromEntries(value);
    if (isIterable(value)) return [...value];
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return JSON.parse(json);
}

/** FNV-1a, of 64 bits. */
function digestOf(text: string): string {
  let digest = BigInt("0xcbf29ce484222325");
  const prime = BigInt("0x100000001b3");
  for (const byte of new TextEncoder().encode(text)) digest = BigInt.asUintN(64, (digest ^ BigInt(byte)) * prime);
  return digest.toString(36);
}
