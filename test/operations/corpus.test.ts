import { readdirSync } from "node:fs";
import * as assert from "uvu/assert";
import { generateTargets } from "../support/project.js";
import { shared, sharedSuite } from "../support/shared.js";
import { mustCompile } from "../support/typescript.js";
import { assertEveryOperation } from "./support/coverage.js";

sharedSuite("operations of real documents", (test) => {
  test("every operation has a method, and all of it compiles", async () => {
    const names = readdirSync(shared("corpus", "openapi")).filter((name) => /\.(json|yaml)$/.test(name));
    const documents = [
      ...[...names, "oai-petstore-separate/spec/swagger.yaml"].map((name) => shared("corpus", "openapi", name)),
      shared("corpus", "kubernetes", "v3-1.34", "api__v1.json"),
    ];
    const settings = { operations: true, validate: false, allowMissingRefs: true };
    const dir = generateTargets(documents.map((input, index) => ({ input: [input], out: `out${index}`, ...settings })));
    mustCompile(dir);
    let count = 0;
    for (const [index, document] of documents.entries())
      count += await assertEveryOperation(document, dir, `out${index}`);
    assert.ok(count > 500, `only ${count} operations`);
  });
});
