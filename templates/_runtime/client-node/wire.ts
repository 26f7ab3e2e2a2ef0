import {
  HttpMethod,
  KubernetesObjectApi,
  type KubeConfig,
  type KubernetesObject,
  type RequestContext,
  type ResponseContext,
} from "@kubernetes/client-node";
import { unlessAborted } from "./abort.js";
import { ApiError, UnsentError } from "./errors.js";
import type { Resource, Subresource } from "./lookup.js";
import type { CallOptions } from "./options.js";

export type Query = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Call {
  readonly action: keyof typeof METHODS;
  readonly target: Resource;
  readonly subresource?: Subresource | undefined;
  /** Plain data. */
  readonly body?: object;
  readonly contentType?: string;
  readonly query?: Query;
}

const METHODS = {
  create: HttpMethod.POST,
  read: HttpMethod.GET,
  list: HttpMethod.GET,
  patch: HttpMethod.PATCH,
  replace: HttpMethod.PUT,
  delete: HttpMethod.DELETE,
};

/** `299 - "text"`. Several such headers arrive joined by commas. */
const WARNING = /\d{3} \S+ "((?:[^"\\]|\\.)*)"/g;

/** Stands in the place of a type's name, to get the response itself from `requestPromise`. */
const RAW = "raw response";

/**
 * Keeps the client's discovery, authentication and middleware, and leaves out its serializer, which drops every field
 * that it has renamed or does not know and turns times into `Date`s.
 */
export class WireApi extends KubernetesObjectApi {
  static connect(config: KubeConfig): WireApi {
    const api = config.makeApiClient(WireApi);
    api.setDefaultNamespace(config);
    return api;
  }

  send<T>(call: Call, options: CallOptions): Promise<T> {
    return unlessAborted(this.#send(call, options), options.signal);
  }

  async #send<T>(call: Call, { signal, onWarning }: CallOptions): Promise<T> {
    const { action, body, contentType = "application/json", query = {} } = call;
    signal?.throwIfAborted();
    // Client 1.0 cannot abort a request.
    const request: RequestContext & { setSignal?(signal: AbortSignal): void } =
      this.configuration.baseServer.makeRequestContext(await this.pathOf(call), METHODS[action]);
    signal?.throwIfAborted();
    if (signal) request.setSignal?.(signal);
    request.setHeaderParam("Accept", "application/json");
    for (const [key, value] of Object.entries(query)) if (value) request.setQueryParam(key, String(value));
    if (body) {
      request.setHeaderParam("Content-Type", contentType);
      request.setBody(JSON.stringify(body, refuseNonFinite));
    }
    const response = await this.requestPromise<ResponseContext & KubernetesObject>(request, RAW);
    for (const [, quoted = ""] of response.headers["warning"]?.matchAll(WARNING) ?? []) onWarning?.(unquote(quoted));
    return bodyOf(response);
  }

  async pathOf({ action, target, subresource }: Call): Promise<string> {
    const { apiVersion = "", kind = "", metadata: { name = "", namespace = "" } = {} } = target;
    const isNamed = action !== "create" && action !== "list";
    if (!kind) throw new UnsentError(`Cannot ${action} an object that has no kind.`);
    if (isNamed && !name) throw new UnsentError(`Cannot ${action} a ${kind} that has no metadata.name.`);
    // In a URL these would name the whole collection, or its namespace.
    const dots = [name, namespace].find((step) => step === "." || step === "..");
    if (dots) throw new UnsentError(`Cannot ${action} a ${kind}: "${dots}" is not a name.`);
    if (!(await this.resource(apiVersion || "v1", kind)))
      throw new UnsentError(`Unrecognized API version and kind: ${apiVersion} ${kind}`);
    if (subresource) await this.#require(target, subresource);
    // The client would put the name in lower case, so it is asked only for the path of the collection.
    const spec = { apiVersion, kind, metadata: { namespace } };
    const collection = await this.specUriPath(spec, isNamed ? "create" : action);
    return [collection, isNamed && encodeURIComponent(name), subresource].filter(Boolean).join("/");
  }

  async has({ apiVersion, kind = "" }: Resource, subresource: Subresource): Promise<boolean> {
    const version = apiVersion || "v1";
    const path = `${(await this.resource(version, kind))?.name}/${subresource}`;
    return this.apiVersionResourceCache[version]?.resources.some(({ name }) => name === path) ?? false;
  }

  /** The server would answer NotFound, as if the object were gone. */
  async #require(target: Resource, subresource: Subresource): Promise<void> {
    if (await this.has(target, subresource)) return;
    // A CRD can gain one. Asking for a kind that is not in the cache refreshes it.
    await this.resource(target.apiVersion || "v1", "");
    if (await this.has(target, subresource)) return;
    throw new UnsentError(`This cluster's ${target.kind} has no ${subresource} subresource. Use patch or apply.`);
  }

  protected override processResponse<T>(response: ResponseContext, type?: string): Promise<T> {
    return type === RAW ? Promise.resolve(response as T) : bodyOf(response);
  }
}

/** JSON would write it as null, which resets the field. */
function refuseNonFinite(key: string, value: unknown): unknown {
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  throw new UnsentError(`Cannot send ${value} as ${JSON.stringify(key)}: JSON has no such number.`);
}

async function bodyOf<T>({ httpStatusCode: code, headers, body }: ResponseContext): Promise<T> {
  const text = await body.text();
  if (code < 200 || code > 299) throw new ApiError(code, text, headers);
  return JSON.parse(text);
}

/** A header's bytes arrive as one character each, and the server writes UTF-8. */
function unquote(quoted: string): string {
  return new TextDecoder().decode(Uint8Array.from(quoted.replace(/\\(.)/g, "$1"), (char) => char.charCodeAt(0)));
}
