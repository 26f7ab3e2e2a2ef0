import type { Middleware } from "openapi-fetch";
import { own, type Operation } from "./operation.js";
import { asAnything, asJson, contentOf, unlessCut } from "./replies.js";
import { pathOf, usualQuery } from "./url.js";
import { headerRecord, plain, refuse, textOf } from "./values.js";

/** An openapi-fetch client, whatever its `paths`. The methods that call it have the types. */
export interface Transport {
  readonly request: (...args: never) => unknown;
}

export type Send = (method: string, path: string, init: object) => Promise<{ error?: unknown; response: Response }>;

export interface Input {
  readonly path?: object | undefined;
  readonly query?: unknown;
  readonly header?: object | undefined;
  readonly cookie?: object | undefined;
  readonly body?: unknown;
  readonly contentType?: string | undefined;
  readonly accept?: string | undefined;
  readonly parseAs?: "json" | "text" | "blob" | "arrayBuffer" | "stream" | "items" | undefined;
  readonly baseUrl?: string | undefined;
  readonly headers?: RequestInit["headers"] | undefined;
  readonly signal?: AbortSignal | null | undefined;
}

/** Makes one call through openapi-fetch, which cannot know how this operation writes its values or its replies. */
export async function call<Reply>(client: Transport, operation: Operation, input: Input = {}): Promise<Reply> {
  const { path, query, header, cookie, body, contentType, accept, parseAs, headers, ...init } = input;
  const { method, server, replies } = operation;
  const endpoint = `${method} ${operation.path}`;
  const writing = <T>(write: () => T): T => {
    try {
      return write();
    } catch (cause) {
      throw cause instanceof TypeError ? new TypeError(`${endpoint}: ${cause.message}`) : cause;
    }
  };

  const variables = { ...path };
  const items = parseAs === "items" && (operation.items ?? refuse(`${endpoint}: has no items`));
  const [declaredHeaders, cookies, otherHeaders] = writing(
    () => [operation.header?.(plain(header)), operation.cookie?.(plain(cookie)), headerRecord(headers)] as const,
  );
  const [content, sentAs] = writing(() =>
    body === undefined ? [] : (operation.body ?? refuse("takes no body"))(body, contentType, declaredHeaders, headers),
  );

  // openapi-fetch reads every failure as UTF-8, so a copy is kept.
  const unread = new Map<Response, Response>();
  const keepFailures: Middleware = {
    onResponse: ({ response }) => void (response.ok || unread.set(response, response.clone())),
  };

  const { error, response } = await (client.request as Send)(method, operation.path, {
    ...init,
    // These headers come last, and no other type than `Request`'s own has a multipart body's boundary.
    params: {
      path: variables,
      query,
      header: { ...declaredHeaders, ...(sentAs === null && { "content-type": null }) },
      cookie,
    },
    // It is given the base URL and the path as one.
    pathSerializer: (url: string) =>
      writing(() => {
        const base = url.slice(0, url.length - operation.path.length);
        return (server && !init.baseUrl ? server(base) : base) + pathOf(operation, variables);
      }),
    querySerializer: () => writing(() => (operation.query ?? usualQuery)(plain(query), operation, variables)),
    body,
    bodySerializer: () => content,
    // A body that is a stream needs this, and any other ignores it.
    duplex: "half",
    headers: {
      accept: accept ?? (items ? operation.acceptItems : operation.accept),
      "content-type": sentAs,
      ...otherHeaders,
      // A list is added to the client's own cookies. The capital keeps it apart from the caller's `cookie`.
      Cookie: cookies ? [cookies] : undefined,
    },
    parseAs: "stream",
    middleware: [operation.middleware, keepFailures],
  });

  const { ok, status } = response;
  const as = ok && parseAs;
  const read = async (source: Response): Promise<unknown> => {
    if (as === "stream") return source.body;
    if (as === "text") return (await contentOf(source))[0];
    if (as && as !== "json" && as !== "items") return source[as]();
    const declared = own(replies, `${status}`) ?? own(replies, `${status}`[0] + "XX");
    const expected = (ok && items) || (declared ?? (ok ? asJson : (own(replies, "default") ?? asAnything)));
    const chosen = typeof expected === "function" ? expected(source, accept) : expected;
    const received = { ...chosen, endpoint, response: source, signal: init.signal };
    return (as === "json" && status !== 204 ? asJson : chosen).read(received);
  };
  if (ok) return { ok, status, data: await unlessCut(read(response), response), response } as Reply;
  // Where a middleware has put another reply in its place, only what openapi-fetch made of that is left.
  const failure = await read(unread.get(response) ?? new Response(textOf(error ?? "") || null, response));
  return { ok, status, error: failure, response } as Reply;
}
