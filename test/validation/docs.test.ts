import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project } from "../support/project.js";
import { load, mustCompile } from "../support/typescript.js";

const PAGE = join("docs", "validation.md");

test("the example compiles, and prints what the page says", async () => {
  const dir = project({ "pool.yaml": codeBlocks(PAGE, "yaml")[0], "main.ts": codeBlocks(PAGE, "ts")[0] });
  mustCodegen(dir, ["pool.yaml", "--out", "generated"]);
  mustCompile(dir);
  const { log } = console;
  const printed = [];
  console.log = (line) => printed.push(`${line}\n`);
  await load(dir, 'import "./main.js";').finally(() => (console.log = log));
  assert.is(printed.join(""), codeBlocks(PAGE, "text")[0]);
});

test.run();
