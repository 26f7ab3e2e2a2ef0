import { suite } from "uvu";
import * as assert from "uvu/assert";
import { assertLiterals } from "../support/literals.js";
import { once } from "../support/once.js";
import { codegen, generateTargets, project, readTree } from "../support/project.js";
import { array, integer, object, string } from "../support/schemas.js";
import { COMPILERS, load } from "../support/typescript.js";

const test = suite("the types of plain documents");

const to = (name) => ({ $ref: `#/components/schemas/${name}` });
const heir = (parent, properties, more) => ({ allOf: [to(parent), object(properties, more)] });
const document = (openapi, schemas) => ({ openapi, components: { schemas } });

/** For each version: from a schema's name to the schema, the values that fit it, and those that do not. */
const VERSIONS = {
  "3.0.3": {
    Base: [object({ id: integer, note: string }, { required: ["id"] }), [{ id: 1 }], [{}]],
    RequiresInherited: [
      { allOf: [to("Base"), { required: ["note"] }] },
      [{ id: 1, note: "" }],
      [{ id: 1 }, { id: 1, note: 1 }],
    ],
    RequiresBeside: [{ allOf: [to("Base")], required: ["note"] }, [{ id: 1, note: "" }], [{ id: 1 }]],
    Narrows: [heir("Base", { note: { enum: ["a"] } }), [{ id: 1, note: "a" }], [{ id: 1, note: "b" }]],
    Loosens: [heir("Base", { id: { description: "Said again." } }), [{ id: 1 }], [{}, { id: "1" }]],
    Clashes: [
      heir("Base", { note: integer }),
      [{ id: 1 }],
      [
        { id: 1, note: 1 },
        { id: 1, note: "" },
      ],
    ],
    Diamond: [
      { allOf: [to("Narrows"), to("RequiresBeside")] },
      [{ id: 1, note: "a" }],
      [{ id: 1 }, { id: 1, note: "b" }],
    ],
    Either: [
      object({ a: string, b: integer }, { oneOf: [{ required: ["a"] }, { required: ["b"] }] }),
      [{ a: "" }, { b: 1 }],
      [{}, { b: "" }],
    ],
    WithMore: [
      { type: "object", allOf: [to("Base")], unevaluatedProperties: integer },
      [{ id: 1, more: 2 }],
      [{ more: 2 }],
    ],
    Tagged: [object({ tag: { enum: ["a"] } }, { required: ["tag"] }), [{ tag: "a" }], [{ tag: "b" }]],
    Retagged: [heir("Tagged", { tag: { enum: ["b"] } }), [], [{ tag: "a" }, { tag: "b" }]],
    BelowRetagged: [heir("Retagged", { more: string }), [], [{ tag: "b", more: "" }]],
    Undeclared: [{ type: "object", required: ["a"] }, [{ a: 1, b: 2 }], [{ b: 2 }]],
    Alias: [to("Base"), [{ id: 1 }], [{}]],
    Wrapped: [{ type: "object", allOf: [to("Alias")] }, [{ id: 1 }], [{}]],
    Nulls: [
      object({
        flag: { ...string, nullable: true },
        wrapped: { allOf: [to("Base")], nullable: true },
        inside: { allOf: [to("Base"), { nullable: true }] },
        listed: { oneOf: [string, { nullable: true }] },
        named: to("MaybeObject"),
        never: string,
      }),
      [{ flag: null, wrapped: null, inside: null, listed: null, named: null }],
      [{ never: null }, { listed: 1 }, { wrapped: {} }],
    ],
    MaybeObject: [object({ a: string }, { nullable: true }), [{}], []],
    MaybeText: [{ ...string, nullable: true }, [null, ""], [1]],
    Defaulted: [object({ a: { ...integer, default: 1 } }, { required: ["a"] }), [{ a: 1 }], [{}]],
    Account: [
      object({ id: { ...string, readOnly: true }, key: { ...string, writeOnly: true } }, { required: ["id", "key"] }),
      [{ id: "" }],
      [{}],
    ],

    Pet: [
      object(
        { kind: string },
        { required: ["kind"], discriminator: { propertyName: "kind", mapping: { dog: "Dog" } } },
      ),
      [
        { kind: "Cat", lives: 9 },
        { kind: "dog", tricks: [] },
      ],
      [{ kind: "Cat" }, { kind: "Dog", tricks: [] }, { kind: "dog", lives: 9 }],
    ],
    Cat: [
      heir("Pet", { lives: integer }, { required: ["lives"] }),
      [{ kind: "Cat", lives: 1 }],
      [{ kind: "dog", lives: 1 }],
    ],
    Dog: [
      heir("Pet", { tricks: array(string), friend: to("Pet") }, { required: ["tricks"] }),
      [{ kind: "dog", tricks: [], friend: { kind: "Cat", lives: 1 } }],
      [],
    ],
    Shape: [
      object({ name: string }, { oneOf: [to("Square"), to("Circle")], discriminator: { propertyName: "type" } }),
      [
        { type: "Square", side: 1, name: "" },
        { type: "round", radius: 1 },
      ],
      [{ type: "Square", radius: 1 }, { side: 1 }],
    ],
    Square: [
      heir("Shape", { side: integer }, { required: ["side"] }),
      [{ type: "Square", side: 1, name: "" }],
      [{ type: "Square", side: 1, name: 1 }],
    ],
    Circle: [object({ type: { enum: ["round"] }, radius: integer }, { required: ["type", "radius"] }), [], []],
  },
  "3.1.0": {
    Base: [object({ id: integer }), [], []],
    Beside: [
      { ...to("Base"), properties: { more: string }, required: ["id"] },
      [{ id: 1, more: "" }],
      [{}, { id: 1, more: 1 }],
    ],
    Constants: [
      object({ a: { const: null }, b: { const: false }, c: { type: ["string", "null"], enum: ["x"] } }),
      [{ a: null, b: false, c: "x" }],
      [{ a: 1 }, { b: true }, { c: null }],
    ],
    Booleans: [object({ any: true, none: false }), [{ any: [1] }], [{ none: 1 }]],
    Pair: [
      { type: "array", prefixItems: [string, integer], items: false, minItems: 1 },
      [["a"], ["a", 1]],
      [[], ["a", 1, 2], [1]],
    ],
    Patterns: [
      { type: "object", patternProperties: { "^n": integer }, additionalProperties: false },
      [{ n1: 1 }],
      [{ n1: "" }],
    ],
    Conditional: [
      object({ a: string }, { if: { required: ["a"] }, ["th" + "en"]: object({ b: string }) }),
      [{ a: "", b: "" }],
      [{ a: 1 }],
    ],
    Tree: [{ anyOf: [string, array(to("Tree")), { type: "null" }] }, [["a", [null]]], [[[1]]]],
  },
};

const generated = once(() => {
  const inputs = Object.entries(VERSIONS).map(([version, table]) => {
    const schemas = Object.fromEntries(Object.entries(table).map(([name, [schema]]) => [name, schema]));
    return [`${version}.json`, document(version, schemas)];
  });
  const targets = Object.keys(VERSIONS).flatMap((version) =>
    ["models", "interfaces"].map((emit) => ({ input: `${version}.json`, out: `${emit}/${version}`, emit })),
  );
  return generateTargets(targets, {
    ...Object.fromEntries(inputs),
    "narrowing.ts": `import type { ICat, IPet, IShape } from "./models/3.0.3/definitions/index.js";
      export const lives = (pet: IPet): number => (pet.kind === "Cat" ? pet.lives : pet.tricks.length);
      export const size = (shape: IShape): number => (shape.type === "Square" ? shape.side : shape.radius);
      export const adopt = (cat: ICat): IPet => cat;`,
    // The release exported an alias from its target's module, and a class for a parent.
    "released.ts": `import { Alias, Wrapped, type IAlias } from "./models/3.0.3/definitions/Base.js";
      import { Alias as Listed, Pet } from "./models/3.0.3/definitions/index.js";
      export const made: IAlias[] = [new Alias({ id: 1 }), new Wrapped({ id: 1 }), new Listed({ id: 1 })];
      export const pet = new Pet({ kind: "Cat", lives: 1 }).kind;`,
  });
});

const samples = Object.entries(VERSIONS).flatMap(([version, table]) =>
  Object.entries(table).flatMap(([name, [, fitting, others]]) =>
    [...fitting, ...others].map((value, index) => ({ version, name, value, fits: index < fitting.length })),
  ),
);

for (const compiler of COMPILERS) {
  test(`values fit their types, or do not, and unions narrow, on ${compiler}`, () => {
    const probes = samples.flatMap(({ version, name, ...sample }) => [
      { ...sample, label: name, module: `models/${version}/definitions/${name}`, type: `I${name}` },
      { ...sample, label: name, module: `interfaces/${version}/definitions`, type: name },
    ]);
    assertLiterals(generated(), probes, { compiler });
  });
}

test("validate() gives the compiler's verdict on each of them", async () => {
  const source = Object.keys(VERSIONS).map(
    (version) => `export * as "${version}" from "./models/${version}/definitions/index.js";`,
  );
  const models = await load(generated(), source.join("\n"));
  const passes = ({ version, name, value }) => !models[version][name]["~standard"].validate(value).issues;
  assert.equal(
    samples.filter((sample) => passes(sample) !== sample.fits),
    [],
  );
});

test("allOf is `extends` where the compiler takes that", () => {
  const text = readTree(generated())["interfaces/3.0.3/definitions.ts"];
  assert.match(text, "export interface RequiresInherited extends Base {\n  note: string;");
  assert.match(text, "export type Clashes = Base & {");
});

function run(schemas, version = "3.0.3", ...flags) {
  const dir = project({ "api.json": document(version, schemas) });
  const { status, stderr } = codegen(dir, ["api.json", "-o", "out", "--emit", "interfaces", ...flags]);
  assert.is(status, 0, stderr);
  return { stderr, text: readTree(dir)["out/definitions.ts"] };
}

test("annotations reach the doc comment, also inside a union, and stay text", () => {
  const flag = { type: "boolean", title: "On */", default: false, example: true, deprecated: true, readOnly: true };
  const inline = { oneOf: [object({ a: { ...string, description: "First." } }), object({ b: string })] };
  const { text } = run({ A: object({ flag, inline }) });
  assert.match(text, /On \*\\\/\n +\* @default false\n +\* @example true\n +\* @readonly\n +\* @deprecated/);
  assert.match(text, "/** First. */");
});

test("what is neither typed nor checked has a warning with its place, and many are summed up", () => {
  const { stderr } = run({
    A: { type: "object", propertes: {} },
    B: { ...to("A"), required: ["a"] },
    C: { not: string },
    D: { $dynamicRef: "#meta" },
  });
  assert.match(stderr, /A\/propertes: .*\n.*"properties"/);
  assert.match(stderr, /schemas\/B: .* ignores required beside a \$ref/);
  assert.match(stderr, /schemas\/C: C uses not/);
  assert.match(stderr, /D\/\$dynamicRef: /);

  const many = run(
    Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`T${index}`, { typ: "string" }])),
  ).stderr;
  assert.is(many.match(/^warning/gm).length, 6);
  assert.match(many, "35 more warnings of this kind (unknown-keyword)");
});

test("a long run of blanks and a long chain of aliases come out right", () => {
  const chain = Array.from({ length: 2000 }, (_, index) => [`A${index}`, to(`A${index + 1}`)]);
  const description = `Deprecated${" ".repeat(80_000)}x${"\n".repeat(20_000)}y`;
  const { text } = run({ ...Object.fromEntries(chain), A2000: { ...string, description } });
  assert.match(text, "export type A0 = A2000;");
});

test.run();
