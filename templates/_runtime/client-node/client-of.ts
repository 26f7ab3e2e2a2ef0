import type { Input, NoList } from "../input.js";
import type { DataOf, Having, Name, Part } from "./lookup.js";
import type {
  ApplyOptions,
  CallOptions,
  DeleteOptions,
  ListOptions,
  PatchOptions,
  WatchOptions,
  WriteOptions,
} from "./options.js";
import type { JsonPatch, Patch, StatusPatch } from "./patches.js";
import type { Answer, Scale, Snapshot, Stored } from "./replies.js";
import type { WatchEvent } from "./watch-stream.js";

type Configuration<T> = Part<Input<T>> & Pick<T, keyof T & ("apiVersion" | "kind")>;

/**
 * What `ObjectClient` does for one kind, such as `ClientOf<typeof Widget>`. No method is generic, so a fake can implement
 * it without a cast. `Pick` the methods that your code calls.
 */
export interface ClientOf<K, T = DataOf<K, unknown>> {
  create(object: T, options?: WriteOptions): Promise<Answer<T>>;
  replace(object: T, options?: WriteOptions): Promise<Stored<T>>;
  apply(object: Configuration<T>, options: ApplyOptions): Promise<Stored<T>>;
  applyStatus(object: Configuration<T> & Having<K, "status">, options: ApplyOptions): Promise<Stored<T>>;
  read(kind: K, name: Name, options?: CallOptions): Promise<Stored<T>>;
  list(kind: K, options?: ListOptions): Promise<Stored<T>[]>;
  snapshot(kind: K, options?: ListOptions): Promise<Snapshot<Stored<T>>>;
  watch(kind: K, options?: WatchOptions<Stored<T>>): AsyncIterable<WatchEvent<Stored<T>>>;
  patch(
    kind: K,
    name: Name,
    patch: (Patch<Input<T> | T> & NoList) | JsonPatch,
    options?: PatchOptions,
  ): Promise<Stored<T>>;
  patchStatus(
    kind: K & Having<K, "status">,
    name: Name,
    patch: StatusPatch<Input<T>> | JsonPatch,
    options?: PatchOptions,
  ): Promise<Stored<T>>;
  scale(kind: K & Having<K, "scale">, name: Name, replicas: number, options?: WriteOptions): Promise<Scale>;
  delete(kind: K, name: Name, options?: DeleteOptions): Promise<void>;
}
