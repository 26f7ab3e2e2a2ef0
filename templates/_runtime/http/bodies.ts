import { forMediaType, type Operation, type Table, type Writer } from "./operation.js";
import { jsonOf, plain, refuse, textOf } from "./values.js";

/** The first media type is sent unless the caller chooses another. */
export function byContentType(writers: Table<Writer>): NonNullable<Operation["body"]> {
  return (value, mediaType = Object.keys(writers)[0] ?? "") =>
    (forMediaType(writers, mediaType) ?? refuse(`takes no body of type ${mediaType}`))(value, mediaType);
}

export const jsonBody: Writer = (value, mediaType) => [jsonOf(plain(value, "body"), "body"), mediaType];

export const textBody: Writer = (value, mediaType) => [
  textOf(plain(value, "body")),
  mediaType.includes("*") ? "text/plain" : mediaType,
];

export const bytesBody: Writer = (value, mediaType) => [
  value,
  mediaType.includes("*") ? (value instanceof Blob && value.type) || "application/octet-stream" : mediaType,
];
