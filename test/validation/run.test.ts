// Checks as plain data: what they say, and that running them gives the verdicts of printing them.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { checkSetOf } from "../../generator/validation/check-set.js";
import { object } from "../support/schemas.js";
import { CORNERS, generateCorners } from "./corners/index.js";
import { graphOf, OPTIONS, runJudge } from "./direct.js";
import { crdOf, loadJudge, objectOf } from "./models.js";

const CORNER_CRDS = Object.values(CORNERS).map(({ crd }) => crd);
const checksOf = (crds) => {
  const graph = graphOf(crds);
  const kinds = [...graph.decls.values()].filter(({ resource }) => resource).map(({ id }) => id);
  return checkSetOf(graph, kinds, OPTIONS, () => {});
};

test("a check is a record of what its schema asks, and a rule is a tree of calls", () => {
  const size = { type: "integer", minimum: 1, "x-kubernetes-validations": [{ rule: "self != 7" }] };
  const { checks, roots } = checksOf([crdOf("Widget", { size })]);
  const { term } = checks.find(({ id }) => id === roots[0][1]);
  const body = {
    op: "call",
    callee: { module: "kubernetes/cel/logic", name: "differs" },
    args: [
      { op: "variable", name: "self" },
      { op: "int", digits: "7" },
    ],
  };
  const rule = {
    source: "self != 7",
    test: { cel: { op: "lambda", variables: [{ name: "self", isUsed: true }], body } },
  };
  assert.equal(new Map(term.record.properties.fields).get("size").record, {
    type: "integer",
    minimum: 1,
    rules: { runtime: { module: "kubernetes/cel/rules", name: "rules" }, args: [{ record: rule }] },
  });
});

test("checks survive a trip through JSON", () => {
  const set = checksOf(CORNER_CRDS);
  assert.equal(JSON.parse(JSON.stringify(set)), set);
});

test("running and printing give the same causes", async () => {
  const [printed, run] = [await loadJudge(generateCorners().dir), runJudge(CORNER_CRDS)];
  const objects = Object.values(CORNERS).flatMap(({ samples }) => samples.map(({ object }) => object));
  assert.ok(objects.filter((value) => run(value).length > 0).length > 50);
  for (const value of objects) assert.equal(run(value), printed(value));
});

test("only the kinds that are asked for are prepared", () => {
  const broken = object({}, { "x-kubernetes-validations": [{ rule: "self.nonsense()" }] });
  const warnings = [];
  const judge = runJudge([crdOf("Good", { spec: object({}) }), crdOf("Bad", { spec: broken })], {}, warnings);
  assert.equal([judge(objectOf("Good", { spec: {} })), warnings], [[], []]);
  judge(objectOf("Bad", { spec: {} }));
  assert.equal(
    warnings.map(({ code }) => code),
    ["unsupported-rule"],
  );
});

test.run();
