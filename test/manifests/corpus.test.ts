import { existsSync } from "node:fs";
import * as assert from "uvu/assert";
import { mustCodegen, project, writeFiles } from "../support/project.js";
import { readJsonLines, shared, sharedSuite } from "../support/shared.js";
import { load } from "../support/typescript.js";
import { causesOf } from "../validation/models.js";
import { verdictSets } from "../validation/verdicts.js";
import { validateJson } from "./support.js";

/** Each set costs a run of the generator, so the rest are left to `SETS=all`. */
const SETS = process.env.SETS === "all" ? undefined : ["builtin", "crossplane"];

async function compare(name) {
  const schema = shared("corpus", name === "builtin" ? "kubernetes/v3-1.34" : `crds/${name}`);
  const dir = project();
  mustCodegen(dir, [schema, "--out", "out", "--manifests"]);
  const { kindOf, toYaml } = await load(dir, `export * from "./out/manifests.js";`);
  const recorded = ["verdicts", "slips", "updates"].map((folder) => shared("corpus", folder, `${name}.jsonl`));
  const cases = recorded.filter((path) => existsSync(path)).flatMap(readJsonLines);

  // Namesakes among the old objects are told apart by their files' names.
  const fileOf = ({ old }, index) => `${old ? "updates" : "creates"}/${index}.yaml`;
  for (const [index, entry] of cases.entries()) {
    writeFiles(dir, { [fileOf(entry, index)]: toYaml(entry.object) });
    if (entry.old) writeFiles(dir, { [`old/${index}.yaml`]: toYaml(entry.old) });
  }
  const runs = [["creates"], ...(cases.some(({ old }) => old) ? [["updates", "--old", "old"]] : [])];
  const byFile = new Map();
  for (const args of runs) {
    for (const problem of validateJson(dir, [...args, "--schema", schema]).problems)
      byFile.set(problem.file, [...(byFile.get(problem.file) ?? []), problem]);
  }

  const keyOf = ({ field, reason }) => `${field} ${reason}`;
  const differing = cases.flatMap((entry, index) => {
    const { id, object, old } = entry;
    const ofCommand = (byFile.get(fileOf(entry, index)) ?? []).map(keyOf);
    const ofModel = causesOf(() => kindOf(object).validate(object, old && { old })).map(keyOf);
    // The command may say more, as it goes on after an unknown field.
    const agree = ofModel.length === 0 ? ofCommand.length === 0 : ofModel.every((cause) => ofCommand.includes(cause));
    return agree ? [] : [{ id, ofCommand, ofModel }];
  });
  assert.equal(differing, []);
  assert.ok(byFile.size > 0 && byFile.size < cases.length);
  if (!SETS) console.log(`${name}: the same verdict on ${cases.length} objects`);
}

sharedSuite("codegen validate on the corpus", (test) => {
  for (const name of SETS ?? ["builtin", ...verdictSets(shared("corpus", "verdicts"))])
    test(`${name}: YAML files get the verdicts of validate()`, () => compare(name));

  test("ignoreMissingSchemas lets a custom kind through, and no mistake in a group of the release", () => {
    const kinds = [
      "v1 Configmap",
      "policy/v1beta1 PodDisruptionBudget",
      "extensions/v1beta1 PodSecurityPolicy",
      "app/v1 Deployment",
      "example.com/v1 Lamp",
      "gateway.networking.k8s.io/v1 Gateway",
    ];
    const input = kinds
      .map((pair) => `apiVersion: ${pair.replace(" ", "\nkind: ")}\nmetadata: {name: a}\n`)
      .join("---\n");
    const messagesWith = (schema) => {
      const args = ["-", "--schema", shared("corpus", "kubernetes", schema), "--ignore-missing-schemas"];
      const { problems, skipped } = validateJson(project(), args, { input });
      return [
        problems.map(({ message }) => message.replace(/^no schema has .*?\. /, "")),
        skipped.map(({ kind }) => kind),
      ];
    };
    const impossible = [
      "policy/v1beta1 PodDisruptionBudget was removed in Kubernetes 1.25. Use policy/v1",
      "extensions/v1beta1 PodSecurityPolicy was removed in Kubernetes 1.16. Use Pod Security admission",
      "It exists in apps/v1",
    ];
    assert.equal(messagesWith("swagger-1.34.json"), [
      ["Did you mean ConfigMap?", ...impossible],
      ["Lamp", "Gateway"],
    ]);
    // A document of one group proves nothing about the kinds of another.
    assert.equal(messagesWith("v3-1.34/apis__apps__v1.json"), [impossible, ["Configmap", "Lamp", "Gateway"]]);
  });

  test("no value of a Secret is printed, on a create or an update", () => {
    const secret = (body) => `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\n${body}\n`;
    const bodies = [
      "data: {a: hunter2!, b: 7654321}",
      "data: hunter2",
      "stringData: {password:hunter2}",
      "stringData: [hunter2]",
      "type: kubernetes.io/dockerconfigjson\nstringData: {.dockerconfigjson: hunter2}",
      "immutable: true\nstringData: {a: hunter2}",
    ];
    const files = Object.fromEntries(bodies.map((body, index) => [`in/${index}.yaml`, secret(body)]));
    const dir = project({ ...files, "old.yaml": secret("immutable: true\nstringData: {a: hunter1}") });
    const schema = shared("corpus", "kubernetes", "swagger-1.34.json");
    const { problems, stdout, stderr } = validateJson(dir, ["in", "--old", "old.yaml", "--schema", schema]);
    assert.equal([...new Set(problems.map(({ file }) => file))], Object.keys(files));
    assert.not.match(stdout + stderr, /hunter|aHVudGVy|7654321/);
  });
});
