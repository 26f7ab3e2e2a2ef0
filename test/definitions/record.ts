// Records what the server of KUBECONFIG says of our own CRDs, in dry runs. Run it on each release, oldest first.
//
//   test/support/with-apiserver node --import tsx test/definitions/record.ts
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { format } from "prettier";
import { serverJudge } from "../validation/server.js";
import { crdWithRule, editedCrds } from "./cases.js";
import { EDITS, mostTimes, ourJudge, ruleName, VERDICTS, VERDICTS_FILE } from "./recorded.js";
import { RULES } from "./rules.js";

const { minor } = JSON.parse(execFileSync("kubectl", ["get", "--raw", "/version"], { encoding: "utf8" }));
const judge = serverJudge("/apis/apiextensions.k8s.io/v1/customresourcedefinitions");
const answers = new Map();

for (const [name, crd] of editedCrds(EDITS))
  answers.set(name, (await judge(crd)).map(({ field, reason }) => `${field} ${reason}`).sort());
for (const rule of RULES) {
  const guess = await mostTimes(ourJudge(Number(minor)), rule);
  answers.set(ruleName(rule), await mostTimes(judge, rule, guess));
  if (process.argv.includes("--explain") && answers.get(ruleName(rule)) !== guess)
    console.log(ruleName(rule), (await judge(crdWithRule(rule, 1)))[0]?.message.slice(-200) ?? "");
}

/** An answer is kept only under the first of the releases that give it. */
function withAnswer(name, answer) {
  const byRelease = Object.entries({ ...VERDICTS[name], [minor]: answer });
  return Object.fromEntries(
    byRelease.filter(([, own], at) => JSON.stringify(own) !== JSON.stringify(byRelease[at - 1]?.[1])),
  );
}

const lines = [...answers].map(
  ([name, answer]) => `${JSON.stringify(name)}: ${JSON.stringify(withAnswer(name, answer))}`,
);
writeFileSync(VERDICTS_FILE, await format(`{\n${lines.join(",\n")}\n}`, { parser: "json", printWidth: 120 }));
