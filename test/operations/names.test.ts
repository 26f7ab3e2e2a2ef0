import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { codegen, mustCodegen, project, readTree, tempDir, writeFiles } from "../support/project.js";
import { mustCompile } from "../support/typescript.js";
import { BASE, generateApis, loadClasses, methodsIn, requestOf } from "./support/apis.js";
import { body, objectOf, openApi, operation, parameter, ref, reply, STRING } from "./support/documents.js";

const test = suite("operations: names and selection");

function run(document, ...flags) {
  const dir = project({ "api.json": document });
  const { status, stderr } = codegen(dir, ["api.json", "--out", "out", "--emit", "interfaces", ...flags]);
  const tree = status === 0 ? readTree(`${dir}/out`) : {};
  const types = Array.from((tree["definitions.ts"] ?? "").matchAll(/^export \w+ (\w+)/gm), ([, name]) => name);
  return { status, stderr, tree, types, methods: methodsIn(tree) };
}

test("a method is its operationId in camel case, or else its verb and path", () => {
  const expected = [
    ["/a", "repos/list-for_org", "reposListForOrg"],
    ["/b", "ContainerList", "containerList"],
    ["/c", "HTTPGet", "httpGet"],
    ["/d", "getHTTPStatus", "getHTTPStatus"],
    ["/e", "GET_ALL", "getAll"],
    ["/f", "créer", "creer"],
    ["/g", "delete", "delete"],
    ["/pets/{pet-id}/toys", undefined, "getPetsByPetIdToys"],
    ["/", "", "get"],
    ["/twice/one", "twice", "getTwiceOne"],
    ["/twice/two", "twice", "getTwiceTwo"],
    ["/exact", "listPets", "listPets"],
    ["/inexact", "list_pets", "getInexact"],
    ["/constructor", "constructor", "getConstructor"],
    ["/then", "then", "getThen"],
    ["/number", 12, "getNumber"],
    ["/other", "查询", "getOther"],
  ];
  const paths = expected.map(([path, id]) => [path, { get: operation(id) }]);
  const { methods, stderr, tree } = run(openApi(Object.fromEntries(paths)), "--operations");
  assert.equal(methods, expected.map(([, , name]) => `default.${name}`).sort());
  assert.match(stderr, "GET /twice/one is DefaultApi.getTwiceOne");
  assert.equal(run(openApi(Object.fromEntries(paths.toReversed())), "--operations").tree, tree);
});

test("a class is named by the first tag, and one name may be used in several", () => {
  const tags = ["pet store", "Pet-Store", "core_v1", "DNS Records", "../up", undefined];
  const paths = tags.map((tag, index) => [
    `/${index}`,
    { get: operation(index === 1 ? "other" : "list", { tags: tag && [tag, "x"] }) },
  ]);
  const { methods, tree } = run(openApi(Object.fromEntries(paths)), "--operations");
  assert.equal(methods, [
    "core-v1.list",
    "default.list",
    "dns-records.list",
    "pet-store.list",
    "pet-store.other",
    "up.list",
  ]);
  assert.match(tree["operations/pet-store.ts"], "export interface PetStoreApi");
  assert.match(tree["operations/core-v1.ts"], "(request?: CoreV1ListRequest)");
});

test("any names give classes that compile, with one method for each operation", async () => {
  const pieces = [
    ..."aA1 -_/.*'`\\é中\n",
    "*/",
    "${a}",
    "__proto__",
    "constructor",
    "new",
    "Http",
    "Blob",
    "call",
    "Api",
    "Request",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 2 }).map((parts) => parts.join(""));
  const drawn = fc.sample(fc.tuple(text, text, text), { seed: 1, numRuns: 150 });
  const paths = drawn.map(([id, tag, name], index) => {
    const parameters = [parameter("query", name.trim() || "q", objectOf({ [name]: STRING }), { explode: false })];
    const rest = {
      tags: [index % 3 ? tag : "same"],
      summary: name,
      parameters,
      ...body(objectOf({ [id]: ref("Client") })),
    };
    return [`/x${"-".repeat(index)}`, { post: operation(id, rest) }];
  });
  const schemas = { Client: objectOf({ id: { ...STRING, readOnly: true } }) };
  const dir = generateApis({ api: openApi(Object.fromEntries(paths), { schemas }) }, { validate: false });
  mustCompile(dir);
  const reached = [];
  for (const Api of Object.values(await loadClasses(dir, "api"))) {
    const methods = Object.getOwnPropertyNames(Api.prototype).filter((name) => name !== "constructor");
    for (const method of methods) reached.push((await requestOf(Api, method)).url.slice(BASE.length));
  }
  assert.equal(reached.sort(), paths.map(([path]) => path).sort());
});

const returning = (name, tags, schema) => ({ get: operation(name, { tags, responses: { 200: reply(schema) } }) });
const SHOP = openApi(
  {
    "/pets": returning("pets/list", ["pets", "public"], ref("Pet")),
    "/toys": returning("listToys", ["pets"], objectOf({ toy: ref("Toy") })),
    "/orders": returning("listOrders", ["Shop Orders"], ref("Order")),
  },
  { schemas: { Pet: objectOf({ toy: ref("Toy") }), Toy: STRING, Order: objectOf({ id: STRING }), Unused: STRING } },
);

test("include and exclude choose by tag and by operation, and bring the schemas along", () => {
  for (const [flags, methods, types] of [
    ["--include pets", ["pets.listToys", "pets.petsList"], ["Pet", "Toy"]],
    ["--include public", ["pets.petsList"], ["Pet", "Toy"]],
    ["--include pets/list --include Unused", ["pets.petsList"], ["Pet", "Toy", "Unused"]],
    ["--include list* --exclude shop-orders", ["pets.listToys"], ["Toy"]],
    ["--exclude pets", ["shop-orders.listOrders"], ["Order", "Unused"]],
  ]) {
    const found = run(SHOP, "--operations", ...flags.split(" "));
    assert.equal([found.methods, found.types], [methods, types], flags);
    assert.is("operation-types.ts" in found.tree, methods.includes("pets.listToys"), flags);
  }
  assert.match(run(SHOP, "--operations", "--include", "listToy").stderr, 'The nearest name is "listToys"');
});

test("a dangling reference stops only the operations that reach it", () => {
  for (const rest of [
    { parameters: [ref("Gone", "parameters")] },
    { requestBody: ref("Gone", "requestBodies") },
    { responses: { 200: ref("Gone", "responses") } },
    body(objectOf({ a: ref("Gone") })),
  ]) {
    const document = { ...SHOP, paths: { ...SHOP.paths, "/broken": { post: operation("broken", rest) } } };
    const { status, stderr } = run(document, "--operations");
    assert.is(status, 1);
    assert.match(stderr, /~1broken.*Gone/s);
    assert.is(run(document, "--operations", "--exclude", "broken").methods.length, 3);
  }
});

test("without the flag a note counts the operations, and the flag changes no schema's module", () => {
  const without = run(SHOP);
  assert.match(without.stderr, /3 operations were left out\n.*--operations/);
  assert.equal(Object.keys(without.tree), [".jukegen-files", "definitions.ts"]);
  assert.is(run(SHOP, "--operations").tree["definitions.ts"], without.tree["definitions.ts"]);
});

test("what cannot be sent is left out with a warning", () => {
  const parameters = [
    parameter("path", "stray"),
    parameter("body?", "a"),
    parameter("query", "b", STRING, { style: "odd" }),
  ];
  const responses = { ok: reply(), "x-note": 1, 200: { type: "object", properties: {} } };
  const get = operation("odd", { parameters, ...body(STRING), responses });
  const { status, stderr } = run(openApi({ "/a": { get }, "x-note": 1 }), "--operations");
  assert.is(status, 0);
  for (const text of [
    '"stray" is left out',
    "no known place",
    'no style "odd"',
    "none with GET",
    '"ok" is no status',
    "this is a schema, but it is used as a response",
  ]) {
    assert.match(stderr, text);
  }
});

test("the command says when to install openapi-fetch", () => {
  const dir = writeFiles(tempDir(), { "api.json": SHOP });
  assert.match(mustCodegen(dir, ["api.json", "--out", "out", "--operations"]).stderr, "npm install openapi-fetch");
});

test.run();
