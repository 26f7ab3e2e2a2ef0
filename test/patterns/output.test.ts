import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { mustCodegen, project } from "../support/project.js";
import { crd, object, string } from "../support/schemas.js";
import { shared, sharedSuite } from "../support/shared.js";
import { bundle, load, mustCompile } from "../support/typescript.js";

const ruled = (...rules) => ({ ...string, "x-kubernetes-validations": rules.map((rule) => ({ rule })) });
const KINDS = {
  Patterned: { ...string, pattern: "^(?i)[[:alpha:]]+\\d\\z" },
  Literal: ruled(
    "self.matches('^(?i)ab')",
    "matches(self, r'\\d$')",
    "self.find('b+') == 'b'",
    "self.findAll('\\\\pL', 1) == ['A']",
  ),
  Built: ruled("'Ab1'.matches(self)"),
};
const generated = once(() => {
  const items = Object.entries(KINDS).map(([kind, a]) => crd(kind, { spec: object({ a }) }));
  const dir = project({ "in.json": { apiVersion: "v1", kind: "List", items } });
  mustCodegen(dir, ["in.json", "--out", "out"]);
  return dir;
});

test("only a rule that builds its pattern imports re2js", () => {
  const options = { treeShaking: false, external: ["re2js"] };
  const importsIt = (kind) =>
    bundle(generated(), `export * from "./out/example.com/v1/${kind}.js";`, options).includes('"re2js"');
  assert.equal(Object.keys(KINDS).filter(importsIt), ["Built"]);
});

test("the output compiles, and checks each kind of pattern", async () => {
  mustCompile(generated());
  const models = await load(generated(), 'export * from "./out/example.com/v1/index.js";');
  const validate = (kind, a) => () => new models[kind]({ metadata: { name: "a" }, spec: { a } }).validate();
  for (const kind of Object.keys(KINDS)) {
    validate(kind, "Ab1")();
    assert.throws(validate(kind, "Ab1\n"), /spec\.a/, kind);
  }
  assert.throws(validate("Literal", "Abb1"), /self\.find/);
  assert.throws(validate("Built", "("), /missing closing \)/);
});

test.run();

sharedSuite("the weight of patterns", (test) => {
  test("a ServiceMonitor that validates takes at most 60 kB", () => {
    const dir = project();
    mustCodegen(dir, [join(shared("corpus", "crds", "prometheus-operator"), "*servicemonitors*"), "--out", "out"]);
    const source = 'export { ServiceMonitor } from "./out/monitoring.coreos.com/v1/ServiceMonitor.js";';
    const size = Buffer.byteLength(bundle(dir, source, { minify: true }));
    assert.ok(size <= 60_000, `${size} bytes`);
  });
});
