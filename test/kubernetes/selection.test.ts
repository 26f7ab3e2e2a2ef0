import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { codegen, generateTargets, project, readTree } from "../support/project.js";
import { array, crd, object, ref, string, swagger } from "../support/schemas.js";
import { mustCompile } from "../support/typescript.js";

const kind = (group, name, properties) =>
  object(properties, { "x-kubernetes-group-version-kind": [{ group, version: "v1", kind: name }] });
const files = {
  "in/k8s.json": swagger({
    "io.k8s.api.apps.v1.Deployment": kind("apps", "Deployment", { spec: ref("io.k8s.api.core.v1.PodSpec") }),
    "io.k8s.api.apps.v1.DeploymentList": kind("apps", "DeploymentList", {
      items: array(ref("io.k8s.api.apps.v1.Deployment")),
    }),
    "io.k8s.api.core.v1.PodSpec": object({ image: string }),
    "io.k8s.api.core.v1.Secret": kind("", "Secret", {}),
    "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta": object({ name: string }),
  }),
  "in/crds.json": [crd("Widget", {}), crd("Widget", {}, { version: "v2" })],
  "in/juju.json": ["Client", "Cloud"].map((Name) => ({ Name, Version: 1, Schema: { type: "object" } })),
};

test("include and exclude leave what they name, and what that refers to", () => {
  // The input's ObjectMeta is partial, and a CRD gets the whole one.
  const meta = ["FieldsV1", "ManagedFieldsEntry", "ObjectMeta", "OwnerReference", "Time"].map(
    (name) => `meta/v1/${name}`,
  );
  const widgets = ["example.com/v1/Widget", "example.com/v2/Widget", ...meta];
  const table = [
    [{ include: ["apps/v1/Deployment"] }, ["apps/v1/Deployment", "v1/PodSpec"]],
    [{ include: ["apps"] }, ["apps/v1/Deployment", "apps/v1/DeploymentList", "v1/PodSpec"]],
    [{ include: ["v1/*"] }, ["v1/Secret"]],
    [{ include: ["PodSpec"] }, ["v1/PodSpec"]],
    [{ include: ["*.com/*/Widget"] }, widgets],
    [{ include: ["Widget"], exclude: ["*/v2"] }, ["example.com/v1/Widget", ...meta]],
    [{ include: ["Clo*"] }, ["facades/cloud/CloudV1"]],
    [{ exclude: ["Deployment", "Cl*"] }, [...widgets, "v1/Secret"]],
  ];
  const dir = generateTargets(
    table.map(([settings], index) => ({ input: ["in"], out: `out/${index}`, ...settings })),
    files,
  );
  for (const [index, [settings, expected]] of table.entries()) {
    const modules = Object.keys(readTree(join(dir, `out/${index}`))).filter((path) =>
      /^[^_].*\/[A-Z]\w+\.ts$/.test(path),
    );
    assert.equal(
      modules,
      expected.map((path) => `${path}.ts`),
      JSON.stringify(settings),
    );
  }
  mustCompile(dir);
});

test("a glob that matches nothing is an error in include and a warning in exclude", () => {
  const run = (settings) =>
    codegen(
      project({ ...files, "jukegen.config.json": { targets: [{ input: ["in"], out: "out", ...settings }] } }),
      [],
    );
  const [included, excluded, emptied] = [
    run({ include: ["Widgit"] }),
    run({ exclude: ["Widgit"] }),
    run({ exclude: ["**"] }),
  ];
  assert.equal([included.status, excluded.status, emptied.status], [1, 0, 1]);
  assert.match(included.stderr, 'include "Widgit" matches nothing');
  assert.match(included.stderr, 'The nearest name is "Widget"');
  assert.match(excluded.stderr, 'exclude "Widgit" matches nothing');
});

test("the configs in the CRD how-to run", () => {
  for (const config of codeBlocks("docs/crds.md", "json")) {
    const crds = ["v1", "v1alpha1"].map((version) => crd("Widget", {}, { group: "shop.example.com", version }));
    const dir = generateTargets(JSON.parse(config).targets, { "crds/all.json": crds });
    const tree = readTree(join(dir, "src/k8s"));
    assert.ok("shop.example.com/v1/Widget.ts" in tree);
    assert.not("shop.example.com/v1alpha1/Widget.ts" in tree);
  }
});

test.run();
