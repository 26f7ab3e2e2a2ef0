import type { Writer } from "./operation.js";
import { jsonOf, plain, textOf } from "./values.js";

export const jsonBody: Writer = (value, mediaType) => [jsonOf(plain(value, "body"), "body"), mediaType];

export const textBody: Writer = (value, mediaType) => [
  textOf(plain(value, "body")),
  mediaType.includes("*") ? "text/plain" : mediaType,
];

export const bytesBody: Writer = (value, mediaType) => [
  value,
  mediaType.includes("*") ? (value instanceof Blob && value.type) || "application/octet-stream" : mediaType,
];
