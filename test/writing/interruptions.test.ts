import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { BANNER } from "../../generator/support/banner.js";
import { write } from "../../generator/writing/write.js";
import { crd, RECORD, start, workspace } from "../cli/support.js";
import { codegen, readTree, tempDir, writeFiles } from "../support/project.js";
import { ROOT } from "../support/shared.js";
import { bundle } from "../support/typescript.js";

const test = suite("interrupted and concurrent writes");
const banner = `${BANNER}\n`;

/** Three outputs that overlap in part. */
const VERSIONS = Object.fromEntries(
  Object.entries({ old: ["same.ts", "a/b/gone.ts"], new: ["same.ts", "c/added.ts"], other: ["d/other.ts"] }).map(
    ([name, paths]) => [name, paths.map((path) => ({ path, text: banner + name.repeat(5000) }))],
  ),
);
const writeVersion = (out, name) =>
  write(out, VERSIONS[name], (_, path) => VERSIONS[name].some((file) => file.path === path));
const everything = (out) => [readdirSync(out, { recursive: true }).sort(), readTree(out)];

/** Makes the call that `FAIL_AT` counts to fail, half way through if it is a write, by a kill or by a full disk. */
const faults = join(
  writeFiles(tempDir(), {
    "faults.cjs": `
      const fs = require("node:fs");
      const { FAIL_AT, FAIL_BY, FAIL_IN = "writeFileSync renameSync rmSync rmdirSync mkdirSync" } = process.env;
      let calls = 0;
      for (const name of FAIL_IN.split(" ")) {
        const real = fs[name];
        fs[name] = (...args) => {
          if (++calls !== Number(FAIL_AT)) return real(...args);
          if (name === "writeFileSync") real(args[0], args[1].slice(0, args[1].length / 2));
          if (FAIL_BY === "kill") process.kill(process.pid, "SIGKILL");
          if (FAIL_BY) throw Object.assign(new Error("held by another program"), { code: FAIL_BY });
          throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
        };
      }`,
  }),
  "faults.cjs",
);

// The writer alone starts quickly enough to be killed at each of its steps in turn.
const source = `
    import { write } from "./generator/writing/write.js";
    const [out, name, rounds] = process.argv.slice(2);
    const files = ${JSON.stringify(VERSIONS)}[name];
    (async () => {
      for (let round = 0; round < rounds; round++) await write(out, files, (_, path) => files.some((file) => file.path === path));
    })();`;
const define = {
  "import.meta.url": JSON.stringify(pathToFileURL(join(ROOT, "generator/support/package-root.ts")).href),
};
const dir = writeFiles(tempDir(), {
  "writer.cjs": bundle(ROOT, source, { platform: "node", format: "cjs", define }),
});
const writer = join(dir, "writer.cjs");
const clean = {};
for (const name of Object.keys(VERSIONS)) {
  const out = tempDir();
  await writeVersion(out, name);
  clean[name] = everything(out);
}

function assertWhole(out) {
  const whole = Object.values(VERSIONS).flatMap((files) => files.map(({ text }) => text));
  for (const [path, text] of Object.entries(readTree(out)))
    assert.ok(!path.endsWith(".ts") || whole.includes(text), path);
}

test("after a kill at any step no file is half-written, and the next run puts all right, whatever it generates", async () => {
  let step = 1;
  for (; ; step++) {
    const out = tempDir();
    await writeVersion(out, "old");
    const env = { FAIL_AT: String(step), FAIL_BY: "kill" };
    const { signal, status } = spawnSync(process.execPath, ["-r", faults, writer, out, "new", "1"], { env });
    if (status === 0) break;
    assert.is(signal, "SIGKILL");
    assertWhole(out);
    for (const next of Object.keys(VERSIONS)) {
      const copy = tempDir();
      cpSync(out, copy, { recursive: true });
      await writeVersion(copy, next);
      assert.equal(everything(copy), clean[next], `killed at step ${step}, then ${next}`);
    }
  }
  assert.ok(step > 12, "the faults were injected");
});

test("the command recovers from a kill and from a full disk", async () => {
  const space = workspace();
  await space.run();
  const before = everything(space.at("out"));
  const failing = (env) => codegen(space.dir, ["gadget.json", "--out", "out"], { env, node: ["-r", faults] });
  space.write({ "gadget.json": crd("Gadget", "other.io") });

  const full = failing({ FAIL_IN: "writeFileSync", FAIL_AT: "3" });
  assert.is(full.status, 1);
  assert.match(full.stderr, /^error: out: could not be written: no space left on device\n.*room.*\n$/);
  assert.equal(everything(space.at("out")), before, "a full disk changes nothing");

  assert.is(failing({ FAIL_IN: "renameSync", FAIL_AT: "3", FAIL_BY: "kill" }).status, null);
  assert.not.equal(everything(space.at("out")), before);
  await space.run();
  assert.equal(everything(space.at("out")), before);
});

test("a rename that is refused once, as under a virus scanner, is tried again", async () => {
  for (let step = 1; step <= 5; step++) {
    const out = tempDir();
    await writeVersion(out, "old");
    const env = { FAIL_IN: "renameSync", FAIL_AT: String(step), FAIL_BY: step % 2 ? "EPERM" : "EBUSY" };
    const run = (more) =>
      spawnSync(process.execPath, ["-r", faults, writer, out, "new", "1"], { env: { ...env, ...more } });
    assert.is(run().status, 0);
    assert.equal(everything(out), clean.new);
    await writeVersion(out, "old");
    assert.match(
      run({ FAIL_BY: "EIO" }).stderr.toString(),
      /(\.ts|jukegen-files): could not be written/,
      "the step exists",
    );
  }
});

test("runs at once take turns, so the folder ends as one of them made it", async () => {
  const out = tempDir();
  const runs = Object.keys(VERSIONS).map((name) => start(out, [out, name, "150"], { script: writer }).done);
  for (const { status, stderr } of await Promise.all(runs)) assert.is(status, 0, stderr);
  assert.ok(Object.values(clean).some((state) => JSON.stringify(state) === JSON.stringify(everything(out))));
});

test("a run on another machine is waited for, until it has been idle too long", async () => {
  const out = tempDir();
  const staging = join(out, ".jukegen-staging-00000000-1-0");
  mkdirSync(staging);
  const writing = writeVersion(out, "other");
  assert.equal(readTree(out), {});
  utimesSync(staging, new Date(0), new Date(0));
  await writing;
  assert.equal(readdirSync(out), [RECORD, "d"]);
});

test.run();
