import { fieldOf, objectOf } from "../../../graph/http.js";
import { isEvents, isJson, isStream } from "../../../graph/media.js";
import { ANY } from "../../../graph/members.js";
import type { Field, Type } from "../../../graph/type.js";
import type { Cursor } from "../../json-schema/cursor.js";
import type { Holder, InlineTypes } from "./inline-types.js";
import { docsOf, proseOf, warn, type ApiDocument } from "./source.js";
import { nameFrom } from "./words.js";

const EVENT_KEYS = ["event", "id", "data", "retry"];
const STRING: Type = { kind: "string" };

/** The type of one item of a media type that is a stream, as `ITEMS` describes it. `whole` has the type of its `schema`. */
export function readItems(
  document: ApiDocument,
  whole: Field,
  media: Cursor,
  holder: Holder,
  types: InlineTypes,
): Type | undefined {
  const hasItemSchema = media.raw("itemSchema") !== undefined && !whole.name.startsWith("multipart/");
  // grpc-gateway says so only in these words, and labels its lines as JSON.
  const isGateway = isJson(whole.name) && proseOf(holder.cursor, "description")?.endsWith("(streaming responses)");
  if (!hasItemSchema && !isStream(whole.name) && !isGateway) return undefined;

  const follow = (schema: Cursor): Cursor => document.resolve(schema) ?? schema;
  const schema = schemaIn(media, "schema");
  const isList = schema && follow(schema).raw("type") === "array";
  const item = hasItemSchema ? schemaIn(media, "itemSchema") : isList ? schemaIn(follow(schema), "items") : schema;
  const typeOf = (one: Cursor | undefined, event = ""): Type => {
    if (!one || one === schema) return one ? whole.type : ANY;
    const named = { ...holder, name: `${holder.name}${nameFrom(event)}Item`, use: `${holder.use} item` };
    return types.declare(document, document.typeOf(one), named, docsOf(one), whole.name);
  };
  // A string there describes the stream's text, and no item.
  if (!isEvents(whole.name))
    return item === schema && item && follow(item).raw("type") === "string" ? ANY : typeOf(item);

  const eventOf = (names: readonly string[], data: Cursor | undefined): Type => {
    const found = data && follow(data);
    const isText = !found || [found.raw("type")].flat().includes("string") || found.raw("contentSchema") !== undefined;
    const saysJson = found?.raw("contentSchema") !== undefined || isJson(String(found?.raw("contentMediaType")));
    const type = isText
      ? found && saysJson && typeOf(schemaIn(found, "contentSchema"), names[0])
      : typeOf(data, names[0]);
    const literals = names.map((value): Type => ({ kind: "literal", value }));
    return objectOf([
      fieldOf("event", names.length > 0 ? { kind: "union", of: literals } : STRING, media.origin),
      type && (saysJson || type.kind !== "any")
        ? fieldOf("json", type, media.origin)
        : fieldOf("text", STRING, media.origin),
    ]);
  };
  const branches = item ? branchesOf(item, follow) : [];
  const isEnvelope = branches.every((members) => describesEvent(members, hasItemSchema, follow));
  if (!item || !isEnvelope) return { kind: "union", of: [eventOf([], item)] };
  if (!hasItemSchema && branches.length === 1 && !follow(branches[0]?.get("data") ?? item).raw("contentSchema")) {
    const hint = "If it is only an event's data, make it the contentSchema of data in an itemSchema, with --overlay.";
    warn(item, "guessed-event", "this has the keys of a whole server-sent event, so it is read as one", hint);
  }
  // The event that ends the stream is no item.
  const items = branches.filter((members) => textsOf(members.get("data"), follow).join() !== "[DONE]");
  return {
    kind: "union",
    of: items.map((members) => eventOf(textsOf(members.get("event"), follow), members.get("data"))),
  };
}

type Follow = (schema: Cursor) => Cursor;
type Members = ReadonlyMap<string, Cursor>;

function schemaIn(parent: Cursor, key: string): Cursor | undefined {
  return typeof parent.raw(key) === "boolean" ? undefined : parent.object(key);
}

const asSchema = (value: unknown): {} | undefined => (typeof value === "boolean" ? {} : undefined);

/** The properties of each of a schema's alternatives, with those that they share. `depth` ends a cycle. */
function branchesOf(written: Cursor, follow: Follow, depth = 3): Members[] {
  const schema = follow(written);
  const inner = (key: string): Members[][] =>
    depth > 0 ? (schema.objects(key, asSchema) ?? []).map((part) => branchesOf(part, follow, depth - 1)) : [];
  const shared = [...inner("allOf").flatMap(([only = []]) => [...only]), ...schema.entries("properties", asSchema)];
  const choices = [...inner("oneOf"), ...inner("anyOf")].flat();
  return choices.length > 0 ? choices.map((own) => new Map([...shared, ...own])) : [new Map(shared)];
}

/** An `itemSchema` describes a whole event. A `schema` mostly describes its data, as OpenAI's does. */
function describesEvent(members: Members, isItemSchema: boolean, follow: Follow): boolean {
  const data = members.get("data");
  const isSure = isItemSchema || (data && (members.has("event") || follow(data).raw("contentSchema") !== undefined));
  return !!isSure && members.size > 0 && [...members.keys()].every((key) => EVENT_KEYS.includes(key));
}

/** The only strings that a schema allows, if it lists them. */
function textsOf(schema: Cursor | undefined, follow: Follow): string[] {
  const found = schema && follow(schema);
  return [found?.raw("const") ?? found?.raw("enum") ?? []].flat().filter((text) => typeof text === "string");
}
