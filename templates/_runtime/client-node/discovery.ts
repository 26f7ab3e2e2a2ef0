import type { V1APIResource, V1APIResourceList } from "@kubernetes/client-node";
import { UnsentError } from "./errors.js";
import type { Resource, Subresource } from "./lookup.js";

export interface Address {
  readonly action: "create" | "read" | "list" | "patch" | "replace" | "delete";
  readonly target: Resource;
  readonly subresource?: Subresource | undefined;
}

type Read = (path: string, signal: AbortSignal | undefined) => Promise<string>;

/** Kinds that are no resource, by group: each is created below the core object that has its name. */
const REQUESTS = new Map([
  ["policy/Eviction", { kind: "Pod", subresource: "eviction" }],
  ["authentication.k8s.io/TokenRequest", { kind: "ServiceAccount", subresource: "token" }],
]);

/** Where the server keeps each kind. The client's own discovery cannot be aborted, and puts names in lower case. */
export class Discovery {
  readonly #resources = new Map<string, readonly V1APIResource[]>();
  readonly #read: Read;
  readonly #defaultNamespace: () => string;

  constructor(read: Read, defaultNamespace: () => string) {
    this.#read = read;
    this.#defaultNamespace = defaultNamespace;
  }

  async pathOf({ action, target, subresource }: Address, signal?: AbortSignal): Promise<string> {
    const { apiVersion = "", kind = "", metadata: { name = "", namespace = "" } = {} } = target;
    const parent = REQUESTS.get(`${apiVersion.split("/")[0]}/${kind}`);
    if (parent && action !== "create")
      throw new UnsentError(`Cannot ${action} the kind ${kind}: it can only be created.`);
    const isNamed = parent !== undefined || (action !== "create" && action !== "list");
    if (!kind) throw new UnsentError(`Cannot ${action} an object that has no kind.`);
    if (isNamed && !name) throw new UnsentError(`Cannot ${action} a ${kind} that has no metadata.name.`);
    // In a URL these would name the collection, its namespace or a subresource: the server decodes an escaped slash.
    const path = [isNamed ? name : "", namespace].find((step) => step === "." || step === ".." || step.includes("/"));
    if (path) throw new UnsentError(`Cannot ${action} a ${kind}: "${path}" is not a name.`);
    const owner = parent ? { apiVersion: "v1", kind: parent.kind } : target;
    // If the kind has gained a namespace since it was looked up, the server would list them all.
    if (action === "list" && namespace && this.#known(owner)?.namespaced === false) this.forget(owner);
    const resource = await this.#lookUp(owner, signal);
    if (!resource) throw new UnsentError(`Unrecognized API version and kind: ${apiVersion} ${kind}`);
    if (subresource) await this.#require(target, subresource, signal);
    const space = resource.namespaced && (namespace || (action !== "list" && this.#defaultNamespace()));
    return [
      rootOf(owner),
      space && `namespaces/${encodeURIComponent(space.toLowerCase())}`,
      resource.name,
      isNamed && encodeURIComponent(name),
      subresource ?? parent?.subresource,
    ]
      .filter(Boolean)
      .join("/");
  }

  async has(target: Resource, subresource: Subresource, signal?: AbortSignal): Promise<boolean> {
    const path = `${(await this.#lookUp(target, signal))?.name}/${subresource}`;
    return this.#resources.get(rootOf(target))?.some(({ name }) => name === path) ?? false;
  }

  forget(target: Resource): void {
    this.#resources.delete(rootOf(target));
  }

  /** The server would answer NotFound, as if the object were gone. */
  async #require(target: Resource, subresource: Subresource, signal: AbortSignal | undefined): Promise<void> {
    if (await this.has(target, subresource, signal)) return;
    // A CRD can gain one.
    this.forget(target);
    if (await this.has(target, subresource, signal)) return;
    throw new UnsentError(`This cluster's ${target.kind} has no ${subresource} subresource. Use patch or apply.`);
  }

  async #lookUp(target: Resource, signal: AbortSignal | undefined): Promise<V1APIResource | undefined> {
    try {
      if (!this.#known(target)) {
        const { resources }: V1APIResourceList = JSON.parse(await this.#read(rootOf(target), signal));
        this.#resources.set(rootOf(target), resources);
      }
      return this.#known(target);
    } catch (error) {
      if (error instanceof Error && !signal?.aborted)
        error.message = `Failed to fetch resource metadata for ${target.apiVersion}/${target.kind}: ${error.message}`;
      throw error;
    }
  }

  /** A subresource, such as `pods/status`, has a kind too. */
  #known(target: Resource): V1APIResource | undefined {
    return this.#resources.get(rootOf(target))?.find(({ kind, name }) => kind === target.kind && !name.includes("/"));
  }
}

function rootOf({ apiVersion }: Resource): string {
  return apiVersion?.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion || "v1"}`;
}
