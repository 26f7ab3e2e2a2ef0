import * as assert from "uvu/assert";
import { readJsonLines, shared, sharedSuite } from "../support/shared.js";
import { recordedCases } from "./cases.js";
import { ruleCauses } from "./direct.js";
import { describe, judgeFor, score } from "./score.js";

/** The refusals that need the state of a cluster: its range of addresses, a bound claim, the default service account. */
const dependsOnCluster = ({ path = "", old, causes }) =>
  causes.some(({ message }) => message.includes("failed to allocate IP")) ||
  (old && /^spec\.(resources\.requests\.storage|volumeAttributesClassName|serviceAccount)$/.test(path));

sharedSuite("built-in kinds against the corpus", (test) => {
  // The first lists enums and the second does not.
  for (const release of ["1.34", "1.36"]) {
    test(`kinds from the document of ${release} get the server's verdicts`, () => {
      const judge = judgeFor(shared("corpus", "kubernetes", `swagger-${release}.json`));
      for (const set of ["slips", "verdicts", "updates"]) {
        const cases = readJsonLines(shared("corpus", set, "builtin.jsonl"));
        const { refused, missed, caught, otherCauses } = score(cases, judge);
        assert.equal(refused.map(describe), [], set);
        assert.equal(missed.filter((found) => !dependsOnCluster(found)).map(describe), [], set);
        assert.ok(otherCauses.length < caught.length / 50, otherCauses.map(describe).join("\n"));
      }
      // The schema adds no refusal to those of the rules, and hides none.
      const own = recordedCases().filter((_, index) => index % 10 === 0);
      const differing = own.filter((found) => judge(found).length > 0 !== ruleCauses(found).length > 0);
      assert.equal(
        differing.map(({ id }) => id),
        [],
      );
    });
  }

  test("a field that the input's release lacks is not asked for", () => {
    const judge = judgeFor(shared("corpus", "kubernetes", "swagger-1.9.json"));
    const spec = { containers: [{ name: "a", image: "a" }], dnsPolicy: "None" };
    const causes = judge({ object: { apiVersion: "v1", kind: "Pod", metadata: { name: "a" }, spec } });
    assert.equal(
      causes.map(({ path }) => path),
      [["spec", "dnsConfig"]],
    );
  });
});
