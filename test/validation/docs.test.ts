import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project } from "../support/project.js";
import { load, mustCompile } from "../support/typescript.js";

const PAGE = join("docs", "validation.md");

test("the examples compile, and print what the page says", async () => {
  const [main, update, warning] = codeBlocks(PAGE, "ts");
  const dir = project({
    "pool.yaml": codeBlocks(PAGE, "yaml")[0],
    "main.ts": main,
    "update.ts": update,
    "warning.ts": warning,
  });
  mustCodegen(dir, ["pool.yaml", "--out", "generated"]);
  mustCompile(dir);
  const { log } = console;
  const printed = [];
  console.log = (...words) => printed.push(`${words.join(" ")}\n`);
  await load(dir, 'import "./main.js"; import "./update.js"; import "./warning.js";').finally(
    () => (console.log = log),
  );
  assert.is(printed.join(""), codeBlocks(PAGE, "text").join(""));
});

test.run();
