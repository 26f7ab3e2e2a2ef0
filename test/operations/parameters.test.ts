import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { mustCompile } from "../support/typescript.js";
import { BASE, generateApis, loadClasses, offline, rejection, requestOf } from "./support/apis.js";
import { content, listOf, objectOf, openApi, operation, parameter, ref, STRING } from "./support/documents.js";
import { COLLECTION_CASES, STYLE_CASES, STYLE_DOCUMENTS } from "./support/styles.js";

const test = suite("operations: parameters");

const get = (name, ...parameters) => ({ get: operation(name, { parameters }) });
const whole = (place, name) => ({ in: place, name, ...content(objectOf({ a: STRING })) });
const others = openApi(
  {
    "/each/{id}/end": get("each", ...["path", "query", "header", "cookie"].map((place) => parameter(place, "id"))),
    "/files/{name}.{extension}": get("file"),
    "{bare}": get("bare"),
    "/label/{id}": get("label", parameter("path", "id", STRING, { style: "label" })),
    "/reserved": get("reserved", parameter("query", "to", STRING, { allowReserved: true }), parameter("query", "not")),
    "/content/{id}": get("content", ...["path", "query", "header", "cookie"].map((place) => whole(place, "id"))),
    "/deep": get("deep", parameter("query", "a", { type: "object" }, { style: "deepObject" })),
    "/fixed?action=list#again": get("fixed", parameter("query", "page")),
    "/raw-cookie": get("rawCookie", parameter("cookie", "id", STRING, { style: "cookie" })),
    "/whole": get("wholeQuery", whole("querystring", "all")),
    "/verbs": { query: operation("search"), additionalOperations: { COPY: operation("copy") } },
    "/shared": {
      parameters: [ref("Tags", "parameters"), parameter("query", "ids", listOf(STRING))],
      ...get("shared", parameter("query", "ids", listOf(STRING), { explode: false })),
    },
  },
  { parameters: { Tags: parameter("query", "tags", listOf(STRING), { style: "pipeDelimited" }) } },
  "3.2.0",
);

const dir = once(() => generateApis({ ...STYLE_DOCUMENTS, others }));
const Others = once(async () => (await loadClasses(dir(), "others")).DefaultApi);
const urlOf = async (method, input) => (await requestOf(await Others(), method, input)).url.slice(BASE.length);

test("the classes compile", () => mustCompile(dir()));

for (const [name, cases] of Object.entries({ styles: STYLE_CASES, collections: COLLECTION_CASES })) {
  test(`${name} are written as the specification's examples are`, async () => {
    const { DefaultApi } = await loadClasses(dir(), name);
    for (const { title, method, place, value, wire } of cases) {
      const { url, headers } = await requestOf(DefaultApi, method, { [place]: { color: value } });
      const inUrl = url.slice(`${BASE}/${method}/`.length);
      assert.is({ header: headers.get("color"), cookie: headers.get("cookie") }[place] ?? inUrl, wire, title);
    }
  });
}

test("any text arrives as itself, or the call is refused before it is sent", async () => {
  const { api, sent } = offline(await Others());
  const pieces = fc.constantFrom(..."./\\?#&=;%+, \r\n\t{}$'é😀a2e", "..", "%2e", "%2F", "$&", "{id}");
  const texts = fc.array(pieces, { maxLength: 4 }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(texts, async (id) => {
    sent.length = 0;
    await api.each({ path: { id: "x" }, query: { id }, cookie: { id } });
    assert.equal([...new URL(sent[0].url).searchParams], [["id", id]]);
    assert.equal(sent[0].headers.get("cookie").split(/[;=]/).map(decodeURIComponent), ["id", id]);

    if (["", ".", ".."].includes(id)) {
      assert.instance(await rejection(api.each({ path: { id } })), TypeError);
      return assert.is(sent.length, 1);
    }
    await api.each({ path: { id } });
    const { pathname, search, hash } = new URL(sent[1].url);
    assert.equal(
      [pathname.split("/").map(decodeURIComponent), search, hash],
      [["", "base", "each", id, "end"], "", ""],
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 500, examples: [[""], ["."], [".."], ["../x"], ["%2e%2e"]] });
});

test("values that would reach another endpoint or header are refused by name", async () => {
  const { api, sent } = offline(await Others());
  for (const [call, message] of [
    [() => api.each({}), 'GET /each/{id}/end: the path parameter "id" is missing'],
    [() => api.label({ path: { id: "." } }), '{id} would be ".."'],
    [() => api.file({ path: { name: ".", extension: "" } }), '"extension" is empty'],
    [() => api.each({ path: { id: "a" }, header: { id: "a\r\nX-Admin: 1" } }), 'the header "id" holds a line break'],
    [() => api.each({ path: { id: "a" }, header: { id: "€" } }), 'the header "id" holds a character outside Latin-1'],
    [() => api.rawCookie({ cookie: { id: "a; admin=1" } }), 'the cookie "id" holds a semicolon'],
  ]) {
    assert.match((await rejection(call())).message, message);
  }
  assert.equal(sent, []);
});

test("allowReserved keeps what cannot end or change the value", async () => {
  const query = { to: "a/b:c?d=[e]%20&f#g+h %", not: "a/b" };
  assert.is(await urlOf("reserved", { query }), "/reserved?to=a/b:c?d=[e]%20%26f%23g%2Bh%20%25&not=a%2Fb");
});

test("a parameter with content is written whole", async () => {
  const id = { id: { a: "é/" } };
  const { url, headers } = await requestOf(await Others(), "content", { path: id, query: id, header: id, cookie: id });
  const escaped = encodeURIComponent('{"a":"é/"}');
  assert.is(url, `${BASE}/content/${escaped}?id=${escaped}`);
  assert.equal([headers.get("id"), headers.get("cookie")], ['{"a":"\\u00e9/"}', `id=${escaped}`]);
  assert.is(await urlOf("wholeQuery", { query: { a: "é/" } }), `/whole?${escaped}`);
});

test("deepObject nests, dates are ISO text, and what has no value is left out", async () => {
  const a = { b: [{ c: 0 }, { c: false }], at: new Date(0), none: null, empty: "" };
  assert.is(
    decodeURIComponent(await urlOf("deep", { query: { a } })),
    "/deep?a[b][0][c]=0&a[b][1][c]=false&a[at]=1970-01-01T00:00:00.000Z&a[empty]=",
  );
  assert.is(await urlOf("shared", { query: { ids: [], tags: undefined } }), "/shared");
});

test("the path item's parameters count, unless the operation has its own", async () => {
  const query = { tags: ["a", "b"], ids: new Set(["c", "d,e"]) };
  assert.is(await urlOf("shared", { query }), "/shared?tags=a%7Cb&ids=c,d%2Ce");
});

test("a path may have undeclared variables, a query and a fragment, and any verb", async () => {
  assert.is(await urlOf("file", { path: { name: "a b", extension: "txt" } }), "/files/a%20b.txt");
  assert.is(await urlOf("bare", { path: { bare: "-other" } }), "/-other");
  assert.is(await urlOf("fixed", { query: { page: "2" } }), "/fixed?action=list&page=2");
  assert.is((await requestOf(await Others(), "search")).method, "QUERY");
  assert.is((await requestOf(await Others(), "copy")).method, "COPY");
});

test("the client's headers, cookies and middleware stay, and a call has options of its own", async () => {
  const { api, client, sent } = offline(await Others(), undefined, { headers: { cookie: "session=1", a: "1" } });
  const seen = [];
  client.use({ onRequest: ({ schemaPath, params }) => void seen.push(schemaPath, params.path) });
  const signal = AbortSignal.abort();
  await api.each({ path: { id: "x" }, cookie: { id: "y" }, headers: { B: "2" }, baseUrl: `${BASE}/v2/`, signal });
  assert.equal(seen, ["/each/{id}/end", { id: "x" }]);
  assert.equal(Object.fromEntries(sent[0].headers), { a: "1", b: "2", cookie: "session=1; id=y" });
  assert.equal([sent[0].url, sent[0].signal.aborted], [`${BASE}/v2/each/x/end`, true]);
});

test.run();
