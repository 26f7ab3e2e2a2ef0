// Puts the recorded cases to a server of any release, in each version that it serves, and writes replays.jsonl.
// It starts the kube-apiserver that is first on the PATH, with the beta versions that are off by default.
// Name bases to record only those again.
//
//   node --import tsx test/built-in/control-plane/record-replays.ts [BASE...]
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readJsonLines, ROOT } from "../../support/shared.js";
import { CONTROL_PLANE, isStorable, recordedCases } from "../cases.js";
import { connect } from "../server.js";
import { inVersion, REPLAYS, versionsOf } from "./replays.js";

/** The gates of whole kinds, with the releases in which each is beta and off. */
const GATES = {
  ValidatingAdmissionPolicy: [29],
  MultiCIDRServiceAllocator: [31, 32],
  VolumeAttributesClass: [31, 32, 33],
  DynamicResourceAllocation: [32, 33],
};

const release = Number(/v1\.(\d+)/.exec(execFileSync("kube-apiserver", ["--version"], { encoding: "utf8" }))[1]);

const chosen = process.argv.slice(2).filter((argument) => argument !== "--replay");
const unknown = chosen.filter((name) => !(name in CONTROL_PLANE.bases));
if (unknown.length > 0) throw new Error(`bases.yaml lacks ${unknown.join(", ")}`);
const isChosen = (name) => chosen.length === 0 || chosen.includes(name);

function runWithServer() {
  const gates = Object.keys(GATES).filter((gate) => GATES[gate].includes(release));
  const APISERVER_FLAGS = `--runtime-config=api/beta=true --feature-gates=${gates.map((gate) => `${gate}=true`)}`;
  const command = [process.execPath, "--import", "tsx", fileURLToPath(import.meta.url), "--replay", ...chosen];
  execFileSync("test/support/with-apiserver", command, {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, APISERVER_FLAGS },
  });
}

/** A field that the release lacks is the schema's business, and gives no verdict on the rules. */
const verdictOf = ({ status }) => (status <= 201 ? true : status === 422 ? false : null);

async function replay(server, base, cases) {
  const verdicts = {};
  const ask = async (question, list) => {
    for (const { id, object, accepted } of list) {
      const verdict = question && verdictOf(await question(inVersion(object, base.apiVersion)));
      if (verdict !== accepted) verdicts[id] = verdict;
    }
  };
  await ask(
    server.tryCreate,
    cases.filter(({ old }) => !old),
  );
  const isStored = isStorable(base) && verdictOf(await server.apply(base));
  await ask(
    isStored ? server.tryApply : null,
    cases.filter(({ old }) => old),
  );
  if (isStored) await server.remove(base);
  return verdicts;
}

async function replayAll() {
  const cases = recordedCases(CONTROL_PLANE);
  const lines = existsSync(REPLAYS)
    ? readJsonLines(REPLAYS).filter((line) => line[0] !== release || !isChosen(line[2]))
    : [];
  const server = connect("default");
  for (const [name, recorded] of Object.entries(CONTROL_PLANE.bases).filter(([name]) => isChosen(name))) {
    for (const apiVersion of versionsOf(recorded)) {
      const base = inVersion(recorded, apiVersion);
      const isKnown = (await server.serves(base)) && verdictOf(await server.tryCreate(base)) !== null;
      const own = cases.filter((found) => found.base === name);
      if (isKnown) lines.push([release, apiVersion, name, await replay(server, base, own)]);
    }
  }
  const names = Object.keys(CONTROL_PLANE.bases);
  lines.sort((a, b) => a[0] - b[0] || names.indexOf(a[2]) - names.indexOf(b[2]));
  writeFileSync(REPLAYS, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

if (process.argv.includes("--replay")) await replayAll();
else runWithServer();
