import * as assert from "uvu/assert";
import { shared, sharedSuite } from "../support/shared.js";
import { compareWithServer, describeVerdict, DISAGREEMENTS, verdictSets } from "./verdicts.js";

sharedSuite("recorded verdicts", (test) => {
  const setsIn = (part) => verdictSets(shared("corpus", part)).map((name) => [part, name]);
  for (const [part, name] of ["verdicts", "updates"].flatMap(setsIn)) {
    test(`validate() gives the server's verdict and causes on the ${part} of ${name}`, async () => {
      const result = await compareWithServer(shared("corpus", part), name);
      assert.ok(result.verdicts.length >= 100);
      assert.not.match(result.stderr, "validate() will not");
      for (const kind of DISAGREEMENTS) assert.equal(result[kind].map(describeVerdict), [], kind);
    });
  }
});
