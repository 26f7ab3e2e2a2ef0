import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { CLI } from "../support/project.js";
import { crd, footprint, workspace } from "./support.js";

const test = suite("permissions");

/** Runs the command while these folders have this mode. Root gives up the powers with which it would not notice. */
function runWith(mode, folders, space, args) {
  const powerless = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : [];
  const [program, ...rest] = [...powerless, process.execPath, CLI, ...args];
  for (const folder of folders) chmodSync(space.at(folder), mode);
  try {
    const { status, stderr, error } = spawnSync(program, rest, { cwd: space.dir, encoding: "utf8" });
    if (error) throw error;
    return { status, stderr };
  } finally {
    for (const folder of folders) chmodSync(space.at(folder), 0o755);
  }
}

test("a subfolder that cannot be read fails a glob, as it does a folder", async () => {
  const space = workspace({ "in/widget.json": crd(), "in/locked/deep/gadget.json": crd("Gadget") });
  await space.run();
  mkdirSync(space.at("links"));
  symlinkSync(space.at("in/locked/deep"), space.at("links/deep"));
  const before = footprint(space.at("out"));
  for (const input of ["in", "in/**/*.json", "in/*/*/*.json", "in/locked/deep/*.json", "links", "links/**"]) {
    const { status, stderr } = runWith(0, ["in/locked"], space, [input, "--out", "out"]);
    assert.is(status, 1, input);
    assert.match(stderr, /^error: \S*(in\/locked|links\/deep)\S*: could not be read: permission denied/, input);
  }
  assert.equal(footprint(space.at("out")), before);
  const beside = runWith(0, ["in/locked"], space, ["in/*.json", "--out", "out"]);
  assert.equal(beside, { status: 0, stderr: "" }, "a glob that cannot lead there is not troubled");
});

test("a read-only subfolder of an output is named before anything changes, in any target", async () => {
  const targets = ["first", "out"].map((out) => ({ input: "in", out }));
  const space = workspace({
    "in/a.json": crd(),
    "in/b.json": crd("Gadget", "other.io"),
    "jukegen.config.json": { targets },
  });
  await space.run();
  space.write({ "in/a.json": crd("Widget", "example.com", {}), "in/b.json": crd("Gadget", "new.io") });
  const files = () => footprint(space.dir).filter((line) => !/^out\/\S+\/v1 /.test(line));
  const before = files();
  const { status, stderr } = runWith(0o555, ["out/example.com/v1", "out/other.io/v1"], space, []);
  assert.is(status, 1);
  assert.equal(stderr.match(/^error.*/gm), [
    "error: out/example.com/v1: could not be written: permission denied",
    "error: out/other.io/v1: could not be written: permission denied",
  ]);
  assert.equal(files(), before);
});

if (process.platform !== "win32") test.run();
