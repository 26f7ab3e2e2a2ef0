import { test } from "uvu";
import * as assert from "uvu/assert";
import { ModuleScope } from "../../generator/printing/module-scope.js";
import { once } from "../support/once.js";
import { generateTargets, mustCodegen, project, readTree, writeFiles } from "../support/project.js";
import { array, integer, object, string } from "../support/schemas.js";
import { bundle, COMPILERS, load, mustCompile } from "../support/typescript.js";
import { documentOf, ref } from "./support/sample.js";

const tuple = (...prefixItems) => ({ type: "array", prefixItems });
const int64 = { type: "integer", format: "int64" };

const SCHEMAS = {
  Status: { type: "string", enum: ["draft", "paid"] },
  SameStatus: ref("Status"),
  Wider: { anyOf: [ref("Status"), { const: "paid" }, { const: "void" }, { type: "null" }] },
  Open: { anyOf: [ref("Status"), string] },
  Urgency: { type: "integer", enum: [0, 1, 2], "x-enumNames": ["Whenever", "Soon", "Immediately"] },
  Odd: { enum: [1, 2, 3, 4, 5], "x-enum-varnames": ["values", "__proto__", "a */ b", "same", "same"] },

  Page_Order_: object(
    {
      order_id: { title: "Order Id", anyOf: [{ ...string, pattern: "^a*/$", maxLength: 3 }, { type: "null" }] },
      total: { ...integer, title: "Total", description: "A count.", exclusiveMinimum: 0, maximum: 9 },
      size: { title: "Items on a page", enum: [10, 50], "x-enum-varnames": ["Small", "Large"] },
    },
    { title: "Page[Order]" },
  ),
  Taken: string,
  Taken_: string,
  index_: string,

  Node: { oneOf: [string, tuple(string, array(ref("Node")))] },
  Nested: { oneOf: [string, { ...tuple(tuple(ref("Nested"))), items: array(ref("Nested")) }] },
  Narrowed: tuple({ allOf: [object({ a: string }), ref("Narrowed")] }),
  Ping: { oneOf: [string, tuple(array(ref("Pong")))] },
  Pong: { oneOf: [integer, tuple(array(ref("Ping")))] },

  User: object({ name: string }, { type: ["object", "null"] }),
  Owner: ref("User"),

  Id: int64,
  Base: object({ id: integer }),
  Order: object({
    id: { ...int64, default: 1 },
    lines: array(ref("Id")),
    bounded: { allOf: [ref("Id"), { ...integer, minimum: 1 }] },
    code: { ...int64, enum: [1, 2] },
  }),
  Restated: { allOf: [ref("Order"), object({ id: integer }, { required: ["id"] })] },
  Refined: { allOf: [ref("Base"), object({ id: int64 })] },
};

const generated = once(() => {
  const targets = { models: {}, unchecked: { validate: false }, interfaces: { emit: "interfaces" } };
  const dir = generateTargets(
    Object.entries(targets).map(([out, settings]) => ({ input: "api.json", out, int64: "bigint", ...settings })),
    { "api.json": documentOf(SCHEMAS) },
  );
  return { dir, trees: Object.fromEntries(Object.keys(targets).map((out) => [out, readTree(`${dir}/${out}`)])) };
});

const program = (out) => `
  import { Order, Owner, Refined, Restated, Status, Urgency, type INested, type INode, type IPing } from "./${out}/definitions/index.js";
  export const values: readonly ["draft", "paid"] = Status.values;
  export const soon: Urgency & 1 = Urgency.Soon;
  export const tuples: [INode, INested, IPing] = [["a", ["b", ["c"]]], [["a"], ["b"]], [[1, [["a"]]]]];
  // @ts-expect-error
  export const wrong: INode = ["a", ["b", [1]]];
  export const owner = new Owner({ name: "" });
  export const order = new Order({ id: 2n ** 60n, lines: [1n], bounded: 1n, code: 2 });
  export const refined = [new Refined({ id: 1n }), new Restated({ id: 1n })];
  // @ts-expect-error
  export const rounded = new Order({ id: 1 });`;

test("enums, recursive tuples, bigints and an alias of a nullable object compile, with validation and without", () => {
  const { dir } = generated();
  const narrowing = `
    import { Status } from "./models/definitions/Status.js";
    export const narrow = (value: unknown): "draft" | "paid" => { Status.validate(value); return value; };`;
  writeFiles(dir, { "models.ts": program("models"), "unchecked.ts": program("unchecked"), "narrow.ts": narrowing });
  for (const compiler of COMPILERS) mustCompile(dir, { compiler });
});

test("an enum has its values, and the names that the document gives them", async () => {
  for (const out of ["models", "unchecked"]) {
    const { SameStatus, Wider, Open, Odd } = await load(
      generated().dir,
      `export * from "./${out}/definitions/index.js";`,
    );
    assert.equal(
      [SameStatus.values, Wider.values, Open?.values],
      [["draft", "paid"], ["draft", "paid", "void"], undefined],
    );
    assert.equal([Odd.values_, Odd.__proto___, Odd["a */ b"], Odd.same, Odd.same_], Odd.values);
    if (out === "models") assert.throws(() => Odd.validate(6), /ValidationError|6/);
  }
});

test("an enum that is not imported is not bundled, and interfaces have no values", () => {
  const { dir, trees } = generated();
  for (const out of ["models", "unchecked"]) {
    const text = bundle(dir, `export { Status } from "./${out}/definitions/index.js";`);
    assert.match(text, "draft");
    assert.not.match(text, "Immediately");
  }
  assert.is(bundle(dir, 'export * from "./interfaces/definitions.js";'), "");
  assert.match(trees.interfaces["definitions.ts"], "`2`: Immediately");
});

test("a model keeps a bigint exact", async () => {
  const { Order } = await load(generated().dir, 'export * from "./models/definitions/Order.js";');
  const data = { id: 2n ** 60n + 1n, lines: [1n] };
  const order = new Order(data);
  order.validate();
  assert.equal(order.toJSON(), data);
});

test("a file is named as its class where its name needs escaping, and the escaped path works too", async () => {
  const { dir, trees } = generated();
  const { old, PageOrder } = await load(
    dir,
    `export { PageOrder as old } from "./models/definitions/Page_5f_Order_5f_.js";
     export { PageOrder } from "./models/definitions/PageOrder.js";`,
  );
  assert.is(old, PageOrder);
  assert.match(trees.models["definitions/Page_5f_Order_5f_.ts"], "@deprecated");
  for (const path of ["definitions/Taken_5f_.ts", "definitions/index_5f_.ts"])
    assert.match(trees.models[path], "= string;");
});

test("a schema may have a name that Windows keeps for itself", () => {
  const dir = project({ "api.json": { swagger: "2.0", definitions: { aux: string, com1: string } } });
  mustCodegen(dir, ["api.json", "--out", "out", "--no-validate"]);
  assert.equal(Object.keys(readTree(`${dir}/out/definitions`)), ["aux_.ts", "com1_.ts", "index.ts"]);
});

test("a comment has the pattern, the bounds and an enum's names, and no title that repeats the name", () => {
  const text = generated().trees.models["definitions/PageOrder.ts"].replace(/\n *\*(?!\/) ?/g, "|");
  assert.match(text, "/**|@maxLength 3|@pattern ^a*\\/$\n   */\n  order_id?");
  assert.match(text, "/**|A count.|@exclusiveMinimum 0|@maximum 9\n");
  assert.match(text, "/**|Items on a page||- `10`: Small|- `50`: Large\n");
  assert.not.match(text, "Page[Order]");
});

test("a module may import from another by name and through a namespace", () => {
  const scope = new ModuleScope("a.ts", []);
  assert.equal([scope.importQualified("b.ts", "T"), scope.importValue("b.ts", "v")], ["FromB.T", "v"]);
  assert.match(scope.print([]).text, 'import type * as FromB from "./b.js";\nimport { v } from "./b.js";');
});

test.run();
