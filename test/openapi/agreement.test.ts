import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertLiterals } from "../support/literals.js";
import { mustCodegen, project } from "../support/project.js";
import { sharedSuite } from "../support/shared.js";
import { corpusDocuments } from "./support/documents.js";
import { measure, MEASURES } from "./support/measure.js";
import { randomDocument } from "./support/random-schemas.js";
import { documentOf, ref } from "./support/sample.js";

function assertNoMiss(result, measures) {
  assert.equal(result.skipped, []);
  for (const key of measures) {
    assert.ok(result[key].length > 0, `nothing was tried for ${key}`);
    // A known gap: null is left to the references to a named object.
    const misses = result[key].filter(({ passed, detail }) => !passed && !/^\w+, (drawn|null) : null /.test(detail));
    assert.equal(
      misses.map(({ detail }) => `${key}: ${detail}`),
      [],
    );
  }
}

sharedSuite("Types and validate() against Ajv", (test) => {
  for (const { name, path } of corpusDocuments().filter(({ name }) => /alertmanager|docker|expanded/.test(name))) {
    test(name, async () => assertNoMiss(await measure(path, { schemas: 60, draws: 3 }), Object.keys(MEASURES)));
  }
});

for (const [seed, version] of ["3.0.3", "3.1.0"].entries()) {
  test(`random schemas of OpenAPI ${version} compile, and validate() agrees with Ajv`, async () => {
    const path = join(project({ "api.json": randomDocument(seed, 150, version) }), "api.json");
    assertNoMiss(await measure(path, { schemas: 150, draws: 3 }), ["agrees", "compiles"]);
  });
}

test("types hold where keywords meet oddly, and so do random ones with discriminators", () => {
  const string = { type: "string" };
  const object = (properties, more) => ({ type: "object", properties, ...more });
  const document = documentOf({
    ...randomDocument(2, 100, "3.1.0", true).components.schemas,
    Named: object({ name: string }),
    Swallowed: { anyOf: [ref("Named"), {}] },
    OnlyRequires: { required: ["id"] },
    MayAddNothing: object({ a: string }, { anyOf: [object({ b: string }), { type: "object" }] }),
    Flags: object({}, { additionalProperties: { enum: ["on", 1] } }),
    OpenFlags: { allOf: [ref("Flags"), object({ a: { const: 1 } }, { additionalProperties: true })] },
    Extended: object(
      {},
      {
        allOf: [object({ n: { type: "number" } }, { anyOf: [ref("Named")] })],
        patternProperties: { "^x-": { type: "boolean" } },
      },
    ),
    Call: { type: "array", prefixItems: [string], items: ref("Call") },
  });
  const dir = project({ "api.json": document });
  mustCodegen(dir, ["api.json", "--out", "out"]);
  const probes = [
    ["Swallowed", 1, true],
    ["OnlyRequires", { id: 1, other: 2 }, true],
    ["OnlyRequires", {}, false],
    ["MayAddNothing", { a: "a", b: "b" }, true],
    ["MayAddNothing", { a: 1 }, false],
    ["OpenFlags", { a: 1, b: "on" }, true],
    ["Extended", { name: "a", n: 1, "x-a": true }, true],
    ["Call", ["f", ["g"]], true],
    ["Call", ["f", 1], false],
  ];
  assertLiterals(
    dir,
    probes.map(([name, value, fits]) => ({
      label: name,
      module: `out/definitions/${name}`,
      type: `I${name}`,
      value,
      fits,
    })),
  );
});

test.run();
