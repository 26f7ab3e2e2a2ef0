import type { Input } from "../input.js";
import type { Kinds } from "./kinds.js";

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
  readonly namespace?: string | undefined;
}

export type Subresource = "status" | "scale";

/** What `Kinds` holds for the kind of an object or a class, or `unknown` if that was not generated here. */
export type KindFacts<T> = T extends unknown ? FactsAt<KeyOf<T>> : never;

/** The `apiVersion/kind` of an object or a class. */
export type KeyOf<T> = T extends { readonly apiVersion?: infer Version; readonly kind?: infer Named }
  ? `${Version & string}/${Named & string}`
  : string;

type FactsAt<Key> = [Key] extends [never] ? unknown : [Key] extends [keyof Kinds] ? Kinds[Key] : unknown;

/** The interface of each class in `K`, or of the kind that it names. Failing both, `T`. */
export type DataOf<K, T> = K extends { readonly prototype: { toJSON(): infer Data } }
  ? Data
  : KindFacts<K> extends { type: infer Data }
    ? Data
    : T;

/** A model, or a plain object. That must fit its kind if it names a generated one, and is any `T` if not. */
export type Sent<T, Version extends string, Named extends string> =
  FactsAt<`${Version}/${Named}`> extends { type: infer Data extends object }
    ? (Input<Data> & object) | { toJSON(): unknown }
    : T & { readonly apiVersion?: Version; readonly kind?: Named };

/** As `Sent`, with any field left out. */
export type Applied<T, Version extends string, Named extends string> =
  FactsAt<`${Version}/${Named}`> extends { type: infer Data extends object }
    ? (Part<Input<Data>> & object) | { toJSON(): unknown }
    : T & { readonly apiVersion?: Version; readonly kind?: Named };

export type Part<T> = T extends string
  ? T
  : T extends readonly (infer Item)[]
    ? readonly Part<Item>[]
    : T extends Iterable<infer Item> & object
      ? Iterable<Part<Item>> & object
      : T extends object
        ? { readonly [Key in keyof T]?: Part<T[Key]> }
        : T;

/** Rules out a kind that is known to lack the subresource. */
export type Having<T, Wanted extends Subresource> =
  true extends Lacks<KindFacts<T>, Wanted> ? { readonly [Key in `has a ${Wanted} subresource`]: true } : unknown;

type Lacks<Facts, Wanted> = Facts extends { subresources: infer Has } ? (Wanted extends Has ? false : true) : false;
