import type { Origin } from "../support/diagnostics.js";
import type { Operation, Service } from "./service.js";
import type { Docs, Field, ObjectType, Type } from "./type.js";

/** The operations of OpenAPI documents that share a first tag. */
export interface HttpService extends Service<HttpOperation> {
  readonly binding: "http";
  /** Its name as a type, and as a file: `PetStore` and `pet-store`. */
  readonly typeName: string;
  readonly slug: string;
  /** The base URLs that its documents give. */
  readonly servers: readonly string[];
  /** The security schemes of its documents. */
  readonly schemes: readonly SecurityScheme[];
  /** What its request bodies leave out. */
  readonly readOnly: readonly ReadOnlyFields[];
}

export interface HttpOperation extends Operation {
  /** Its method's name, unique in its service. */
  readonly name: string;
  /** What the names of its types begin with, unique among all operations. */
  readonly typeName: string;
  readonly operationId: string | undefined;
  readonly tags: readonly string[];
  /** As it is sent: `GET`. */
  readonly verb: string;
  /** Or a webhook's name. */
  readonly path: string;
  /** The server makes this call, so it has types and no method. */
  readonly isWebhook: boolean;
  /** A field for each location, which holds its parameters, and `body`, which has a field for each media type. */
  readonly input: ObjectType;
  /** A field for each status, range or `default`, which has a field for each media type. So has `ITEMS`. */
  readonly output: ObjectType;
  /** Only the parameters that are not written in their location's default way. */
  readonly encodings: { readonly [In in Location]?: Encodings };
  /** The whole query string is one value of this media type. */
  readonly queryString?: string | undefined;
  /** By media type. */
  readonly bodies: ReadonlyMap<string, HttpBody>;
  /** Its own servers, unless it is on the document's. An empty origin stands for the document's. */
  readonly servers: readonly (readonly [origin: string, path: string])[];
  readonly security: Requirement;
  /** It says nothing of security, and so has the document's. */
  readonly inheritsSecurity: boolean;
}

/**
 * The field of an operation's output that has the type of one item of each of its streams. For server-sent events that
 * is a union of objects, each with the names that it has as `event`, and its data as `json` or as `text`.
 */
export const ITEMS = "items";

export interface SecurityScheme {
  readonly id: string;
  readonly in: "header" | "query" | "cookie";
  readonly name: string;
  /** The word before the credential in `Authorization`. */
  readonly prefix?: string | undefined;
  readonly docs: Docs;
}

/** Alternatives, each of which lists the schemes that it needs together, with their scopes. An empty one needs none. */
export type Requirement = readonly (readonly (readonly [scheme: string, ...scopes: string[]])[])[];

export const LOCATIONS = ["path", "query", "header", "cookie"] as const;
export type Location = (typeof LOCATIONS)[number];

export type Encoding = {
  readonly style?: string;
  readonly explode?: boolean;
  readonly allowReserved?: boolean;
  readonly contentType?: string;
};

export type Encodings = Readonly<Record<string, Encoding>>;

export interface HttpBody {
  /** How the fields of a form are written. */
  readonly fields: Encodings;
  /** A place in its service's `readOnly`. */
  readonly readOnly?: number | undefined;
}

/** Where a value holds fields that are `readOnly`, as the runtime reads it. A number is a place in the same table. */
export type ReadOnlyFields = {
  readonly omit?: readonly string[];
  readonly fields?: Readonly<Record<string, number | null>>;
  readonly others?: number;
};

export function isHttp(service: Service): service is HttpService {
  return service.binding === "http";
}

export function objectOf(fields: readonly Field[]): ObjectType {
  return { kind: "object", fields };
}

export function fieldOf(name: string, type: Type, origin: Origin, required = true, docs: Docs = {}): Field {
  return { name, type, required, docs, origin };
}

export function entriesOf(type: Type | undefined): readonly Field[] {
  return type?.kind === "object" ? type.fields : [];
}

export function partOf({ input }: HttpOperation, name: Location | "body"): Field | undefined {
  return input.fields.find((field) => field.name === name);
}
