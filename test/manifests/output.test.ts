import { deepStrictEqual } from "node:assert";
import { loadAll } from "js-yaml";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parseAllDocuments } from "yaml";
import { parseYaml } from "../../generator/reading/parsing/yaml.js";
import { JUJU } from "../cli/support.js";
import { READ, REFUSED } from "../reading/yaml-cases.js";
import { codegen, mustCodegen, project, readTree, tempDir, writeFiles } from "../support/project.js";
import { crd, string } from "../support/schemas.js";
import { bundle, COMPILERS, mustCompile } from "../support/typescript.js";
import { awkwardObjects, generated, loaded, WIDGET_CRD } from "./support.js";

const USE = `
  import { type AnyObject, kindOf, parseManifests, toYaml } from "./out/manifests.js";
  import { Widget } from "./out/example.com/v1/Widget.js";
  const objects = parseManifests("");
  export const sizes: (number | undefined)[] = objects.filter(Widget.is).map(({ spec }) => spec?.size);
  for (const object of objects) {
    kindOf(object)?.validate(object, { old: objects[0] });
    const Kind = kindOf(object);
    if (Kind) new Kind(object).validate();
    if (Kind?.is(object) && object.kind === "Backup") object.spec.volume satisfies string;
  }
  export const text: string = toYaml([new Widget(), ...objects]) + toYaml(new Widget());
  // @ts-expect-error: no such kind
  export const other: AnyObject = { apiVersion: "example.com/v1", kind: "Gadget" };
`;

test("the output compiles, and gives the kinds their types", () => {
  const dir = writeFiles(generated(), { "use.ts": USE });
  for (const compiler of COMPILERS) mustCompile(dir, { compiler });
});

test("it compiles as interfaces, without validation, and with kinds whose names clash", () => {
  const kinds = ["AnyObject", "AnyKind", "Parameters", "Model", "Manifest"].map((kind) => crd(kind, { a: string }));
  const input = { apiVersion: "v1", kind: "List", items: [...kinds, crd("Model", {}, { version: "v2" })] };
  const targets = [{ emit: "interfaces" }, { validate: false }, {}].map((target, index) => ({
    input: "crds.json",
    out: `out${index}`,
    manifests: true,
    ...target,
  }));
  const dir = project({
    "crds.json": input,
    "jukegen.config.json": { targets },
    "use.ts": `import { type AnyObject, toYaml } from "./out0/manifests.js";
      toYaml([{ apiVersion: "example.com/v2", kind: "Model" } satisfies AnyObject]);`,
  });
  mustCodegen(dir, []);
  mustCompile(dir);
});

test("only the flag brings the files, and the command says what to install", () => {
  const dir = writeFiles(tempDir(), { "widget.json": WIDGET_CRD, "juju.json": JUJU });
  assert.is(mustCodegen(dir, ["widget.json", "--out", "out"]).stderr, "");
  assert.not.match(Object.keys(readTree(`${dir}/out`)).join(), "manifests");
  assert.match(mustCodegen(dir, ["widget.json", "--out", "out", "--manifests"]).stderr, /npm install yaml\n/);
  assert.match(codegen(dir, ["juju.json", "--out", "juju", "--manifests"]).stderr, "no Kubernetes kind");
});

test("a program that imports only toYaml bundles no kind", () => {
  const bundleOf = (name) => bundle(generated(), `export { ${name} } from "./out/manifests.js";`, { minify: true });
  assert.not.match(bundleOf("toYaml"), /Widget|Backup|immutable|scheduled backup/);
  assert.match(bundleOf("kindOf"), /Widget/);
});

test("kindOf gives the class for an apiVersion and a kind", async () => {
  const { kindOf, Widget } = await loaded();
  assert.is(kindOf({ apiVersion: "example.com/v1", kind: "Widget" }), Widget);
  for (const value of [{ apiVersion: "example.com/v2", kind: "Widget" }, { kind: "constructor" }, null, "Widget"])
    assert.is(kindOf(value), undefined);
});

test("toYaml orders the keys, quotes what a reader would change, and writes blocks and no anchors", async () => {
  const { toYaml, Widget } = await loaded();
  const labels = { on: "NO", time: "1:30" };
  const model = new Widget({ spec: { labels, ports: new Set([{ port: 80 }]) }, metadata: { name: "a", labels } });
  const data = { make: "all:\n\techo on\n", args: "--port=80", cpu: "500m", at: new Date(0), none: undefined };
  assert.is(
    toYaml([model, { 1: 1e21, data, kind: "ConfigMap", apiVersion: "v1" }]),
    `apiVersion: example.com/v1
kind: Widget
metadata:
  name: a
  labels:
    "on": "NO"
    time: "1:30"
spec:
  labels:
    "on": "NO"
    time: "1:30"
  ports:
    - port: 80
---
apiVersion: v1
kind: ConfigMap
"1": 1.0e+21
data:
  make: |
    all:
    \techo on
  args: --port=80
  cpu: 500m
  at: "1970-01-01T00:00:00.000Z"
`,
  );
  assert.is(toYaml(model), toYaml([model]));
  assert.is(toYaml([]), "");
});

test("toYaml refuses what would not come back", async () => {
  const { toYaml, Widget } = await loaded();
  const [a, b] = ["a", "b"].map((name) => new Widget({ metadata: { name } }));
  for (const members of [{ a, b }, { all: [a, b] }]) assert.throws(() => toYaml(members), /toYaml\(\[a, b\]\)/);
  assert.is(toYaml({ replicas: 2 }), "replicas: 2\n");
  const cycle = {};
  cycle.self = cycle;
  for (const v of [NaN, Infinity, 1n, new Map([["a", 1]]), "\ud800", cycle])
    assert.throws(
      () => toYaml([{ v }]),
      (error) => error instanceof TypeError,
    );
  assert.throws(() => toYaml([[{}]]), /a list of objects/);
});

test("whatever toYaml writes, readers of YAML 1.1 and 1.2 read back", async () => {
  const { parseManifests, toYaml } = await loaded();
  const byVersion = (version) => (text) => parseAllDocuments(text, { version }).map((document) => document.toJS());
  const readers = [parseManifests, (text) => parseYaml(text, "text"), loadAll, byVersion("1.1"), byVersion("1.2")];
  const objects = awkwardObjects(1000);
  const text = toYaml(objects);
  for (const read of readers) {
    const again = read(text);
    for (const [index, object] of objects.entries()) deepStrictEqual(again[index], object);
  }
});

test("parseManifests reads scalars, keys and merges as kubectl does", async () => {
  const { parseManifests } = await loaded();
  for (const [yaml, value] of READ) deepStrictEqual(parseManifests(`v: ${yaml}\n`), [{ v: value }], yaml);
  for (const yaml of REFUSED) assert.throws(() => parseManifests(`v: ${yaml}\n`), /at line \d+, column \d+/, yaml);
});

test("parseManifests takes streams of YAML and JSON, and unwraps Lists", async () => {
  const { parseManifests } = await loaded();
  const [a, b] = ["a", '}"{'].map((name) => ({ apiVersion: "v1", kind: "Pod", metadata: { name } }));
  const [jsonA, jsonB] = [a, b].map((object) => JSON.stringify(object, null, "\t"));
  const list = (items, kind = "List") => JSON.stringify({ apiVersion: "v1", kind, items });
  for (const text of [
    `\uFEFF${jsonA}${jsonB}\n`,
    `${JSON.stringify(a)}\n---\n${JSON.stringify(b)}`,
    `# none\r\n---\r\n---\r\n${list([a])}\r\n...\r\n---\r\n${list(null)}\r\n---\r\n${list([b])}`,
    list([a, JSON.parse(list([b]))]),
    list([{ metadata: a.metadata }, b], "PodList"),
  ])
    assert.equal(parseManifests(text), [a, b], text);
  assert.equal(parseManifests("kind: AccessList\nspec: {}"), [{ kind: "AccessList", spec: {} }]);
  assert.equal(parseManifests(""), []);
  assert.equal(parseManifests('kind: "Pod"# no space'), [{ kind: "Pod" }]);
  assert.throws(() => parseManifests("a: 1\n---\ntext"), /Document 2 is not an object/);
  assert.throws(() => parseManifests(`${jsonA}\n{"kind":`), /Invalid YAML/);
});

test("a syntax error of parseManifests quotes nothing of the text", async () => {
  const { parseManifests } = await loaded();
  for (const text of ["a: |HUNTER2", 'a: "x\\UHUNTER2x"'])
    assert.throws(
      () => parseManifests(text),
      ({ message }) => /line 1/.test(message) && !message.includes("HUNTER"),
    );
});

test("an alias is a copy, and aliases cannot expand without end", async () => {
  const { parseManifests } = await loaded();
  const [{ a, b }] = parseManifests("a: &x {k: 1}\nb: *x");
  assert.is.not(a, b);
  const levels = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`);
  assert.throws(() => parseManifests(["k0: &k0 x", ...levels].join("\n")), /aliases expand past/);
});

test.run();
