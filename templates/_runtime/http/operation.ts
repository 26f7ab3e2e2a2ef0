/** How a body or a reply travels. */
export type Format = "json" | "form" | "multipart" | "text" | "bytes";

export type Location = "path" | "query" | "header" | "cookie";

/** How one parameter, or one field of a form, is written. What is left out is OpenAPI's default for its place. */
export interface Encoding {
  readonly style?:
    | "simple"
    | "label"
    | "matrix"
    | "form"
    | "cookie"
    | "spaceDelimited"
    | "pipeDelimited"
    | "tabDelimited"
    | "deepObject";
  readonly explode?: boolean;
  readonly allowReserved?: boolean;
  /** The value is written whole as this media type, and not by a style. */
  readonly contentType?: string;
}

export type Encodings = Readonly<Record<string, Encoding>>;

/** Where a value holds fields that are `readOnly`. A number is a place in the same table, since types can be recursive. */
export interface ReadOnlyFields {
  readonly omit?: readonly string[];
  /** `null` is a declared field with nothing to omit, to which `others` does not apply. */
  readonly fields?: Readonly<Record<string, number | null>>;
  readonly others?: number;
}

export interface Body {
  readonly format: Format;
  readonly fields?: Encodings;
  readonly readOnly?: readonly [table: readonly ReadOnlyFields[], start: number];
}

/** What only the document says about a call. */
export interface Operation {
  readonly method: string;
  readonly path: string;
  readonly parameters?: { readonly [In in Location]?: Encodings };
  /** The whole query string is one value of this media type. */
  readonly queryString?: string;
  /** By media type. The first is sent unless the caller chooses another. */
  readonly bodies?: Readonly<Record<string, Body>>;
  readonly accept?: string;
  /** By status, range or `default`, and then by media type. Left out where every reply is JSON or empty. */
  readonly replies?: Readonly<Record<string, Readonly<Record<string, Format>>>>;
}

/** A member of a table whose keys come from a document or a caller, and so may be `constructor`. */
export function own<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** `Text/Plain; charset=utf-8` gives `text/plain`. */
export function essenceOf(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}

export function isJson(mediaType: string): boolean {
  return /[/+]json$/.test(essenceOf(mediaType));
}
