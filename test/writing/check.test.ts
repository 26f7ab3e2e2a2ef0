import { existsSync, rmSync } from "node:fs";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { codes, crd, errorsOf, footprint, RECORD, workspace } from "../cli/support.js";
import { codegen, tempDir } from "../support/project.js";

const test = suite("--check");

test("it names every missing, changed and stale file of every target, with a diff, and writes nothing", async () => {
  const targets = ["current", "edited", "stale"].map((out) => ({ input: "in", out }));
  const space = workspace({
    "in/widget.json": crd(),
    "gadget.json": crd("Gadget"),
    "jukegen.config.json": { targets },
  });
  for (const target of targets) await space.run(target);
  const cache = tempDir();
  const check = () => codegen(space.dir, ["--check"], { env: { JUKEGEN_CACHE_DIR: cache } });
  assert.is(check().status, 0);

  await space.run({ input: ["in", "gadget.json"], out: "stale" });
  const widget = "edited/example.com/v1/Widget.ts";
  space.write({ [widget]: space.tree(".")[widget].replace("size?: number", "size?: string") });
  rmSync(space.at("edited/meta/v1/ObjectMeta.ts"));
  const before = [footprint(space.dir), footprint(cache)];
  const { status, stdout, stderr } = check();

  assert.equal([status, stdout], [1, ""]);
  assert.match(
    stderr,
    /Widget\.ts: has changed\n {2}@@ line \d+ @@\n(.*\n)? {2}- +size\?: string.*\n {2}\+ +size\?: number/,
  );
  assert.match(stderr, "edited/meta/v1/ObjectMeta.ts: is missing");
  assert.match(stderr, "stale/example.com/v1/Gadget.ts: is stale");
  assert.not.match(stderr, "current");
  assert.equal([footprint(space.dir), footprint(cache)], before);
  assert.is(before[1].length, 1, "not even the cache");
});

test("it makes no output folder, misses a lost record, and keeps a long diff short", async () => {
  const space = workspace();
  assert.ok(codes(await errorsOf(space.run({ check: true }))).includes("missing-file"));
  assert.not(existsSync(space.at("out")));

  await space.run();
  rmSync(space.at("out", RECORD));
  assert.equal(codes(await errorsOf(space.run({ check: true }))), ["missing-file", "drift"]);

  await space.run();
  space.write({ "out/example.com/v1/Widget.ts": "other\n".repeat(50_000) });
  const [{ hint }] = await errorsOf(space.run({ check: true }));
  assert.match(hint, /^@@ line 1 @@(\n.*){1,12}\(and more\)$/);
});

test.run();
