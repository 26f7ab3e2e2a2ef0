import type { Middleware } from "openapi-fetch";
import { serializeBody } from "./bodies.js";
import { essenceOf, own, type Body, type Operation } from "./operation.js";
import { cookiesOf, headersOf, pathOf, queryOf } from "./parameters.js";
import { isRawError, readReply } from "./replies.js";

/** An openapi-fetch client, whatever its `paths`. The methods that call it have the types. */
interface Transport {
  readonly request: (...args: never) => unknown;
}

type Send = (method: string, path: string, init: object) => Promise<{ error?: unknown; response: Response }>;

interface Input {
  readonly path?: object | undefined;
  readonly query?: unknown;
  readonly header?: object | undefined;
  readonly cookie?: object | undefined;
  readonly body?: unknown;
  readonly contentType?: string | undefined;
  readonly accept?: string | undefined;
  readonly headers?: RequestInit["headers"] | undefined;
  readonly signal?: AbortSignal | null | undefined;
}

/** Makes one call through openapi-fetch, which cannot know how this operation writes its values or its replies. */
export async function call<Reply>(client: Transport, operation: Operation, input: Input = {}): Promise<Reply> {
  const { path, query, header, cookie, body, contentType, accept = operation.accept, headers, ...init } = input;
  const pathValues = { ...path };
  const pathname = pathOf(operation, pathValues);
  const search = queryOf(operation, query, pathValues);
  const sending = body === undefined ? undefined : chooseBody(operation, body, contentType);
  const cookies = cookiesOf(operation, cookie);

  const unread = new Map<Response, Response>();
  const keepRawErrors: Middleware = {
    onResponse({ response }) {
      if (isRawError(operation, response)) unread.set(response, response.clone());
    },
  };

  const { error, response } = await (client.request as Send)(operation.method, operation.path, {
    ...init,
    params: { path: pathValues, query, header: headersOf(operation, header), cookie },
    // It is given the base URL and the path as one.
    pathSerializer: (url: string) => url.slice(0, url.length - operation.path.length) + pathname,
    querySerializer: () => search,
    body: sending && body,
    bodySerializer: (value: unknown) => sending && serializeBody(value, sending.as),
    ...(body instanceof ReadableStream && { duplex: "half" }),
    headers: {
      accept,
      "content-type": sending?.contentType,
      ...headerRecord(headers),
      // A list is added to the client's own cookies. The capital keeps it apart from the caller's `cookie`.
      Cookie: cookies.length > 0 ? [cookies.join("; ")] : undefined,
    },
    parseAs: "stream",
    middleware: [keepRawErrors],
  });

  const { ok, status } = response;
  if (ok) return { ok, status, data: await readReply(response, operation), response } as Reply;
  const raw = unread.get(response);
  return {
    ok,
    status,
    error: raw ? await readReply(raw, operation) : error === "" ? undefined : error,
    response,
  } as Reply;
}

function headerRecord(headers: Input["headers"]): Record<string, string> {
  const record: Record<string, string> = {};
  new Headers(headers).forEach((value, name) => (record[name] = value));
  return record;
}

/** A `contentType` of null leaves the header to `Request`, which alone knows a multipart body's boundary. */
function chooseBody(
  { method, path, bodies = {} }: Operation,
  body: unknown,
  chosen: string | undefined,
): { as: Body; contentType: string | null } {
  const declared = chosen ?? Object.keys(bodies)[0] ?? "";
  const essence = essenceOf(declared);
  const as = own(bodies, declared) ?? own(bodies, essence.replace(/\/.*/, "/*")) ?? own(bodies, "*/*");
  if (!as) throw new TypeError(`${method} ${path}: takes no body${chosen ? ` of type ${chosen}` : ""}`);
  if (as.format === "multipart") return { as, contentType: null };
  if (!essence.includes("*")) return { as, contentType: declared };
  if (as.format === "text") return { as, contentType: "text/plain" };
  return { as, contentType: (body instanceof Blob && body.type) || "application/octet-stream" };
}
