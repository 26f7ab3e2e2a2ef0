/**
 * `T` as it may be written, which is a little more than is read: a free-form field takes a model or a value of an
 * interface, and a condition takes a core `Condition`, whose `status` is any string.
 */
export type Input<T> = { [Key in keyof T]: Key extends "status" ? StatusInput<T[Key]> : ValueInput<T[Key]> };

type StatusInput<T> = "True" | "False" | "Unknown" extends T ? T | (string & {}) : ValueInput<T>;

type ValueInput<T> = T extends readonly unknown[]
  ? Input<T>
  : T extends Iterable<infer Item> & object
    ? Iterable<ValueInput<Item>>
    : T extends (...parameters: never) => unknown
      ? T
      : T extends object
        ? Input<T> | FreeForm<T>
        : T;

/** TypeScript assigns neither a class nor an interface to an index signature, so this leaves that out. */
type FreeForm<T> = string extends keyof T
  ? unknown extends T[string & keyof T]
    ? Input<{ [Key in keyof T as string extends Key ? never : Key]: T[Key] }> & NoList
    : never
  : never;

export type NoList = object & { [Symbol.iterator]?: never };
