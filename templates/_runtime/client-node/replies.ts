import type { Status } from "./errors.js";
import type { DataOf, KeyOf, KindFacts } from "./lookup.js";

/** An object as the server holds it: with its identity, and with the fields that its CRD defaults. */
export type Stored<T> = Filled<T> & T;

/** The stored form of an object that was sent: plain data of its kind, for a model too. */
export type StoredForm<T> = T extends { toJSON(): infer Data } ? Stored<Data> : Stored<DataOf<T, T>>;

/** What the server answers for an object that was sent. */
export type Reply<T> = T extends { toJSON(): infer Data } ? Answer<Data> : Answer<DataOf<T, T>>;

/** This is a table so that generic code still gets `Stored`. There, nested conditions would give all three. */
export type Answer<T> = T extends unknown
  ? {
      acknowledged: Status;
      completed: T & Required<Pick<T, keyof T & ("metadata" | "status")>>;
      stored: Stored<T>;
    }[FateOf<KeyOf<T>>]
  : never;

/** An order about a pod is only acknowledged. A review or a token request comes back completed, but is never stored. */
type FateOf<Key> = Key extends `policy/${string}/Eviction` | "v1/Binding"
  ? "acknowledged"
  : Key extends `${"authentication" | "authorization"}.k8s.io/${string}`
    ? "completed"
    : "stored";

export interface Identity {
  name: string;
  uid: string;
  resourceVersion: string;
}

interface Identified<Metadata> {
  get metadata(): Metadata;
  // A reply is often changed and sent back, perhaps as another object.
  set metadata(metadata: unknown);
}

type Filled<T> = T extends unknown ? FilledBy<T, KindFacts<T>> : never;

type FilledBy<T, Facts> = Identified<
  Facts extends { scope: "Namespaced" } ? Identity & { namespace: string } : Identity
> &
  (Facts extends { type: { apiVersion?: infer Version; kind?: infer Named } }
    ? { apiVersion: Version & string; kind: Named & string }
    : unknown) &
  (Facts extends { defaults: infer Tree } ? Defaulted<T, Tree> : unknown);

/** In `Tree`, a required key has a default, and an optional one leads to some. Lists take no step. */
type Defaulted<T, Tree> = unknown extends Tree
  ? T
  : T extends readonly unknown[]
    ? { [Index in keyof T]: Defaulted<T[Index], Tree> }
    : T extends Iterable<infer Item>
      ? Iterable<Defaulted<Item, Tree>>
      : T extends object
        ? { [Key in keyof Tree]: Defaulted<Exclude<T[Key & keyof T], undefined>, Exclude<Tree[Key], undefined>> } & T
        : T;

/** The objects of a kind at one moment. */
export interface Snapshot<T> {
  readonly items: T[];
  readonly resourceVersion: string;
}

export interface Scale {
  readonly spec: { readonly replicas: number };
  readonly status: { readonly replicas: number; readonly selector?: string };
}
