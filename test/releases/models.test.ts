import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { releaseOf } from "../../generator/graph/release.js";
import { retirementNotice } from "../../generator/graph/retired-kinds.js";
import { newestKubernetes } from "../../generator/front-ends/kubernetes/release.js";
import { judgeOf } from "../../generator/validation/run.js";
import { once } from "../support/once.js";
import { mustCodegen, project } from "../support/project.js";
import { array, crd, integer, object, ref, string } from "../support/schemas.js";
import { load, mustCompile } from "../support/typescript.js";
import { readJson, readJsonLines, shared, sharedSuite } from "../support/shared.js";
import { graphOf, OPTIONS, runJudge } from "../validation/direct.js";
import { causesOf, fieldsAndReasons } from "../validation/models.js";

const META = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";
const kind = (name, properties) =>
  object(
    { apiVersion: string, kind: string, metadata: ref(META), ...properties },
    { "x-kubernetes-group-version-kind": [{ group: "", version: "v1", kind: name }] },
  );

/** A small document of Kubernetes. */
function kubernetes(version, title = "Kubernetes") {
  const containers = array(
    object(
      { name: string, image: string, resources: object({ limits: object({ memory: string }) }) },
      { required: ["name"] },
    ),
  );
  const definitions = {
    [META]: object({
      name: string,
      finalizers: array(string),
      ownerReferences: array(object({ apiVersion: string, kind: string, name: string, uid: string })),
    }),
    "io.k8s.api.core.v1.Endpoints": kind("Endpoints", {}),
    "io.k8s.api.core.v1.Pod": kind("Pod", {
      spec: object({ containers, hostUsers: { type: "boolean" }, hostPID: { type: "boolean" } }),
    }),
  };
  return { swagger: "2.0", info: { title, version }, paths: {}, definitions };
}

const podWith = (spec, metadata = { name: "web" }) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata,
  spec: { containers: [{ name: "app", image: "app" }], ...spec },
});

function widgetCrd() {
  const size = { ...integer, maximum: 9 };
  const spec = object({ size }, { required: ["size"], "x-kubernetes-validations": [{ rule: "self.size != 7" }] });
  const made = crd("Widget", { spec, status: object({ size }) }, { subresources: { status: {} } });
  const version = (name, more) => ({ ...made.spec.versions[0], name, storage: false, ...more });
  made.spec.versions.push(
    version("v1alpha1", { deprecated: true, deprecationWarning: "move on" }),
    version("v1beta1", { deprecated: true }),
    version("v2beta1"),
    version("v2", { deprecated: true }),
    version("v3", { served: false }),
  );
  return made;
}

const generated = once(async () => {
  const main = `
    import type { Warning } from "./out/_runtime/index.js";
    import { Endpoints } from "./out/v1/Endpoints.js";
    import { Pod } from "./out/v1/Pod.js";
    import { Widget } from "./out/example.com/v1/Widget.js";
    export { Endpoints, Pod, Widget };
    export const warningsOf = (value: unknown): Warning[] => {
      const warnings: Warning[] = [];
      Pod.validate(value, { onWarning: (warning) => warnings.push(warning), schemaOnly: false });
      return warnings;
    };`;
  const dir = project({ "k8s.json": kubernetes("v1.33.4"), "crd.json": widgetCrd(), "main.ts": main });
  const { stderr } = mustCodegen(dir, ["k8s.json", "crd.json", "--out", "out"]);
  mustCompile(dir);
  return { dir, stderr, ...(await load(dir, 'export * from "./main.js";')) };
});

function warningsIn(validate) {
  const warnings = [];
  causesOf(() => validate({ onWarning: (warning) => warnings.push(warning) }));
  return warnings;
}

test("the release is the one that Kubernetes' own document states, or that its address names", () => {
  const stated = (file, version, title) => newestKubernetes([{ value: kubernetes(version, title), origin: { file } }]);
  const github = (tag) =>
    `https://raw.githubusercontent.com/kubernetes/kubernetes/${tag}/api/openapi-spec/swagger.json`;
  assert.is(stated("a.json", "v1.29.4-eks-4f2d1c0").minor, 29);
  assert.is(stated("a.json", "1.31").minor, 31);
  assert.is(stated("k8s:v1.30.3+k3s1", "unversioned").minor, 30);
  for (const tag of ["v1.32.0", "release-1.32", "refs/tags/v1.32.0-rc.1"])
    assert.is(stated(github(tag), "unversioned").minor, 32, tag);
  assert.is(stated(github("master"), "unversioned").minor, undefined);
  assert.equal(stated("cluster:dev /openapi/v3/api/v1", "1.33"), { file: "cluster:dev", minor: 33 });
  assert.is(stated("a.json", "v1.2.0", "An extension server"), undefined);

  const graph = graphOf([kubernetes("v1.29.4"), kubernetes("1.31"), kubernetes("unversioned")]);
  assert.equal(releaseOf(undefined, graph), { minor: 31, from: "schema", file: "input.json" });
  assert.equal(releaseOf("1.30.3", graph), { minor: 30, from: "option" });
  const grown = kubernetes("unversioned");
  grown.definitions["io.k8s.api.core.v1.Newer"] = object({ name: string });
  assert.is(releaseOf(undefined, graphOf([kubernetes("v1.21.2"), grown])).from, "default");
  assert.is(releaseOf(undefined, graphOf([widgetCrd()])).minor, 34);
});

test("the verdicts follow that release, unless another is given", () => {
  const pod = podWith({ hostUsers: false, hostPID: true });
  assert.equal(runJudge([kubernetes("1.32")])(pod), []);
  assert.is(runJudge([kubernetes("1.33")])(pod).length, 1);
  assert.is(runJudge([kubernetes("1.32")], { kubernetesVersion: "1.33" })(pod).length, 1);
});

test("generating says which release it follows, and marks the kinds that this has deprecated", async () => {
  const { dir, stderr } = await generated();
  assert.match(stderr, "note: validate() follows Kubernetes 1.33, as k8s.json states");
  const endpoints = (out) => readFileSync(join(out, "out/v1/Endpoints.ts"), "utf8");
  assert.match(endpoints(dir), /@deprecated .*since Kubernetes 1\.33\. Use discovery\.k8s\.io\/v1 EndpointSlice/);

  const other = project({ "k8s.json": kubernetes("unversioned") });
  assert.match(
    mustCodegen(other, ["k8s.json", "--out", "out"]).stderr,
    /1\.34, the default\n.*k8s\.json states no release/,
  );
  assert.is(mustCodegen(other, ["k8s.json", "--out", "out", "--kubernetes-version", "1.32"]).stderr, "");
  assert.not.match(endpoints(other), "@deprecated");
});

test("a retired kind is deprecated first and removed later", () => {
  assert.equal(
    [20, 21, 25].map((minor) => retirementNotice("batch/v1beta1", "CronJob", minor)),
    [
      undefined,
      "batch/v1beta1 CronJob is deprecated since Kubernetes 1.21, and 1.25 removes it. Use batch/v1",
      "batch/v1beta1 CronJob was removed in Kubernetes 1.25. Use batch/v1",
    ],
  );
  assert.is(retirementNotice("constructor", "CronJob", 34), undefined);
});

test("onWarning gets the warnings of an object that passes, and only a deprecated version's of one that does not", async () => {
  const { Endpoints, Pod, warningsOf } = await generated();
  const containers = [{ name: "app", image: "app", resources: { limits: { memory: "512m" } } }];
  assert.equal(warningsOf(podWith({})), []);
  assert.equal(warningsOf(podWith({ containers }))[0], {
    field: "spec.containers[0].resources.limits[memory]",
    path: ["spec", "containers", 0, "resources", "limits", "memory"],
    reason: "DoubtfulValue",
    message: '512m is no whole number of bytes. "m" means thousandths: did you mean 512Mi?',
  });
  const owner = { apiVersion: "v1", kind: "Pod", name: "a", uid: "1" };
  assert.equal(fieldsAndReasons(warningsOf(podWith({}, { name: "a", ownerReferences: [owner, owner] }))), [
    "metadata.ownerReferences DoubtfulValue",
  ]);
  assert.equal(
    warningsIn((options) => Pod.validate(podWith({ containers }, { name: "A" }), options)),
    [],
  );
  assert.equal(fieldsAndReasons(warningsIn((options) => new Endpoints({}).validate(options))), [
    "apiVersion DeprecatedVersion",
  ]);
});

test("a custom resource is warned of for a deprecated version, and for a new finalizer without a domain", () => {
  const judge = runJudge([widgetCrd()]);
  const widget = (version, finalizers) => ({
    apiVersion: `example.com/${version}`,
    kind: "Widget",
    metadata: { name: "a", finalizers },
  });
  const messagesOf = (value) => warningsIn((options) => judge(value, options)).map(({ message }) => message);
  assert.equal(
    ["v1", "v1alpha1", "v1beta1", "v2"].flatMap((version) => messagesOf(widget(version))),
    [
      "example.com/v1alpha1 Widget is deprecated. Use example.com/v1. Its CRD says: move on",
      "example.com/v1beta1 Widget is deprecated. Use example.com/v1",
      "example.com/v2 Widget is deprecated",
    ],
  );
  const pathsOf = (old) =>
    warningsIn((options) => judge(widget("v1", ["orphan", "a.b/c", "a.b", "d"]), { ...options, old })).map(({ path }) =>
      path.at(-1),
    );
  assert.equal(pathsOf(undefined), [2, 3]);
  assert.equal(pathsOf(widget("v1", ["a.b"])), [3]);
});

test("schemaOnly checks types, required fields and bounds, and no name or rule", async () => {
  const { Pod, Widget } = await generated();
  const problemsOf = (model) => fieldsAndReasons(causesOf(() => model.validate({ schemaOnly: true })));
  for (const model of [
    new Pod({ spec: { containers: [{ name: "A b" }] } }),
    new Widget({ spec: { size: 7 } }),
    new Widget({ metadata: { name: "A b" } }),
  ]) {
    assert.equal(problemsOf(model), []);
    model.constructor.validate(model.toJSON(), { schemaOnly: true });
    assert.throws(() => model.validate());
  }
  assert.equal(problemsOf(new Pod({ spec: { containers: [{ image: 1 }] } })), [
    "spec.containers[0].image FieldValueTypeInvalid",
    "spec.containers[0].name FieldValueRequired",
  ]);
  assert.equal(problemsOf(new Widget({ spec: {}, status: { size: 10 } })), [
    "spec.size FieldValueRequired",
    "status.size FieldValueInvalid",
  ]);
  assert.equal(problemsOf(new Widget({ spec: { size: 1, colour: "red" } })), ["spec.colour UnknownField"]);
});

test("a plain schema is not run on Kubernetes' runtime", () => {
  const graph = graphOf([
    { openapi: "3.0.0", info: {}, paths: {}, components: { schemas: { Pet: object({ name: string }) } } },
  ]);
  assert.throws(() => judgeOf(graph, OPTIONS, () => {})([...graph.decls.keys()][0], {}), /no type of Kubernetes/);
});

test.run();

sharedSuite("warnings against the corpus", (suite) => {
  const swagger = shared("corpus", "kubernetes", "swagger-1.34.json");

  suite("each object that the server warned of gets a warning, and no other of the same recordings", () => {
    const judge = runJudge([readJson(swagger)]);
    const cases = ["warnings/warnings", "other-kinds/other-kinds"].flatMap((name) =>
      readJsonLines(shared("corpus", `${name}.jsonl`)),
    );
    const differing = cases.filter(
      ({ accepted, object: value, warnings = [] }) =>
        accepted && warningsIn((options) => judge(value, options)).length > 0 !== warnings.length > 0,
    );
    assert.equal(
      differing.map(({ id }) => id),
      [],
    );
  });
});
