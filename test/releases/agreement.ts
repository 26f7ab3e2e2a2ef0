// Prints how far verdicts and warnings agree with recordings of one server, whose /openapi/v2 also gives the release.
//
//   node --import tsx test/releases/agreement.ts OPENAPI.json FILE.jsonl...
import { describe, score } from "../built-in/score.js";
import { readJson, readJsonLines } from "../support/shared.js";
import { runJudge } from "../validation/direct.js";

const [document, ...files] = process.argv.slice(2);
const judge = runJudge([readJson(document)]);
const table = {};
for (const file of files) {
  const warned = new Set();
  const { judged, refused, missed } = score(readJsonLines(file), ({ id, object, old }) =>
    judge(object, { old, onWarning: () => warned.add(id) }),
  );
  const accepted = judged.filter((found) => found.accepted);
  const count = (theirs, ours) =>
    accepted.filter(({ id, warnings = [] }) => warnings.length > 0 === theirs && warned.has(id) === ours).length;
  table[file] = {
    cases: judged.length,
    refused: refused.length,
    missed: missed.length,
    bothWarn: count(true, true),
    serverAlone: count(true, false),
    weAlone: count(false, true),
  };
  for (const found of [...refused, ...missed]) console.log(describe(found));
}
console.table(table);
