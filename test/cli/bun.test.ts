import { spawnSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CLI, mustCodegen } from "../support/project.js";
import { crd, workspace } from "./support.js";

const hasBun = spawnSync("bun", ["--version"]).status === 0;
if (!hasBun && !process.env.CI) console.warn("SKIPPED: running the command on Bun needs `bun` on the PATH");

(hasBun || process.env.CI ? test : test.skip)(
  "on Bun, the command writes what it writes on Node, and validates",
  () => {
    const widget = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "a" }, spec: { size: "big" } };
    const space = workspace({ "in/widget.json": crd(), "widget.json": widget });
    const bun = (...args) => spawnSync("bun", [CLI, ...args], { cwd: space.dir, encoding: "utf8" });
    const { status, stderr } = bun("in", "--out", "bun");
    assert.is(status, 0, stderr);
    mustCodegen(space.dir, ["in", "--out", "node"]);
    assert.equal(space.tree("bun"), space.tree("node"));
    assert.match(bun("validate", "widget.json", "--schema", "in").stdout, "spec.size");
  },
);

test.run();
