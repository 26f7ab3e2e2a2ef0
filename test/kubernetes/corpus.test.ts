import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { assertLiterals } from "../support/literals.js";
import { once } from "../support/once.js";
import { generateTargets, readTree } from "../support/project.js";
import { readJson, readJsonLines, shared, sharedSuite } from "../support/shared.js";
import { bundle, load, mustCompile } from "../support/typescript.js";

const corpus = (...parts) => shared("corpus", ...parts);
const bothModes = (name, input) => ["models", "interfaces"].map((emit) => ({ input, out: `${emit}/${name}`, emit }));

/** The server drops a null from an object unless its field is nullable. */
const withoutNulls = (value) => JSON.parse(JSON.stringify(value), (_key, member) => member ?? undefined);

sharedSuite("Kubernetes' own schemas", (test) => {
  const generated = once(() =>
    generateTargets([
      ...readdirSync(corpus("kubernetes")).flatMap((name) =>
        bothModes(name.replace(".json", ""), [corpus("kubernetes", name)]),
      ),
      { input: [corpus("kubernetes", "swagger-1.9.json")], out: "iterable", emit: "interfaces", arrays: "iterable" },
    ]),
  );

  test("every release compiles in both modes", () => mustCompile(generated()));

  test("the oldest and the newest compile on TypeScript 5.8, as for a bundler", () => {
    const include = ["models/swagger-1.36", "interfaces/swagger-1.36", "iterable"];
    mustCompile(generated(), {
      compiler: "typescript-5.8",
      include,
      compilerOptions: { module: "esnext", moduleResolution: "bundler" },
    });
  });

  test("interfaces hold no runtime code", () => {
    const modules = Object.keys(readTree(join(generated(), "iterable"))).filter((path) => path.endsWith(".ts"));
    const source = modules.map((path) => `export * from "./iterable/${path}";`).join("\n");
    assert.ok(modules.includes("core/v1.ts") && modules.includes("util/intstr.ts"));
    assert.is(bundle(generated(), source, { minify: true }), "");
  });

  test("every description of a release is in its output, whole", () => {
    const words = (text) => text.replace(/\s+/g, " ").trim();
    const printed = words(
      Object.values(readTree(join(generated(), "interfaces/swagger-1.36")))
        .join("")
        .replace(/^ *\*(?!\/)/gm, "")
        .replaceAll("*\\/", "*/"),
    );
    const definitions = Object.values(readJson(corpus("kubernetes", "swagger-1.36.json")).definitions);
    const descriptions = new Set(
      definitions
        .flatMap((schema) => [schema, ...Object.values(schema.properties ?? {})])
        .map(({ description }) => description ?? ""),
    );
    assert.ok(descriptions.size > 2000);
    assert.equal(
      [...descriptions].filter((text) => !printed.includes(words(text))),
      [],
    );
  });

  test("an old alias is one more name of its target, and an unmarked kind is still a kind", async () => {
    const { pod, crd } = await load(
      generated(),
      `export * as pod from "./models/swagger-1.9/v1/Pod.js";
       export * as crd from "./models/swagger-1.9/apiextensions.k8s.io/v1beta1/CustomResourceDefinition.js";`,
    );
    assert.is(pod.IoK8sKubernetesPkgApiV1Pod, pod.Pod);
    assert.is(pod.IoK8sApiCoreV1Pod, pod.Pod);
    assert.is(crd.CustomResourceDefinition.apiVersion, "apiextensions.k8s.io/v1beta1");
  });

  test("a built-in kind has its plural and scope", async () => {
    const { Endpoints, Namespace, Node } = await load(generated(), `export * from "./models/v3-1.34/v1/index.js";`);
    assert.equal(
      [Endpoints, Namespace, Node].map(({ plural, scope }) => `${plural} ${scope}`),
      ["endpoints Namespaced", "namespaces Cluster", "nodes Cluster"],
    );
  });

  test("types with their own encoding take what is on the wire, and accepted manifests fit", () => {
    const at = (release, module, type) => (fits) => (value) => ({
      label: type,
      module: `interfaces/${release}/${module}`,
      type,
      value,
      fits,
    });
    const probe = (place, good, bad) => [...good.map(place(true)), ...bad.map(place(false))];
    const special = ["swagger-1.9", "swagger-1.21", "v3-1.34"].flatMap((release) => {
      const extensions = `apiextensions.k8s.io/${release === "swagger-1.9" ? "v1beta1" : "v1"}`;
      return [
        ...probe(at(release, "api/resource", "Quantity"), ["1Gi", 0.5], [true]),
        ...probe(at(release, "util/intstr", "IntOrString"), ["http", 80], [{}]),
        ...probe(at(release, "meta/v1", "MicroTime"), ["2030-01-02T03:04:05.000000Z"], [1]),
        ...probe(at(release, "runtime", "RawExtension"), [{ any: [1] }], ["text"]),
        ...probe(
          at(release, extensions, "JSONSchemaProps"),
          [{ default: [1], items: [{}], additionalProperties: true, dependencies: { a: ["b"] } }],
          [{ items: true }],
        ),
      ];
    });
    const manifests = readJsonLines(corpus("verdicts", "builtin.jsonl"))
      // Go reads a null list item as a zero value. Nobody means to write one, so the types rule it out.
      .filter(({ accepted, violation, mutation }) => accepted && !violation && mutation !== "null-item")
      .map(({ id, object }) => ({
        label: id,
        module: `models/v3-1.34/${object.apiVersion}/${object.kind}`,
        type: `I${object.kind}`,
        value: withoutNulls(object),
        fits: true,
      }));
    assertLiterals(generated(), [...special, ...manifests], { include: ["*.ts"] });
  });
});

sharedSuite("real CRDs", (test) => {
  test("each project compiles alone, and the manifests that the server accepted fit their types", () => {
    const projects = readdirSync(corpus("crds"));
    const dir = generateTargets(projects.flatMap((name) => bothModes(name, [corpus("crds", name)])));
    const probes = projects
      .filter((name) => name !== "probes")
      .flatMap((name) => readJsonLines(corpus("verdicts", `${name}.jsonl`)).map((verdict) => ({ name, ...verdict })))
      .filter(({ mutation, accepted }) => mutation === "example" && accepted)
      .flatMap(({ name, id, object }) =>
        [
          { module: `models/${name}/${object.apiVersion}/${object.kind}`, type: `I${object.kind}` },
          { module: `interfaces/${name}/${object.apiVersion}`, type: object.kind },
        ].map((place) => ({ ...place, label: id, value: withoutNulls(object), fits: true })),
      );
    assertLiterals(dir, probes);
  });

  test("the projects compile together with Kubernetes, on TypeScript 5.8", () => {
    const current = readdirSync(corpus("crds")).filter((name) => !name.endsWith("v1beta1"));
    const input = [...current.map((name) => corpus("crds", name)), corpus("kubernetes", "swagger-1.34.json")];
    const dir = generateTargets([{ input, out: "all" }]);
    assert.match(
      readTree(join(dir, "all/meta"))["v1/ObjectMeta.ts"],
      "metadata that all persisted resources must have",
    );
    mustCompile(dir, { compiler: "typescript-5.8" });
  });
});
