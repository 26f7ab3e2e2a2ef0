import { test } from "uvu";
import * as assert from "uvu/assert";
import { validateJson } from "../manifests/support.js";
import { codeBlocks } from "../support/docs.js";
import { codegen, project, readTree, writeFiles } from "../support/project.js";
import { array, crd, integer, object, string } from "../support/schemas.js";

const argsIn = (block) => /npx codegen (.*)/.exec(block)[1].split(" ");
const MISTYPED = object({ mode: string }, { "x-kubernetes-validations": [{ rule: "has(self.mdoe)" }] });

test("the page's CRD has the problems that it shows, until it is mended as it says", () => {
  const [[yaml], [command], [output]] = ["yaml", "sh", "text"].map((tag) => codeBlocks("docs/checking-crds.md", tag));
  const dir = project({ "crds/pool.yaml": yaml });
  const { status, stdout } = codegen(dir, argsIn(command));
  assert.is(status, 1);
  assert.equal(
    stdout
      .split("\n")
      .slice(0, 2)
      .map((line) => line.replace(/ CustomResource.*(": |Forbidden: )/, " … ")),
    output.trim().split("\n"),
  );
  const mended = yaml
    .replace("mdoe", "mode")
    .replace(/( +)items: { type: string/, "$1maxItems: 100\n$&, maxLength: 253");
  writeFiles(dir, { "crds/pool.yaml": mended });
  assert.is(codegen(dir, argsIn(command)).status, 0);
});

test("the operator's page checks its CRD", () => {
  const [[yaml], [commands]] = ["yaml", "sh"].map((tag) => codeBlocks("docs/operator.md", tag));
  const statusOf = (text) => codegen(project({ "crds/website.yaml": text }), argsIn(commands)).status;
  assert.equal([statusOf(yaml), statusOf(yaml.replace("default: 1", "default: -1"))], [0, 1]);
});

test("the usual mistakes of a CRD are problems, with the server's field and reason", () => {
  const dir = project({
    "1.json": crd("Untyped", { spec: { description: "No type." } }),
    "2.json": crd("Itemless", { spec: { type: "array" } }),
    "3.json": crd("Misdefault", { spec: { ...integer, default: "many" } }),
    "4.json": crd("Unstored", { spec: object({}) }, { storage: false }),
  });
  const { status, problems } = validateJson(dir, ["1.json", "2.json", "3.json", "4.json"]);
  assert.is(status, 1);
  assert.equal(
    problems.map(({ name, field, reason }) => `${name} ${field} ${reason}`),
    [
      "untypeds.example.com spec.validation.openAPIV3Schema.properties[spec].type FieldValueRequired",
      "itemlesss.example.com spec.validation.openAPIV3Schema.properties[spec].items FieldValueRequired",
      "misdefaults.example.com spec.validation.openAPIV3Schema.properties[spec].default FieldValueTypeInvalid",
      "unstoreds.example.com spec.versions FieldValueInvalid",
    ],
  );
});

test("with --old, the scope and a stored version must stay", () => {
  const next = crd("Widget", {}, { version: "v2" });
  next.spec.scope = "Cluster";
  const dir = project({ "old.json": crd("Widget", {}), "new.json": next });
  const { problems } = validateJson(dir, ["new.json", "--old", "old.json"]);
  assert.equal(problems.map(({ field }) => field).sort(), ["spec.scope", "status.storedVersions[0]"]);
});

test("generating warns once of each mistake in a CRD that is written by hand and was asked for", () => {
  const misspelt = array({ ...string, "x-kubernetes-validation": [], "x-order": 1 });
  const dir = project({
    "crds/widget.json": crd("Widget", { spec: MISTYPED, list: misspelt }),
    "crds/unparsed.json": crd("Unparsed", { spec: { ...string, "x-kubernetes-validations": [{ rule: "self = 1" }] } }),
    "crds/excluded.json": crd("Excluded", { spec: MISTYPED }),
    "crds/installed.json": { ...crd("Installed", { spec: MISTYPED }), status: { storedVersions: ["v1"] } },
    "crds/old.json": { ...crd("Old", { spec: MISTYPED }), apiVersion: "apiextensions.k8s.io/v1beta1" },
  });
  const { status, stderr } = codegen(dir, ["crds", "--out", "out", "--exclude", "Excluded"]);
  assert.is(status, 0);
  assert.ok("example.com/v1/Widget.ts" in readTree(`${dir}/out`));
  const warnings = stderr.match(/^warning: .*/gm).sort();
  assert.is(warnings.length, 3, stderr);
  assert.match(warnings[0], /unparsed.json.*not valid CEL/);
  assert.match(warnings[1], /widget.json.*has no keyword "x-kubernetes-validation"/);
  assert.match(warnings[2], /widget.json.*\/0\/rule: Kubernetes 1.34 would refuse .*no field mdoe. Did you mean mode/);
});

test("an object that is judged by a mistaken CRD does not pass in silence", () => {
  const dir = project({
    "crds/all.json": [crd("Widget", { spec: MISTYPED }), crd("Unused", { spec: MISTYPED })],
    "w.json": { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "w" } },
  });
  const { status, warnings } = validateJson(dir, ["w.json", "--schema", "crds"]);
  assert.equal([status, warnings.length], [0, 1]);
  assert.match(warnings[0].message, "no field mdoe");
});

test("a CRD that is not valid YAML is a problem at its line, though there is no other schema", () => {
  const dir = project({ "crd.yaml": "kind: CustomResourceDefinition\nrule: self.a ? true : false\n" });
  const { status, stdout } = codegen(dir, ["validate", "crd.yaml"]);
  assert.is(status, 1);
  assert.match(stdout, /^crd.yaml:2:.*not valid YAML/);
});

test("what no object can satisfy is a warning, though the server takes the CRD", () => {
  const spec = object({ size: string, mode: { ...string, enum: [true, "auto"] } }, { required: ["sise", "mode"] });
  const open = object({ size: string }, { required: ["other"], "x-kubernetes-preserve-unknown-fields": true });
  const { status, warnings } = validateJson(project({ "crd.json": crd("Widget", { spec, open }) }), ["crd.json"]);
  assert.equal([status, warnings.length], [0, 2]);
  const [undeclared, unquoted] = warnings.map(({ message }) => message).sort();
  assert.match(undeclared, /"sise" is required.*nearest is "size"/);
  assert.match(unquoted, /lists true.*Put it in quotes/);
});

test.run();
