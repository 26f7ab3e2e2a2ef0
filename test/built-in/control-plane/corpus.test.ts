import * as assert from "uvu/assert";
import { readJson, readJsonLines, shared, sharedSuite } from "../../support/shared.js";
import { CONTROL_PLANE, recordedCases } from "../cases.js";
import { claimsAll, ruleCauses } from "../direct.js";
import { describe, judgeFor, score } from "../score.js";

/** A label on the namespace allows it. */
const dependsOnCluster = ({ causes }) => causes.every(({ message }) => message.includes("admin access"));

sharedSuite("the kinds that extend a cluster, against the corpus", (test) => {
  test("they get the server's verdicts from a document that lists no enums", () => {
    const { definitions, ...rest } = readJson(shared("corpus", "kubernetes", "swagger-1.34.json"));
    const withoutEnums = JSON.stringify(definitions, (key, value) =>
      key === "enum" && value.length ? undefined : value,
    );
    const judge = judgeFor({ ...rest, definitions: JSON.parse(withoutEnums) });
    for (const file of ["other-kinds.jsonl", "other-updates.jsonl"]) {
      const { refused, missed, otherCauses } = score(readJsonLines(shared("corpus", "other-kinds", file)), judge);
      assert.equal(
        [...refused, ...missed.filter((found) => !dependsOnCluster(found)), ...otherCauses].map(describe),
        [],
      );
    }
    // The schema adds no refusal to those of the rules, and hides none.
    const own = recordedCases(CONTROL_PLANE).filter((found, index) => index % 3 === 0 && claimsAll(found));
    const differing = own.filter((found) => judge(found).length > 0 !== ruleCauses(found).length > 0);
    assert.equal(
      differing.map(({ id }) => id),
      [],
    );
  });
});
