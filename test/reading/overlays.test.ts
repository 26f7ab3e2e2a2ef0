import { join } from "node:path";
import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { applyOverlays } from "../../generator/reading/overlays/index.js";
import { describe } from "../../generator/support/diagnostics.js";
import { jujuSchema } from "../graph/support.js";
import { codeBlocks } from "../support/docs.js";
import { codegen, mustCodegen, project, readTree, writeFiles } from "../support/project.js";
import { crd, integer, object, string, swagger } from "../support/schemas.js";

const test = suite("overlays");

const overlayOf = (actions, more = {}) => ({ overlay: "1.1.0", info: { title: "", version: "1" }, actions, ...more });

/** The values of the documents after an overlay, and what was said of it. */
async function apply(overlay, ...values) {
  const bytes = Buffer.from(typeof overlay === "string" ? overlay : JSON.stringify(overlay));
  const documents = values.map((value, index) => ({ value, origin: { file: `api/${index}.json` }, named: true }));
  const said = [];
  const source = { name: "fixes/o.yaml", input: "fixes/o.yaml", named: true, bytes };
  const changed = await applyOverlays([source], documents, (found) => said.push(describe(found)));
  return { values: changed.map(({ value }) => value), said: said.join("\n") };
}

test("update merges objects, adds to lists and replaces scalars; remove and copy work in order", async () => {
  const before = { a: { keep: 1, n: 1, list: [1], deep: { x: 1 } }, tags: ["x", "old", "old", "y"], old: { v: 1 } };
  const actions = [
    { target: "$.a", update: { n: 2, list: [2], deep: { y: 2 }, added: null } },
    { target: "$", update: { a: null, fresh: {} } },
    { target: "$.a.list", update: [3, 4] },
    { target: "$.a.list", update: { item: true } },
    { target: "$.a.keep", update: false },
    { target: "$.tags[?@ == 'old']", remove: true, update: "ignored" },
    { target: "$.fresh", copy: "$.old", "x-why": "a rename" },
    { target: "$.old", remove: true },
  ];
  const a = { keep: false, n: 2, list: [1, 2, 3, 4, { item: true }], deep: { x: 1, y: 2 }, added: null };
  assert.equal(await apply(overlayOf(actions), before), {
    values: [{ a, tags: ["x", "y"], fresh: { v: 1 } }],
    said: "",
  });
});

test("a value of another shape replaces the old one in 1.0, and is an error in 1.1", async () => {
  const actions = [{ target: "$.a", update: { type: ["string", "null"] } }];
  assert.equal((await apply(overlayOf(actions, { overlay: "1.0.0" }), { a: string })).values, [
    { a: actions[0].update },
  ]);
  assert.match(
    (await apply(overlayOf(actions), { a: string })).said,
    /^error: .*actions\/0: .*a list into a scalar.*\/a\/type/,
  );
});

test("a change reaches only its target, whatever its key and whoever shares the object", async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string(), fc.constantFrom("__proto__", "constructor", "length", "0")), async (key) => {
      const shared = Object.freeze({ n: 1 });
      const update = { [key]: { added: 1 } };
      const actions = [{ target: `$.in[${JSON.stringify(key)}]`, update }];
      const { values } = await apply(overlayOf(actions), { in: { [key]: shared }, out: shared });
      assert.is(JSON.stringify(values), JSON.stringify([{ in: { [key]: { n: 1, ...update } }, out: { n: 1 } }]));
      assert.is({}.added, undefined);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("an action warns only if it matches in no input, and extends chooses among the inputs", async () => {
  const actions = [{ target: "$.a", update: 2 }];
  const both = [{ a: 1 }, { a: 1 }];
  assert.is((await apply(overlayOf(actions), { a: 1 }, { b: 1 })).said, "");
  assert.match(
    (await apply(overlayOf(actions), { b: 1 })).said,
    /^warning: fixes\/o.yaml at \/actions\/0\/target: .*nothing/,
  );
  assert.equal(await apply(overlayOf(actions, { extends: "../api/1.json" }), ...both), {
    values: [{ a: 1 }, { a: 2 }],
    said: "",
  });
  const saved = overlayOf(actions, { extends: "https://example.com/api.json" });
  assert.equal(await apply(saved, { a: 1 }), { values: [{ a: 2 }], said: "" });
  assert.match((await apply(saved, ...both)).said, /^warning: .*\/extends: .*none of the inputs/);
  const referred = overlayOf(actions, { extends: join(project({ "pet.json": {} }), "pet.json") });
  assert.match((await apply(referred, { a: 1 })).said, "none of the inputs");
});

test("a mistake in an overlay is an error with its place, and no script in a target runs", async () => {
  const one = (action) => overlayOf([action]);
  const doubling = Array(40).fill({ target: "$..*", copy: "$" });
  for (const [overlay, message] of [
    ["", "not an overlay"],
    [swagger({}), "not an overlay"],
    [overlayOf([], { overlay: "2.0.0" }), "/overlay: this version"],
    [one({ update: {} }), "/actions/0/target: expected a JSONPath"],
    [one({ target: "paths./a", remove: true }), "not a JSONPath"],
    [one({ target: "$[?(process.exit(3))]", remove: true }), "not a JSONPath"],
    [one({ target: "$.a", updates: {} }), 'no key "updates"'],
    [one({ target: "$.a", remove: "true" }), "exactly one change"],
    [one({ target: "$.a", update: {}, copy: "$.b" }), "exactly one change"],
    [one({ target: "$.a", copy: "$.*" }), "matches 2 values"],
    [one({ target: "$", remove: true }), "the whole document"],
    [overlayOf([{ target: "$.a", update: 1 }], { overlay: "1.0.0" }), "a scalar into an object"],
    [overlayOf(doubling), "the limit of"],
  ]) {
    const { said } = await apply(overlay, { a: {}, b: {} });
    assert.ok(said.startsWith("error: ") && said.includes(message), `${message}: ${said}`);
  }
});

test("an overlay is YAML 1.2, and its version needs no quotes", async () => {
  const overlay = "overlay: 1.0\nactions:\n  - target: $.enum\n    update: [on, no]\n---\n";
  assert.equal(await apply(overlay, { enum: [] }), { values: [{ enum: ["on", "no"] }], said: "" });
});

const WIDGET = crd("Widget", { size: integer });

test("a config's overlay corrects documents, CRDs and Juju's schema, and a change to it is noticed", () => {
  const adding = (name) => overlayOf([{ target: "$..[?@.size]", update: { [name]: string } }]);
  const inputs = {
    api: swagger({ A: object({ size: integer }) }),
    crd: WIDGET,
    juju: jujuSchema(object({ size: integer })),
  };
  const targets = Object.keys(inputs).map((name) => ({
    input: `${name}.json`,
    out: `out/${name}`,
    overlay: "fix.json",
    emit: "interfaces",
  }));
  const dir = project(Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`app/${name}.json`, value])));
  writeFiles(dir, { "app/jukegen.config.json": { targets } });
  for (const name of ["firstField", "secondField"]) {
    writeFiles(dir, { "app/fix.json": adding(name) });
    assert.is(mustCodegen(dir, ["-c", "app/jukegen.config.json"]).stderr, "");
    for (const { out } of targets)
      assert.match(Object.values(readTree(join(dir, "app", out))).join(), `${name}?: string`);
  }
});

test("codegen validate applies the overlays of the config's targets", () => {
  const dir = project({
    "crd.json": WIDGET,
    "fix.json": overlayOf([{ target: "$..properties.size", update: { maximum: 3 } }]),
    "widget.json": { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "a" }, size: 4 },
    "jukegen.config.json": { targets: [{ input: "crd.json", out: "out", overlay: ["fix.json"] }] },
  });
  const { status, stdout, stderr } = codegen(dir, ["validate", "widget.json"]);
  assert.is(status, 1);
  assert.match(stdout + stderr, "less than or equal to 3");
});

test("the page's overlay does what it says", () => {
  const [[overlay], [command]] = ["yaml", "sh"].map((language) => codeBlocks("docs/wrong-documents.md", language));
  const Pet = object({ id: integer, owner: string }, { required: ["id", "owner"] });
  const dir = project({ "fixes.yaml": overlay, "pets.yaml": { openapi: "3.0.3", components: { schemas: { Pet } } } });
  assert.is(mustCodegen(dir, command.trim().split(" ").slice(2)).stderr, "");
  assert.match(readTree(join(dir, "generated"))["definitions/Pet.ts"], /id: string;\s+owner\?: string;/);
});

test.run();
