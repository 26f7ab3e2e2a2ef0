import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { MACROS } from "../../generator/definitions/cel/macros.js";
import { overloadsOf } from "../../generator/definitions/cel/signatures.js";
import { judgeDefinition } from "../../generator/definitions/index.js";
import { FUNCTIONS } from "../../generator/validation/cel/functions.js";
import { array, integer, object, string } from "../support/schemas.js";
import { crdWith, crdWithRule, editedCrds } from "./cases.js";
import { answerOf, EDITS, mostTimes, ourJudge, ruleName } from "./recorded.js";
import { RULES } from "./rules.js";

const RELEASES = [29, 30, 31, 32, 33, 34];
const judge = ourJudge(34);
const ruled = (schema, ...rules) => ({ ...schema, "x-kubernetes-validations": rules.map((rule) => ({ rule })) });
const said = (spec) => judge(crdWith(spec)).map(({ message }) => message);

/** What 1.34 refuses, or finds costlier, and we let pass. */
const MISSED = {
  "the server asks this only of lists that a branch at the root names": [
    "root: anyOf: [{ properties: { spec: { properties: { tags: { items: { minLength: 1 } }, size: { items: {} } } } } }]",
  ],
  "our checker drops a null before it looks": [
    "field: type: object, default: { a: null }, properties: { a: { type: string } }",
  ],
  "our parser binds < more tightly than ==": ["self.b == self.i < 1"],
  "our parser cannot read it": ["google.protobuf.Duration{seconds: 1} < self.span", ".self.b"],
};

test("no release takes an edit that we refuse, or a rule at a cost that we refuse", async () => {
  for (const minor of RELEASES) {
    const refused = editedCrds(EDITS).filter(
      ([name, crd]) => !answerOf(name, minor).length && ourJudge(minor)(crd).length,
    );
    const costlier = RULES.filter((rule) => {
      const times = answerOf(ruleName(rule), minor);
      return times > 0 && ourJudge(minor)(crdWithRule(rule, times)).length > 0;
    });
    assert.equal([...refused.map(([name]) => name), ...costlier.map(ruleName)], [], `1.${minor}`);
  }
});

test("we refuse what 1.34 refuses, and estimate each rule's cost as it does", async () => {
  const missed = editedCrds(EDITS).flatMap(([name, crd]) =>
    answerOf(name, 34).length && !judge(crd).length ? name : [],
  );
  for (const rule of RULES) {
    const times = answerOf(ruleName(rule), 34);
    if ((await mostTimes(judge, rule, times)) !== times) missed.push(ruleName(rule));
  }
  assert.equal(missed, Object.values(MISSED).flat());
});

test("a rule compiles from the release that first takes it", () => {
  const later = RULES.filter(
    (rule) => answerOf(ruleName(rule), 29) === "invalid" && answerOf(ruleName(rule), 34) !== "invalid",
  );
  assert.ok(later.length > 30);
  for (const minor of RELEASES) {
    const compiles = (rule) =>
      ourJudge(minor)(crdWithRule(rule, 1)).every(({ reason }) => reason === "FieldValueForbidden");
    const taken = later.filter((rule) => answerOf(ruleName(rule), minor) !== "invalid");
    assert.equal(later.filter(compiles).map(ruleName), taken.map(ruleName), `1.${minor}`);
  }
  const sorting = crdWithRule({ rule: "self.ints.sort() == self.ints" }, 1);
  assert.match(judge(sorting)[0].message, "Kubernetes 1.34 has no sort() for a new rule. That takes 1.35");
  assert.equal(ourJudge(35)(sorting), []);
});

test("every function that a rule may call has its types", () => {
  const untyped = FUNCTIONS.filter(({ callee, parameters, target }) => {
    const count = parameters.length + (callee.startsWith("_.") ? 1 : 0);
    return !MACROS.has(target.name) && !overloadsOf(callee).some((overload) => overload.parameters.length === count);
  });
  assert.equal(untyped, []);
});

test("a costly rule names the bounds that matter, and no others", () => {
  const hosts = (list, item) => object({ hosts: array({ ...string, ...item }, list), other: array(string) });
  const rule = "self.other.size() > 0 && self.hosts.all(host, host.matches('^[a-z]+$'))";
  assert.match(said(ruled(hosts(), rule))[0], /Add maxItems to spec.hosts, and maxLength to spec.hosts\[\*]$/);
  assert.match(said(ruled(hosts({ maxItems: 99 }), rule))[0], /\. Add maxLength to spec.hosts\[\*]$/);
  const large = hosts({ maxItems: 99_999 }, { maxLength: 999 });
  assert.match(said(ruled(large, rule))[0], /Lower maxItems of spec.hosts, or maxLength of spec.hosts\[\*]$/);
  assert.match(said(array(ruled({ ...string, maxLength: 99 }, "self.matches('a')")))[0], /Add maxItems to spec$/);
  assert.match(said(ruled(integer, "string(self).matches('1')"))[0], "No bound helps");
});

test("indexes and macros on null pass, as they do on the server", () => {
  assert.equal(said(ruled(integer, "null[0][0] == 1", "null.optMap(x, x) == null")), []);
});

test("a usual mistake in a rule comes with the way out", () => {
  const spec = object({ s: string, f: { type: "number" }, list: array(string), inner: object({ "a-b": string }) });
  for (const [rule, advice] of [
    ["self.s != null", "with has()"],
    ["oldSelf.hasValue()", "optionalOldSelf: true"],
    ["self.?s == 'a'", "orValue()"],
    ["self.f == 0", "double()"],
    ["quantity(self.s) > quantity('1')", "isGreaterThan()"],
    ["'a' + 1 == self.s", "format([x])"],
    ["self.list.contains('a')", "item in list"],
    ["self.list.length > 0", "write size()"],
    ["'s' in self", "has(x.field)"],
    ["has(self.inner['a-b'])", "'key' in self.a"],
    ["self.inner.a-b == ''", "__dash__"],
    ["self.spec.s == ''", "self is spec itself"],
    ["true and false", 'Unexpected "and". The operators are'],
    [String.raw`self.s.matches('a\.b')`, "Double the backslash"],
  ])
    assert.match(said(ruled(spec, rule))[0], advice);
  const misplaced = { ...spec, "x-kubernetes-validations": [{ rule: "true", fieldPath: ".spec.s" }] };
  assert.match(said(misplaced)[0], "The path starts at spec");
});

test("rules that each fit can be too costly together", () => {
  const list = (count) => ruled(array(integer), ...Array(count).fill("self.all(x, x > 0)"));
  assert.equal(said(list(12)), []);
  assert.match(said(list(13))[0], "all rules together is 1.03 times the server's limit");
  assert.match(said(list(13))[1], "Add maxItems to spec");
});

test("an installed CRD may keep a mistake, and a manifest may not", () => {
  const crd = crdWith(object({ untyped: {} }));
  const installed = { ...crd, status: { storedVersions: ["v1"] } };
  assert.equal(judgeDefinition(crd, { minor: 34, old: installed }), []);
  assert.is(judgeDefinition(crd, { minor: 34, old: crd }).length, 1);
  assert.is(judgeDefinition(crdWith(object({ untyped: {}, other: {} })), { minor: 34, old: installed }).length, 1);
});

test("a change may mend a manifest that could never have been installed", () => {
  const crd = crdWith(string);
  assert.equal(judgeDefinition(crd, { minor: 34, old: { ...crd, spec: { ...crd.spec, scope: "Namespace" } } }), []);
});

test("the largest int64 passes as a default, though a number cannot hold it", () => {
  assert.equal(said({ ...integer, default: JSON.parse("9223372036854775807") }), []);
});

test("any value in any place gives a verdict", () => {
  const crds = [
    ...editedCrds(EDITS).map(([, crd]) => crd),
    crdWithRule({ rule: "self.ports.all(p, p.name < self.s)" }, 9),
  ];
  const places = (value) =>
    Object.entries(value).flatMap(([key, inner]) => [
      [value, key],
      ...(inner && typeof inner === "object" ? places(inner) : []),
    ]);
  const property = fc.property(fc.constantFrom(...crds), fc.nat(), fc.jsonValue({ maxDepth: 2 }), (base, at, value) => {
    const crd = structuredClone(base);
    const all = places(crd);
    const [holder, key] = all[all.length - 1 - (at % all.length)];
    holder[key] = value;
    return judgeDefinition(crd, { minor: 34, old: crd }).every(({ message, path }) => message && path.length > 0);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("a rule of thousands of terms gives a verdict", () => {
  assert.equal(said(ruled(integer, Array.from({ length: 20_000 }, (_, n) => `self == ${n}`).join(" || "))), []);
});

test.run();
