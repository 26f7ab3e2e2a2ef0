import { suite } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { load, mustCompile } from "../support/typescript.js";
import { generateApis, loadClasses, offline, rejection, requestOf } from "./support/apis.js";
import { BODIES, SWAGGER_BODIES } from "./support/bodies.js";
import { FILE, objectOf, openApi, operation, reply, STRING, swagger } from "./support/documents.js";

const test = suite("operations: bodies and replies");

const get = (name, responses, rest) => [`/${name}`, { get: operation(name, { responses, ...rest }) }];
const THING = objectOf({ name: STRING });
const replies = openApi(
  Object.fromEntries([
    get("json", { 200: reply(THING), default: reply(THING, "application/problem+json") }),
    get("byStatus", {
      200: reply(STRING, "text/plain"),
      202: reply(),
      "2xx": reply(FILE, "application/zip"),
      404: reply(STRING, "text/plain"),
      "5XX": reply(FILE, "image/png"),
    }),
    get("report", { 200: { description: "", content: { "text/csv": {}, "application/json": { schema: THING } } } }),
    get("moved", { 302: reply() }),
  ]),
);
const oldReplies = swagger(
  Object.fromEntries([
    get("archive", { 200: reply(), 404: { description: "", schema: THING } }, { produces: ["application/x-tar"] }),
    get("thing", { 200: { description: "", schema: THING } }, { produces: ["text/plain", "application/json"] }),
  ]),
);

const dir = once(() => generateApis({ bodies: BODIES, old: SWAGGER_BODIES, replies, oldReplies }));
const classOf = async (name) => (await loadClasses(dir(), name)).DefaultApi;
const Bodies = once(() => classOf("bodies"));
const Replies = once(() => classOf("replies"));

async function wireOf(Api, method, input) {
  const request = await requestOf(await Api, method, input, { headers: { "content-type": "not/this" } });
  return [request.headers.get("content-type"), await request.text()];
}

test("the classes compile", () => mustCompile(dir()));

test("JSON, text and bytes go as their media type says", async () => {
  const note = { title: "é" };
  const { Note } = await load(dir(), 'export { Note } from "./bodies/definitions/Note.js";');
  for (const [method, input, ...expected] of [
    ["json", { body: new Note(note) }, "application/json", '{"title":"é"}'],
    ["suffixed", { body: note }, "application/merge-patch+json", '{"title":"é"}'],
    ["anyType", { body: note }, "application/json", '{"title":"é"}'],
    ["text", { body: "two\nlines" }, "text/plain", "two\nlines"],
    ["bytes", { body: new Uint8Array([104, 105]) }, "application/octet-stream", "hi"],
    ["bytes", { body: new Blob(["hi"]).stream() }, "application/octet-stream", "hi"],
    ["image", { body: new Blob(["hi"], { type: "image/gif" }) }, "image/gif", "hi"],
    ["image", { body: new Blob(["hi"]), contentType: "image/png" }, "image/png", "hi"],
    ["photo", { body: new Blob(["hi"], { type: "image/jpeg" }) }, "image/jpeg", "hi"],
    ["photo", { body: new Blob(["hi"], { type: "image/gif" }) }, "image/png", "hi"],
    ["latin", { body: "é" }, "text/plain; charset=utf-8", "é"],
    [
      "either",
      { body: "a,b", headers: { "Content-Type": "text/csv; header=absent" } },
      "text/csv; header=absent",
      "a,b",
    ],
    ["either", { body: note, headers: { "Content-Type": "own/type" } }, "own/type", '{"title":"é"}'],
    ["either", { body: note }, "application/json", '{"title":"é"}'],
    ["either", { body: "a,b", contentType: "text/csv" }, "text/csv", "a,b"],
  ]) {
    assert.equal(await wireOf(Bodies(), method, input), expected, method);
  }
  assert.is((await requestOf(await Bodies(), "either")).headers.get("content-type"), null);
  const refused = await rejection(wireOf(Bodies(), "json", { body: "a", contentType: "text/csv" }));
  assert.is(refused.message, "POST /json: takes no body of type text/csv");
});

test("a form's fields follow their encoding", async () => {
  assert.equal(await wireOf(Bodies(), "form", { body: { title: "a&b+c", stars: 0, tags: ["x", "y"] } }), [
    "application/x-www-form-urlencoded",
    "title=a%26b%2Bc&stars=0&tags=x&tags=y",
  ]);
  const [, text] = await wireOf(Bodies(), "styledForm", {
    body: { ids: ["1", "2"], deep: { title: "d" }, whole: { title: "w" } },
  });
  assert.is(decodeURIComponent(text), 'ids=1,2&deep[title]=d&whole={"title":"w"}');
});

test("multipart has a part for each file, with its name and type, and objects as JSON", async () => {
  const photos = [new File([new Uint8Array([0, 255])], "a.jpg", { type: "image/jpeg" }), new File(["b"], "b.jpg")];
  const body = { cover: new Blob(["c"]), photos, note: { title: "n" }, year: 1999 };
  const request = await requestOf(await Bodies(), "parts", { body }, { headers: { "content-type": "not/this" } });
  assert.match(await request.clone().text(), 'name="note"\r\nContent-Type: application/json\r\n\r\n{"title":"n"}');
  const form = await request.formData();
  assert.equal(
    [...form].map(([name, part]) => (typeof part === "string" ? [name, part] : [name, part.name, part.type])),
    [
      ["cover", "cover", "image/png"],
      ["photos", "a.jpg", "image/jpeg"],
      ["photos", "b.jpg", "application/octet-stream"],
      ["note", '{"title":"n"}'],
      ["year", "1999"],
    ],
  );
  assert.equal([...new Uint8Array(await form.get("photos").arrayBuffer())], [0, 255]);
});

test("Swagger 2's body and formData", async () => {
  const Old = await classOf("old");
  assert.equal(await wireOf(Old, "json", { body: { title: "a" } }), ["application/json", '{"title":"a"}']);
  assert.equal(await wireOf(Old, "bytes", { body: new Blob(["a"]) }), ["application/x-tar", "a"]);
  assert.is((await wireOf(Old, "form", { body: { title: "a", tags: ["x", "y"] } }))[1], "title=a&tags=x,y");
  const form = await (await requestOf(Old, "upload", { body: { title: "a", file: new File(["b"], "c") } })).formData();
  assert.equal([form.get("title"), await form.get("file").text()], ["a", "b"]);
});

const answering = (status, type, text) => () => new Response(text, { status, headers: { "content-type": type } });
const bytesOf = async (blob) => [...new Uint8Array(await blob.arrayBuffer())];

test("a reply is read as the document declares it for its status", async () => {
  const Api = await Replies();
  const call = (method, ...answer) => offline(Api, answering(...answer)).api[method]();
  const { response, ...found } = await call("json", 200, "text/html", '{"name":"a"}');
  assert.equal([found, response.status], [{ ok: true, status: 200, data: { name: "a" } }, 200]);
  assert.equal((await call("json", 418, "application/problem+json", '{"name":"b"}')).error, { name: "b" });
  assert.is((await call("report", 502, "text/html", "Bad gateway")).error, "Bad gateway");
  assert.is((await call("report", 500, "application/json", "")).error, undefined);
  const gateway = await rejection(call("json", 502, "text/html", "Bad gateway"));
  assert.equal([gateway.status, gateway.body, await gateway.response.text()], [502, "Bad gateway", "Bad gateway"]);
  assert.match((await rejection(call("json", 200, "text/html", "<html>"))).message, "(200, text/html) should be JSON");

  assert.is((await call("byStatus", 200, "text/plain", "1.0")).data, "1.0");
  assert.is((await call("byStatus", 200, "text/plain", "")).data, "");
  assert.is((await call("byStatus", 404, "text/plain", "1.0")).error, "1.0");
  const accepted = await call("byStatus", 202, "text/plain", "Accepted");
  assert.equal([accepted.data, await accepted.response.text()], [undefined, "Accepted"]);
  const bytes = new Uint8Array([0, 255]);
  assert.equal(await bytesOf((await call("byStatus", 206, "application/zip", bytes)).data), [0, 255]);
  assert.equal(await bytesOf((await call("byStatus", 503, "image/png", bytes)).error), [0, 255]);
  assert.equal(await bytesOf((await call("moved", 200, "application/gzip", bytes)).data), [0, 255]);
});

test("Accept asks for JSON where there is a choice, unless the caller chooses", async () => {
  const answer = ({ headers }) => answering(200, headers.get("accept"), "{}")();
  const { api, sent } = offline(await Replies(), answer);
  assert.equal([(await api.report()).data, (await api.report({ accept: "text/csv" })).data], [{}, "{}"]);
  await api.json();
  assert.is(sent[2].headers.get("accept"), "application/json, application/problem+json;q=0.5");
});

test("Swagger 2's produces describes a download that has no schema, and not its errors", async () => {
  const Api = await classOf("oldReplies");
  const call = (...answer) => offline(Api, answering(...answer)).api.archive();
  assert.is(await (await call(200, "application/x-tar", "tar")).data.text(), "tar");
  assert.equal((await call(404, "application/json", '{"name":"a"}')).error, { name: "a" });
});

test("an object that is offered as plain text too is JSON under either label", async () => {
  const { api } = offline(await classOf("oldReplies"), answering(200, "text/plain", '{"name":"a"}'));
  assert.equal((await api.thing()).data, { name: "a" });
});

test.run();
