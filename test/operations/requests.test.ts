import { join } from "node:path";
import { inspect } from "node:util";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { codegen, project, readTree } from "../support/project.js";
import { BASE, rejection } from "./support/apis.js";
import { objectOf, openApi, operation, reply, STRING } from "./support/documents.js";
import { functions, listening, shop } from "./support/shop.js";

const test = suite("operations: requests, servers and credentials");

async function sentBy(name, input, client = listening()) {
  await (await functions())[name](client, input);
  return client.sent.at(-1);
}

test("what JSON cannot hold is refused, and not sent as something else", async () => {
  for (const [body, message] of [
    [{ total: NaN }, '"total" is NaN'],
    [{ parts: [{ total: Infinity }] }, 'Infinity in "total"'],
    [{ id: new Blob([]) }, 'Blob] in "id"'],
  ]) {
    const error = await rejection(sentBy("putOrder", { path: { id: 1 }, body }));
    assert.instance(error, TypeError);
    assert.ok(error.message.startsWith("PUT /orders/{id}: ") && error.message.includes(message), error.message);
  }
  assert.match((await rejection(sentBy("delete", { path: { id: NaN } }))).message, '"id" is NaN');
});

test("a body goes as multipart only when it holds a file, and keeps its boundary", async () => {
  assert.equal(await (await sentBy("badge", { body: { name: "a" } })).json(), { name: "a" });
  const body = { picture: new File(["b"], "b.png") };
  const header = { "Content-Type": "multipart/form-data" };
  for (const request of [await sentBy("badge", { body }), await sentBy("upload", { body, header })]) {
    assert.is(await (await request.formData()).get("picture").text(), "b");
  }
  assert.is((await (await sentBy("badge", { body: { name: "a" }, headers: header })).formData()).get("name"), "a");
});

test("a form's list is a pair for each item, in a body and as the query string", async () => {
  assert.is(await (await sentBy("form", { body: { tags: ["a", "b"] } })).text(), "tags=a&tags=b");
  const { url } = await sentBy("search", { query: { tags: ["a", "b"], near: { x: 1 } } });
  assert.is(decodeURIComponent(url), `${BASE}/search?tags=a&tags=b&near={"x":1}`);
});

test("OpenAPI 3.2 keeps reserved characters in paths and cookies, and a method's case", async () => {
  const name = "a:b+c/d;e%20";
  const { method, url, headers } = await sentBy("purge", { path: { name }, cookie: { name } });
  assert.equal([method, url, headers.get("cookie")], ["Purge", `${BASE}/files/a:b+c%2Fd;e%20`, "name=a:b+c/d%3Be%20"]);
  assert.match((await rejection(sentBy("purge", { path: { name: "%2e%2E" } }))).message, "another endpoint");
});

test("a parameter or a media type may be named like a member of every object", async () => {
  const { url, headers } = await sentBy("inherited", { query: { constructor: ["a", "b"] }, body: "c" });
  assert.equal([url, headers.get("content-type")], [`${BASE}/inherited?constructor=a%7Cb`, "constructor"]);
});

test("an operation's own server changes the path, and never the host", async () => {
  assert.is((await sentBy("near")).url, "http://127.0.0.1/v2/near");
  assert.match(shop().stderr, "POST /far is on https://uploads.example");
  assert.not.match(shop().stderr, "/near");
  assert.match((await rejection(sentBy("far"))).message, 'Pass baseUrl: "https://uploads.example/v1"');
  assert.is((await sentBy("far", { baseUrl: "http://127.0.0.1/mine" })).url, "http://127.0.0.1/mine/far");
  const there = listening({ baseUrl: "https://uploads.example" });
  assert.is((await sentBy("far", {}, there)).url, "https://uploads.example/v1/far");
});

async function credentialsSent(name, credentials, input) {
  const client = listening();
  client.use((await functions()).authenticate(credentials));
  const { url, headers } = await sentBy(name, input, client);
  const names = ["authorization", "x-key", "cookie"];
  return [new URL(url).search, ...names.map((one) => headers.get(one))].filter(Boolean);
}

test("a credential goes only where it is asked for, by the first alternative that can be met", async () => {
  const Basic = { username: "zoë", password: "p:w" };
  const all = { Bearer: "b", OAuth: async ({ scopes }) => `o-${scopes}`, Basic, Header: "h", Cookie: "c", Query: "q&" };
  for (const [name, credentials, expected, input] of [
    ["near", all, ["Bearer b"]],
    ["open", all, []],
    ["either", all, ["Bearer o-read"]],
    ["either", { ...all, OAuth: () => undefined }, [`Basic ${Buffer.from("zoë:p:w").toString("base64")}`]],
    ["either", { Bearer: "b" }, []],
    ["together", all, ["h", "theme=dark; session=c"], { headers: { cookie: "theme=dark" } }],
    ["together", { Header: "h", Query: "q&" }, ["?key=q%26"]],
    ["near", all, ["Mine"], { headers: { authorization: "Mine" } }],
  ]) {
    assert.equal(await credentialsSent(name, credentials, input), expected, name);
  }
});

test("a key in the query keeps the rest of the request, and openapi-fetch's own calls get it too", async () => {
  const client = listening();
  client.use((await functions()).authenticate({ Query: "q" }));
  const controller = new AbortController();
  await client.POST("/together", { body: { a: 1 }, signal: controller.signal, credentials: "include", next: 1 });
  const [request] = client.sent;
  controller.abort();
  assert.equal(
    [request.url, await request.json(), request.credentials, request.next, request.signal.aborted],
    [`${BASE}/together?key=q`, { a: 1 }, "include", 1, true],
  );
});

test("a response's URL has no key, after a redirect or another middleware too", async () => {
  const { authenticate, together } = await functions();
  for (const [url, expected] of [
    [`${BASE}/together?key=secret`, `${BASE}/together`],
    [`${BASE}/moved/?key=secret&monkey=a%20b`, `${BASE}/moved/?monkey=a%20b`],
  ]) {
    const fetch = async () => Object.defineProperty(new Response(), "url", { value: url, configurable: true });
    const client = listening({ fetch });
    client.use(authenticate({ Query: "secret" }), { onRequest: ({ request }) => new Request(request) });
    assert.is((await together(client)).response.url, expected);
  }
});

test("a credential that no header can hold is not repeated in the error", async () => {
  for (const [credentials, input, message] of [
    [{ Bearer: "top\nsecret" }, {}, '"Bearer"'],
    [{}, { headers: { authorization: "top\nsecret" } }, "POST /near: a header"],
  ]) {
    const error = await rejection(credentialsSent("near", credentials, input));
    assert.match(error.message, message);
    assert.not.match(inspect(error), /top\W+n?secret/);
  }
});

test("a comment says what a call needs, and how to stream", () => {
  const text = readTree(join(shop().dir, "functions", "operations"))["default.ts"];
  assert.match(text, "It may take `OAuth` (read), or `Basic`.");
  assert.match(text, "It needs `Header` and `Cookie`, or `Query`.");
  assert.match(text, /parseAs: "items"[^/]*`GET \/lines`/);
});

test("the first file by name has a duplicate operation, whether its path is relative or absolute", () => {
  const files = Object.fromEntries(["a", "b"].map((id) => [`${id}.json`, openApi({ "/x": { get: operation(id) } })]));
  const dir = project(files);
  codegen(dir, ["a.json", join(dir, "b.json"), "--operations", "--out", "out"]);
  assert.match(readTree(join(dir, "out", "operations"))["default.ts"], "ARequest");
});

test("options that would do nothing are errors", () => {
  const targets = [{ functions: true }, { operations: true, validateReplies: true, emit: "interfaces" }].map(
    (rest, index) => ({ input: [join(shop().dir, "shop.json")], out: `out${index}`, ...rest }),
  );
  const { status, stderr } = codegen(project({ "jukegen.config.json": { targets } }), []);
  assert.is.not(status, 0);
  assert.match(stderr, "--functions is about operations");
  assert.match(stderr, "--validate-replies needs code");
});

test("an operation that hides a referred one, and an event's schema that may be its data, get a warning", () => {
  const events = (schema) => ({ get: { responses: { 200: reply(schema, "text/event-stream") } } });
  const event = (data) => objectOf({ event: STRING, data });
  const paths = {
    "/hidden": { $ref: "item.json", get: operation("own"), post: operation("added") },
    "/guessed": events(event(objectOf({ name: STRING }))),
    "/sure": events(event({ ...STRING, contentSchema: {} })),
  };
  const dir = project({ "api.json": openApi(paths), "item.json": { get: operation("referred") } });
  const warnings = codegen(dir, ["api.json", "--operations", "--out", "out"]).stderr.match(/^warning.*/gm);
  assert.is(warnings.length, 2);
  assert.match(warnings.join("\n"), /hidden: the get beside this \$ref replaces/);
  assert.match(warnings.join("\n"), /guessed.*whole server-sent event/);
});

test.run();
