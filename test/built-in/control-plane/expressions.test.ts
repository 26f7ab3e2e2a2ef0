import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { loadAll } from "js-yaml";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Reader } from "../../../templates/_runtime/validation/kubernetes/built-in/expressions/reader.js";
import { shared, sharedSuite } from "../../support/shared.js";
import { CONTROL_PLANE, edited } from "../cases.js";
import { ruleCauses } from "../direct.js";

const messagesOf = (base, edits) =>
  ruleCauses({ object: edited(CONTROL_PLANE.bases[base], edits) }).map(({ message }) => message);
const about = (expression) => messagesOf("policy", { "spec.validations[0].expression": expression }).join();

test("a message says what is wrong with an expression, and where", () => {
  assert.match(about("object.a = 1"), "= is not expected at character 10");
  assert.match(about("object.a &&"), "it ends too early");
  assert.match(about("object.a == 'b"), "a string is not closed, or has a bad escape, at character 13");
  assert.match(about("self.a == 1"), "self is not declared; the variables here are object, oldObject, request");
  assert.match(about("variables.larg"), "variables.larg is not declared");
  assert.match(about("namespaceObject.labels"), "namespaceObject.labels is not declared; use metadata, spec or status");
  assert.match(about("lists.range(1) == []"), "the library lists needs Kubernetes 1.35");
  assert.match(about("has(object['a'])"), "has() takes a field");
  assert.match(about("object.spec.paused"), "must give a bool, and its type is dyn: convert it with bool()");
  assert.match(about("constructor == 1"), "constructor is not declared");
});

test("no text makes the reader throw", () => {
  const words = [
    "object",
    "a",
    ".",
    "?",
    ":",
    ",",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "'",
    '"""',
    "\\",
    "all",
    "has",
    "-",
    "1",
  ];
  const text = fc.array(fc.constantFrom(...words), { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (expression) => void about(expression)),
    { seed: 1, numRuns: 500 },
  );
  for (const piece of ["(", "[", "{", "!", "object.a(", "true?true:", "'''\\"])
    assert.match(about(piece.repeat(10_000)), "not valid CEL");
  assert.is(about(`'''${"a".repeat(90_000)}''' == ''`), "");
  assert.match(about(`'${"a".repeat(10_000_000)}' == ''`), "more than 100000 characters");
});

test("no message shows a webhook's URL, which may hold a password", () => {
  for (const url of ["https://ada:hunter2@a", "https://a?token=hunter2", "https://a:hunter2"]) {
    const [message, ...others] = messagesOf("mutating-webhooks", { "webhooks[0].clientConfig.url": url });
    assert.equal([message.includes("hunter2"), others], [false, []]);
  }
});

test.run();

sharedSuite("the reader of expressions, against the corpus", (test) => {
  test("it takes every rule of real CRDs", () => {
    const rules = new Set();
    const collect = (key, value) => (
      key === "x-kubernetes-validations" && value.forEach(({ rule }) => rules.add(rule)),
      value
    );
    for (const file of readdirSync(shared("corpus", "crds"), { recursive: true }).filter((name) =>
      /\.ya?ml$/.test(name),
    )) {
      const text = readFileSync(shared("corpus", "crds", file), "utf8");
      if (text.includes("x-kubernetes-validations")) JSON.stringify(loadAll(text), collect);
    }
    assert.ok(rules.size > 200, `${rules.size} rules`);
    for (const rule of rules)
      assert.not.throws(() => new Reader(rule, { self: "dyn", oldSelf: "dyn" }, 35).read(), rule);
  });
});
