import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { CONTROL_PLANE, KNOWN_GAPS, recordedCases } from "../built-in/cases.js";
import { limitCases } from "../built-in/control-plane/limits.js";
import { codeBlocks } from "../support/docs.js";
import { once } from "../support/once.js";
import { shared, sharedSuite } from "../support/shared.js";
import { bundle, load } from "../support/typescript.js";
import { BUILT_IN } from "./corners/built-in.js";
import { CORNERS } from "./corners/index.js";
import { crdOf, fieldsAndReasons, generateModels, loadJudge } from "./models.js";

sharedSuite("built-in kinds", (test) => {
  const generated = once(() => generateModels([shared("corpus", "kubernetes", "swagger-1.34.json")]));
  const loaded = once(() => loadJudge(generated().dir));

  test("values are held to their Go types, and every cause names its field", async () => {
    const judge = await loaded();
    for (const [object, ...causes] of BUILT_IN)
      assert.equal(fieldsAndReasons(judge(object)), causes, JSON.stringify(object));
  });

  test("a spec that asks for nothing may be left out, and a type error says what to write", async () => {
    const judge = await loaded();
    const named = (apiVersion, kind, more) => judge({ apiVersion, kind, metadata: { name: "a" }, ...more });
    assert.equal(named("storage.k8s.io/v1", "CSIDriver"), []);
    assert.equal(fieldsAndReasons(named("storage.k8s.io/v1", "VolumeAttachment")).length, 1);
    assert.match(named("v1", "ConfigMap", { data: { on: true } })[0].message, "put it in quotes");
  });

  test("a schema that contains itself is followed to any depth", async () => {
    const judge = await loaded();
    for (const { crd } of Object.values(CORNERS)) assert.equal(judge(crd), []);
    const [cause] = judge(crdOf("Deep", { a: { items: [{ additionalProperties: { maxLength: "1" } }] } }));
    assert.is(
      cause.field,
      "spec.versions[0].schema.openAPIV3Schema.properties.a.items[0].additionalProperties.maxLength",
    );
  });

  const bundleOf = (module, kind) =>
    bundle(generated().dir, `import { ${kind} } from "./out/${module}.js"; new ${kind}().validate();`, {
      minify: true,
    });

  test("a Deployment with validate() bundles to at most 130 kB", () => {
    const { length } = bundleOf("apps/v1/Deployment", "Deployment");
    assert.ok(length <= 130_000, `${length} bytes`);
  });

  test("a kind bundles no rule of another, even through an index", () => {
    const [podRule, serviceRule] = ["name one of the pod's volumes", "cannot be headless"];
    assert.match(bundleOf("v1/index", "Pod"), podRule);
    assert.match(bundleOf("v1/index", "Service"), serviceRule);
    assert.not.match(bundleOf("v1/index", "Pod"), serviceRule);
    for (const rule of [podRule, serviceRule]) assert.not.match(bundleOf("v1/index", "ConfigMap"), rule);
  });

  test("only a kind with expressions bundles their reader", () => {
    const reader = /has\(\) takes a field|\[\\da-fA-F\]\{8\}/;
    assert.match(bundleOf("admissionregistration.k8s.io/v1/index", "ValidatingWebhookConfiguration"), reader);
    assert.not.match(bundleOf("admissionregistration.k8s.io/v1/index", "ValidatingAdmissionPolicyBinding"), reader);
    assert.not.match(bundleOf("v1/index", "Node"), reader);
  });

  test("the models of the kinds that extend a cluster give the server's verdicts", async () => {
    const judge = await loaded();
    const recorded = recordedCases(CONTROL_PLANE).filter(
      ({ id }, index) => index % 7 === 0 && !KNOWN_GAPS.includes(id),
    );
    const wrong = [...recorded, ...limitCases()].filter(
      ({ object, old, accepted }) => accepted !== (judge(object, { old }).length === 0),
    );
    assert.equal(
      wrong.map(({ id }) => id),
      [],
    );
  });

  test("the example in the docs prints what the page says", async () => {
    const page = join("docs", "built-in-kinds.md");
    const { log } = console;
    const printed = [];
    writeFileSync(join(generated().dir, "example.ts"), codeBlocks(page, "ts")[0].replaceAll("./generated/", "./out/"));
    console.log = (line) => printed.push(`${line}\n`);
    await load(generated().dir, 'import "./example.js";').finally(() => (console.log = log));
    assert.is(printed.join(""), codeBlocks(page, "text")[0]);
  });
});
