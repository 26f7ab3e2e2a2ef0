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

const VALIDATE = [CLI, "validate", "in", "--schema", shared("corpus", "kubernetes", "swagger-1.34.json")];

/** A folder with this many objects: the real manifests of built-in kinds that the server took, over and over. */
function folderOf(count) {
  const texts = readJsonLines(shared("corpus", "slips", "builtin.jsonl"))
    .filter(({ mutation, accepted }) => mutation === "example" && accepted)
    .map(({ object }) => dump(object, { noRefs: true }));
  const files = Array.from({ length: Math.ceil(count / PER_FILE) }, (_, file) => [
    `in/${file}.yaml`,
    Array.from({ length: Math.min(count, PER_FILE) }, (_, n) => texts[(file * PER_FILE + n) % texts.length]).join(
      "---\n",
    ),
  ]);
  return writeFiles(tempDir(), Object.fromEntries(files));
}

export function manifests() {
  const [one, some, many] = [1, 20_000, 200_000].map(folderOf);
  const [ours, peer] = inTurn([() => runIn(some, VALIDATE), () => runIn(some, ["-e", PARSE])]);
  row(
    "`codegen validate`, 20,000 manifests",
    `js-yaml, parsing alone: ${seconds(peer.seconds)}`,
    seconds(ours.seconds),
    {
      value: peer.ratio,
      limit: 3,
    },
  );
  const [large, small] = inTurn([() => runIn(many, VALIDATE), () => runIn(some, VALIDATE)], 1);
  row(
    "Ten times as many",
    `20,000: ${seconds(small.seconds)}`,
    `${seconds(large.seconds)}, ${megabytes(large.peakMB)}`,
    {
      value: small.ratio,
      limit: 10,
    },
  );
  const [single] = inTurn([() => runIn(one, VALIDATE)]);
  row("One manifest, against Kubernetes 1.34", "", seconds(single.seconds));
}
