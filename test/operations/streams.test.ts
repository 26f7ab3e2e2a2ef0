import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { rejection } from "./support/apis.js";
import { answering, functions, loadShop, strict } from "./support/shop.js";

const test = suite("operations: streams");

const [EVENTS, LINES, SEQUENCE] = ["text/event-stream", "application/jsonl", "application/json-seq"];
const encode = (text) => new TextEncoder().encode(text);

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

async function itemsOf(name, type, content, api = functions()) {
  const { [name]: operation, unwrap } = await api;
  return collect(await unwrap(operation(answering(type, content), { parseAs: "items" })));
}

function inChunks(text, size) {
  const bytes = encode(text);
  const count = Math.ceil(bytes.length / size);
  return ReadableStream.from(Array.from({ length: count }, (_, at) => bytes.slice(at * size, (at + 1) * size)));
}

test("items arrive whole wherever the chunks end", async () => {
  const values = fc.array(fc.jsonValue({ maxDepth: 2, stringUnit: "grapheme" }), { maxLength: 4 });
  const property = fc.asyncProperty(
    values,
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom("\n", "\r\n", "\r"),
    async (given, size, end) => {
      const expected = JSON.parse(JSON.stringify(given));
      const [short, long] = [0, 1].map((indent) => given.map((value) => JSON.stringify(value, null, indent)));
      assert.equal(await itemsOf("lines", LINES, inChunks(short.join(end === "\r" ? "\n\n" : end), size)), expected);
      assert.equal(
        await itemsOf("sequence", SEQUENCE, inChunks(long.map((text) => `\x1e${text}\n`).join(""), size)),
        expected,
      );
      const events = long
        .map((text) => `${text.replace(/^|(?<=\n)/g, "data: ")}\n\n`)
        .join("")
        .replaceAll("\n", end);
      assert.equal(
        (await itemsOf("chat", EVENTS, inChunks(events, size))).map(({ data }) => data),
        expected,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("events follow the HTML standard, and end at [DONE]", async () => {
  const text = "\ufeff: hello\n\ndata:a\ndata:  b\n\nevent: x\nid: 7\nretry: 1\ndata\n\nevent: lost\n\ndata: c\n\n";
  assert.equal(await itemsOf("ticks", EVENTS, `${text}data: [DONE]\n\ndata: late\n\n`), [
    { event: "message", id: undefined, data: "a\n b" },
    { event: "x", id: "7", data: "" },
    { event: "message", id: "7", data: "c" },
  ]);
  assert.equal(await itemsOf("chat", EVENTS, "data: [DONE]"), []);
});

test("an empty event among JSON is skipped", async () => {
  const items = await itemsOf("chat", EVENTS, "event: ping\ndata:\n\nid: 1\ndata: \n\ndata: {}\n\n");
  assert.equal(items, [{ event: "message", id: "1", data: {} }]);
});

test("each event is read as its name says, and one with no type is skipped", async () => {
  const text = 'event: order\ndata: {"id":1}\n\nevent: ping\ndata: 1\n\nevent: hint\ndata: {}\n\n';
  const dataOf = async (api) => (await itemsOf("events", EVENTS, text, api)).map(({ data }) => data);
  assert.equal(
    [await dataOf(functions()), await dataOf(strict())],
    [
      [{ id: 1 }, "{}"],
      [{ id: 1n }, "{}"],
    ],
  );
});

test("the flags apply to each item", async () => {
  assert.equal(await itemsOf("lines", LINES, '{"id":1400000000000000123}', strict()), [{ id: 1400000000000000123n }]);
  assert.is((await rejection(itemsOf("lines", LINES, '{"id":1}\n{}\n', strict()))).name, "ValidationError");
});

test("a stream that is cut, malformed or of another kind throws", async () => {
  for (const [name, type, content, message] of [
    ["lines", LINES, '{"id":1}\n{"id"', "middle of an item"],
    ["lines", LINES, "nonsense\n", "not JSON"],
    ["sequence", SEQUENCE, "\x1e1\n\x1e23", "middle of an item"],
    ["sequence", SEQUENCE, "\x1e[\n1\n", "middle of an item"],
    ["sequence", SEQUENCE, "\x1e12\x1e3\n", "cut short"],
    ["ticks", EVENTS, "data: a\n\ndata: b\n", "middle of an item"],
    ["ticks", EVENTS, "data: a\n\nda", "middle of an item"],
    ["chat", "application/json", '{"id":1}', "not the stream"],
    ["flux", "application/json", '[{"kind":"cash"}]', "not the stream"],
    ["ticks", "text/html", "<html>", "not the stream"],
  ]) {
    const error = await rejection(itemsOf(name, type, content));
    assert.match(error.message, message, content);
    assert.is(error.response.status, 200);
  }
});

function endless(text) {
  const state = { pulls: 0, cancelled: false };
  const chunk = text && encode(text);
  const pull = (stream) => void (state.pulls++, chunk && stream.enqueue(chunk));
  return [new ReadableStream({ pull, cancel: () => void (state.cancelled = true) }), state];
}

test("an item that never ends stops at the limit", async () => {
  const filler = "x".repeat(2 ** 20);
  for (const [name, type, text] of [
    ["lines", LINES, filler],
    ["ticks", EVENTS, `data: ${filler}\n`],
  ]) {
    const [stream, state] = endless(text);
    assert.match((await rejection(itemsOf(name, type, stream))).message, "more than 16777216 characters");
    assert.ok(state.cancelled);
  }
});

test("it asks for the stream, reads no further than the loop, and cancels when that is left", async () => {
  const { chat } = await functions();
  const [stream, state] = endless("data: 1\n\n");
  const client = answering(EVENTS, stream);
  let count = 0;
  for await (const _ of (await chat(client, { parseAs: "items" })).data) if (++count === 1000) break;
  assert.is(client.sent[0].headers.get("accept"), EVENTS);
  assert.ok(state.cancelled && state.pulls < 1005);
});

test("a signal, or a return before the first item, cancels a silent stream", async () => {
  const { ticks } = await functions();
  const [[first, aborted], [second, returned]] = [endless(), endless()];
  const controller = new AbortController();
  const waiting = collect(
    (await ticks(answering(EVENTS, first), { parseAs: "items", signal: controller.signal })).data,
  );
  controller.abort();
  assert.is((await rejection(waiting)).name, "AbortError");
  await (await ticks(answering(EVENTS, second), { parseAs: "items" })).data.return();
  assert.ok(aborted.cancelled && returned.cancelled);
});

test("a stream that the document does not declare has items too", async () => {
  assert.equal(await itemsOf("anything", "application/x-ndjson", "1\n2\n"), [1, 2]);
  assert.equal(await itemsOf("gateway", "application/json", "1\n2\n"), [1, 2]);
  const { DefaultApi } = await loadShop("classes");
  const { data } = await new DefaultApi(answering(EVENTS, "data: a\n\n")).listOrders({ parseAs: "items" });
  assert.equal(await collect(data), [{ event: "message", id: undefined, data: "a" }]);
});

test.run();
