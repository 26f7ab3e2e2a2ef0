import { suite } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { mustCodegen, project } from "../support/project.js";
import { array, crd, integer, object, string } from "../support/schemas.js";
import { load } from "../support/typescript.js";
import { causesOf } from "../validation/models.js";
import { documentOf, ref } from "./support/sample.js";

const test = suite("errors for a form, and values beyond JSON");

const COUNTRIES = Array.from({ length: 250 }, (_, n) => `c${n}`);
const int64 = { ...integer, format: "int64" };
const FIELDS = {
  name: { ...string, minLength: 2 },
  age: { ...integer, minimum: 18 },
  country: { ...string, enum: COUNTRIES },
  tags: array(string, { maxItems: 1 }),
};

const SCHEMAS = {
  Person: object({ ...FIELDS, odd: { not: string } }, { required: ["name"] }),
  Password: { ...string, format: "password", minLength: 12 },
  Account: object({
    id: { ...string, readOnly: true },
    password: { ...string, writeOnly: true, pattern: "^\\d+$" },
    card: object({ codes: array({ enum: ["a"] }, { uniqueItems: true }) }, { writeOnly: true }),
    pin: { anyOf: [ref("Password"), { type: "null" }] },
    nick: { ...string, minLength: 12 },
  }),
  Stricter: { allOf: [object({ password: { minLength: 12 } }), ref("Account")] },
  Token: { ...string, writeOnly: true, minLength: 12 },
  Tokens: object({
    one: { anyOf: [{ ...string, writeOnly: true, minLength: 12 }, { type: "null" }] },
    other: { oneOf: [ref("Token"), { type: "null" }] },
    all: array({ ...string, writeOnly: true }, { uniqueItems: true }),
  }),
  Id: int64,
  Order: object({
    id: ref("Id"),
    size: { ...integer, format: "uint64", multipleOf: 10 },
    count: integer,
    either: { oneOf: [int64, string] },
    positive: { allOf: [ref("Id"), { ...integer, minimum: 1 }] },
    ids: array(int64, { uniqueItems: true }),
  }),
  Stored: { allOf: [ref("Order"), object({ id: { ...integer, minimum: 1 } })] },
};

const posting = (operationId, media, schema) => ({
  post: { operationId, requestBody: { content: { [media]: { schema } } }, responses: { 204: { description: "" } } },
});
const paths = {
  "/accounts": posting("signUp", "application/json", ref("Account")),
  "/files": posting("upload", "multipart/form-data", object({ file: { ...string, format: "binary" }, note: string })),
};

const models = once(() => {
  const dir = project({ "api.json": { ...documentOf(SCHEMAS), paths }, "crd.json": crd("Widget", FIELDS) });
  mustCodegen(dir, ["api.json", "crd.json", "-o", "out", "--operations", "--int64", "bigint"]);
  const modules = ["definitions/index", "operation-types/index", "example.com/v1/Widget"];
  return load(dir, modules.map((path) => `export * from "./out/${path}.js";`).join("\n"));
});

const issuesOf = (model, value) =>
  (model["~standard"].validate(value).issues ?? []).map(({ path, keyword, limit, message }) => [
    path.join("."),
    keyword,
    limit,
    message,
  ]);
const messagesOf = (model, value) => causesOf(() => model.validate(value)).map(({ message }) => message);

const WRONG = { name: "x", age: NaN, country: "Atlantis", tags: ["a", "b"] };
const ISSUES = [
  ["name", "minLength", 2, "Must have at least 2 characters"],
  ["age", "type", "integer", "Must be of type integer"],
  [
    "country",
    "enum",
    COUNTRIES,
    'Must be one of "c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9" and 240 more',
  ],
  ["tags", "maxItems", 1, "Must have at most 1 item"],
];

test("NaN hides no other error, and each issue has a keyword, a limit and a plain message", async () => {
  const { Person } = await models();
  assert.equal(issuesOf(Person, WRONG), ISSUES);
  assert.equal(issuesOf(Person, {}), [["name", "required", undefined, "Required value"]]);
  assert.equal(messagesOf(Person, WRONG).slice(1, 3), [
    "cannot be sent as JSON: it is NaN",
    'Unsupported value: "Atlantis": supported values: ["c0","c1","c2","c3","c4","c5","c6","c7","c8","c9"] and 240 more',
  ]);
  assert.match(messagesOf(Person, { name: "Al", odd: NaN }).join(), "cannot be sent as JSON");
});

test("a custom resource gives such issues too, while its errors keep the server's words", async () => {
  const { Widget } = await models();
  const widget = (more) => ({ apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "a" }, ...more });
  const [name, , ...others] = ISSUES;
  assert.equal(issuesOf(Widget, widget(WRONG)), [["age", "type", "number", "Must be of type number"], name, ...others]);
  assert.equal(issuesOf(Widget, widget({ age: 1 })), [["age", "minimum", 18, "Must be at least 18"]]);
  assert.equal(messagesOf(Widget, widget({ age: 1 })), [
    "Invalid value: 1: age in body should be greater than or equal to 18",
  ]);
  assert.not.match(issuesOf(Widget, widget({ metadata: { name: "Not: a name" } }))[0][3], /Invalid value|Not: a name/);
  assert.throws(() => Widget.validate(widget(), { old: widget({ age: NaN }) }), /in the old object, age .* NaN/);
});

test("no message repeats a writeOnly value, a value inside one, or a password", async () => {
  const { Account, AccountInput, Password, Stricter, Token, Tokens } = await models();
  const value = { id: "", password: "hunter2", card: { codes: ["hunter2", "hunter2"] }, pin: "hunter2", nick: "shown" };
  for (const model of [Account, AccountInput, Stricter]) {
    const messages = messagesOf(model, value);
    assert.ok(messages.length >= 6);
    assert.not.match(messages.join(), "hunter2");
    assert.match(messages.join(), '"shown"');
  }
  const tokens = { one: "hunter2", other: "hunter2", all: ["hunter2", "hunter2"] };
  const ofTokens = [...messagesOf(Token, "hunter2"), ...messagesOf(Tokens, tokens)];
  assert.equal([ofTokens.length, ofTokens.join().includes("hunter2")], [4, false]);
  assert.not.match(messagesOf(Account, { password: 1234, pin: 1234 }).join(), "1234");
  assert.equal(messagesOf(Password, "hunter2"), ["Invalid value: (not shown): must have at least 12 characters"]);
});

test("under --int64 bigint, a 64-bit field takes a bigint and is judged exactly", async () => {
  const { Id, Order, Stored } = await models();
  for (const id of [0n, 2n ** 63n - 1n, -(2n ** 63n)]) Id.validate(id);
  const large = 2n ** 53n;
  Order.validate({ size: 18446744073709551610n, either: 1n, positive: 1n, ids: [large, large + 1n], count: 1 });
  Stored.validate({ id: 1n });
  for (const [value, keyword, limit] of [
    [{ id: 1 }, "type", "bigint"],
    [{ count: 1n }, "type", "integer"],
    [{ id: 2n ** 63n }, "maximum", "9223372036854775807"],
    [{ id: -(2n ** 63n) - 1n }, "minimum", "-9223372036854775808"],
    [{ size: -10n }, "minimum", 0],
    [{ size: 10n ** 19n + 1n }, "multipleOf", 10],
    [{ positive: 0n }, "minimum", 1],
    [{ ids: [large, large] }, "uniqueItems", undefined],
  ])
    assert.equal(
      issuesOf(Order, value).map((issue) => issue.slice(1, 3)),
      [[keyword, limit]],
    );
});

test("a file of a multipart body must be a Blob, which nothing else may be", async () => {
  const { UploadBody } = await models();
  for (const file of [new Blob(["a"]), new File(["a"], "a.txt")]) new UploadBody({ file }).validate();
  assert.equal(issuesOf(UploadBody, { file: 3, note: new Blob([]) }), [
    ["file", "type", "Blob", "Must be of type Blob"],
    ["note", "type", "string", "Must be of type string"],
  ]);
});

test.run();
