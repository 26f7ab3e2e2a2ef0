import { essenceOf, isEvents } from "../../../graph/media.js";
import type { Type } from "../../../graph/type.js";
import { quote } from "../../../printing/literals.js";
import type { ModuleScope } from "../../../printing/module-scope.js";
import type { Call, Item, Media, Reading, Reply, Stream } from "./calls.js";
import { fromRuntime, inOrder, type Entry } from "./runtime-code.js";

/** What flags add to the reading of a type, each as an expression in a module. */
export interface Refinements {
  readonly integersOf?: ((type: Type, scope: ModuleScope) => string | undefined) | undefined;
  readonly schemaOf?: ((type: Type, scope: ModuleScope) => string | undefined) | undefined;
}

interface Context extends Refinements {
  readonly call: Call;
  readonly scope: ModuleScope;
}

/** The members of a descriptor that say how its replies are read. */
export function readersOf(call: Call, scope: ModuleScope, refinements: Refinements): Record<string, string | false> {
  const context = { call, scope, ...refinements };
  const replies = [...successesOf(context), ...failuresOf(context)];
  const [stream] = call.streams;
  return {
    replies: replies.length > 0 && inOrder(replies),
    acceptItems: !!stream && quote(stream.mediaType),
    items: stream ? streamsOf(context) : call.hasItems && fromRuntime(scope, "items", "anyItems"),
  };
}

function contentOf({ type, reading }: Media | Item, isSuccess: boolean, context: Context): string {
  const { call, scope, integersOf, schemaOf } = context;
  const integers = reading === "asJson" && integersOf?.(type, scope);
  const schema = isSuccess && schemaOf?.(type, scope);
  const plain = fromRuntime(scope, "replies", reading);
  const exact = integers ? fromRuntime(scope, "int64", "exact", plain, integers) : plain;
  return schema ? fromRuntime(scope, "checked", "checked", exact, schema, quote(call.operation.name)) : exact;
}

/** Chooses among `content` by the reply's own media type. `otherwise` is for any other, in place of the first. */
function byLabel(content: readonly Media[], isSuccess: boolean, context: Context, ...otherwise: Entry[]): string {
  const choices = content.map((media): Entry => [essenceOf(media.name), () => contentOf(media, isSuccess, context)]);
  return fromRuntime(context.scope, "choices", "byLabel", inOrder([...otherwise, ...choices]));
}

function expectedOf({ status, distinct }: Reply, context: Context): string {
  const isSuccess = status.startsWith("2");
  const [usual] = distinct;
  if (!usual) return fromRuntime(context.scope, "replies", isSuccess ? "asNothing" : "asAnything");
  if (distinct.length === 1) return contentOf(usual, isSuccess, context);
  if (!isSuccess) return byLabel(distinct, false, context);
  const choices = distinct.map((media): Entry => [media.name, () => contentOf(media, true, context)]);
  return fromRuntime(context.scope, "choices", "byAccept", inOrder(choices));
}

function entryOf(reply: Reply, context: Context): Entry {
  return [reply.status, () => expectedOf(reply, context)];
}

/** Whether a reply is read in this way and no other, as the runtime does when it is told nothing. */
function isOnly(reading: Reading, { distinct }: Reply): boolean {
  return distinct.length === 1 && distinct[0]?.reading === reading;
}

/** A status that the document omits is taken for one that it declares. If any of those is empty, no body is wrong. */
function successesOf(context: Context): Entry[] {
  const { call, scope, integersOf, schemaOf } = context;
  const [first, ...others] = call.successes;
  if (!first) return [["2XX", () => fromRuntime(scope, "replies", "asAnything")]];
  if (!integersOf && !schemaOf && call.successes.every((reply) => isOnly("asJson", reply))) return [];
  const bodies = call.successes.flatMap(({ distinct }) => distinct.slice(0, 1));
  const declared = call.successes.map((reply) => entryOf(reply, context));
  const usual: Entry = ["2XX", () => expectedOf(first, context)];
  if (others.length === 0 || bodies.length === 0) return [usual];
  if (bodies.length === call.successes.length) return [...declared, usual];
  const nothing: Entry = ["", () => fromRuntime(scope, "replies", "asNothing")];
  return [...declared, ["2XX", () => byLabel(bodies, true, context, nothing)]];
}

function failuresOf(context: Context): Entry[] {
  const { failures } = context.call;
  const isTyped = (reply: Reply): boolean => reply.distinct.length > 0 && !isOnly("asAnything", reply);
  const hasRange = failures.some((reply) => isTyped(reply) && !/^\d+$/.test(reply.status));
  return failures.filter((reply) => hasRange || isTyped(reply)).map((reply) => entryOf(reply, context));
}

function streamsOf(context: Context): string {
  const { streams, successes } = context.call;
  const others = successes.flatMap(({ content }) => content.map(({ name }): Entry => [essenceOf(name), () => "null"]));
  const entries = streams.map((stream): Entry => [stream.mediaType, () => streamOf(stream, context)]);
  return fromRuntime(context.scope, "items", "byStream", inOrder([...entries, ...others]));
}

function streamOf({ mediaType, items }: Stream, context: Context): string {
  const unnamed = items.find(({ events }) => events.length === 0);
  const usual = unnamed ? contentOf(unnamed, true, context) : "undefined";
  if (!isEvents(mediaType)) return fromRuntime(context.scope, "items", "asLines", usual);
  const named = items.flatMap((item) => item.events.map((name): Entry => [name, () => contentOf(item, true, context)]));
  return fromRuntime(context.scope, "items", "asEvents", usual, ...(named.length > 0 ? [inOrder(named)] : []));
}
