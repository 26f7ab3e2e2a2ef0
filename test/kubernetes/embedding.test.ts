import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { generateTargets, readTree, writeFiles } from "../support/project.js";
import { array, crd, integer, object, string } from "../support/schemas.js";
import { shared, sharedSuite } from "../support/shared.js";
import { COMPILERS, load, mustCompile, typeErrors } from "../support/typescript.js";

const free = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
const tolerations = array(object({ key: string, within: object({ seconds: integer }) }));
const spec = object({
  tolerations,
  claim: object({ metadata: { type: "object" }, empty: { type: "object" } }),
  values: free,
  resources: array({ ...free, "x-kubernetes-embedded-resource": true }),
  partly: { ...free, properties: { size: integer } },
  labels: { type: "object", additionalProperties: string },
});
const small = once(() =>
  generateTargets(
    ["models", "interfaces"].map((emit) => ({ input: ["crds.json"], out: emit, emit })),
    {
      "crds.json": [
        crd("Widget", { spec }),
        crd("Gadget", { spec: object({ tolerations }) }),
        crd("Alien", { tolerations }, { group: "other.example.com" }),
      ],
    },
  ),
);

test("a free-form field takes a model, and reads as it did", async () => {
  const dir = writeFiles(small(), {
    "use.ts": `
      import { Gadget, Widget, WidgetSpec, type IGadget, type IWidget } from "./models/example.com/v1/index.js";
      const gadget = new Gadget({ metadata: { name: "a" } });
      const plain: IGadget = gadget.toJSON();
      export const widget = new Widget({ metadata: { name: "a" }, spec: { values: gadget, resources: [gadget, plain] } });
      export const read: unknown = widget.spec?.values?.["kind"];
      export const again = (data: IWidget) => [new Widget(data), new WidgetSpec({ values: { any: 1 }, partly: { size: 1, more: 2 } })];
      // @ts-expect-error: a list is no object
      new WidgetSpec({ values: [gadget] });
      // @ts-expect-error: nor is text
      new WidgetSpec({ values: "a" });
      // @ts-expect-error: a declared field keeps its type
      new WidgetSpec({ partly: { size: "1" } });
      // @ts-expect-error: an embedded resource has a kind
      new WidgetSpec({ resources: [{}] });
      // @ts-expect-error: a map of text is not free-form
      new WidgetSpec({ labels: gadget });
      // @ts-expect-error: a misspelt field
      new Widget({ spec: { tolerations: [{ kye: "a" }] } });
      // @ts-expect-error: only metadata is wider than its schema
      new WidgetSpec({ claim: { empty: { name: "a" } } });
      export const labelled = new WidgetSpec({ claim: { metadata: { labels: { a: "b" } } } });`,
  });
  for (const compiler of COMPILERS) mustCompile(dir, { compiler, include: ["use.ts"] });
  const { widget, labelled } = await load(dir, `export * from "./use.js";`);
  widget.validate();
  assert.equal(widget.toJSON().spec.values, { apiVersion: "example.com/v1", kind: "Gadget", metadata: { name: "a" } });
  assert.throws(() => labelled.validate(), /claim\.metadata\.labels/);
});

test("a list of classes can validate", async () => {
  const dir = writeFiles(small(), {
    "each.ts": `
      import { Gadget, Widget } from "./models/example.com/v1/index.js";
      export const passed: string[] = [];
      for (const kind of [Gadget, Widget]) {
        kind.validate({ apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name: "a" } });
        passed.push(kind.kind);
      }`,
  });
  for (const compiler of COMPILERS) mustCompile(dir, { compiler, include: ["each.ts"] });
  assert.equal((await load(dir, `export * from "./each.js";`)).passed, ["Gadget", "Widget"]);
});

test("an error names the kind's own path, though its twin has the body", () => {
  const dir = writeFiles(small(), {
    "wrong.ts": `
      import type { IWidget } from "./models/example.com/v1/Widget.js";
      import type { Widget } from "./interfaces/example.com/v1.js";
      export const a = (widget: IWidget) => widget.spec?.tolerations?.[0]?.within?.typo;
      export const b = (widget: Widget) => widget.spec?.tolerations?.[0]?.typo;`,
  });
  assert.equal(
    typeErrors(dir, { include: ["wrong.ts"] }).map((error) => /on type '(\w+)'/.exec(error)?.[1]),
    ["IWidgetSpecTolerationsWithin", "WidgetSpecTolerations"],
  );
  assert.not.match(readTree(join(dir, "models"))["example.com/v1/Widget.ts"], "seconds");
});

test.run();

/** Core types, and the members by which a CRD's copy of one is known. */
const CORE = {
  "v1/Container": ["image", "livenessProbe", "volumeMounts"],
  "v1/Volume": ["emptyDir", "hostPath", "name"],
  "v1/Affinity": ["nodeAffinity", "podAffinity"],
  "v1/PodSpec": ["containers", "restartPolicy"],
  "v1/Toleration": ["tolerationSeconds"],
  "v1/PersistentVolumeClaimSpec": ["accessModes", "storageClassName", "volumeMode"],
  "meta/v1/LabelSelector": ["matchExpressions", "matchLabels"],
};

sharedSuite("real CRDs beside Kubernetes", (test) => {
  const generated = once(() => {
    const projects = readdirSync(shared("corpus", "crds")).filter((name) => !name.endsWith("v1beta1"));
    const input = [
      ...projects.map((name) => shared("corpus", "crds", name)),
      shared("corpus", "kubernetes", "swagger-1.34.json"),
    ];
    const dir = generateTargets([{ input, out: "out" }]);
    const files = Object.entries(readTree(join(dir, "out")));
    const custom = files.filter(
      ([path, text]) =>
        path.split("/").length === 3 && / class /.test(text) && !/ as IoK8s/.test(text) && !path.startsWith("_"),
    );
    return { dir, files, custom, groups: new Set(custom.map(([path]) => path.split("/")[0])) };
  });

  test("no module imports from another CRD's group, or on a long line", () => {
    const { files, groups } = generated();
    assert.ok(groups.has("keda.sh") && !groups.has("meta"));
    const groupOf = (path) => path.replace(/^_schemas\//, "").split("/")[0];
    const faults = files.flatMap(([path, text]) =>
      [...text.matchAll(/^(?:import|export|\}) .*from "(\..*)";$/gm)].flatMap(([line, name]) => {
        const group = groupOf(posix.join(posix.dirname(path), name));
        const isLong = line.length > 120 && line.includes("{");
        return isLong || (groups.has(group) && group !== groupOf(path)) ? `${path}: ${line}` : [];
      }),
    );
    assert.equal(faults.slice(0, 5), []);
  });

  test("a core value fits every copy of its type", () => {
    const { dir, custom } = generated();
    const interfaces = custom.flatMap(([path, text]) =>
      [...text.matchAll(/^export interface (\w+) \{\n(.*?)^\}/gms)].map(([, name, body]) => ({
        type: `import("./out/${path.replace(/ts$/, "js")}").${name}`,
        body,
      })),
    );
    const fits = Object.entries(CORE).flatMap(([module, members]) => {
      const copies = interfaces.filter(({ body }) =>
        members.every((key) => new RegExp(`^  ${key}\\??:`, "m").test(body)),
      );
      assert.ok(copies.length > 0, module);
      return copies.map(
        ({ type }) => `(value: import("./out/${module}.js").I${posix.basename(module)}): ${type} => value,`,
      );
    });
    writeFiles(dir, {
      "fits.ts": `
        import { Certificate } from "./out/cert-manager.io/v1/Certificate.js";
        import { GatewayStatus } from "./out/gateway.networking.k8s.io/v1/Gateway.js";
        import type { ICondition } from "./out/meta/v1/Condition.js";
        import { Prometheus } from "./out/monitoring.coreos.com/v1/Prometheus.js";
        import { DeploymentRuntimeConfig } from "./out/pkg.crossplane.io/v1beta1/DeploymentRuntimeConfig.js";
        import { Pooler } from "./out/postgresql.cnpg.io/v1/Pooler.js";
        import type { IDeploymentSpec } from "./out/apps/v1/DeploymentSpec.js";
        import type { IPodTemplateSpec, IVolume } from "./out/v1/index.js";
        export const fits = [
          ${fits.join("\n")}
          (volumes: IVolume[]) => new Prometheus({ spec: { volumes } }),
          (template: IPodTemplateSpec) => new Pooler({ metadata: {}, spec: { cluster: { name: "a" }, pgbouncer: {}, template } }),
          (spec: IDeploymentSpec) => new DeploymentRuntimeConfig({ spec: { deploymentTemplate: { spec } } }),
          (conditions: ICondition[]) => [new Certificate({ status: { conditions } }), new GatewayStatus({ conditions })],
        ];`,
    });
    mustCompile(dir, { include: ["fits.ts"] });
  });
});
