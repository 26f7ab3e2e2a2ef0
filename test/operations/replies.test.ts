import { inspect } from "node:util";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { rejection } from "./support/apis.js";
import { answering, functions, loadShop, strict } from "./support/shop.js";

const test = suite("operations: a reply holds its type, or the call rejects");

const JSON_TYPE = "application/json";
const PNG = new Uint8Array([0x89, 0x50, 0xff, 0]);
const ORDER = { path: { id: 1 } };
const bytesOf = async (source) => new Uint8Array(await source.arrayBuffer());

test("what cannot be the declared JSON rejects, with a response that can still be read", async () => {
  const { getOrder, HttpError } = await functions();
  for (const [type, content, status] of [
    ["text/html", "<html>", 200],
    [JSON_TYPE, "", 200],
    [undefined, null, 204],
    ["text/html", "Bad input", 422],
  ]) {
    const error = await rejection(getOrder(answering(type, content, status), ORDER));
    assert.instance(error, HttpError);
    assert.match(error.message, `GET /orders/{id}: the reply (${status}, `);
    assert.equal([error.status, error.body], [status, content || undefined]);
    if (content) assert.is(await error.response.text(), content);
  }
  const file = await rejection(getOrder(answering("image/png", PNG), ORDER));
  assert.equal([await bytesOf(file.body), await bytesOf(file.response)], [PNG, PNG]);
});

test("where the type is unknown, the label says how to read it", async () => {
  const { anything, getOrder, springObject } = await functions();
  const both = async (type, content) => [
    (await anything(answering(type, content))).data,
    (await springObject(answering(type, content))).data,
    (await getOrder(answering(type, content, 404), ORDER)).error,
    (await getOrder(answering(type, content, 401), ORDER)).error,
  ];
  for (const [type, content, expected] of [
    ["application/problem+json", '"a"', "a"],
    ["text/plain", "12", "12"],
    ["text/plain", '{"a":1}', { a: 1 }],
    [JSON_TYPE, "oops", "oops"],
    [JSON_TYPE, "", undefined],
  ]) {
    assert.equal(await both(type, content), Array(4).fill(expected), content);
  }
  for (const type of ["image/png", "text/plain", "application/vnd.openxmlformats-officedocument", undefined]) {
    for (const blob of await both(type, PNG)) assert.equal(await bytesOf(blob), PNG, type);
  }
});

test("a failure that a middleware replaces is still read", async () => {
  const { getOrder } = await functions();
  const client = answering("text/plain", "Expired", 401);
  client.use({ onResponse: () => Response.json({ detail: ["a"] }, { status: 422 }) });
  assert.equal((await getOrder(client, ORDER)).error, { detail: ["a"] });
});

test("a string arrives whether it is quoted or bare, in its charset", async () => {
  const api = await functions();
  for (const [name, type, content, expected] of [
    ["greeting", JSON_TYPE, '"hi"', "hi"],
    ["greeting", "text/html", "hi", "hi"],
    ["greeting", JSON_TYPE, "123", "123"],
    ["greeting", "text/plain", '"hi"', '"hi"'],
    ["spring", "text/plain", "", ""],
    ["spring", JSON_TYPE, '{"a":1}', '{"a":1}'],
    ["text", "text/plain; charset=ISO-8859-1", new Uint8Array([0xe9]), "é"],
    ["text", 'text/plain;charset="utf-16le"', new Uint8Array([0xe9, 0]), "é"],
    ["text", "text/plain; charset=windows-1252", new Uint8Array([0x80]), "€"],
    ["nickname", JSON_TYPE, "null", null],
    ["motto", JSON_TYPE, "null", null],
    ["text", "text/plain; charset=nonsense", "é", "é"],
  ]) {
    assert.is((await api[name](answering(type, content))).data, expected, `${name} ${type}`);
  }
  const latin1 = answering("text/plain; charset=iso-8859-1", new Uint8Array([0xe9]));
  assert.is((await api.listOrders(latin1, { parseAs: "text" })).data, "é");
  assert.match((await rejection(api.greeting(answering(JSON_TYPE, "null")))).message, "and is null");
  assert.equal(await bytesOf((await rejection(api.spring(answering("image/png", PNG)))).body), PNG);
});

test("a success that is not declared is read as one that is", async () => {
  const { putOrder } = await functions();
  const put = async (...answer) => (await putOrder(answering(...answer), { ...ORDER, body: { id: 1 } })).data;
  assert.equal([await put(JSON_TYPE, '{"id":1}', 201), await put("text/plain", "OK", 202)], [{ id: 1 }, undefined]);
});

test("a second media type never gets the type of the first", async () => {
  const { chat, versions } = await functions();
  const second = answering("application/v2+json", '{"kind":"cash"}');
  assert.match((await rejection(versions(second))).message, 'Pass accept: "application/v2+json"');
  assert.equal((await versions(second, { accept: "application/v2+json" })).data, { kind: "cash" });
  assert.is((await versions(answering("text/html", "No", 400))).error, "No");
  const endless = answering("text/event-stream", new ReadableStream());
  assert.match((await rejection(chat(endless))).message, 'Pass parseAs: "items"');
});

test("parseAs reads a success whatever the document says, and leaves a failure alone", async () => {
  const { getOrder, text } = await functions();
  const read = async (parseAs) => (await getOrder(answering("image/png", PNG), { ...ORDER, parseAs })).data;
  assert.equal(await bytesOf(await read("blob")), PNG);
  assert.equal(new Uint8Array(await read("arrayBuffer")), PNG);
  assert.equal(await bytesOf(new Response(await read("stream"))), PNG);
  assert.type(await read("text"), "string");
  assert.equal((await text(answering("text/plain", "[1]"), { parseAs: "json" })).data, [1]);
  assert.equal((await text(answering(JSON_TYPE, "[1]", 500), { parseAs: "blob" })).error, [1]);
});

test("unwrap gives the data, or an HttpError that any output folder's class knows", async () => {
  const { getOrder, unwrap } = await functions();
  assert.equal(await unwrap(getOrder(answering(JSON_TYPE, '{"id":1}'), ORDER)), { id: 1 });
  const error = await rejection(unwrap(getOrder(answering(JSON_TYPE, '{"detail":[]}', 422), ORDER)));
  assert.instance(error, (await strict()).HttpError);
  for (const Base of [(await strict()).HttpError, (await strict()).ValidationError]) {
    class Own extends Base {}
    const made = (Class) => new Class(error.response, []);
    assert.equal([made(Base) instanceof Own, made(Own) instanceof Own, made(Own) instanceof Base], [false, true, true]);
  }
  assert.equal([error.status, error.body, error.response.status], [422, { detail: [] }, 422]);
  assert.not.match(inspect(error), "Headers");
});

async function warningsOf(run) {
  const [warn, said] = [console.warn, []];
  console.warn = (message) => said.push(message);
  await run().finally(() => (console.warn = warn));
  return said;
}

test("a call that had to round an integer says so once", async () => {
  const { getOrder } = await loadShop("functions");
  const get = (text) => warningsOf(() => getOrder(answering(JSON_TYPE, text), ORDER));
  assert.equal(await get('{"id":9007199254740991,"a":"[1400000000000000123]","b":0.14000000000000001234}'), []);
  const [said, ...more] = await get('{"id":1400000000000000123,"count":1400000000000000125}');
  assert.match(said, /^GET \/orders\/\{id\}: .* --int64 bigint/);
  assert.equal([...more, ...(await get('{"id":1400000000000000123}'))], []);
});

test("--int64 bigint is exact both ways, and only where the type says bigint", async () => {
  const { getOrder, payments, putOrder } = await strict();
  const id = 1400000000000000123n;
  const text = `{"id":${id},"count":2,"total":1e+21,"parts":[{"id":-7}],"byName":{"__proto__":${id}}}`;
  const client = answering(JSON_TYPE, text);
  const { data } = await getOrder(client, { path: { id }, query: { after: id } });
  assert.equal(
    [data.id, data.count, data.total, data.parts, Object.values(data.byName)],
    [id, 2, 1e21, [{ id: -7n }], [id]],
  );
  await putOrder(client, { path: { id }, body: data });
  assert.ok(client.sent[0].url.endsWith(`/orders/${id}?after=${id}`));
  assert.is(await client.sent[1].text(), text);

  const both = answering(JSON_TYPE, '[{"kind":"card","number":1},{"kind":"cash","number":1}]');
  assert.equal(
    (await payments(both)).data.map(({ number }) => number),
    [1n, 1],
  );
  const said = await warningsOf(async () => {
    assert.type((await getOrder(answering(JSON_TYPE, `{"id":1,"count":${id}}`), ORDER)).data.count, "number");
  });
  assert.is(said.length, 1);
});

test("in a union, only the member that has an int64 gets a bigint", async () => {
  const { pets } = await strict();
  for (const [text, expected] of [
    ['[{"kind":"cat","id":1},{"id":2}]', [{ kind: "cat", id: 1n }, { id: 2n }]],
    ['[{"kind":"dog","id":1}]', [{ kind: "dog", id: 1 }]],
    ["3", 3n],
    ["1e30", 1e30],
  ]) {
    assert.equal((await pets(answering(JSON_TYPE, text))).data, expected, text);
  }
});

test("--validate-replies names the operation, the field and the way out", async () => {
  const { getOrder, listOrders, ValidationError } = await strict();
  const error = await rejection(listOrders(answering(JSON_TYPE, '[{"id":1},{"id":2,"count":"3"}]')));
  assert.instance(error, ValidationError);
  assert.match(error.message, /listOrders \(GET \/listOrders\).*\[1\]\.count.*--overlay/s);
  assert.equal([error.errors[0].path, error.response.status], [[1, "count"], 200]);
  assert.equal((await getOrder(answering(JSON_TYPE, "{}", 422), ORDER)).error, {});
});

test("an int64 is exact where its format stands beside its alternatives, as FastAPI writes an optional one", async () => {
  const { getOrder } = await strict();
  const { data } = await getOrder(answering(JSON_TYPE, '{"id":1,"parent":9007199254740993}'), { path: { id: 1n } });
  assert.is(data.parent, 9007199254740993n);
});

test("media types that differ only in a parameter are told apart", async () => {
  const { revisions } = await functions();
  const second = answering("application/json; charset=utf-8; v=2", '{"kind":"cash"}');
  assert.match((await rejection(revisions(second))).message, 'Pass accept: "application/json; v=2"');
  assert.equal((await revisions(second, { accept: "application/json; v=2" })).data, { kind: "cash" });
  assert.equal((await revisions(answering(JSON_TYPE, '{"id":1}'))).data, { id: 1 });
});

test("a connection that is lost in the middle of a reply or a stream gives an error with the response", async () => {
  const { listOrders, lines } = await functions();
  const lost = new TypeError("terminated");
  const cut = (type) => answering(type, new ReadableStream({ pull: (stream) => stream.error(lost) }));
  const { data } = await lines(cut("application/jsonl"), { parseAs: "items" });
  for (const error of [await rejection(listOrders(cut(JSON_TYPE))), await rejection(data.next())])
    assert.equal([error.name, error.response.status, error.cause], ["HttpError", 200, lost]);
});

test.run();
