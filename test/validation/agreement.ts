// Prints how far validate() agrees with recorded verdicts of the API server, then each disagreement.
//
//   npm run build && node --import tsx test/validation/agreement.ts [FOLDER]
import { shared } from "../support/shared.js";
import { compareWithServer, describeVerdict, DISAGREEMENTS, verdictSets } from "./verdicts.js";

const folder = process.argv[2] ?? shared("corpus", "verdicts");
const table = {};
const details = [];
for (const name of verdictSets(folder)) {
  const result = await compareWithServer(folder, name);
  table[name] = { verdicts: result.verdicts.length, rejections: result.verdicts.filter((v) => !v.accepted).length };
  for (const kind of DISAGREEMENTS) {
    table[name][kind] = result[kind].length;
    if (result[kind].length > 0) details.push(`${name}, ${kind}:`, ...result[kind].map(describeVerdict));
  }
}
console.table(table);
for (const line of details) console.log(line);
