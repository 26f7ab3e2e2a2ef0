import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { signatureOf } from "../../generator/graph/signature.js";
import { refsIn, refsOfService } from "../../generator/graph/walk.js";
import { array, crd, integer, object, ref, string, swagger } from "../support/schemas.js";
import { fieldOf, jujuSchema, read } from "./support.js";

const test = suite("front-ends, seen in the graph");

const WIDGET = '["example.com","v1","Widget"]';
const widget = crd("Widget", { spec: object({ size: { ...integer, default: 1 } }) });
const mark = { "x-kubernetes-group-version-kind": [{ group: "example.com", version: "v1", kind: "Widget" }] };
const published = swagger({
  "com.example.v1.Widget": object({}, mark),
  "com.example.v1.Shelf": array(ref("com.example.v1.Widget")),
});
const juju = jujuSchema(object({ n: integer }));
const plain = swagger({ Pet: object({ name: string }), Cat: { allOf: [ref("Pet"), object({ lives: integer })] } });

test("every kind of input lands in one table, in its own dialect, and every reference leads into it", () => {
  const { decls, services, codes } = read([widget, juju, plain]);
  assert.equal(codes, []);
  assert.equal([...new Set([...decls.values()].map(({ dialect }) => dialect))].sort(), [
    "built-in",
    "custom",
    "juju",
    "plain",
  ]);
  const used = [...[...decls.values()].map(({ type }) => refsIn(type)), ...services.map(refsOfService)].flatMap(
    (ids) => [...ids],
  );
  assert.ok(used.length > 3 && used.every((id) => decls.has(id)));
});

test("a facade is a service that owns its declarations", () => {
  const {
    decls,
    services: [service],
  } = read([juju]);
  assert.equal([service.binding, service.operations.map(({ name }) => name)], ["juju", ["Get"]]);
  assert.is(decls.get(service.operations[0].input.to).owner, service.id);
});

test("a CRD has one id, with or without the definition that a server publishes for it", () => {
  assert.ok(read([widget]).decls.has(WIDGET));
  const { decls } = read([published, widget]);
  assert.equal(decls.get(WIDGET).qualifiedNames, ["com.example.v1.Widget"]);
  assert.is(decls.get("com.example.v1.Shelf").type.of.to, WIDGET);
});

test("the order of the documents changes nothing", () => {
  const signature = (documents) => signatureOf([...read(documents).decls]);
  const documents = [widget, published, juju, plain];
  const orders = fc.shuffledSubarray(documents, { minLength: documents.length });
  fc.assert(
    fc.property(orders, (order) => signature(order) === signature(documents)),
    { seed: 1, numRuns: 20 },
  );
});

test("a document's dialect follows from its marks, its names and what it borrows", () => {
  const dialectOf = (definitions, ...others) => read([swagger(definitions), ...others]).decls.get("A").dialect;
  const meta = { "io.k8s.apimachinery.pkg.apis.meta.v1.Time": string };
  assert.is(dialectOf({ A: string }), "plain");
  assert.is(dialectOf({ A: string }, published), "plain");
  assert.is(dialectOf({ A: string, ...meta }), "built-in");
  assert.is(dialectOf({ A: array(string, { "x-kubernetes-list-type": "set" }) }), "built-in");
  assert.is(dialectOf({ A: array(ref("com.example.v1.Shelf")) }, published), "built-in");
  assert.is(dialectOf({ A: { allOf: [ref("B"), object({})] }, B: object({}), ...meta }), "plain");
});

test("one reader gives each dialect its own meaning of one schema", () => {
  const schema = object({ a: { ...integer, default: 0, minimum: 1 } });
  const of = (document, name) =>
    fieldOf(
      [...read([document]).decls.values()].find((decl) => decl.name === name),
      "a",
    );
  const custom = of(crd("Widget", schema.properties), "Widget");
  const go = of(swagger({ "io.k8s.api.core.v1.T": schema }), "T");
  const standard = of(swagger({ T: schema }), "T");
  const reflected = of(jujuSchema(schema), "T");
  assert.equal(
    [custom, go, standard, reflected].map(({ type, docs }) => [type.default, docs.default, type.constraints?.minimum]),
    [
      [0, undefined, 1],
      [undefined, undefined, 1],
      [undefined, 0, 1],
      [undefined, undefined, undefined],
    ],
  );
});

test("a declaration that is its own alternative is refused, and those that only lead to it are not blamed", () => {
  const { codes } = read([
    swagger({
      A: { anyOf: [ref("B"), string] },
      B: { anyOf: [ref("A")] },
      C: { anyOf: [ref("A")] },
      D: array(ref("D")),
    }),
  ]);
  assert.equal(codes, ["endless-ref", "endless-ref"]);
  assert.equal(read([jujuSchema(ref("T"))]).codes, ["circular-ref"]);
});

test.run();
