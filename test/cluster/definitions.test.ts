import { execFileSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { judgeDefinition } from "../../generator/definitions/index.js";
import { editedCrds } from "../definitions/cases.js";
import { answerOf, EDITS, mostTimes, ruleName } from "../definitions/recorded.js";
import { RULES } from "../definitions/rules.js";
import { crd, string } from "../support/schemas.js";
import { serverJudge, serverStore } from "../validation/server.js";

const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const judge = serverJudge(CRDS);
const named = (causes) => causes.map(({ field, reason }) => `${field} ${reason}`).sort();

test("the server still says what was recorded", async () => {
  for (const [name, edited] of editedCrds(EDITS)) assert.equal(named(await judge(edited)), answerOf(name, 34), name);
  for (const rule of RULES) {
    const times = answerOf(ruleName(rule), 34);
    assert.is(await mostTimes(judge, rule, times), times, ruleName(rule));
  }
});

test("an update of a CRD gets the server's causes", async () => {
  const old = crd("Changing", { spec: string });
  await serverStore(CRDS)(old);
  execFileSync("kubectl", ["wait", "--for=condition=Established", `crd/${old.metadata.name}`]);
  const { metadata } = JSON.parse(
    execFileSync("kubectl", ["get", `crd/${old.metadata.name}`, "--output=json"], { encoding: "utf8" }),
  );
  const [v1] = old.spec.versions;
  const v2 = { ...v1, name: "v2" };
  for (const [change, count] of [
    [{ scope: "Cluster" }, 1],
    [{ names: { ...old.spec.names, kind: "Changed" } }, 1],
    [{ names: { ...old.spec.names, shortNames: ["ch"] } }, 0],
    [{ versions: [v2] }, 1],
    [{ versions: [{ ...v1, served: false, storage: false }, v2] }, 0],
  ]) {
    const next = { ...old, spec: { ...old.spec, ...change } };
    const causes = named(await judge({ ...next, metadata }, { isUpdate: true }));
    assert.is(causes.length, count);
    assert.equal(named(judgeDefinition(next, { minor: 34, old })), causes);
  }
});

test.run();
