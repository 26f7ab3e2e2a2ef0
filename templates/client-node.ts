import {
  ApiException,
  HttpMethod,
  KubernetesObjectApi,
  PatchStrategy,
  type KubeConfig,
  type KubernetesObject,
  type ResponseContext,
} from "@kubernetes/client-node";
import { plainCopy } from "./_runtime/model-data.js";

/** Any generated kind, as an instance of its class or as a plain object. */
export interface Resource {
  readonly apiVersion?: string;
  readonly kind?: string;
  readonly metadata?: { readonly name?: string; readonly namespace?: string };
}

/** A generated class, such as `Deployment`. Where there are only interfaces, its `apiVersion` and `kind` will do. */
export interface Kind<T> {
  readonly apiVersion: string;
  readonly kind: string;
  readonly prototype?: { toJSON(): T };
}

/** Which object of a kind is meant. The namespace defaults to that of the current context. */
export interface Name {
  readonly name: string;
  readonly namespace?: string;
}

/** What the server answers for an object that was sent: plain data, for a model too. */
export type Reply<T> = T extends { toJSON(): infer Data } ? Data : T;

/** Any part of an object. `null` removes a field, and `$patch` is a strategic patch's directive. */
export type Patch<T> = T extends readonly (infer Item)[]
  ? readonly Patch<Item>[]
  : T extends object
    ? { readonly [Key in keyof T]?: Patch<T[Key]> | null } & { readonly $patch?: "delete" | "merge" | "replace" }
    : T;

export interface WriteOptions {
  /** Has the server check the request and store nothing. */
  readonly dryRun?: boolean;
  readonly fieldManager?: string;
}

export interface ApplyOptions extends WriteOptions {
  readonly fieldManager: string;
  /** Takes over fields that another manager owns. */
  readonly force?: boolean;
}

export interface PatchOptions extends WriteOptions {
  /** A merge patch replaces lists whole. A strategic one merges them by key, for built-in kinds only. */
  readonly strategy?: "merge" | "strategic";
}

export interface DeleteOptions extends Pick<WriteOptions, "dryRun"> {
  /** What becomes of the objects that this one owns. The default is kubectl's: they go in the background. */
  readonly propagationPolicy?: "Background" | "Foreground" | "Orphan";
}

export interface ListOptions {
  /** Without one, every namespace is listed. */
  readonly namespace?: string;
  readonly labelSelector?: string;
  readonly fieldSelector?: string;
}

interface Call {
  readonly action: "create" | "read" | "list" | "patch" | "replace" | "delete";
  readonly target: Resource;
  readonly body?: object;
  readonly contentType?: string;
  readonly query?: Readonly<Record<string, string | boolean | undefined>>;
}

const METHODS = {
  create: HttpMethod.POST,
  read: HttpMethod.GET,
  list: HttpMethod.GET,
  patch: HttpMethod.PATCH,
  replace: HttpMethod.PUT,
  delete: HttpMethod.DELETE,
};

/**
 * Keeps the client's discovery, authentication and middleware, and leaves out its serializer, which drops every field
 * that it has renamed or does not know and turns times into `Date`s.
 */
class WireApi extends KubernetesObjectApi {
  static connect(config: KubeConfig): WireApi {
    const api = config.makeApiClient(WireApi);
    api.setDefaultNamespace(config);
    return api;
  }

  async send<T>({ action, target, body, contentType = "application/json", query = {} }: Call): Promise<T> {
    const { apiVersion = "", kind = "", metadata: { name, namespace = "" } = {} } = target;
    const isNamed = action !== "create" && action !== "list";
    if (isNamed && !name) throw new Error(`Cannot ${action} a ${kind} that has no metadata.name.`);
    // In a URL these would name the whole collection, or its namespace.
    const dots = [name, namespace].find((step) => step === "." || step === "..");
    if (dots) throw new Error(`Cannot ${action} a ${kind}: "${dots}" is not a name.`);
    // The client would put the name in lower case, so it is asked only for the path of the collection.
    const collection = await this.specUriPath(
      { apiVersion, kind, metadata: { namespace } },
      isNamed ? "create" : action,
    );
    const path = isNamed ? `${collection}/${encodeURIComponent(name ?? "")}` : collection;
    const request = this.configuration.baseServer.makeRequestContext(path, METHODS[action]);
    request.setHeaderParam("Accept", "application/json");
    for (const [key, value] of Object.entries(query)) if (value) request.setQueryParam(key, String(value));
    if (body) {
      request.setHeaderParam("Content-Type", contentType);
      request.setBody(JSON.stringify(plainCopy(body)));
    }
    return this.requestPromise<T & KubernetesObject>(request);
  }

  protected override async processResponse<T>(response: ResponseContext): Promise<T> {
    const { httpStatusCode: status, headers } = response;
    const text = await response.body.text();
    if (status < 200 || status > 299) throw new ApiException(status, "Unsuccessful HTTP Request", text, headers);
    return JSON.parse(text);
  }
}

/** Sends generated objects through `KubernetesObjectApi` as they are, and returns the server's JSON as it is. */
export class ObjectClient {
  readonly #api: WireApi;

  constructor(config: KubeConfig) {
    this.#api = WireApi.connect(config);
  }

  create<T extends Resource>(object: T, options: WriteOptions = {}): Promise<Reply<T>> {
    return this.#api.send({ action: "create", target: object, body: object, query: writeQuery(options) });
  }

  replace<T extends Resource>(object: T, options: WriteOptions = {}): Promise<Reply<T>> {
    return this.#api.send({ action: "replace", target: object, body: object, query: writeQuery(options) });
  }

  /** Server-side apply: creates the object, or updates the fields that it sets. */
  apply<T extends Resource>(object: T, options: ApplyOptions): Promise<Reply<T>> {
    const query = { ...writeQuery(options), force: options.force };
    return this.#api.send({
      action: "patch",
      target: object,
      body: object,
      contentType: PatchStrategy.ServerSideApply,
      query,
    });
  }

  read<T>(kind: Kind<T>, name: Name): Promise<T> {
    return this.#api.send({ action: "read", target: targetOf(kind, name) });
  }

  async list<T>(kind: Kind<T>, { namespace = "", ...selectors }: ListOptions = {}): Promise<T[]> {
    const { items } = await this.#api.send<{ items: T[] }>({
      action: "list",
      target: targetOf(kind, { name: "", namespace }),
      query: selectors,
    });
    // The items of a built-in list come without these.
    return items.map((item) => ({ apiVersion: kind.apiVersion, kind: kind.kind, ...item }));
  }

  patch<T>(kind: Kind<T>, name: Name, patch: NoInfer<Patch<T>> & object, options: PatchOptions = {}): Promise<T> {
    const contentType = options.strategy === "strategic" ? PatchStrategy.StrategicMergePatch : PatchStrategy.MergePatch;
    return this.#api.send({
      action: "patch",
      target: targetOf(kind, name),
      body: patch,
      contentType,
      query: writeQuery(options),
    });
  }

  async delete(kind: Kind<unknown>, name: Name, options: DeleteOptions = {}): Promise<void> {
    const query = { dryRun: options.dryRun && "All", propagationPolicy: options.propagationPolicy ?? "Background" };
    await this.#api.send({ action: "delete", target: targetOf(kind, name), query });
  }
}

function targetOf({ apiVersion, kind }: Kind<unknown>, metadata: Name): Resource {
  return { apiVersion, kind, metadata };
}

/** Strict, as kubectl is: the server refuses a field that it would otherwise drop. */
function writeQuery({ dryRun, fieldManager }: WriteOptions): Record<string, string | boolean | undefined> {
  return { dryRun: dryRun && "All", fieldManager, fieldValidation: "Strict" };
}
