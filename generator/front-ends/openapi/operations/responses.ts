import { fieldOf, ITEMS, objectOf } from "../../../graph/http.js";
import { isFile, isJson } from "../../../graph/media.js";
import type { Field, ObjectType } from "../../../graph/type.js";
import { sortBy } from "../../../support/collections.js";
import type { Cursor } from "../../json-schema/cursor.js";
import { danglingContent, JSON_TYPE, mediaTypesOf, readContent } from "./content.js";
import { holderName, type Holder, type InlineTypes } from "./inline-types.js";
import type { Named } from "./names.js";
import { membersOf, proseOf, warn } from "./source.js";
import { readItems } from "./streams.js";
import { warnOfStrayKeys } from "./stray-keys.js";
import { capitalized } from "./words.js";

/** A field for each status, range or `default`, which has a field for each media type. */
export function readResponses(endpoint: Named, types: InlineTypes): ObjectType {
  const { document, cursor, typeName, isWebhook } = endpoint;
  const streams = new Map<string, Field>();
  const fields = membersOf(cursor.object("responses")).flatMap(([key, written]) => {
    const status = key.toLowerCase() === "default" ? "default" : key.toUpperCase();
    if (!/^(?:[1-5](?:\d\d|XX)|default)$/.test(status)) {
      const message = `this response is left out, since ${JSON.stringify(key)} is no status`;
      warn(written, "unknown-status", message, "Use a status such as 404, a range such as 4XX, or default.");
      return [];
    }
    const response = document.resolve(written);
    if (!response) return fieldOf(status, objectOf(danglingContent(endpoint, written)), written.origin);

    warnOfStrayKeys(response, "a response", document.version);
    const name = holderName(written, "Response", `${typeName}Response${status === "200" ? "" : capitalized(status)}`);
    const holder = { cursor: response, name, use: String(!isWebhook) };
    const content =
      parseFloat(document.version) < 3
        ? swaggerContent(endpoint, status, holder, types).map((field) => [field, response] as const)
        : readContent(endpoint, holder, types);
    for (const [field, media] of status.startsWith("2") && !isWebhook ? content : []) {
      const type = streams.has(field.name) ? undefined : readItems(document, field, media, holder, types);
      if (type) streams.set(field.name, { ...field, type });
    }
    const text = proseOf(written, "description") ?? proseOf(response, "description");
    return fieldOf(status, objectOf(content.map(([field]) => field)), written.origin, true, { text });
  });
  const items = streams.size > 0 ? [fieldOf(ITEMS, objectOf([...streams.values()]), cursor.origin)] : [];
  return objectOf([...sortBy(fields, ({ name }) => name), ...items]);
}

/** One `produces` speaks for all of an operation's responses, though it is written with the successful one in mind. */
function swaggerContent(endpoint: Named, status: string, holder: Holder, types: InlineTypes): Field[] {
  const { cursor } = holder;
  const declared = mediaTypesOf(endpoint, "produces");
  const type = types.read(endpoint.document, cursor, holder);
  const each = (mediaTypes: readonly string[]): Field[] => mediaTypes.map((name) => fieldOf(name, type, cursor.origin));
  if (cursor.raw("schema") === undefined) return status === "200" && isDownload(endpoint.cursor) ? each(declared) : [];
  if (declared.length === 0) return each([isFile(type) ? "application/octet-stream" : JSON_TYPE]);
  return each(status.startsWith("2") || declared.some(isJson) || type.kind === "string" ? declared : [JSON_TYPE]);
}

/** Documents give no schema for an archive or an image, and say only that the operation produces one. */
function isDownload(operation: Cursor): boolean {
  const own = operation.texts("produces") ?? [];
  return own.length > 0 && !own.some((mediaType) => isJson(mediaType) || mediaType === "*/*");
}
