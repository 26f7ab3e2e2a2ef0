import type { Snapshot } from "./replies.js";

export interface ClientOptions {
  /** Takes each warning, such as the server's of a deprecated version. By default each is printed once. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

export interface CallOptions extends ClientOptions {
  readonly signal?: AbortSignal | undefined;
}

export interface WriteOptions extends CallOptions {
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

/** What the stored object must still have, or else the server answers `Conflict`. */
export interface Preconditions {
  readonly uid?: string | undefined;
  readonly resourceVersion?: string | undefined;
}

export interface DeleteOptions extends Omit<WriteOptions, "fieldManager"> {
  /** What becomes of the objects that this one owns. The default is kubectl's: they go in the background. */
  readonly propagationPolicy?: "Background" | "Foreground" | "Orphan";
  readonly gracePeriodSeconds?: number | undefined;
  readonly preconditions?: Preconditions | undefined;
}

export interface ListOptions extends CallOptions {
  /** Without one, every namespace is listed. */
  readonly namespace?: string | undefined;
  readonly labelSelector?: string | undefined;
  readonly fieldSelector?: string | undefined;
  /** How many objects to ask for at a time. The default is 500. */
  readonly pageSize?: number | undefined;
}

export interface WatchOptions<T = unknown> extends ListOptions {
  /** Reports only what has changed since this snapshot, which was taken with the same namespace and selectors. */
  readonly since?: Snapshot<T> | undefined;
  /** Takes each failure after which the watch tries again. By default it is a warning. Throw to end the watch. */
  readonly onRetry?: ((error: unknown) => void) | undefined;
}
