import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { buildGraph, parseInputs } from "../../generator/pipeline/build-graph.js";
import { codeBlocks } from "../support/docs.js";
import { once } from "../support/once.js";
import { codegen, generateTargets, mustCodegen, project, readTree } from "../support/project.js";
import { array, crd, integer, object, ref, swagger } from "../support/schemas.js";
import { readJson, shared, sharedSuite } from "../support/shared.js";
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

test("the page's config imports ObjectMeta", () => {
  const { targets } = JSON.parse(codeBlocks("docs/kubernetes-models.md", "json")[0]);
  const tree = readTree(join(generateTargets(targets, { "crds/widget.json": files["in/widget.json"] }), "src/k8s"));
  assert.match(tree["example.com/v1/Widget.ts"], "@kubernetes-models/apimachinery");
  assert.not("meta/v1/ObjectMeta.ts" in tree);
});

test.run();

sharedSuite("several releases of Kubernetes", (test) => {
  const paths = ["1.9", "1.21", "1.36"].map((release) => shared("corpus", "kubernetes", `swagger-${release}.json`));

  test("lose no field of any, take the newest's types, and require only what all do, in any order", async () => {
    const typesOf = async (names) => {
      const schemas = names.map((name) => ({ name, input: name, named: true, bytes: readFileSync(name) }));
      const report = ({ severity, message }) => assert.is(severity, "note", message);
      const inputs = await parseInputs({ schemas, docsFrom: [], complete: true }, DEFAULT_OPTIONS, report);
      const { decls } = buildGraph(inputs, DEFAULT_OPTIONS, report);
      return new Map([...decls.values()].map(({ id, type }) => [id, type]));
    };
    const merged = await typesOf(paths);
    assert.ok(isDeepStrictEqual(merged, await typesOf(paths.toReversed())));
    for (const path of paths) {
      for (const [id, { properties = {}, required = [] }] of Object.entries(readJson(path).definitions)) {
        // Its schema shows a Go field that is not in the JSON.
        if (id.endsWith(".RawExtension")) continue;
        const fields = merged.get(id)?.fields;
        for (const [name, { $ref }] of fields ? Object.entries(properties) : []) {
          const field = fields.find((each) => each.name === name);
          assert.ok(field, `${id} has ${name}`);
          if (!["apiVersion", "kind"].includes(name))
            assert.ok(!field.required || required.includes(name), `${id}.${name}`);
          if ($ref && path === paths.at(-1)) assert.is(`#/definitions/${field.type.to}`, $ref);
        }
      }
    }
    assert.ok(merged.get("io.k8s.api.core.v1.ServiceSpec").fields.some(({ name }) => name === "trafficDistribution"));
  });

  test("the page's example runs on them, and its differences are real", async () => {
    const dir = project({ "main.ts": codeBlocks("docs/kubernetes-models.md", "ts")[0] });
    mustCodegen(dir, [...paths.slice(1), "--out", "src/k8s", "--include", "v1/Service"]);
    mustCompile(dir, { include: ["main.ts"] });
    const { shared, copied, Ours, Theirs } = await load(
      dir,
      `export * from "./main.js"; export { Service as Ours } from "./src/k8s/v1/Service.js";
       export { Service as Theirs } from "kubernetes-models/v1/Service";`,
    );
    assert.equal(
      [Ours, Theirs].map((Service) => new Service(shared).spec === shared.spec),
      [true, false],
    );
    assert.is.not(copied.spec, shared.spec);
    const valid = { metadata: { name: "a" }, spec: { ports: [{ port: 80 }], trafficDistribution: "PreferClose" } };
    new Ours(valid).validate();
    for (const change of [{ metadata: {} }, { spec: { ports: [{ port: 99999 }] } }, { spek: {} }]) {
      new Theirs({ ...valid, ...change }).validate();
      assert.throws(() => new Ours({ ...valid, ...change }).validate(), /is invalid/);
    }
  });
});
