import type { DataOf, KindFacts } from "./lookup.js";

/** An object as the server holds it: with its identity, and with the fields that its CRD defaults. */
export type Stored<T> = Filled<T> & T;

/** What the server answers for an object that was sent: plain data of its kind, for a model too. */
export type Reply<T> = T extends { toJSON(): infer Data } ? Stored<Data> : Stored<DataOf<T, T>>;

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
