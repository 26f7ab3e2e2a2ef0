import type { KubeConfig } from "@kubernetes/client-node";
import { UnsentError } from "./_runtime/client-node/errors.js";
import { listAll, targetOf } from "./_runtime/client-node/list.js";
import type { Applied, DataOf, Having, Kind, Name, Resource, Sent } from "./_runtime/client-node/lookup.js";
import type {
  ApplyOptions,
  CallOptions,
  ClientOptions,
  DeleteOptions,
  ListOptions,
  PatchOptions,
  WatchOptions,
  WriteOptions,
} from "./_runtime/client-node/options.js";
import type { JsonPatch, Patch, StatusPatch } from "./_runtime/client-node/patches.js";
import type { Reply, Scale, Snapshot, Stored } from "./_runtime/client-node/replies.js";
import type { Watched } from "./_runtime/client-node/seen.js";
import type { WatchEvent } from "./_runtime/client-node/watch-stream.js";
import { watchKind } from "./_runtime/client-node/watch.js";
import { WireApi } from "./_runtime/client-node/wire.js";
import { writeObject, writePatch } from "./_runtime/client-node/write.js";
import type { Input, NoList } from "./_runtime/input.js";

export type { ClientOf } from "./_runtime/client-node/client-of.js";
export { ApiError, isApiError } from "./_runtime/client-node/errors.js";
export type { Reason, Status, StatusCause } from "./_runtime/client-node/errors.js";
export type * from "./_runtime/client-node/options.js";
export { asStored } from "./_runtime/client-node/stored.js";
export type { JsonPatch, Kind, Name, Patch, Reply, Resource, Scale, Snapshot, StatusPatch, Stored, WatchEvent };

/**
 * Sends generated objects through `KubernetesObjectApi` as they are, and returns the server's JSON as it is.
 *
 * Where a method takes a kind, `K` is what was passed, which may be one of several classes, and `T` is its interface.
 */
export class ObjectClient {
  readonly #config: KubeConfig;
  readonly #api: WireApi;
  readonly #onWarning: (message: string) => void;

  constructor(config: KubeConfig, { onWarning = printOnce() }: ClientOptions = {}) {
    this.#config = config;
    this.#api = WireApi.connect(config);
    this.#onWarning = onWarning;
  }

  create<T extends Resource, Version extends string = string, Named extends string = string>(
    object: Sent<T, Version, Named>,
    options: WriteOptions = {},
  ): Promise<Reply<T>> {
    return writeObject({ api: this.#api }, "create", object, this.#completed(options));
  }

  replace<T extends Resource, Version extends string = string, Named extends string = string>(
    object: Sent<T, Version, Named>,
    options: WriteOptions = {},
  ): Promise<Reply<T>> {
    return writeObject({ api: this.#api }, "replace", object, this.#completed(options));
  }

  /** Server-side apply: creates the object, or updates the fields that it sets. */
  apply<T extends Resource, Version extends string = string, Named extends string = string>(
    object: Applied<T, Version, Named>,
    options: ApplyOptions,
  ): Promise<Reply<T>> {
    return writeObject({ api: this.#api }, "apply", object, this.#completed(options));
  }

  /** Server-side apply of the object's `status` alone. */
  applyStatus<T extends Resource, Version extends string = string, Named extends string = string>(
    object: Applied<T, Version, Named> & NoInfer<Having<{ apiVersion: Version; kind: Named }, "status">>,
    options: ApplyOptions,
  ): Promise<Reply<T>> {
    return writeObject({ api: this.#api, subresource: "status" }, "apply", object, this.#completed(options));
  }

  read<T, const K extends Kind<unknown> = Kind<T>>(
    kind: K | Kind<T>,
    name: Name,
    options: CallOptions = {},
  ): Promise<Stored<DataOf<K, T>>> {
    return this.#api.send({ action: "read", target: targetOf(kind, name) }, this.#completed(options));
  }

  async list<T, const K extends Kind<unknown> = Kind<T>>(
    kind: K | Kind<T>,
    options: ListOptions = {},
  ): Promise<Stored<DataOf<K, T>>[]> {
    return (await this.snapshot<T, K>(kind, options)).items;
  }

  /** As `list`, with the list's `resourceVersion`. A watch can go on from it. */
  snapshot<T, const K extends Kind<unknown> = Kind<T>>(
    kind: K | Kind<T>,
    options: ListOptions = {},
  ): Promise<Snapshot<Stored<DataOf<K, T>>>> {
    return listAll(this.#api, kind, this.#completed(options));
  }

  /** Reports what exists as `ADDED`, and then every change, across dropped connections, until the signal comes. */
  watch<T, const K extends Kind<unknown> = Kind<T>>(
    kind: K | Kind<T>,
    options?: NoInfer<WatchOptions<Stored<DataOf<K, T>>>>,
  ): AsyncGenerator<WatchEvent<Stored<DataOf<K, T>>>, void, undefined>;
  watch(kind: Kind<unknown>, options: WatchOptions<Watched> = {}): AsyncGenerator<WatchEvent<Watched>> {
    return watchKind(this.#config, this.#api, kind, this.#completed(options));
  }

  /** A merge patch or, given a list of steps, a JSON patch. */
  patch<T, const K extends Kind<unknown> = Kind<T>>(
    kind: K | Kind<T>,
    name: Name,
    patch: (NoInfer<Patch<Input<DataOf<K, T>> | DataOf<K, T>>> & NoList) | JsonPatch,
    options: PatchOptions = {},
  ): Promise<Stored<DataOf<K, T>>> {
    return writePatch({ api: this.#api }, targetOf(kind, name), patch, this.#completed(options));
  }

  patchStatus<T, const K extends Kind<unknown> = Kind<T>>(
    kind: (K | Kind<T>) & NoInfer<Having<K, "status">>,
    name: Name,
    patch: NoInfer<StatusPatch<Input<DataOf<K, T>>>> | JsonPatch,
    options: PatchOptions = {},
  ): Promise<Stored<DataOf<K, T>>> {
    return writePatch({ api: this.#api, subresource: "status" }, targetOf(kind, name), patch, this.#completed(options));
  }

  async scale<const K extends Kind<unknown>>(
    kind: K & NoInfer<Having<K, "scale">>,
    name: Name,
    replicas: number,
    options: WriteOptions = {},
  ): Promise<Scale> {
    // JSON would write NaN as null, which the server takes for 0.
    if (!Number.isInteger(replicas)) throw new UnsentError(`Cannot scale a ${kind.kind} to ${replicas} replicas.`);
    const writer = { api: this.#api, subresource: "scale" } as const;
    const patch = { spec: { replicas } };
    const scale = await writePatch<Scale>(writer, targetOf(kind, name), patch, this.#completed(options));
    // The server leaves out a count of 0.
    return { ...scale, spec: { replicas: scale.spec.replicas ?? 0 } };
  }

  async delete(kind: Kind<unknown>, name: Name, options: DeleteOptions = {}): Promise<void> {
    const { dryRun, propagationPolicy = "Background", gracePeriodSeconds, preconditions } = options;
    // Preconditions can only go in a body, and beside a body the server ignores the query.
    const body = {
      dryRun: dryRun ? ["All"] : undefined,
      propagationPolicy,
      gracePeriodSeconds,
      preconditions: preconditions && { uid: preconditions.uid, resourceVersion: preconditions.resourceVersion },
    };
    await this.#api.send({ action: "delete", target: targetOf(kind, name), body }, this.#completed(options));
  }

  #completed<Options extends CallOptions>(options: Options): Options {
    return { ...options, onWarning: options.onWarning ?? this.#onWarning };
  }
}

/** A process that runs for months must not remember every warning. */
const MAX_REMEMBERED = 1000;

function printOnce(): (message: string) => void {
  const printed = new Set<string>();
  return (message) => {
    if (printed.size >= MAX_REMEMBERED) printed.clear();
    if (!printed.has(message)) console.warn(`Warning: ${message}`);
    printed.add(message);
  };
}
