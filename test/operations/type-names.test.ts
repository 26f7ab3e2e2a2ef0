import { test } from "uvu";
import * as assert from "uvu/assert";
import { printGraph } from "../../generator/back-ends/index.js";
import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { built } from "../graph/support.js";
import { codegen, mustCodegen, project, writeFiles } from "../support/project.js";
import { load, mustCompile } from "../support/typescript.js";
import { generateApis } from "./support/apis.js";
import { body, objectOf, openApi, operation, ref, reply, STRING } from "./support/documents.js";

const having = (key, type = STRING) => objectOf({ [key]: type }, [key]);
const getting = (id, response) => ({ get: operation(id, { responses: { 200: response } }) });
const posting = (id, schema) => ({ post: operation(id, body(schema)) });
const READ_ONLY = { ...STRING, readOnly: true };

/** `/pets` and a shared response both want the name `ListPetsResponse`. */
const clashing = (otherPath) =>
  openApi(
    {
      [otherPath]: getting("other", ref("ListPets", "responses")),
      "/pets": getting("listPets", reply(having("pets", having("name")))),
    },
    { responses: { ListPets: reply(having("other")) } },
  );

/** From the name of each of the operations' own types to its keys. */
function typesOf(document) {
  const { decls, codes } = built([document], { operations: true });
  const own = [...decls.values()].filter((decl) => decl.package[0] === "operation-types" && !decl.nestedIn);
  return {
    codes,
    keys: Object.fromEntries(own.map(({ name, type }) => [name, type.fields.map((one) => one.name).join()])),
  };
}

test("a contested name goes to none, with a warning, whatever the order", () => {
  const twoMedia = (mediaTypes) => {
    const content = Object.fromEntries(mediaTypes.map((name) => [`application/${name}`, { schema: having(name) }]));
    return openApi({ "/a": getting("get", { description: "", content }) });
  };
  const twoPackages = (packages) =>
    openApi(Object.fromEntries(packages.map((name, index) => [`/${index}`, posting(name, ref(`${name}.v1.Pet`))])), {
      schemas: Object.fromEntries(
        packages.map((name) => [`${name}.v1.Pet`, objectOf({ id: READ_ONLY, [name]: STRING })]),
      ),
    });
  for (const [documents, keys] of [
    [[clashing("/a"), clashing("/z")], { ListPetsResponseJson: "pets", SharedListPetsResponseJson: "other" }],
    [[twoMedia(["json", "xml"]), twoMedia(["xml", "json"])], { GetResponseJson: "json", GetResponseXml: "xml" }],
    [[twoPackages(["a", "b"]), twoPackages(["b", "a"])], { AV1PetInput: "a", BV1PetInput: "b" }],
  ]) {
    for (const document of documents) assert.equal(typesOf(document), { keys, codes: ["name-clash", "name-clash"] });
  }
});

test("a new name never takes a numbered one that a release gave to another type", () => {
  const parameters = ["f", "F", "f2"].map((name) => ({ in: "query", name, schema: having(name) }));
  const { decls } = built([openApi({ "/a": { get: operation("get", { parameters }) } })], { operations: true });
  const former = [...decls.values()].map(({ formerName, type }) => `${formerName} ${type.fields[0].name}`);
  assert.equal(former.sort(), ["GetQueryF f", "GetQueryF2 F", "GetQueryF22 f2"]);
  assert.not.ok([...decls.values()].some(({ name }) => /^GetQueryF\d*$/.test(name)));
});

test("a request's copy of a schema keeps a first character that is no ASCII letter", () => {
  const document = openApi(
    { "/a": posting("a", ref("名")) },
    { schemas: { 名: objectOf({ id: READ_ONLY, a: STRING }) } },
  );
  assert.equal(typesOf(document).keys, { 名Input: "a" });
});

test("a method that loses its name to an operationId gets a warning", () => {
  const paths = { "/pets": { get: operation(undefined) }, "/z": { get: operation("getPets") } };
  assert.equal(typesOf(openApi(paths)).codes, ["operation-renamed"]);
});

test("the numbered names and their paths stay, as deprecated aliases of the same types", async () => {
  const dir = project({
    "api.json": clashing("/a"),
    "main.ts": `
      import { ListPetsResponse } from "./models/operation-types/ListPetsResponse.js";
      import { ListPetsResponse2, type IListPetsResponse2Pets } from "./models/operation-types/ListPetsResponse2.js";
      import * as index from "./models/operation-types/index.js";
      import type * as types from "./interfaces/operation-types.js";
      const pets: IListPetsResponse2Pets & types.ListPetsResponse2Pets = { name: "" };
      export const first: types.ListPetsResponse = new ListPetsResponse({ other: "" });
      export const second: types.ListPetsResponse2 = new ListPetsResponse2({ pets });
      ListPetsResponse2.validate(second);
      export const same = [index.ListPetsResponse === index.SharedListPetsResponseJson, second instanceof index.ListPetsResponseJson];`,
  });
  for (const emit of ["models", "interfaces"]) {
    const { stderr } = codegen(dir, ["api.json", "--operations", "--emit", emit, "--out", emit]);
    assert.match(
      stderr,
      /^warning: .* would be named ListPetsResponse, so this one is ListPetsResponseJson\n.*alias, ListPetsResponse2,/m,
    );
  }
  mustCompile(dir);
  assert.equal((await load(dir, 'export * from "./main.js";')).same, [true, true]);
});

test("a schema may reach itself through an allOf that makes a field readOnly", () => {
  const parent = { allOf: [ref("Category"), { properties: { name: READ_ONLY } }] };
  const schemas = { Category: objectOf({ name: STRING, parent }) };
  const dir = generateApis({ api: openApi({ "/n": posting("add", ref("Category")) }, { schemas }) });
  writeFiles(dir, {
    "main.ts": `
      import type { ICategoryInput } from "./api/operation-types/CategoryInput.js";
      export const deep: ICategoryInput = { name: "", parent: { parent: { parent: {} } } };
      // @ts-expect-error
      export const named: ICategoryInput = { parent: { parent: { parent: { name: "" } } } };`,
  });
  mustCompile(dir);
});

test("forty levels of diamonds over a readOnly field give output of a modest size", () => {
  const hiding = (next) => ({ allOf: [next, { properties: { name: READ_ONLY } }] });
  for (const levelOf of [
    (next) => [{ oneOf: [next, STRING] }, { oneOf: [next, objectOf({ id: STRING })] }, "oneOf"],
    (next) => [{ allOf: [next, having("a")] }, { allOf: [next, { additionalProperties: STRING }] }, "oneOf"],
    (next) => [{ allOf: [next, having("a")] }, hiding(next), "allOf"],
    (next) => [objectOf({ name: STRING, a: hiding(next) }), objectOf({ b: hiding(next) }), "allOf"],
  ]) {
    const schemas = { L40: objectOf({ id: READ_ONLY, name: STRING }) };
    for (let level = 0; level < 40; level++) {
      const [left, right, keyword] = levelOf(ref(`L${level + 1}`));
      const both = { [keyword]: [ref(`A${level}`), ref(`B${level}`)] };
      Object.assign(schemas, { [`A${level}`]: left, [`B${level}`]: right, [`L${level}`]: both });
    }
    const graph = built([openApi({ "/n": posting("add", ref("L0")) }, { schemas })], { operations: true });
    assert.ok(graph.services[0].readOnly.length > 0);
    const { files } = printGraph(graph, { ...DEFAULT_OPTIONS, operations: true }, () => {});
    assert.ok(files.reduce((sum, { text }) => sum + text.length, 0) < 5e6);
  }
});

test("more combinations than TypeScript allows give a warning, types that compile, and a check of them all", async () => {
  const schemas = { L40: objectOf({ id: READ_ONLY, name: STRING }, ["name"]) };
  for (let level = 0; level < 40; level++) {
    const branch = (key) => ({ allOf: [ref(`L${level + 1}`), objectOf({ [key + level]: STRING }, [key + level])] });
    schemas[`L${level}`] = { oneOf: [branch("a"), branch("b")] };
  }
  const choice = (key) => ({ oneOf: [0, 1, 2, 3, 4, 5, 6, 7].map((n) => objectOf({ [key]: { const: n } }, [key])) });
  schemas.Flat = objectOf({ inner: { allOf: [..."abcdef"].map(choice) } });
  const dir = project({ "api.json": openApi({ "/n": posting("add", ref("L0")) }, { schemas }, "3.1.0") });
  assert.match(mustCodegen(dir, ["api.json", "--operations", "--out", "out"]).stderr, "than TypeScript allows");
  mustCompile(dir);
  const { L0, Flat } = await load(dir, 'export { L0, Flat } from "./out/definitions/index.js";');
  const deep = Object.fromEntries(Array.from({ length: 40 }, (_, level) => [`a${level}`, ""]));
  const inner = { a: 1, b: 1, c: 1, d: 1, e: 1, f: 1 };
  const passes = (type, value) => !type["~standard"].validate(value).issues;
  assert.equal([passes(L0, { ...deep, name: "" }), passes(L0, deep)], [true, false]);
  assert.equal([passes(Flat, { inner }), passes(Flat, { inner: { ...inner, f: 8 } })], [true, false]);
});

test("an operationId that another tag has too gives a warning with the names of the types", () => {
  const listing = (tag) => ({ get: operation("listPets", { tags: [tag] }) });
  const dir = project({ "api.json": openApi({ "/a": listing("admin"), "/pets": listing("pets") }) });
  assert.match(mustCodegen(dir, ["api.json", "--operations", "--out", "out"]).stderr, /AdminListPets[^]*PetsListPets/);
});

test("a copy of an alias of a nullable object compiles, and a nullable map takes null", async () => {
  const beside = (properties) => ({ allOf: [ref("D"), objectOf(properties)] });
  const schemas = {
    B: { ...objectOf({ a: beside({ b: STRING }), x: beside({ a: { ...STRING, writeOnly: true } }) }), nullable: true },
    C: ref("B"),
    D: { oneOf: [ref("C")], properties: { a: STRING } },
    Labels: { type: "object", additionalProperties: STRING, nullable: true },
  };
  const dir = generateApis({ out: openApi({ "/x": getting("x", reply(ref("B"))) }, { schemas }) });
  mustCompile(dir);
  const { Labels } = await load(dir, 'export { Labels } from "./out/definitions/Labels.js";');
  Labels.validate(null);
  assert.throws(() => Labels.validate({ a: 1 }), /a: Invalid value/);
});

test.run();
