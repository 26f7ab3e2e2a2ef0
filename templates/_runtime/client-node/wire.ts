import {
  HttpMethod,
  KubernetesObjectApi,
  type KubeConfig,
  type KubernetesObject,
  type RequestContext,
  type ResponseContext,
} from "@kubernetes/client-node";
import { unlessAborted, within } from "./abort.js";
import { Discovery, type Address } from "./discovery.js";
import { ApiError, isApiError } from "./errors.js";
import { largeIntegersIn, toJson, withExactIntegers } from "./json.js";
import type { CallOptions } from "./options.js";

export type Query = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Call extends Address {
  /** Plain data. */
  readonly body?: object;
  readonly contentType?: string;
  readonly query?: Query;
}

export interface SendOptions extends CallOptions {
  /** Milliseconds for the whole call. */
  readonly timeout?: number | undefined;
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

/**
 * Keeps the client's authentication and middleware, and leaves out its serializer, which drops every field that it has
 * renamed or does not know and turns times into `Date`s.
 */
export class WireApi extends KubernetesObjectApi {
  readonly discovery: Discovery = new Discovery(
    (path, signal) => this.#request(path, { action: "read" }, { signal }),
    () => this.defaultNamespace,
  );

  static connect(config: KubeConfig): WireApi {
    const api = config.makeApiClient(WireApi);
    api.setDefaultNamespace(config);
    return api;
  }

  async send<T>(call: Call, options: SendOptions): Promise<T> {
    const { timeout, signal } = options;
    const send = (limit?: AbortSignal): Promise<string> => this.#send(call, { ...options, signal: limit });
    return JSON.parse(await (timeout ? within(timeout, signal, send) : unlessAborted(send(signal), signal)));
  }

  async #send(call: Call, options: CallOptions): Promise<string> {
    const { signal } = options;
    const path = await this.discovery.pathOf(call, signal);
    try {
      return await this.#request(path, call, options);
    } catch (error) {
      // A 404 that names no object is about the path. The CRD may be back with another scope or plural.
      if (!isApiError(error) || error.code !== 404 || error.status.details?.name) throw error;
      this.discovery.forget(call.target);
      const moved = await this.discovery.pathOf(call, signal).catch(() => path);
      if (moved === path) throw error;
      return this.#request(moved, call, options);
    }
  }

  async #request(path: string, call: Omit<Call, "target">, options: CallOptions): Promise<string> {
    const { action, body, contentType = "application/json", query = {} } = call;
    const { signal, onWarning } = options;
    // Client 1.0 cannot abort a request.
    const request: RequestContext & { setSignal?(signal: AbortSignal): void } =
      this.configuration.baseServer.makeRequestContext(path, METHODS[action]);
    if (signal) request.setSignal?.(signal);
    request.setHeaderParam("Accept", "application/json");
    for (const [key, value] of Object.entries(query)) if (value) request.setQueryParam(key, String(value));
    if (body) {
      request.setHeaderParam("Content-Type", contentType);
      request.setBody(await this.#exactJson(body, action === "create" ? undefined : path, options));
    }
    signal?.throwIfAborted();
    const response = await this.requestPromise<ResponseContext & KubernetesObject>(request);
    for (const [, quoted = ""] of response.headers["warning"]?.matchAll(WARNING) ?? []) onWarning?.(unquote(quoted));
    const { httpStatusCode: code, headers } = response;
    const text = await response.body.text();
    if (code < 200 || code > 299) throw new ApiError(code, text, headers);
    return text;
  }

  /** Only a body with an integer beyond 2^53 costs a read of the object at `path`. */
  async #exactJson(body: object, path: string | undefined, { signal, onWarning }: CallOptions): Promise<string> {
    const json = toJson(body, onWarning);
    if (largeIntegersIn(json).length === 0) return json;
    const unlessUnreadable = (error: unknown): string | Promise<never> =>
      isApiError(error, "NotFound", "Forbidden") ? "" : Promise.reject(error);
    const stored = path ? await this.#request(path, { action: "read" }, { signal }).catch(unlessUnreadable) : "";
    return withExactIntegers(json, stored, (message) => onWarning?.(message));
  }

  protected override processResponse<T>(response: ResponseContext): Promise<T> {
    return Promise.resolve(response as T);
  }
}

/** A header's bytes arrive as one character each, and the server writes UTF-8. */
function unquote(quoted: string): string {
  return new TextDecoder().decode(Uint8Array.from(quoted.replace(/\\(.)/g, "$1"), (char) => char.charCodeAt(0)));
}
