import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { codegen, generateTargets, project, readTree } from "../support/project.js";
import { array, crd, integer, object, ref, swagger } from "../support/schemas.js";
import { COMPILERS, load, mustCompile } from "../support/typescript.js";

const packages = { "io.k8s.": "kubernetes-models" };
const modelBase = "@kubernetes-models/base";
const files = {
  "in/widget.json": crd("Widget", { spec: object({ size: { ...integer, minimum: 1 } }) }),
  // What this refers to is declared by the packages alone.
  "in/job.json": swagger({
    "com.example.jobs.Job": object({
      container: ref("io.k8s.api.core.v1.Container"),
      claims: array(ref("io.k8s.api.core.v1.PersistentVolumeClaim")),
      memory: ref("io.k8s.apimachinery.pkg.api.resource.Quantity"),
    }),
  }),
  "use.ts": `
    import { ObjectMeta } from "@kubernetes-models/apimachinery/apis/meta/v1/ObjectMeta";
    import { Model } from "@kubernetes-models/base";
    import { Container } from "kubernetes-models/v1/Container";
    import { Job } from "./out/example.com/jobs/Job.js";
    import { Widget, type IWidget } from "./out/example.com/v1/Widget.js";
    import type { Job as JobShape } from "./types/example.com/jobs.js";

    export { Model, Widget };
    export const widget: Model<IWidget> = new Widget({ metadata: new ObjectMeta({ name: "a" }), spec: { size: 1 } });
    export const job = new Job({ container: new Container({ name: "c" }), memory: "1Gi" });
    // @ts-expect-error: the package's Container requires a name
    export const shape: JobShape = { container: {} };`,
};
const generated = once(() =>
  generateTargets(
    [
      { input: ["in"], out: "out", packages, modelBase },
      { input: ["in"], out: "types", packages, emit: "interfaces" },
    ],
    files,
  ),
);

test("mapped types are imported from the real packages, and not generated", () => {
  assert.equal(
    Object.keys(readTree(join(generated(), "out"))).filter((path) => /^(meta|v1|api)\//.test(path)),
    [],
  );
  for (const compiler of COMPILERS) mustCompile(generated(), { compiler, compilerOptions: { skipLibCheck: true } });
});

test("models extend the package's Model, hold its objects and still validate", async () => {
  const { Model, Widget, widget, job } = await load(generated(), `export * from "./use.js";`);
  assert.instance(widget, Model);
  widget.validate();
  job.validate();
  assert.equal(job.toJSON(), { container: { name: "c" }, memory: "1Gi" });
  assert.throws(() => new Widget({ metadata: { name: "a", labels: { a: 1 } } }).validate(), /labels/);
  assert.throws(() => new Widget({ metadata: { name: "a" }, spec: { size: 0 } }).validate(), /spec\.size/);
});

test("the package's Model is refused without validation, since its validate() would pass anything", () => {
  const targets = [{ input: ["in/widget.json"], out: "out", modelBase, validate: false }];
  const { status, stderr } = codegen(project({ ...files, "jukegen.config.json": { targets } }), []);
  assert.is(status, 1);
  assert.match(stderr, "modelBase");
});

test.run();
