import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { shared, sharedSuite } from "../support/shared.js";
import { bundle } from "../support/typescript.js";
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

  test("a schema that contains itself is followed to any depth", async () => {
    const judge = await loaded();
    for (const { crd } of Object.values(CORNERS)) assert.equal(judge(crd), []);
    const [cause] = judge(crdOf("Deep", { a: { items: [{ additionalProperties: { maxLength: "1" } }] } }));
    assert.is(
      cause.field,
      "spec.versions[0].schema.openAPIV3Schema.properties.a.items[0].additionalProperties.maxLength",
    );
  });

  test("a Deployment with validate() bundles to at most 80 kB", () => {
    const source = `import { Deployment } from "./out/apps/v1/Deployment.js"; new Deployment().validate();`;
    const { length } = bundle(generated().dir, source, { minify: true });
    assert.ok(length <= 80_000, `${length} bytes`);
  });
});
