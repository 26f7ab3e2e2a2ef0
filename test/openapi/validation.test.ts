import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { once } from "../support/once.js";
import { mustCodegen, project, readTree } from "../support/project.js";
import { crd } from "../support/schemas.js";
import { ROOT } from "../support/shared.js";
import { bundle, COMPILERS, load, mustCompile } from "../support/typescript.js";
import { causesOf } from "../validation/models.js";
import { documentOf, ref, sample } from "./support/sample.js";

const string = { type: "string" };
const object = (properties, required = [], more = {}) => ({ type: "object", properties, required, ...more });
const list = (items, more = {}) => ({ type: "array", items, ...more });

const SCHEMAS = {
  NewPet: object({ name: { ...string, maxLength: 5 }, born: { ...string, format: "date-time" }, tags: list(string) }, [
    "name",
  ]),
  Pet: { allOf: [ref("NewPet"), object({ id: { type: "integer", format: "int32" } }, ["id"])] },
  Animal: ref("Pet"),
  "zoo.Beast": ref("Animal"),
  Pets: list(ref("Pet"), { uniqueItems: true }),
  FreeForm: { type: "object" },
  Colour: { ...string, enum: ["red", "green"] },
  Labels: { type: "object", additionalProperties: string },
  Closed: object({ "a.b": string, validate: string, constructor: string }, [], { additionalProperties: false }),
  Account: object({ id: { ...string, readOnly: true }, secret: { ...string, writeOnly: true } }, ["id", "secret"]),
  Letter: object({ via: string, street: string }),
  Call: object({ via: string, phone: string }),
  Notice: { oneOf: [ref("Letter"), ref("Call")], discriminator: { propertyName: "via" } },
  Contact: object({ email: string, phone: string }, [], { oneOf: [{ required: ["email"] }, { required: ["phone"] }] }),
  IdOrPet: { anyOf: [string, ref("Pet")] },
  Price: { type: "number", multipleOf: 0.01 },
  Tree: object({ children: list(ref("Tree"), { uniqueItems: true }), next: ref("Tree") }),
  // Each alternative reads all of `inner` before it can tell whether it is the one.
  Overlap: {
    oneOf: ["a", "b", "c"].map((key) => object({ inner: ref("Overlap"), [key]: { type: "integer" } }, [key])),
  },
  Twice: {
    allOf: [object({ inner: ref("Twice") }), object({ inner: ref("Twice"), n: string })],
    unevaluatedProperties: false,
  },
  Patterns: object({
    ahead: { ...string, pattern: "^(?!-)\\p{L}+$" },
    loose: { ...string, pattern: "^[\\w-.]+\\_x$" },
    escaped: { ...string, pattern: "^[\\p{L}\\_]+$" },
    ruby: { ...string, pattern: "\\Aabc\\z" },
    posix: { ...string, pattern: "^[[:alpha:]]+$" },
    flagged: { ...string, pattern: "(?i:a)" },
    money: { ...string, format: "money" },
  }),
};

const USES = `
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { Model } from "./out/_runtime/index.js";
import { Animal, Colour, Contact, FreeForm, Labels, Notice, Pet, Pets, type IPet } from "./out/definitions/index.js";

declare function parse<S extends StandardSchemaV1>(schema: S): StandardSchemaV1.InferOutput<S>;
export const id: number = parse(Pet).id;
export const colour: "red" | "green" = parse(Colour);
// @ts-expect-error: the output has the model's own type.
export const wrong: string = parse(Pet).id;

export function narrow(a: unknown, b: unknown, c: unknown, d: unknown): [Colour, IPet[], Labels, string | undefined] {
  Colour.validate(a);
  Pets.validate(b);
  Labels.validate(c);
  Notice.validate(d);
  return [a, b, c, d.via === "Call" ? d.phone : d.street];
}

export const free: FreeForm = { any: 1 };
export const pet: IPet = new Animal({ id: 1, name: "Rex" });
export const models: Model<unknown>[] = [new Pet(pet), new Contact({ email: "a" })];
`;

const generated = once(() => sample(SCHEMAS, { "uses.ts": USES }));

async function faults(name, value) {
  const { models } = await generated();
  return causesOf(() => models[name].validate(value)).map(({ field, reason }) => `${field} ${reason}`.trim());
}

const nested = (depth, wrap, innermost) => Array.from({ length: depth }).reduce(wrap, innermost);
const rex = { id: 1, name: "Rex" };

test("validate() narrows, and a model is a Standard Schema of its type", async () => {
  for (const compiler of COMPILERS) mustCompile((await generated()).dir, { compiler });
});

for (const [what, name, value, expected] of [
  ["an unknown key passes", "Pet", { ...rex, other: 1 }, []],
  ["null is a value", "Pet", { ...rex, tags: null }, ["tags FieldValueTypeInvalid"]],
  ["undefined is none", "Pet", { id: 1, name: undefined, tags: undefined }, ["name FieldValueRequired"]],
  ["an inherited member is none", "Pet", Object.create(rex), ["name FieldValueRequired", "id FieldValueRequired"]],
  ["an object needs no prototype", "Pet", Object.assign(Object.create(null), rex), []],
  [
    "every fault is told",
    "Pet",
    { id: 2 ** 31, name: "Rexford", born: "today", tags: ["a", 1] },
    ["name FieldValueTooLong", "born FieldValueTypeInvalid", "tags[1] FieldValueTypeInvalid", "id FieldValueInvalid"],
  ],
  ["a length counts code points", "Pet", { id: 1, name: "🐕🐕🐕🐕🐕" }, []],
  ["a Date is its text", "Pet", { ...rex, born: new Date(0) }, []],
  ["a Date is no map", "Labels", new Date(0), ["FieldValueTypeInvalid"]],
  ["a Map has no JSON", "Labels", new Map(), ["BadRequest"]],
  ["a Set has no JSON", "Pet", { ...rex, tags: new Set() }, ["tags BadRequest"]],
  ["a bigint is no number", "Pet", { ...rex, id: 1n }, ["id FieldValueTypeInvalid"]],
  ["NaN has no JSON", "Price", NaN, ["BadRequest"]],
  ["undefined has no JSON", "Price", undefined, ["BadRequest"]],
  [
    "a getter may throw",
    "Labels",
    Object.defineProperty({}, "a", { enumerable: true, get: assert.unreachable }),
    ["BadRequest"],
  ],
  ["a multiple is decimal", "Price", 19.99, []],
  ["a fraction of a cent is none", "Price", 19.995, ["FieldValueInvalid"]],
  ["an enum validates", "Colour", "blue", ["FieldValueNotSupported"]],
  ["an alias validates", "Animal", { id: 1 }, ["name FieldValueRequired"]],
  ["a repeat is found in any key order", "Pets", [rex, { name: "Rex", id: 1 }], ["[1] FieldValueDuplicate"]],
  ["a closed object refuses a key", "Closed", JSON.parse('{ "__proto__": 1 }'), ["__proto__ UnknownField"]],
  ["a reply has what is readOnly, and not what is writeOnly", "Account", {}, ["id FieldValueRequired"]],
  ["a tag chooses among alternatives that overlap", "Notice", { via: "Call" }, []],
  ["faults are those of the chosen alternative", "Notice", { via: "Call", phone: 1 }, ["phone FieldValueTypeInvalid"]],
  ["an unknown tag is refused", "Notice", { via: "Fax" }, ["via FieldValueNotSupported"]],
  ["a missing tag is refused", "Notice", {}, ["via FieldValueRequired"]],
  ["a value's type chooses an alternative", "IdOrPet", { id: 1 }, ["name FieldValueRequired"]],
  ["no alternative has the type", "IdOrPet", 1, ["FieldValueTypeInvalid"]],
  ["oneOf refuses none", "Contact", {}, ["FieldValueInvalid"]],
  ["oneOf refuses two", "Contact", { email: "a", phone: "1" }, ["FieldValueInvalid"]],
  [
    "patterns are ECMAScript's",
    "Patterns",
    { ahead: "Üb", loose: "a-b_x", escaped: "Ü_", ruby: "abc", posix: "a" },
    [],
  ],
  [
    "and are checked",
    "Patterns",
    { ahead: "-a", loose: "a b_x", escaped: "p{L}" },
    ["ahead FieldValueInvalid", "loose FieldValueInvalid", "escaped FieldValueInvalid"],
  ],
]) {
  test(what, async () => assert.equal(await faults(name, value), expected));
}

test("what is not checked has a warning with its place", async () => {
  const { stderr } = await generated();
  for (const key of ["ruby", "posix", "flagged", "money"])
    assert.match(stderr, `/Patterns/properties/${key}: validate() will not`);
  assert.not.match(stderr, /ahead|loose|escaped/);
});

test("a class builds, validates and copies its data", async () => {
  const { Animal, Closed, Model, Pet, Pets, ValidationError } = (await generated()).models;
  const pet = new Pet({ ...rex, tags: new Set(["a"]) });
  pet.validate();
  Pets.validate([pet]);
  assert.equal(pet.toJSON(), { ...rex, tags: ["a"] });
  assert.ok(pet instanceof Model && pet instanceof Animal);
  assert.throws(
    () => new Closed({ "a.b": 1, validate: 2 }).validate(),
    (error) =>
      error instanceof ValidationError &&
      JSON.stringify(error.errors.map(({ path }) => path)) === '[["a.b"],["validate"]]',
  );
});

test("Standard Schema gives the value, or issues with paths", async () => {
  const { Pet, Pets } = (await generated()).models;
  assert.is(Pet["~standard"].validate(rex).value, rex);
  assert.is(Pet["~standard"].version, 1);
  const { issues } = Pets["~standard"].validate([{ id: 1 }]);
  assert.equal(
    issues.map(({ path, message }) => [path, message]),
    [[[0, "name"], "Required value"]],
  );
});

/** A value that counts how often its members are read. */
function counted(depth, members, innermost) {
  const count = { reads: 0 };
  const wrap = (inner) => ({
    get inner() {
      if (++count.reads > 1e6) throw new Error("it is read too often");
      return inner;
    },
    ...members,
  });
  return [nested(depth, wrap, innermost), count];
}

for (const [name, members, good, bad] of [
  ["Overlap", { c: 1 }, { c: 1 }, { c: "x" }],
  ["Twice", {}, {}, { n: 1 }],
]) {
  test(`${name}: recursive alternatives and parts cost linear time, valid or not`, async () => {
    for (const innermost of [good, bad]) {
      const [value, count] = counted(300, members, innermost);
      const found = await faults(name, value);
      assert.is(found.length === 0, innermost === good);
      assert.not.ok(found.includes("BadRequest"));
      assert.ok(count.reads < 300 * 200, `${count.reads} reads`);
    }
  });
}

test("a value that shares its parts is not read once for each way to them", async () => {
  assert.equal(
    await faults(
      "Tree",
      nested(100, (inner) => ({ next: inner, children: [inner, { next: inner }] }), {}),
    ),
    [],
  );
});

test("a cycle and great depth are refused, and the stack holds", async () => {
  const cycle = { children: [{}] };
  cycle.children.push(cycle);
  assert.equal(await faults("Tree", cycle), ["BadRequest"]);
  assert.equal(
    await faults(
      "Tree",
      nested(100_000, (next) => ({ next }), {}),
    ),
    ["BadRequest"],
  );
  assert.equal(
    await faults(
      "Overlap",
      nested(499, (inner) => ({ inner, a: 1 }), { a: 1 }),
    ),
    [],
  );
});

test("errors stop at a thousand", async () => {
  const found = await faults(
    "Pets",
    Array.from({ length: 5000 }, (_, index) => index),
  );
  assert.equal([found.length, found.at(-1)], [1001, "TooManyErrors"]);
});

test("neither dialect brings the other's checks along", async () => {
  const dir = project({ "api.json": documentOf(SCHEMAS), "crd.json": crd("Widget", { size: { type: "integer" } }) });
  mustCodegen(dir, ["api.json", "crd.json", "--out", "out"]);
  const bundled = (module) => bundle(dir, `export * from "./out/${module}.js";`);
  assert.not.match(bundled("definitions/Pet"), /validation\/(check|decode|node)\.ts/);
  assert.match(bundled("definitions/Pet"), "validation/plain/");
  assert.not.match(bundled("example.com/v1/Widget"), "validation/plain/");
  assert.not.ok(
    Object.keys(readTree((await generated()).dir + "/out")).includes("_runtime/validation/kubernetes/check.ts"),
  );

  const source = ["_runtime/index", "definitions/Pet", "example.com/v1/Widget"].map(
    (path) => `export * from "./out/${path}.js";`,
  );
  const { Model, Pet, Widget } = await load(dir, source.join("\n"));
  assert.ok(new Pet() instanceof Model && new Widget() instanceof Model);
  const { issues } = Widget["~standard"].validate(new Widget({ metadata: { name: "a" }, size: "big" }).toJSON());
  assert.equal(
    issues.map(({ path }) => path),
    [["size"]],
  );
});

test("a type of a Kubernetes document validates without being a class", async () => {
  const dir = project();
  mustCodegen(dir, [join(ROOT, "test/cases/openapi2-quantity/input.json"), "--out", "out"]);
  const module = Object.keys(readTree(join(dir, "out"))).find((path) => path.endsWith("/Quantity.ts"));
  const { Quantity } = await load(dir, `export * from "./out/${module}";`);
  for (const value of ["1Gi", 2]) Quantity.validate(value);
  for (const value of ["1 GB", null, {}]) {
    assert.equal(
      Quantity["~standard"].validate(value).issues.map(({ field, path }) => [field, path]),
      [["", []]],
    );
  }
});

test("the page's example prints what the page says", async () => {
  const page = "docs/openapi-validation.md";
  const dir = project({ "pets.yaml": codeBlocks(page, "yaml")[0], "example.ts": codeBlocks(page, "ts")[0] });
  mustCodegen(dir, ["pets.yaml", "--out", "generated"]);
  mustCompile(dir);
  const capture = "export const lines = []; const console = { log: (line) => lines.push(line) };";
  const { lines } = await load(dir, `${capture}\n${codeBlocks(page, "ts")[0]}`);
  assert.is(`${lines.join("\n")}\n`, codeBlocks(page, "text")[0]);
});

test.run();
