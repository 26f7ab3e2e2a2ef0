import * as assert from "uvu/assert";
import { sharedSuite } from "../support/shared.js";
import { corpusDocuments } from "./support/documents.js";
import { measure, MEASURES } from "./support/measure.js";

sharedSuite("Types and validate() against Ajv", (test) => {
  for (const { name, path } of corpusDocuments().filter(({ name }) =>
    /alertmanager|docker|expanded|tictactoe/.test(name),
  )) {
    test(name, async () => {
      const result = await measure(path, { schemas: 60, draws: 3 });
      assert.equal(result.skipped, []);
      // A known gap: null is left to the references to a named object.
      const isMiss = ({ passed, detail }) => !passed && !/^\w+, (drawn|null) : null /.test(detail);
      for (const key of Object.keys(MEASURES)) {
        assert.ok(result[key].length > 0, `nothing was tried for ${key}`);
        assert.equal(
          result[key].filter(isMiss).map(({ detail }) => `${key}: ${detail}`),
          [],
        );
      }
    });
  }
});
