import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project } from "../support/project.js";
import { load, mustCompile } from "../support/typescript.js";

const PAGE = join("docs", "validation.md");

test("the examples compile, and print what the page says", async () => {
  const [main, update] = codeBlocks(PAGE, "ts");
  const dir = project({ "pool.yaml": codeBlocks(PAGE, "yaml")[0], "main.ts": main, "update.ts": update });
  mustCodegen(dir, ["pool.yaml", "--out", "generated"]);
  mustCompile(dir);
  const { log } = console;
  const printed = [];
  console.log = (line) => printed.push(`${line}\n`);
  await load(dir, 'import "./main.js"; import "./update.js";').finally(() => (console.log = log));
  assert.is(printed.join(""), codeBlocks(PAGE, "text")[0]);
});

test.run();
