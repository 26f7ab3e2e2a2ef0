import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { unaliased } from "../../generator/graph/aliases.js";
import { built } from "../graph/support.js";
import { assertLiterals } from "../support/literals.js";
import { CLI, codegen, mustCodegen, project, readTree, tempDir, writeFiles } from "../support/project.js";
import { array, integer, object, ref, string, swagger } from "../support/schemas.js";
import { shared, sharedSuite } from "../support/shared.js";

const test = suite("references in plain documents");

const TYPES = ["-o", "out", "--emit", "interfaces"];
const exportsOf = (dir) =>
  [...readTree(join(dir, "out"))["definitions.ts"].matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name);
const probe = (type, value, fits) => ({ label: type, module: "out/definitions", type, value, fits });

test("a reference may lead into a schema, into $defs and to other files, which may refer back", () => {
  const schemas = {
    Order: object(
      {
        address: object({ zip: string }),
        billing: { $ref: "#/components/schemas/Order/properties/address" },
        line: { $ref: "#/components/schemas/Order/$defs/Line" },
        pasted: { $ref: "#/$defs/Line" },
        anchored: { $ref: "#line" },
        error: { $ref: "common/types.yaml#/Error" },
        pet: { $ref: "./common/my%20pet.yaml" },
      },
      { $defs: { Line: { $anchor: "line", ...object({ count: integer }) } } },
    ),
    Pet: { $ref: "common/my pet.yaml" },
  };
  const dir = project({
    "api/main.json": { openapi: "3.1.0", components: { schemas } },
    "api/common/types.yaml": "Error: { properties: { y: { $ref: '#/Code' } } }\nCode: { enum: [on, off] }\n",
    "api/common/my pet.yaml":
      "properties:\n  order: { $ref: '../main.json#/components/schemas/Order' }\n  twin: { $ref: '#' }\n",
  });
  assert.is(mustCodegen(dir, ["api/main.json", ...TYPES]).stderr, "");
  assert.equal(exportsOf(dir), ["Code", "Error", "Line", "Order", "OrderAddress", "Pet"]);
  assertLiterals(dir, [
    probe(
      "Order",
      { billing: { zip: "" }, pasted: { count: 1 }, error: { y: "on" }, pet: { twin: { order: {} } } },
      true,
    ),
    ...[{ billing: { zip: 1 } }, { line: { count: "" } }, { anchored: { count: "" } }, { error: { y: true } }].map(
      (value) => probe("Order", value, false),
    ),
  ]);
});

const pet = { ...object({ kind: string }, { required: ["kind"] }), discriminator: { propertyName: "kind" } };
const api = (schemas, paths = {}) => ({ openapi: "3.0.3", paths, components: { schemas } });

test("a discriminator knows a schema in another file by its key or its file, and finds heirs beside their parent", () => {
  const heir = (parent, properties) => ({ allOf: [{ $ref: `#/${parent}` }, object(properties)] });
  const dir = project({
    "api.json": api({
      Home: object({ pet: { $ref: "pets.json#/pet" } }),
      Shape: { oneOf: [{ $ref: "flat-square.json" }], discriminator: { propertyName: "kind" } },
    }),
    "pets.json": { pet, cat: heir("pet", { lives: integer }), lion: heir("cat", { mane: string }), bowl: string },
    "flat-square.json": object({ kind: string }),
  });
  assert.is(mustCodegen(dir, ["api.json", ...TYPES]).stderr, "");
  assert.not.ok(exportsOf(dir).includes("Bowl"));
  assertLiterals(dir, [
    probe("Home", { pet: { kind: "cat", lives: 9 } }, true),
    probe("Home", { pet: { kind: "lion", mane: "" } }, true),
    probe("Home", { pet: { kind: "Cat" } }, false),
    probe("Shape", { kind: "flat-square" }, true),
    probe("Shape", { kind: "FlatSquare" }, false),
  ]);
});

test("a schema that only a path in another file uses gets its type, and a warning once it is gone", () => {
  const get = { responses: { 200: { content: { "application/json": { schema: { $ref: "../pet.json" } } } } } };
  const dir = project({
    "api.json": api({ Id: string }, { "/pet": { $ref: "paths/pet.json" } }),
    "paths/pet.json": { get },
    "pet.json": object({ name: string }),
  });
  assert.match(mustCodegen(dir, ["api.json", ...TYPES]).stderr, /^note: 1 operation was left out/);
  assert.equal(exportsOf(dir), ["Id", "Pet"]);
  rmSync(join(dir, "pet.json"));
  assert.match(
    mustCodegen(dir, ["api.json", ...TYPES]).stderr,
    /warning: paths.pet.json: "..\/pet.json" .* has no type/,
  );
});

test("schemas of one name in different files stay apart, whatever the order", () => {
  const files = { "a/item.json": string, "b/item.json": integer };
  const [first, second] = [
    ["a", "b"],
    ["b", "a"],
  ].map((order) => {
    const properties = Object.fromEntries(order.map((key) => [key, { $ref: `${key}/item.json` }]));
    const dir = project({ ...files, "api.json": swagger({ Box: object(properties) }) });
    mustCodegen(dir, ["api.json", ...TYPES]);
    return readTree(dir)["out/definitions.ts"];
  });
  assert.is(first, second);
  assert.match(first, "type AItem = string");
  assert.match(first, "b?: BItem");
});

test("a change to a file that is referred to is noticed, and so are its loss and its return", () => {
  const dir = project({
    "api.json": swagger({ A: { $ref: "parts/a.json" } }),
    "parts/a.json": array({ $ref: "b.json" }),
    "parts/b.json": string,
  });
  const run = (...flags) => codegen(dir, ["api.json", ...TYPES, ...flags]);
  run();
  assert.match(run().stdout, "Up to date");
  writeFiles(dir, { "parts/b.json": integer });
  assert.is(run("--check").status, 1);
  run();
  assert.match(readTree(dir)["out/definitions.ts"], "type B = number");

  rmSync(join(dir, "parts/b.json"));
  assert.match(run().stderr, /^error: parts.a\.json at \/items\/\$ref: "b\.json" leads to no schema/);
  assert.is(run("--allow-missing-refs").status, 0);
  writeFiles(dir, { "parts/b.json": string });
  run("--allow-missing-refs");
  assert.match(readTree(dir)["out/definitions.ts"], "type B = string");
});

test("a dangling reference stops only what reaches it", () => {
  const dir = project({ "api.json": swagger({ Good: string, Bad: object({ a: ref("Gone"), b: ref("Gone") }) }) });
  const run = (...flags) => codegen(dir, ["api.json", ...TYPES, ...flags]);
  const { status, stderr } = run();
  assert.is(status, 1);
  assert.match(stderr, /Bad\/properties\/a\/\$ref: .*1 more place\n.*--include or --exclude.*--allow-missing-refs/);
  for (const flags of [
    ["--include", "Good"],
    ["--exclude", "Bad"],
  ])
    assert.equal([run(...flags).status, exportsOf(dir)], [0, ["Good"]]);
  assert.match(run("--allow-missing-refs").stderr, /^warning: .*Gone/);
  assert.match(readTree(dir)["out/definitions.ts"], "a?: unknown");
});

/** A string in place of a file is where to redirect to. */
async function serve(files) {
  const asked = [];
  const server = createServer(({ url, headers }, response) => {
    asked.push([url, headers.authorization !== undefined]);
    if (typeof files[url] === "string") return response.writeHead(302, { location: files[url] }).end();
    response.writeHead(url in files ? 200 : 404).end(JSON.stringify(files[url]));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  return { asked, host: `127.0.0.1:${server.address().port}`, close: () => server.close() };
}

/** Runs the command with a cache of its own, and leaves this process free to serve. */
function runnerIn(cwd) {
  const env = { ...process.env, JUKEGEN_CACHE_DIR: tempDir(), NO_PROXY: "127.0.0.1" };
  return (...inputs) =>
    new Promise((done) =>
      execFile(process.execPath, [CLI, ...inputs, ...TYPES], { cwd, env }, (_, stdout, stderr) =>
        done(stdout + stderr),
      ),
    );
}

test("a download's references keep their queries and start from where a redirect led, also from the cache", async () => {
  const refs = {
    a: "get?name=a",
    b: "get?name=b",
    moved: "old.json",
    again: "/v3/new.json",
    back: "/latest#/definitions/N",
  };
  const fields = Object.fromEntries(Object.entries(refs).map(([key, $ref]) => [key, { $ref }]));
  const mirror = await serve({
    "/latest": "/v2/api.json?signature=secret",
    "/v2/api.json?signature=secret": swagger({ A: object(fields), N: integer }),
    "/v2/get": { type: "boolean" },
    "/v2/get?name=a": string,
    "/v2/get?name=b": integer,
    "/v2/old.json": "/v3/new.json",
    "/v3/new.json": array({ $ref: "item.json" }),
    "/v2/item.json": string,
    "/v3/item.json": integer,
  });
  const home = await serve({ "/api.json": `http://${mirror.host}/latest`, "/get?name=a": integer });
  const dir = project();
  const run = runnerIn(dir);
  try {
    assert.not.match(await run(`http://user:secret@${home.host}/api.json`), /secret|error/);
    assert.not(mirror.asked.some(([, hadPassword]) => hadPassword));
  } finally {
    home.close();
    mirror.close();
  }
  const first = readTree(join(dir, "out"));
  rmSync(join(dir, "out"), { recursive: true });
  await run(`http://${home.host}/api.json`);
  assert.equal(readTree(join(dir, "out")), first);
  assert.equal(exportsOf(dir), ["A", "Item", "N", "NameAGet", "NameBGet", "Old"]);
  assertLiterals(dir, [probe("A", { a: "", b: 1, moved: [1], again: [1], back: 1 }, true)]);
});

test("a reference that is redirected to another origin is refused, and inputs may differ in their queries alone", async () => {
  const other = await serve({ "/b.json": string });
  const twoLevels = (name, leaf) => swagger({ [name]: object({ leaf, copy: ref(`${name}/properties/leaf`) }) });
  const home = await serve({
    "/api.json": swagger({ A: array({ $ref: "b.json" }) }),
    "/b.json": `http://${other.host}/b.json`,
    "/docs?group=a": twoLevels("A", string),
    "/docs?group=b": twoLevels("B", integer),
  });
  const dir = project();
  const run = runnerIn(dir);
  try {
    assert.match(await run(`http://${home.host}/api.json`), /error: .*"b.json" .* redirects to another origin/);
    assert.equal(other.asked, []);
    await run(`http://${home.host}/docs?group=a`, `http://${home.host}/docs?group=b`);
    assertLiterals(dir, [probe("A", { copy: "" }, true), probe("B", { copy: 1 }, true)]);
  } finally {
    home.close();
    other.close();
  }
});

/** The kind of type that each field comes to, in the object that has a field `a`. */
function kindsIn(documents) {
  const { decls, codes } = built(documents);
  if (!decls) return codes.filter((code) => code !== "name-clash");
  const { type } = [...decls.values()].find((decl) => decl.type.fields?.some(({ name }) => name === "a"));
  return type.fields.map((field) => unaliased(field.type.to, decls).type.kind);
}

test("a reference may name the $id of another input, absolutely or from its own $id", () => {
  const root = {
    $id: "https://example.com/s/root",
    ...object({ a: { $ref: "name" }, b: { $ref: "urn:example:n#/$defs/N" } }),
  };
  const others = [
    { $id: "https://example.com/s/name", ...string },
    { $id: "urn:example:n", $defs: { N: integer } },
  ];
  assert.equal(kindsIn([root, ...others]), ["string", "integer"]);
  assert.equal(kindsIn([root, ...others, { ...others[0], ...integer }]), ["dangling-ref"]);
});

test("draft 4's id names a schema or an anchor, but not in a later draft or in a value", () => {
  const schema = (draft) => ({
    $schema: `http://json-schema.org/draft-0${draft}/schema#`,
    id: "http://example.com/root.json",
    ...object({ a: { $ref: "#name" }, b: { $ref: "http://example.com/count.json" } }),
    definitions: { name: { id: "#name", ...string }, count: { id: "count.json", ...integer } },
    default: { id: "#name" },
  });
  assert.equal(kindsIn([schema(4)]), ["string", "integer"]);
  assert.equal(kindsIn([schema(7)]), ["dangling-ref", "dangling-ref"]);
});

test("an anchor, and a pointer, belong to the nearest $id", () => {
  const holding = ($id, leaf) => ({ $id, $ref: "#it", $defs: { it: { $anchor: "it", ...leaf } } });
  const schemas = {
    Root: object({
      a: { $ref: "https://example.com/one#it" },
      b: { $ref: "https://example.com/two#it" },
      c: { $ref: "#/components/schemas/One" },
      d: { $ref: "#/components/schemas/Own" },
    }),
    One: holding("https://example.com/one", string),
    Two: holding("https://example.com/two", integer),
    Own: { $id: "https://example.com/own", ...ref("Two"), definitions: { Two: { type: "boolean" } } },
  };
  assert.equal(kindsIn([{ openapi: "3.1.0", components: { schemas } }]), ["string", "integer", "string", "boolean"]);
});

test("a URL is followed only from a download, only to its origin, and a download reads no local file", async () => {
  const other = await serve({ "/b.json": string });
  const dir = project({
    "local.json": swagger({ A: array({ $ref: `http://${other.host}/b.json` }) }),
    "b.json": string,
  });
  const home = await serve({
    "/v1/api.json": swagger({ A: array({ $ref: "../b.json" }) }),
    "/b.json": integer,
    "/away.json": swagger({
      A: array({ $ref: `http://${other.host}/b.json` }),
      B: array({ $ref: `file://${dir}/b.json` }),
    }),
  });
  const run = runnerIn(dir);
  try {
    await run(`http://user:secret@${home.host}/v1/api.json`);
    assert.match(readTree(dir)["out/definitions.ts"], "type B = number");
    assert.match(await run(`http://user:secret@${home.host}/v1/api.json`), "Up to date");
    assert.equal(home.asked, [
      ["/v1/api.json", true],
      ["/b.json", true],
    ]);

    assert.is((await run(`http://${home.host}/away.json`)).match(/leads away from the origin/g).length, 2);
    assert.match(await run("local.json"), "is a URL, and its document was not downloaded");
    assert.equal(other.asked, []);
  } finally {
    home.close();
    other.close();
  }
});

test("a JSON Schema gives types when it is named, and is passed over in a folder", () => {
  const values = {
    $schema: "http://json-schema.org/draft-07/schema#",
    ...object({ image: ref("image"), pair: array([string, integer]) }),
    definitions: { image: object({ tag: string }) },
  };
  const dir = project({ "chart/values.schema.json": values, "chart/api.json": swagger({ Other: string }) });
  mustCodegen(dir, ["chart", ...TYPES]);
  assert.equal(exportsOf(dir), ["Other"]);
  mustCodegen(dir, ["chart/values.schema.json", ...TYPES]);
  assert.equal(exportsOf(dir), ["Image", "Values"]);
  assertLiterals(dir, [
    probe("Values", { image: { tag: "" }, pair: ["", 1] }, true),
    probe("Values", { pair: [1] }, false),
  ]);
});

test.run();

sharedSuite("real documents in several files, or with gaps", (real) => {
  real("the schemas that a split document's paths use are generated", () => {
    const dir = project();
    mustCodegen(dir, [shared("corpus", "openapi", "oai-petstore-separate"), ...TYPES]);
    assert.equal(exportsOf(dir), ["Error", "NewPet", "Pet"]);
    assertLiterals(dir, [
      probe("NewPet", { id: 1, name: "", description: 1 }, true),
      probe("NewPet", { name: "" }, false),
    ]);
  });

  real("Tekton's needs --allow-missing-refs", () => {
    const args = [shared("corpus", "openapi", "tekton.json"), ...TYPES];
    assert.equal(
      [codegen(project(), args).status, codegen(project(), [...args, "--allow-missing-refs"]).status],
      [1, 0],
    );
  });
});
