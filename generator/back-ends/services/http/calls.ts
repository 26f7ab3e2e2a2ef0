import type { Graph } from "../../../graph/graph.js";
import { entriesOf, ITEMS, partOf, type HttpOperation } from "../../../graph/http.js";
import { essenceOf, formatOf, isEvents, isJson, isStream, resolved, type Format } from "../../../graph/media.js";
import { ANY, fieldsOf } from "../../../graph/members.js";
import { signatureOf } from "../../../graph/signature.js";
import type { Field, Type } from "../../../graph/type.js";
import { childrenOf } from "../../../graph/walk.js";
import { groupBy } from "../../../support/collections.js";

/** One media type of a body or a reply. */
export interface Media {
  /** As the document spells it. */
  readonly declared: string;
  /** As it is sent or asked for. */
  readonly name: string;
  readonly format: Format;
  readonly schema: Type;
  /** What a caller gives or gets. Text is a string and bytes are a Blob, whatever their schema describes. */
  readonly type: Type;
  readonly reading: Reading;
}

/** The runtime's name for the way to get a value of a type from a reply. */
export type Reading = "asJson" | "asString" | "asStringOrNull" | "asText" | "asBlob" | "asAnything";

/** What an item of a stream holds. */
export interface Item {
  /** The names of the server-sent events that hold it. None means any. */
  readonly events: readonly string[];
  readonly type: Type;
  readonly reading: "asJson" | "asText";
}

export interface Stream {
  readonly mediaType: string;
  readonly items: readonly Item[];
}

export interface Reply {
  /** A status, a range or `default`. */
  readonly status: string;
  /** The preferred one first. */
  readonly content: readonly Media[];
  /** The preferred one, and those that give another type than it. Empty if there can be no body. */
  readonly distinct: readonly Media[];
}

/** What a method can send and get, which both its types and its body follow. */
export interface Call {
  readonly operation: HttpOperation;
  /** The preferred one first. */
  readonly bodies: readonly Media[];
  readonly successes: readonly Reply[];
  readonly failures: readonly Reply[];
  /** The media types that a caller can ask for, and get another type than usual. */
  readonly alternatives: readonly string[];
  /** The body that is sent in place of the preferred one when it holds a file. */
  readonly withFiles: Media | undefined;
  readonly streams: readonly Stream[];
  /** Whether it takes `parseAs: "items"`. A function that cannot be a stream goes without, to keep its bundle small. */
  readonly hasItems: boolean;
}

const FORMATS: readonly Format[] = ["json", "form", "multipart", "text", "bytes"];
const STRING: Type = { kind: "string" };
/** In rising order. Kubernetes lists its patches with the one that takes a list first. */
const USUAL_JSON = ["application/merge-patch+json", "application/json"];

function mediaOf(content: Type | undefined, decls: Graph["decls"], side: "request" | "reply"): Media[] {
  const all = entriesOf(content).map((field: Field): Media => {
    const { name: declared } = field;
    const schema = side === "reply" && isSpringsObject(field) ? ANY : field.type;
    const format = formatOf(field, decls, side);
    const name = format === "json" && side === "request" && declared.includes("*") ? "application/json" : declared;
    const target = resolved(schema, decls);
    const isText = target.kind === "string";
    const type: Type = format === "bytes" ? { kind: "binary" } : format === "text" && !isText ? STRING : schema;
    return { declared, name, format, schema, type, reading: readingOf(format, declared, target, type.nullable) };
  });
  const rank = ({ format, declared }: Media): number =>
    FORMATS.indexOf(format) * 10 - USUAL_JSON.indexOf(essenceOf(declared)) + (declared.includes("*") ? 3 : 0);
  return all
    .sort((a, b) => rank(a) - rank(b))
    .filter((one, at) => all.findIndex(({ name }) => name === one.name) === at);
}

/** springdoc writes this for `ResponseEntity<?>`, which may as well be a list, a string, a file or nothing. */
function isSpringsObject({ name, type }: Field): boolean {
  return (
    name === "*/*" && type.kind === "object" && childrenOf(type).every(({ kind }) => kind === "any") && !type.fields[0]
  );
}

function readingOf(
  format: Format,
  mediaType: string,
  { kind, constraints, nullable }: Type,
  isNullable = nullable,
): Reading {
  if (format === "bytes") return "asBlob";
  if (kind === "string" && (format === "json" || mediaType === "*/*"))
    return isNullable ? "asStringOrNull" : "asString";
  if (format !== "json") return "asText";
  return kind === "any" && !constraints ? "asAnything" : "asJson";
}

/** An object has no form as plain text. Where that is offered beside JSON, it is JSON under another label. */
function withoutMislabels(content: readonly Media[]): readonly Media[] {
  const [first] = content;
  if (first?.format !== "json") return content;
  return content.filter(
    ({ name, schema, type }) =>
      essenceOf(name) !== "text/plain" || type === schema || signatureOf(schema) !== signatureOf(first.schema),
  );
}

export function callOf(operation: HttpOperation, decls: Graph["decls"], isFunction: boolean): Call {
  const replies = entriesOf(operation.output)
    .filter(({ name }) => !name.startsWith("1") && name !== ITEMS)
    .map(({ name: status, type }): Reply => {
      const content = withoutMislabels(mediaOf(type, decls, "reply"));
      const isEmpty = operation.verb === "HEAD" || ["204", "205", "304"].includes(status);
      return { status, content, distinct: isEmpty ? [] : distinctOf(content) };
    });
  const declared = replies.filter(({ status }) => status.startsWith("2"));
  const fallback = replies.filter(({ status }) => status === "default");
  // A `default` that stands beside no success describes that too, unless the operation only redirects.
  const redirects = replies.some(({ status }) => status.startsWith("3"));
  const successes =
    declared.length > 0 || redirects ? declared : fallback.map((reply) => ({ ...reply, status: "2XX" }));
  const bodies = mediaOf(partOf(operation, "body")?.type, decls, "request");
  const streams = entriesOf(entriesOf(operation.output).find(({ name }) => name === ITEMS)?.type).map(streamOf);
  return {
    operation,
    bodies,
    successes,
    failures: replies.filter(({ status }) => !status.startsWith("2")),
    alternatives: [...new Set(successes.flatMap(({ distinct }) => distinct.slice(1).map(({ name }) => name)))],
    withFiles: bodies.find((body) => bodies[0] && standsInFor(body, bodies[0], decls)),
    streams,
    hasItems: !isFunction || streams.length > 0 || successes.length === 0 || successes.some(mayBeStream),
  };
}

/** The same schema in XML, YAML or protobuf is no alternative: it would only be the same value, unparsed. */
function distinctOf([usual, ...others]: readonly Media[]): Media[] {
  if (!usual) return [];
  const differs = (one: Media): boolean =>
    signatureOf(one.type) !== signatureOf(usual.type) &&
    (usual.format !== "json" || isStream(one.name) || signatureOf(one.schema) !== signatureOf(usual.schema));
  return [usual, ...others.filter(differs)];
}

/** A multipart body can do so if nothing is lost when it is taken for the usual one, or if it always has a file. */
function standsInFor({ format, type }: Media, usual: Media, decls: Graph["decls"]): boolean {
  if (format !== "multipart" || usual.format === "multipart") return false;
  const holdsFile = (one: Type): boolean => one.kind === "binary" || childrenOf(one).some(holdsFile);
  const names = (one: Type): string => JSON.stringify(fieldsOf(one, decls).map(({ name }) => name));
  const files = fieldsOf(type, decls).filter((field) => holdsFile(resolved(field.type, decls)));
  return files.some(({ required }) => required || names(type) === names(usual.type));
}

function streamOf({ name, type }: Field): Stream {
  const mediaType = essenceOf(name);
  if (!isEvents(name)) return { mediaType, items: [{ events: [], type, reading: "asJson" }] };
  const items = childrenOf(type).map((member): Item => {
    const [event, data] = entriesOf(member);
    const names = event ? childrenOf(event.type) : [];
    const events = names.flatMap((one) => (one.kind === "literal" ? String(one.value) : []));
    return { events, type: data?.type ?? STRING, reading: data?.name === "json" ? "asJson" : "asText" };
  });
  // Alternatives that no name tells apart are one item. If any of them is JSON, it is read as that.
  const merged = [...groupBy(items, ({ events }) => JSON.stringify(events)).values()].map((same): Item => {
    const of = same.filter(({ reading }) => reading === "asJson").map((item) => item.type);
    return of.length > 0 && same.length > 1 ? { ...same[0], type: { kind: "union", of }, reading: "asJson" } : same[0];
  });
  return { mediaType, items: merged };
}

/** The document does not say what it holds, or has a parameter in its media type as Kubernetes' `stream=watch`. */
function mayBeStream({ status, content }: Reply): boolean {
  if (content.length === 0) return status === "200";
  return content.some(({ name, reading }) => reading === "asAnything" || /;.*stream/.test(name));
}

/** The `Accept` header: each success's preferred media type, or all of its equals if that is not JSON. */
export function acceptOf({ successes, failures }: Call): string {
  const wanted = successes.flatMap(({ content }) =>
    content.filter((one, at) => at === 0 || (one.format !== "json" && one.format === content[0]?.format)),
  );
  const names = [...new Set(wanted.map(({ name }) => name))];
  if (names.length === 0 || names.includes("*/*")) return "";
  const errors = failures.flatMap(({ content: [first] }) => (first && isJson(first.name) ? first.name : []));
  const lesser = [...new Set(errors)].filter((name) => !names.includes(name)).map((name) => `${name};q=0.5`);
  return [...names, ...lesser].join(", ");
}
