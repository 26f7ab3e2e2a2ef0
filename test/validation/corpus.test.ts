import * as assert from "uvu/assert";
import { shared, sharedSuite } from "../support/shared.js";
import { compareWithServer, describeVerdict, DISAGREEMENTS, verdictSets } from "./verdicts.js";

sharedSuite("recorded verdicts", (test) => {
  const folder = shared("corpus", "verdicts");
  for (const name of verdictSets(folder)) {
    test(`validate() gives the server's verdict and causes on ${name}`, async () => {
      const result = await compareWithServer(folder, name);
      assert.ok(result.verdicts.length >= 100);
      assert.not.match(result.stderr, "validate() will not");
      for (const kind of DISAGREEMENTS) assert.equal(result[kind].map(describeVerdict), [], kind);
    });
  }
});
