import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { parseYaml } from "../../generator/reading/parsing/yaml.js";
import { crd } from "../cli/support.js";
import { READ, REFUSED } from "../reading/yaml-cases.js";
import { codegen, mustCodegen, project, readTree } from "../support/project.js";
import { load, mustCompile } from "../support/typescript.js";

const test = suite("cluster: and kubectl");
const GROUP = "input.jukegen.test";

// Without it, kubectl would reach for the developer's own cluster.
if (!process.env.KUBECONFIG) throw new Error("These tests need the throwaway server of `npm run test:cluster`.");

function kubectl(args, input) {
  return spawnSync("kubectl", args, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
}

test("cluster: gives the built-in kinds and every page of installed CRDs, rules included", async () => {
  const size = { type: "integer", "x-kubernetes-validations": [{ rule: "self % 2 == 0", message: "must be even" }] };
  const items = Array.from({ length: 45 }, (_, index) => crd(`Part${index}`, GROUP, { size }));
  const list = JSON.stringify({ apiVersion: "v1", kind: "List", items });
  assert.is(kubectl(["create", "-f", "-"], list).status, 0);
  try {
    while (!kubectl(["get", "--raw", "/openapi/v3"]).stdout.includes(GROUP)) await sleep(100);
    const dir = project();
    const only = ["--include", `${GROUP}/**`, "--include", "apps/v1/Deployment", "--include", "**/Pod"];
    mustCodegen(dir, ["cluster:", "--out", "out", ...only]);
    const paths = Object.keys(readTree(`${dir}/out`));
    assert.is(paths.filter((path) => path.startsWith(`${GROUP}/v1/Part`)).length, 45);
    assert.ok(paths.includes("apps/v1/Deployment.ts") && paths.includes("v1/Pod.ts"));
    mustCompile(dir);

    const { Part44 } = await load(dir, `export { Part44 } from "./out/${GROUP}/v1/Part44.js";`);
    new Part44({ metadata: { name: "a" }, spec: { size: 2 } }).validate();
    assert.throws(() => new Part44({ metadata: { name: "a" }, spec: { size: 3 } }).validate(), /must be even/);

    mustCodegen(dir, ["cluster:local", "--out", "out", "--check", ...only]);
  } finally {
    kubectl(["delete", "--wait=false", "-f", "-"], list);
  }
});

test("an unknown context gives kubectl's own words", () => {
  const { status, stderr } = codegen(project(), ["cluster:nowhere", "--out", "out"]);
  assert.is(status, 1);
  assert.match(stderr, /^error: cluster:nowhere: kubectl failed: .*nowhere/);
});

function readByKubectl(yaml) {
  const manifest = `apiVersion: example.com/v1\nkind: Probe\nmetadata: { name: probe }\nv: ${yaml}\n`;
  const { status, stdout } = kubectl(["label", "--local", "-f", "-", "read=yes", "-o", "json"], manifest);
  return status === 0 ? JSON.parse(stdout).v : undefined;
}

test("kubectl agrees with the table of YAML cases", () => {
  for (const [yaml, value] of READ) assert.equal(readByKubectl(yaml), value, yaml);
  for (const yaml of REFUSED) assert.is(readByKubectl(yaml), undefined, yaml);
});

test("kubectl reads any number-like scalar as we do", () => {
  const unit = fc.constantFrom(..."00011789._+-eExXoOF");
  const scalars = fc.sample(fc.string({ unit, minLength: 1, maxLength: 6 }), { seed: 1, numRuns: 20_000 });
  const yaml = scalars.map((scalar) => `\n- ${scalar === "-" ? "0" : scalar}`).join("");
  const [theirs, [{ v: ours }]] = [readByKubectl(yaml), parseYaml(`v: ${yaml}`, "scalars")];
  assert.equal(
    scalars.filter((_, index) => theirs[index] !== ours[index]),
    [],
  );
});

test.run();
