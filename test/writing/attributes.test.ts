import { execFileSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { crd, JUJU, RECORD, workspace } from "../cli/support.js";
import { mustCodegen } from "../support/project.js";

const hidden = (space) => Object.keys(space.tree()).filter((path) => path.endsWith(".gitattributes"));

test("git marks the runtime and the checks as generated, and not the models", async () => {
  const space = workspace();
  await space.run();
  const git = (...args) => execFileSync("git", args, { cwd: space.dir, encoding: "utf8", stdio: "pipe" });
  git("init");
  const paths = Object.keys(space.tree()).map((path) => `out/${path}`);
  const marked = git("check-attr", "linguist-generated", ...paths).match(/^.*(?=: linguist-generated: set$)/gm);
  assert.equal(
    marked,
    paths.filter((path) => /^out\/_(runtime|schemas)\//.test(path)),
  );
  assert.ok(marked.length < paths.length);
});

test("the attributes come and go with their folders", async () => {
  const space = workspace();
  await space.run({ format: true });
  assert.equal(hidden(space), ["_runtime/.gitattributes", "_schemas/.gitattributes"]);
  const { warnings } = await space.run({ validate: false });
  assert.equal([hidden(space), warnings], [["_runtime/.gitattributes"], []]);
  await space.run({ emit: "interfaces" });
  assert.equal(hidden(space), []);
});

test("a user's own attributes are left alone", async () => {
  const space = workspace({ "in/widget.json": crd(), "out/_runtime/.gitattributes": "* -diff\n" });
  assert.equal((await space.run()).warnings, []);
  assert.is(space.tree()["_runtime/.gitattributes"], "* -diff\n");
  assert.not.match(space.tree()[RECORD], "_runtime/.gitattributes");
  await space.run({ check: true });
});

test("two targets that share a folder share its attributes", async () => {
  const targets = ["widget", "juju"].map((name) => ({ input: `${name}.json`, out: "out" }));
  const space = workspace({ "widget.json": crd(), "juju.json": JUJU, "jukegen.config.json": { targets } });
  mustCodegen(space.dir, []);
  assert.equal(hidden(space), ["_runtime/.gitattributes", "_schemas/.gitattributes"]);
});

test.run();
