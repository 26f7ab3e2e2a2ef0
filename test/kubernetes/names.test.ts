import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { describeModule } from "../support/declarations.js";
import { assertLiterals } from "../support/literals.js";
import { mustCodegen, project, readTree, writeFiles } from "../support/project.js";
import { array, crd, integer, object, ref, string, swagger } from "../support/schemas.js";
import { load, mustCompile } from "../support/typescript.js";

const V1 = "example.com/v1";

/** Generates both modes from one file for each document, in the order given. */
function generate(...documents) {
  const files = Object.fromEntries(documents.map((document, index) => [`${index}.json`, document]));
  const targets = ["models", "interfaces"].map((emit) => ({ input: Object.keys(files), out: emit, emit }));
  const dir = project({ ...files, "jukegen.config.json": { targets } });
  return {
    dir,
    ...mustCodegen(dir, []),
    tree: { ...readTree(join(dir, "models")), ...readTree(join(dir, "interfaces")) },
  };
}

const exportsOf = (text) => Object.keys(describeModule(text).exports).sort();
const secret = object({ name: string, key: string }, { required: ["name"] });
const widget = (more = {}) =>
  crd("Widget", {
    spec: object({
      tls: object({ secret }),
      "log-files": array(object({ path: string })),
      byZone: { type: "object", additionalProperties: object({ size: integer }) },
      ...more,
    }),
  });

test("nested objects are named by their keys, and lists and maps add nothing", () => {
  const { tree, stderr } = generate(widget());
  const nested = ["WidgetSpecByZone", "WidgetSpecLogFiles", "WidgetSpecTls", "WidgetSpecTlsSecret"];
  const all = ["Widget", "WidgetSpec", ...nested];
  assert.equal(exportsOf(tree[`${V1}/Widget.ts`]), [...all.map((name) => `I${name}`), "Widget", "WidgetSpec"]);
  assert.equal(exportsOf(tree[`${V1}.ts`]), all);
  assert.not.match(stderr, "warning");
});

test("the order of the inputs changes no byte", () => {
  const documents = [widget(), crd("Anvil", { spec: object({ secret }) }), crd("DNSZone", {}), crd("DnsZone", {})];
  assert.equal(generate(...documents.toReversed()).tree, generate(...documents).tree);
});

test("a new field and a new CRD leave every export with its meaning", () => {
  const before = generate(widget());
  // Both bring a twin of `secret` that takes over its body.
  const after = generate(crd("Anvil", { spec: object({ secret }) }), widget({ auth: secret }));
  const checks = [`models/${V1}/Widget`, `interfaces/${V1}`].flatMap((module, index) =>
    exportsOf(before.tree[`${module.replace(/^\w+\//, "")}.ts`]).flatMap((name) => {
      const [old, now] = ["before/", ""].map((root) => `import("./${root}${module}.js").${name}`);
      const fits = `export const keeps${index}${name} = (value: ${old}): ${now} => value;`;
      // The spec has gained a field, so only what lies inside it must have the very same keys.
      return /Spec./.test(name)
        ? [fits, `export const same${index}${name} = (key: keyof ${now}): keyof ${old} => key;`]
        : fits;
    }),
  );
  for (const mode of ["models", "interfaces"])
    writeFiles(join(after.dir, "before", mode), readTree(join(before.dir, mode)));
  assert.is(checks.length, 22);
  mustCompile(writeFiles(after.dir, { "checks.ts": checks.join("\n") }));
});

test("exact twins are printed once, and a twin with other docs is not one", () => {
  const marked = (description) => object({ token: { ...string, description } });
  const { tree, dir } = generate(
    crd("Anvil", { spec: object({ a: marked("Shared."), b: { ...marked("Shared."), description: "About b." } }) }),
    crd("Widget", { spec: object({ c: marked("Shared."), d: marked("Its own.") }) }),
  );
  const models = tree[`${V1}/Anvil.ts`] + tree[`${V1}/Widget.ts`];
  for (const text of [models, tree[`${V1}.ts`]]) {
    assert.is(text.split("Shared.").length - 1, 1);
    assert.is(text.split("Its own.").length - 1, 1);
  }
  assert.is(describeModule(tree[`${V1}/Anvil.ts`]).exports.IAnvilSpecB.doc, "About b.");
  const place = { label: "alias", module: `models/${V1}/Widget`, type: "IWidgetSpecC" };
  assertLiterals(dir, [
    { ...place, value: { token: "a" }, fits: true },
    { ...place, value: { token: 1 }, fits: false },
  ]);
});

test("two paths that spell one name both take their exact spelling, with a warning", () => {
  const spec = object({
    logFile: object({ path: object({ dir: string }) }),
    log: object({ filePath: object({ depth: integer }) }),
  });
  const { tree, stderr } = generate(crd("Widget", { spec }));
  const { exports } = describeModule(tree[`${V1}/Widget.ts`]);
  assert.equal(Object.keys(exports.IWidget_spec_logFile_path.members), ["dir"]);
  assert.equal(Object.keys(exports.IWidget_spec_log_filePath.members), ["depth"]);
  assert.not("IWidgetSpecLogFilePath" in exports);
  assert.match(stderr, /warning.*Widget\.spec\.log\.filePath and Widget\.spec\.logFile\.path/s);
});

test("kinds that clash with each other's exports keep their modules, and all are in the index", async () => {
  const kinds = ["Widget", "WidgetSpec", "IWidget", "DNSZone", "DnsZone", "Index", "my-kind", "MyKind", "Con"];
  const { dir, tree, stderr } = generate(...kinds.map((kind) => crd(kind, { spec: object({ [kind]: string }) })));
  mustCompile(dir);
  assert.equal(exportsOf(tree[`${V1}/Widget.ts`]), ["IWidget", "IWidgetSpec", "Widget", "WidgetSpec"]);

  const files = readdirSync(join(dir, "models", V1));
  assert.is(new Set(files.map((file) => file.toLowerCase())).size, kinds.length + 1);
  for (const file of ["DNSZone.ts", "DnsZone_07f13971.ts", "Index_d213ecfd.ts", "Con_.ts"])
    assert.ok(files.includes(file), file);
  assert.match(stderr, /DnsZone would be the same path/);

  const index = await load(dir, `export * from "./models/${V1}/index.js";`);
  assert.equal(
    Object.values(index)
      .flatMap((model) => model.kind ?? [])
      .sort(),
    kinds.toSorted(),
  );
  assert.is(index.WidgetSpec.kind, "WidgetSpec");
  assert.is(index.Index.kind, "Index");
});

test("any group or version stays a folder of its own inside the output", () => {
  const groups = [
    "../up",
    "/root",
    "_runtime",
    "facades",
    "client.ts",
    "a\\b",
    "Example.com",
    "example.com",
    ".git",
    "nul",
  ];
  const { dir } = generate(...groups.map((group) => crd("Widget", {}, { group, version: ".." })));
  const modules = Object.keys(readTree(join(dir, "models"))).filter((path) => /^[^/]+\/[^/]+\/Widget\.ts$/.test(path));
  assert.is(new Set(modules.map((path) => path.toLowerCase())).size, groups.length);
  assert.equal(
    modules.filter((path) => /^(_runtime|facades|client\.ts|\.git|nul)\//.test(path)),
    [],
  );
  mustCompile(dir);
});

test("an OpenAPI package goes to the group of its kinds, or to its own name", () => {
  const gvk = { "x-kubernetes-group-version-kind": [{ group: "shop.example.com", version: "v2", kind: "Cart" }] };
  const { tree, dir } = generate(
    swagger({
      "com.example.shop.api.v2.Cart": object({ line: ref("com.example.shop.api.v2.Line") }, gvk),
      "com.example.shop.api.v2.Line": object({ price: ref("com.github.acme.money.Price"), other: ref("Line") }),
      "com.github.acme.money.Price": object({ cents: integer }),
      "io.k8s.api.rbac.v1.Subject": object({ name: string }),
      Line: array(object({ text: string })),
    }),
  );
  const paths = [
    "shop.example.com/v2/Line.ts",
    "github.com/acme/money/Price.ts",
    "rbac.authorization.k8s.io/v1/Subject.ts",
    "definitions/Line.ts",
    "github.com/acme/money.ts",
  ];
  assert.equal(
    paths.filter((path) => !(path in tree)),
    [],
  );
  assert.equal(exportsOf(tree["definitions/Line.ts"]), ["ILine", "ILineItem", "Line"]);
  mustCompile(dir);
});

test.run();
