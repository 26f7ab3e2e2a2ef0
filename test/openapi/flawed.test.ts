import { suite } from "uvu";
import * as assert from "uvu/assert";
import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { compile } from "../../generator/pipeline/stages.js";
import { built, fieldOf } from "../graph/support.js";
import { assertLiterals } from "../support/literals.js";
import { mustCodegen, project } from "../support/project.js";
import { array, crd, integer, object, string } from "../support/schemas.js";
import { load, mustCompile } from "../support/typescript.js";
import { documentOf, ref } from "./support/sample.js";

const test = suite("flawed keywords");

const KEYWORDS = `type enum const allOf anyOf oneOf not if then else discriminator pattern minLength maxLength minimum
  maximum exclusiveMinimum exclusiveMaximum multipleOf items prefixItems additionalItems unevaluatedItems contains
  minContains maxItems uniqueItems properties patternProperties additionalProperties unevaluatedProperties propertyNames
  required dependentRequired dependentSchemas dependencies minProperties title description default examples deprecated
  readOnly nullable format contentMediaType x-enum-varnames $id $anchor $defs`.split(/\s+/);
const VALUES = [0, -1.5, "word", true, null, [], [1], ["word"], [null], { a: 1 }, { a: [1] }];

test("no value of any keyword stops a plain document, and what it gives compiles and loads", async () => {
  const bases = [{ ...string, enum: ["a"] }, array(string), object({ a: string })];
  const flawed = KEYWORDS.map((keyword) =>
    VALUES.flatMap((value) => bases.map((base) => ({ ...base, [keyword]: value }))),
  );
  const schemas = flawed.map((fields, n) => [`Flawed${n}`, object({ ...fields })]);
  const dir = project({ "api.json": documentOf(Object.fromEntries(schemas)) });
  mustCodegen(dir, ["api.json", "-o", "out"]);
  mustCompile(dir, { include: ["out/definitions/index.ts"] });
  const models = await load(dir, 'export * from "./out/definitions/index.js";');
  for (const [name] of schemas) models[name].validate({});
});

test("a flawed keyword gets a warning with its place, and the rest of its schema still holds", () => {
  const dir = project({
    "api.json": {
      ...documentOf(
        {
          Clip: object({
            timecode: { ...string, pattern: 0 },
            rate: { type: "int" },
            note: { ...string, nullable: "true" },
          }),
          Pool: object({ $ref: "#/x-fields", own: string }, { required: ["size"] }),
          Far: object({ $ref: "parts/fields.json" }),
          Lost: object({ $ref: "#/x-gone" }),
        },
        "3.0.3",
      ),
      "x-fields": { size: integer, again: object({ $ref: "#/x-fields" }) },
    },
    "parts/fields.json": { name: { $ref: "name.json" } },
    "parts/name.json": string,
  });
  const { stderr } = mustCodegen(dir, ["api.json", "-o", "out", "--emit", "interfaces"]);
  assert.equal(stderr.match(/(?<=^warning: api.json at )\S+(?=:.*, so it is ignored$)/gm).sort(), [
    "/components/schemas/Clip/properties/note/nullable",
    "/components/schemas/Clip/properties/rate/type",
    "/components/schemas/Clip/properties/timecode/pattern",
    "/components/schemas/Lost/properties/$ref",
    "/x-fields/again/properties/$ref",
  ]);
  const probe = (type, value, fits) => ({ label: type, module: "out/definitions", type, value, fits });
  assertLiterals(dir, [
    probe("Clip", { timecode: "", rate: 1 }, true),
    probe("Clip", { timecode: 1 }, false),
    probe("Pool", { size: 1, own: "", again: { any: 1 } }, true),
    probe("Pool", { own: "" }, false),
    probe("Pool", { size: "" }, false),
    probe("Far", { name: "" }, true),
    probe("Far", { name: 1 }, false),
  ]);
});

test("a flaw in an operation is a warning too", async () => {
  const get = {
    tags: "pets",
    parameters: [{ name: "a", in: "query", required: "yes", schema: { maximum: "9" } }],
    responses: [],
  };
  const value = { ...documentOf({}), paths: { "/a": { get } } };
  const inputs = { schemas: [{ value, origin: { file: "api.json" }, named: true }], docsFrom: [] };
  const { files, diagnostics } = await compile(inputs, { ...DEFAULT_OPTIONS, operations: true });
  assert.ok(files.length > 0);
  assert.ok(diagnostics.some(({ severity, at }) => severity === "warning" && at.pointer.endsWith("/schema/maximum")));
});

test("a mapping that leads nowhere is only a warning, also where it alone lists the alternatives", () => {
  const discriminator = { propertyName: "type", mapping: { assign: "#/gone" } };
  const { decls, codes } = built([documentOf({ Actions: array(object({ type: string }, { discriminator })) })]);
  assert.ok(decls);
  assert.equal(codes, ["dangling-mapping"]);
});

test("a CRD and a Kubernetes document stay strict, beside a plain document too", () => {
  const field = { ...string, pattern: 0 };
  const plain = documentOf({ Clip: object({ field }) });
  assert.ok(built([plain]).decls);
  for (const strict of [crd("Widget", { field }), documentOf({ "io.k8s.api.core.v1.Clip": object({ field }) })])
    assert.not(built([plain, strict]).decls);
});

test("--optional-nulls lets each optional property of a plain document be null, and no other value", async () => {
  const Pet = object(
    {
      name: string,
      tags: array(string),
      owner: ref("Owner"),
      size: { enum: ["s"] },
      home: object({ room: string }),
      gone: false,
    },
    { required: ["name"] },
  );
  const Listed = { allOf: [ref("Owner"), { required: ["id"] }] };
  const Either = object({ a: string, b: string }, { oneOf: [{ required: ["a"] }, { required: ["b"] }] });
  const NotBoth = object({ a: string, b: string }, { not: { required: ["a", "b"] } });
  const dir = project({ "api.json": documentOf({ Pet, Owner: object({ id: integer }), Listed, Either, NotBoth }) });
  mustCodegen(dir, ["api.json", "-o", "out", "--optional-nulls"]);
  const models = await load(dir, 'export * from "./out/definitions/index.js";');
  const cases = [
    ["Pet", { name: "", tags: null, owner: null, size: null, home: { room: null } }, true],
    ["Pet", { name: null }, false],
    ["Pet", { name: "", tags: [null] }, false],
    ["Pet", { name: "", gone: null }, false],
    ["Listed", { id: 1 }, true],
    ["Listed", { id: null }, false],
    ["Either", { a: "", b: null }, true],
    ["Either", { a: null }, false],
    ["NotBoth", { a: "", b: null }, true],
  ];
  for (const [type, value, fits] of cases)
    assert.is(!models[type]["~standard"].validate(value).issues, fits, JSON.stringify(value));
  for (const type of ["Either", "NotBoth"]) assert.throws(() => models[type].validate({ a: "", b: "" }), /invalid/);
  assertLiterals(
    dir,
    cases.map(([type, value, fits]) => ({
      label: type,
      module: `out/definitions/${type}`,
      type: `I${type}`,
      value,
      fits,
    })),
  );

  const { decls } = built([crd("Widget", { size: integer })], { optionalNulls: true });
  assert.not(
    fieldOf(
      [...decls.values()].find(({ resource }) => resource),
      "size",
    ).type.nullable,
  );
});

test.run();
