import { parseJson } from "./json.js";
import { itemsOf, type Framing } from "./lines.js";
import { essenceOf, labelOf, own, type Content, type Expected, type Received, type Table } from "./operation.js";
import { asJson, asText, mismatch } from "./replies.js";

const EVENTS = "text/event-stream";
const SEPARATOR = "\x1e";
const CUT = "ends in the middle of an item";

function valueOf(text: string, received: Received, problem = "has an item that is not JSON"): unknown {
  let value: unknown;
  try {
    value = (received.parse ?? parseJson)(text, received.endpoint);
  } catch {
    mismatch(received, problem);
  }
  received.check?.(value, received);
  return value;
}

function jsonLines(received: Received): Framing {
  const item = (text: string, problem?: string): IteratorResult<unknown> | undefined =>
    text.trim() ? { value: valueOf(text, received, problem) } : undefined;
  return { line: item, end: (rest) => item(rest, CUT), held: () => 0, lineBreak: /\n/ };
}

/** RFC 7464. An item starts with a record separator and ends with a line break, but may hold line breaks too. */
function jsonSequence(received: Received): Framing {
  let held = "";
  let depth = 0;
  const line: Framing["line"] = (text) => {
    if ((held + text.split(SEPARATOR).slice(0, -1).join("")).trim() && text.includes(SEPARATOR))
      mismatch(received, "has an item that is cut short");
    // No string of JSON holds a line break, so each line can be read alone.
    for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g)) {
      depth += "[{".includes(token) ? 1 : "]}".includes(token) ? -1 : 0;
    }
    const item = held + text.replaceAll(SEPARATOR, "");
    held = depth > 0 ? `${item}\n` : "";
    return depth > 0 || !item.trim() ? undefined : { value: valueOf(item, received) };
  };
  const end: Framing["end"] = (rest) => {
    // Only the line break shows that a number is whole.
    const last = /[^\]}"\s]$/.test(rest) ? mismatch(received, CUT) : line(rest);
    return held ? mismatch(received, CUT) : last;
  };
  return { line, end, held: () => held.length, lineBreak: /\n/ };
}

/** Server-sent events, as the HTML standard reads them. */
function events(received: Received, contentOf: (event: string) => Content | undefined): Framing {
  let event = "";
  let id: string | undefined;
  let data: string | undefined;
  const line: Framing["line"] = (text) => {
    if (text) {
      const [, field, value = ""] = /^([^:]*):? ?(.*)/s.exec(text) ?? [];
      if (field === "data") data = data === undefined ? value : `${data}\n${value}`;
      if (field === "event") event = value;
      if (field === "id" && !value.includes("\0")) id = value;
      return undefined;
    }
    const [name, whole] = [event || "message", data];
    [event, data] = ["", undefined];
    if (whole === "[DONE]") return { done: true, value: undefined };
    const content = contentOf(name);
    if (whole === undefined || !content) return undefined;
    const isJson = content.read === asJson.read;
    // Some servers keep a connection alive with an empty event.
    if (isJson && !whole.trim()) return undefined;
    const value = isJson ? valueOf(whole, { ...received, ...content }) : whole;
    return { value: { event: name, id, data: value } };
  };
  const end: Framing["end"] = (rest) => {
    if (rest) line(rest);
    const isWhole = data === "[DONE]" || (data === undefined && !event && /^(?:$|:)/.test(rest));
    return isWhole ? undefined : mismatch(received, CUT);
  };
  return { line, end, held: () => data?.length ?? 0, lineBreak: /\r\n?|\n/ };
}

/** JSON lines, NDJSON or a JSON sequence. */
export function asLines(item: Content): Content {
  return {
    ...item,
    read(received) {
      const isSequence = essenceOf(labelOf(received.response)).endsWith("json-seq");
      return itemsOf(received, isSequence ? jsonSequence(received) : jsonLines(received));
    },
  };
}

/**
 * Events whose data is `asJson` or `asText`, by their name. `others` is for every other name. Without it such an event
 * has no type, so it is skipped, as `EventSource` skips one that nothing listens to.
 */
export function asEvents(others: Content | undefined, named?: Table<Content>): Content {
  const contentOf = (event: string): Content | undefined => own(named, event) ?? others;
  return { read: (received) => itemsOf(received, events(received, contentOf)) };
}

/** The streams that an operation declares. `null` is a media type of its other replies. */
export function byStream(streams: Table<Content | null>): Expected {
  return (response) => {
    const label = essenceOf(labelOf(response));
    const hasEvents = Object.keys(streams)[0] === EVENTS;
    // Servers that stream by hand often leave the label at their framework's default.
    const mayBe = /^(?:text\/plain|application\/octet-stream)?$/.test(label) || (!hasEvents && label.includes("json"));
    const content = Object.hasOwn(streams, label) ? streams[label] : mayBe && Object.values(streams)[0];
    const refuse = (received: Received): never => mismatch(received, "is not the stream that the document declares");
    if (!content || Object.hasOwn(streams, label) || label !== "application/json") return content || { read: refuse };
    // One line that holds a list is the whole reply as plain JSON, and no item.
    return { ...content, check: (item, from) => (Array.isArray(item) ? refuse(from) : content.check?.(item, from)) };
  };
}

/** For an operation that declares no stream, and whose items are `unknown`. */
export const anyItems: Expected = (response) =>
  essenceOf(labelOf(response)) === EVENTS ? asEvents(asText) : asLines(asJson);
