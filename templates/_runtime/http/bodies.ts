import { essenceOf, forMediaType, own, type Operation, type Table, type Writer } from "./operation.js";
import { headerRecord, jsonOf, plain, refuse, textOf } from "./values.js";

/** The first media type is sent unless the caller chooses another, or a header or a file has one of the others. */
export function byContentType(writers: Table<Writer>): NonNullable<Operation["body"]> {
  return (value, chosen, ...headers) => {
    const [label = value instanceof Blob ? value.type : ""] = headers.flatMap(
      (some) => headerRecord(some)["content-type"] ?? [],
    );
    const mediaType = chosen ?? (own(writers, essenceOf(label)) ? label : (Object.keys(writers)[0] ?? ""));
    return (forMediaType(writers, mediaType) ?? refuse(`takes no body of type ${mediaType}`))(value, mediaType);
  };
}

/** Most operations take one media type, and need not bundle the choice. */
export function onlyAs(mediaType: string, write: Writer): NonNullable<Operation["body"]> {
  return (value, chosen = mediaType) =>
    chosen.startsWith(mediaType) ? write(value, chosen) : refuse(`takes no body of type ${chosen}`);
}

export const jsonBody: Writer = (value, mediaType) => [jsonOf(plain(value, "body"), "body"), mediaType];

export const textBody: Writer = (value, mediaType) => [
  textOf(plain(value, "body")),
  // `Request` writes text in no other charset.
  mediaType.includes("*") ? "text/plain" : mediaType.replace(/charset=(?!"?utf-8)[^;]*/i, "charset=utf-8"),
];

export const bytesBody: Writer = (value, mediaType) => [
  value,
  mediaType.includes("*") ? (value instanceof Blob && value.type) || "application/octet-stream" : mediaType,
];
