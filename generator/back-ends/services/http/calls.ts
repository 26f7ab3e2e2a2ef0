import type { Graph } from "../../../graph/graph.js";
import { entriesOf, partOf, type HttpOperation } from "../../../graph/http.js";
import { essenceOf, formatOf, isJson, resolved, type Format } from "../../../graph/media.js";
import { signatureOf } from "../../../graph/signature.js";
import type { Field, Type } from "../../../graph/type.js";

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
}

export interface Reply {
  /** A status, a range or `default`. */
  readonly status: string;
  /** The preferred one first. */
  readonly content: readonly Media[];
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
}

const FORMATS: readonly Format[] = ["json", "form", "multipart", "text", "bytes"];
const STRING: Type = { kind: "string" };
/** In rising order. Kubernetes lists its patches with the one that takes a list first. */
const USUAL_JSON = ["application/merge-patch+json", "application/json"];

function mediaOf(content: Type | undefined, decls: Graph["decls"], side: "request" | "reply"): Media[] {
  const all = entriesOf(content).map((field: Field): Media => {
    const { name: declared, type: schema } = field;
    const format = formatOf(field, decls, side);
    const name = format === "json" && side === "request" && declared.includes("*") ? "application/json" : declared;
    const isText = resolved(schema, decls).kind === "string";
    const type: Type = format === "bytes" ? { kind: "binary" } : format === "text" && !isText ? STRING : schema;
    return { declared, name, format, schema, type };
  });
  const rank = ({ format, declared }: Media): number =>
    FORMATS.indexOf(format) * 10 - USUAL_JSON.indexOf(essenceOf(declared)) + (declared.includes("*") ? 3 : 0);
  return all
    .sort((a, b) => rank(a) - rank(b))
    .filter((one, at) => all.findIndex(({ name }) => name === one.name) === at);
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

export function callOf(operation: HttpOperation, decls: Graph["decls"]): Call {
  const replies = entriesOf(operation.output)
    .filter(({ name }) => !name.startsWith("1"))
    .map(({ name, type }): Reply => ({ status: name, content: withoutMislabels(mediaOf(type, decls, "reply")) }));
  const declared = replies.filter(({ status }) => status.startsWith("2"));
  const fallback = replies.filter(({ status }) => status === "default");
  // A `default` that stands beside no success describes that too, unless the operation only redirects.
  const redirects = replies.some(({ status }) => status.startsWith("3"));
  const successes =
    declared.length > 0 || redirects ? declared : fallback.map((reply) => ({ ...reply, status: "2XX" }));
  return {
    operation,
    bodies: mediaOf(partOf(operation, "body")?.type, decls, "request"),
    successes,
    failures: replies.filter(({ status }) => !status.startsWith("2")),
    alternatives: [...new Set(successes.flatMap(alternativesOf))],
  };
}

/** The same schema in XML, YAML or protobuf is no alternative: it would only be the same value, unparsed. */
function alternativesOf({ content: [first, ...others] }: Reply): string[] {
  const differs = (one: Media, usual: Media): boolean =>
    signatureOf(one.type) !== signatureOf(usual.type) &&
    (usual.format !== "json" || signatureOf(one.schema) !== signatureOf(usual.schema));
  return others.filter((other) => first && differs(other, first)).map(({ name }) => name);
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
