import type { Graph } from "./graph.js";
import type { Field, Type } from "./type.js";

/** How a body or a reply travels. */
export type Format = "json" | "form" | "multipart" | "text" | "bytes";

const TEXT = /^text\/|[/+.-](?:xml|yaml|yml|ndjson|jsonl|jsonlines|json-seq|javascript|graphql|sql|csv|jwt|toml)$/;
const BYTES = /^(?:image|audio|video|font|multipart)\/|[/+.-](?:octet-stream|pdf|zip|gzip|tar|protobuf|cbor|wasm)$/;

/** `Text/Plain; charset=utf-8` gives `text/plain`. */
export function essenceOf(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}

export function isJson(mediaType: string): boolean {
  return /[/+]json$/.test(essenceOf(mediaType));
}

export function isMultipart(mediaType: string): boolean {
  return essenceOf(mediaType) === "multipart/form-data";
}

export function isForm(mediaType: string): boolean {
  return essenceOf(mediaType) === "application/x-www-form-urlencoded";
}

export function isEvents(mediaType: string): boolean {
  return essenceOf(mediaType) === "text/event-stream";
}

/** Server-sent events, or JSON values one after another. */
export function isStream(mediaType: string): boolean {
  return isEvents(mediaType) || /[/+.-](?:ndjson|jsonl|json-?lines|json-seq|stream\+json)$/.test(essenceOf(mediaType));
}

export function isFile(type: Type): boolean {
  return type.kind === "binary" || (type.kind === "string" && type.constraints?.format === "binary");
}

/** What a type is, behind any references. */
export function resolved(type: Type, decls: Graph["decls"]): Type {
  const target = type.kind === "ref" ? decls.get(type.to) : undefined;
  return target ? resolved(target.type, decls) : type;
}

/** The format of one media type of a body or a reply. The schema decides what the media type leaves open. */
export function formatOf({ name, type }: Field, decls: Graph["decls"], side: "request" | "reply"): Format {
  const media = essenceOf(name);
  const schema = resolved(type, decls);
  if (isFile(schema)) return "bytes";
  if (isJson(media)) return "json";
  if (isForm(media)) return side === "request" && schema.kind !== "string" ? "form" : "text";
  if (isMultipart(media) && side === "request") return "multipart";
  if (BYTES.test(media)) return "bytes";
  // This is how springdoc describes a `byte[]`, which the server sends as it is.
  const isBase64 = (schema.kind === "array" ? schema.of : schema).constraints?.format === "byte";
  if (isBase64 && media === "*/*" && side === "reply") return "bytes";
  if (TEXT.test(media) || schema.kind === "string") return "text";
  // Kubernetes and Spring write `*/*` where they mean JSON, and AWS has `x-amz-json-1.1`.
  const isDescribed = schema.kind !== "any" || type.kind === "ref";
  return isDescribed && /^(?:\*|application)\/\*$|json/.test(media) ? "json" : "bytes";
}
