import { suite } from "uvu";
import * as assert from "uvu/assert";
import { printGraph } from "../../generator/back-ends/index.js";
import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { findTwins } from "../../generator/graph/twins.js";
import { array, crd, integer, object, ref, string, swagger } from "../support/schemas.js";
import { built, fieldOf, jujuSchema } from "./support.js";

const test = suite("passes, seen in the graph");

const release = (fields) => jujuSchema(object(fields, { required: Object.keys(fields) }));

test("selection keeps what is named and what that refers to, and drops a facade with its declarations", () => {
  const document = swagger({ A: array(ref("B")), B: string, C: ref("Gone") });
  const { ids, services, codes } = built([document, release({})], { include: ["A"] });
  assert.equal([ids, services, codes], [["A", "B"], [], []]);
  assert.equal(built([document]).codes, ["dangling-ref"]);
});

test("an imported type stays only where it is used, and is not taken apart", () => {
  const document = swagger({
    "my.A": ref("lib.B"),
    "lib.B": object({ inner: object({ a: string }) }),
    "lib.C": string,
  });
  assert.equal(built([document], { packages: { "lib.": "lib" } }).ids, ["lib.B", "my.A"]);
});

test("a nested object is known by its keys, and twins are found by shape", () => {
  const inner = object({ a: string });
  const graph = built([
    crd("Widget", { spec: object({ one: inner, many: array(inner), other: object({ a: integer }) }) }),
  ]);
  const nested = [...graph.decls.values()].filter(({ nestedIn }) => nestedIn?.path.length === 2);
  assert.equal(
    nested.map(({ nestedIn }) => nestedIn.path.join(".")),
    ["spec.many", "spec.one", "spec.other"],
  );
  const [many, one, other] = nested.map(({ id }) => findTwins(graph).get(id));
  assert.ok(many === one && one !== other);
});

test("releases of a facade merge under an id that does not depend on how many there are", () => {
  const [alone, merged] = [
    [release({ a: string })],
    [release({ a: string }), release({ a: string, b: array(string) })],
  ].map((inputs) => built(inputs));
  const resultOf = ({ decls, services }) =>
    decls.get(services.find(({ name }) => name === "F").operations[0].output.to);
  assert.is(resultOf(merged).id, resultOf(alone).id);
  const [a, b] = ["a", "b"].map((name) => fieldOf(resultOf(merged), name));
  assert.equal([a.required, b.required, b.type.nullable], [true, false, true]);
  assert.not(fieldOf(resultOf(built([release({ b: array(string) })], { wireFixes: false })), "b").type.nullable);
});

test("a graph is plain data, which prints the same after a trip through JSON", () => {
  const { decls, services } = built([crd("Widget", { spec: object({ a: string }) }), release({ a: string })]);
  const copy = JSON.parse(JSON.stringify({ decls: [...decls], services }));
  const print = (graph) => printGraph(graph, DEFAULT_OPTIONS, assert.unreachable).files;
  assert.equal(print({ ...copy, decls: new Map(copy.decls) }), print({ decls, services }));
});

test.run();
