// Tries many more random documents than the test does: node --import tsx test/random/many.ts FIRST COUNT [COMPILER]
// With a COUNT of 0, it prints the document and the settings of the seed FIRST.
import { randomCase } from "./documents.js";
import { seedsFrom, trySeeds } from "./trial.js";

const AT_ONCE = 25;
const [first = 1, count = 200] = process.argv.slice(2, 4).map(Number);

if (count === 0) console.log(JSON.stringify(randomCase(first)));
for (let done = 0; done < count; done += AT_ONCE) {
  const { refused, failures } = await trySeeds(
    seedsFrom(first + done, Math.min(AT_ONCE, count - done)),
    process.argv[4],
  );
  for (const line of [...refused.map((reason) => `refused ${reason}`), ...failures]) console.log(line);
  if (failures.length > 0) process.exitCode = 1;
}
