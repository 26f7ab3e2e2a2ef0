import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project } from "../support/project.js";
import { load, mustCompile } from "../support/typescript.js";

test("the OpenAPI page's example compiles and runs", async () => {
  const [[document], [command], [program]] = ["yaml", "sh", "ts"].map((language) =>
    codeBlocks("docs/openapi.md", language),
  );
  const dir = project({ "pets.yaml": document, "main.ts": program });
  assert.is(mustCodegen(dir, command.trim().split(" ").slice(2)).stderr, "");
  mustCompile(dir);
  const { describe, sizes } = await load(dir, 'export * from "./main.js";');
  assert.equal(sizes, [1, 2]);
  assert.is(describe({ kind: "dog", name: "Rex", size: 2 }), "Rex barks");
  assert.throws(() => describe({ kind: "cat", name: "Tom", lives: 10 }), /lives/);
});

test.run();
