import type { Middleware } from "openapi-fetch";

/** Values by name, whose keys come from a document or a caller. */
export type Table<T = unknown> = Readonly<Record<string, T>>;

/**
 * What only the document says about a call. Whatever few operations need is a function here, so that a bundle holds
 * only the code for the operations that it calls.
 */
export interface Operation {
  readonly method: string;
  /** Its key in `paths`. */
  readonly path: string;
  /** The path of a key that is more than that, or lacks its first slash. */
  readonly pathname?: string;
  /** Its base URL, given the client's. */
  readonly server?: (base: string) => string;
  readonly middleware?: Middleware;
  /** How parameters are written. A path and a query that have none take OpenAPI's default styles. */
  readonly variable?: (name: string, value: unknown) => string;
  readonly query?: (values: unknown, operation: Operation, variables: Table) => string;
  readonly header?: (values: unknown) => Table<string>;
  readonly cookie?: (values: unknown) => string;
  /** It is given the caller's `contentType`, and the call's declared and other headers. */
  readonly body?: (
    value: unknown,
    mediaType: string | undefined,
    ...headers: RequestInit["headers"][]
  ) => ReturnType<Writer>;
  readonly accept?: string;
  /** By status, range or `default`. Where it is silent, a success is JSON and a failure may be anything. */
  readonly replies?: Table<Expected>;
  /** The same two for `parseAs: "items"`. */
  readonly acceptItems?: string;
  readonly items?: Expected;
}

/** Gives a body that `Request` takes, and its media type. Null leaves that to `Request`, which knows the boundary. */
export type Writer = (value: unknown, mediaType: string) => readonly [body: unknown, mediaType: string | null];

/** How to get a value of the declared type from a reply. */
export interface Content {
  readonly read: (received: Received) => unknown;
  /** In place of `JSON.parse`. */
  readonly parse?: (text: string, endpoint: string) => unknown;
  /** Throws if a value departs from its schema. */
  readonly check?: (value: unknown, received: Received) => void;
}

/** A function chooses among several media types. */
export type Expected = Content | ((response: Response, accept: string | undefined) => Content);

export interface Received extends Omit<Content, "read"> {
  /** Such as `GET /pets/{id}`. */
  readonly endpoint: string;
  readonly response: Response;
  readonly signal: AbortSignal | null | undefined;
}

/** A key may be `constructor`. */
export function own<T>(table: Table<T> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** `Text/Plain; charset=utf-8` gives `text/plain`. */
export function essenceOf(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}

export function isJson(mediaType: string): boolean {
  return /[/+]json$/.test(essenceOf(mediaType));
}

export function labelOf(response: Response): string {
  return response.headers.get("content-type") ?? "";
}

/** The entry for a media type, or for the narrowest range that holds it. */
export function forMediaType<T>(table: Table<T> | undefined, mediaType: string): T | undefined {
  const essence = essenceOf(mediaType);
  return own(table, mediaType) ?? own(table, essence) ?? own(table, essence.replace(/\/.*/, "/*")) ?? table?.["*/*"];
}
