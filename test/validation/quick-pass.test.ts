// The quick pass is a second way to say "valid", so everything here goes through it and through the full check.
import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parseYaml } from "../../generator/reading/parsing/yaml.js";
import { isPlain } from "../../templates/_runtime/validation/kubernetes/quick-pass.js";
import { randomOf } from "../openapi/support/random.js";
import { draw, mutants } from "../openapi/support/values.js";
import { readJson, readJsonLines, shared, sharedSuite } from "../support/shared.js";
import { runJudge } from "./direct.js";

const DRAWS = 8;

/** Only a plain object is walked quickly. */
const forFullCheck = (object) => Object.assign(Object.create(null), object);

test("a copy with no prototype is kept from the quick pass", () => {
  assert.equal([isPlain({}), isPlain(forFullCheck({}))], [true, false]);
});

test.run();

/** Fails at the first object on which the two ways differ, and otherwise counts the objects that both took. */
function agreeOn(judge, cases) {
  return cases.filter(({ object, old }) => {
    const [quick, full] = [object, forFullCheck(object)].map((value) => judge(value, { old }));
    if (!isDeepStrictEqual(quick, full)) assert.equal(quick, full, JSON.stringify(object));
    return quick.length === 0;
  }).length;
}

const recordings = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(shared("corpus", folder))
      .filter((file) => file.endsWith(".jsonl"))
      .map((file) => ({ set: file.replace(".jsonl", ""), path: shared("corpus", folder, file) })),
  );

const crdsOf = (set) =>
  readdirSync(shared("corpus", "crds", set))
    .flatMap((file) => parseYaml(readFileSync(shared("corpus", "crds", set, file), "utf8"), file))
    .filter((document) => document?.kind === "CustomResourceDefinition");

/** Objects drawn from the schema of each served version, and each of them with one of several mistakes. */
function randomObjects({ spec }, random) {
  const versions = spec.versions?.filter(({ served }) => served) ?? [{ name: spec.version }];
  return versions.flatMap(({ name, schema = spec.validation }) => {
    const envelope = { apiVersion: `${spec.group}/${name}`, kind: spec.names.kind };
    const root = { type: "object", ...schema?.openAPIV3Schema };
    return Array.from({ length: DRAWS }, () => ({ ...draw(root, undefined, random), metadata: { name: "a" } }))
      .flatMap((object) => [object, ...mutants(object, random).map(({ value }) => value)])
      .map((object) => ({ object: { ...object, ...envelope } }));
  });
}

sharedSuite("the quick pass and the full check", (test) => {
  const sets = readdirSync(shared("corpus", "crds"));
  const recorded = recordings("verdicts", "updates", "slips", "other-kinds", "warnings", "definitions");
  const casesWhere = (isWanted) =>
    recorded.filter(({ set }) => isWanted(set)).flatMap(({ path }) => readJsonLines(path));

  for (const set of sets) {
    test(`agree on the recorded verdicts and on random objects of ${set}`, () => {
      const crds = crdsOf(set);
      const judge = runJudge(crds);
      const cases = casesWhere((name) => name === set);
      assert.ok(agreeOn(judge, cases) >= 10);
      const random = randomOf(1);
      const drawn = crds.flatMap((crd) => randomObjects(crd, random));
      const taken = agreeOn(judge, drawn);
      assert.ok(taken >= 5 && taken < drawn.length, `${taken} of ${drawn.length} were taken`);
    });
  }

  test("agree on the recorded verdicts on built-in kinds", () => {
    const judge = runJudge([readJson(shared("corpus", "kubernetes", "swagger-1.34.json"))]);
    const cases = casesWhere((name) => !sets.includes(name));
    assert.ok(agreeOn(judge, cases) >= 1000);
  });
});
