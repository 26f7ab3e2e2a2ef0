import { join } from "node:path";
import { dump } from "js-yaml";
import { CLI, tempDir, writeFiles } from "../support/project.js";
import { readJsonLines, ROOT, shared } from "../support/shared.js";
import { inTurn, runIn } from "./measure.js";
import { megabytes, row, seconds } from "./report.js";

const PER_FILE = 1000;

/** The peer reads the same files and does no more than parse them. */
const PARSE = `
  const { readdirSync, readFileSync } = require("node:fs");
  const { loadAll } = require(${JSON.stringify(join(ROOT, "node_modules/js-yaml"))});
  for (const name of readdirSync("in")) loadAll(readFileSync("in/" + name, "utf8"));
`;

const BUILT_IN = { name: "built-in kinds", objects: "slips/builtin.jsonl", schema: "kubernetes/swagger-1.34.json" };
const CUSTOM = { name: "Gateway API", objects: "verdicts/gateway-api.jsonl", schema: "crds/gateway-api" };

/** The jobs for this many objects: real manifests that the server took, over and over. */
function jobsFor({ objects, schema }, count) {
  const examples = readJsonLines(shared("corpus", objects))
    .filter(({ mutation, accepted }) => mutation === "example" && accepted)
    .map(({ object }) => object);
  // A file that held one object twice would get warnings, so each copy has its own name.
  const all = Array.from({ length: count }, (_, index) => {
    const object = examples[index % examples.length];
    const name = `${(object.metadata.name ?? "a").slice(0, 40)}-${index % PER_FILE}`;
    return dump({ ...object, metadata: { ...object.metadata, name } }, { noRefs: true });
  });
  const dir = tempDir();
  for (let start = 0; start < count; start += PER_FILE)
    writeFiles(dir, { [`in/${start}.yaml`]: all.slice(start, start + PER_FILE).join("---\n") });
  return {
    ours: () => runIn(dir, [CLI, "validate", "in", "--schema", shared("corpus", schema)]),
    peer: () => runIn(dir, ["-e", PARSE]),
  };
}

/** All in one file, as `kubectl get -o json` prints them. */
function listOf(count) {
  const items = Array.from({ length: count }, (_, index) => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: `job-${index}`, namespace: "project" },
    data: { size: "1920x1080" },
  }));
  const dir = tempDir();
  writeFiles(dir, { "list.json": JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 4) });
  return () => runIn(dir, [CLI, "validate", "list.json", "--schema", shared("corpus", BUILT_IN.schema)]);
}

export function manifests() {
  for (const set of [BUILT_IN, CUSTOM]) {
    const jobs = jobsFor(set, 20_000);
    const [ours, peer] = inTurn([jobs.ours, jobs.peer]);
    const parsing = `js-yaml, parsing alone: ${seconds(peer.seconds)}`;
    row(`\`codegen validate\`, 20,000 objects of ${set.name}`, parsing, seconds(ours.seconds), {
      value: peer.ratio,
      limit: 3.5,
    });
  }
  const [many, some] = inTurn([jobsFor(BUILT_IN, 200_000).ours, jobsFor(BUILT_IN, 20_000).ours], 1);
  const cost = `${seconds(many.seconds)}, ${megabytes(many.peakMB)}`;
  row("200,000 objects of built-in kinds", `20,000: ${seconds(some.seconds)}`, cost, { value: some.ratio, limit: 10 });
  const [long, short] = inTurn([listOf(20_000), listOf(2000)]);
  row("One `List` of 20,000 objects", `2,000: ${seconds(short.seconds)}`, seconds(long.seconds), {
    value: short.ratio,
    limit: 10,
  });
  const [one] = inTurn([jobsFor(BUILT_IN, 1).ours]);
  row("One object, against Kubernetes 1.34", "", seconds(one.seconds));
}
