import { readdirSync, readFileSync } from "node:fs";
import { loadAll } from "js-yaml";
import * as assert from "uvu/assert";
import { readJsonLines, shared, sharedSuite } from "../support/shared.js";
import { ourJudge } from "./recorded.js";

sharedSuite("recorded verdicts on CRDs", (test) => {
  const cases = () => readJsonLines(shared("corpus", "definitions", "definitions.jsonl"));

  test("we give the server's verdict", () => {
    const differing = cases().filter(({ object, accepted }) => accepted !== (ourJudge(34)(object).length === 0));
    // It has a rule on the items of a list that is also an int-or-string.
    assert.equal(
      differing.map(({ id, accepted }) => [id, accepted]),
      [["definitions-0931", false]],
    );
  });

  test("a refusal has one of the server's fields, with its reason", () => {
    const differing = cases().filter(({ object, causes }) => {
      const ours = ourJudge(34)(object).map((cause) =>
        cause.reason === "UnknownField" ? { field: "", reason: "BadRequest" } : cause,
      );
      // The server blames a default for a rule that does not compile, and we blame the rule.
      const isBlamedOnDefault =
        causes.some(({ field }) => field.includes(".default")) && ours[0]?.field.endsWith(".rule");
      const isShared = ours.some((own) =>
        causes.some(({ field, reason }) => field === own.field && reason === own.reason),
      );
      return ours.length > 0 && !isShared && !isBlamedOnDefault;
    });
    assert.equal(
      differing.map(({ id }) => id),
      [],
    );
  });

  test("real projects' CRDs have no mistakes", () => {
    const folder = shared("corpus", "crds");
    const files = readdirSync(folder, { recursive: true }).filter((file) => /\.ya?ml$/.test(file));
    const crds = files.flatMap((file) => loadAll(readFileSync(`${folder}/${file}`, "utf8"), null, { json: true }));
    const written = crds.filter((crd) => crd?.apiVersion === "apiextensions.k8s.io/v1");
    assert.ok(written.length > 100);
    assert.equal(
      written.flatMap((crd) => ourJudge(34)(crd).map(({ message }) => `${crd.metadata.name}: ${message}`)),
      [],
    );
  });
});
