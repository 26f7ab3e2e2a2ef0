import { check } from "prettier";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { codes, crd, errorsOf, workspace } from "../cli/support.js";

const test = suite("--format");
const target = { format: true, emit: "interfaces" };

test("it follows the user's config, with its overrides and EditorConfig", async () => {
  const space = workspace({
    "in/widget.json": crd(),
    ".prettierrc": { singleQuote: true, overrides: [{ files: "out/meta/**", options: { semi: false } }] },
    ".editorconfig": "root = true\n[*]\nindent_style = tab\n",
  });
  await space.run(target);
  for (const [path, semi] of [
    ["example.com/v1.ts", true],
    ["meta/v1.ts", false],
  ]) {
    assert.ok(await check(space.tree()[path], { parser: "typescript", singleQuote: true, useTabs: true, semi }), path);
  }
  await space.run({ ...target, check: true });
  await errorsOf(space.run({ ...target, format: false, check: true }));
});

test("a broken prettier config is an error, also where the run would have been skipped", async () => {
  const space = workspace();
  await space.run(target);
  space.write({ ".prettierrc.json": "{" });
  assert.equal(codes(await errorsOf(space.run(target))), ["format-failed"]);
});

test.run();
