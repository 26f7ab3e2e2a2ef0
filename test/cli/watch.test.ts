import { mkdirSync, renameSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { crd, start, workspace } from "./support.js";

const test = suite("--watch");

function watching(space, args, usualOut) {
  const { child, output, done } = start(space.dir, args);

  /** Makes a change, and waits for the run that reports it. */
  async function after(change, printed, kind, out = usualOut) {
    output.stdout = output.stderr = "";
    change();
    const isThere = () => !kind || `example.com/v1/${kind}.ts` in space.tree(out);
    for (let tries = 0; !((output.stdout + output.stderr).includes(printed) && isThere()); tries++) {
      if (tries > 1500 || child.exitCode !== null)
        throw new Error(`no "${printed}" after ${change}:\n${output.stderr}`);
      await sleep(20);
    }
  }
  return { after, stop: () => child.kill() && done };
}

test("it follows edits, renames, folders and the config, and survives breaking each", async () => {
  const config = (target) => `export default { targets: [${JSON.stringify({ out: "in/out", ...target })}] };`;
  const space = workspace({
    "in/widget.json": crd(),
    "single.json": crd("Single"),
    "jukegen.config.mjs": config({ input: ["in", "single.json"] }),
  });
  const { after, stop } = watching(space, ["--watch"], "in/out");
  const saveByRename = (path, content) => {
    space.write({ draft: content });
    renameSync(space.at("draft"), space.at(path));
  };

  try {
    await after(() => {}, "Watching", "Widget");
    await after(() => space.write({ "in/widget.json": crd("Edited") }), "Wrote", "Edited");
    await after(() => saveByRename("single.json", crd("Once")), "Wrote", "Once");
    await after(() => saveByRename("single.json", crd("Twice")), "Wrote", "Twice");
    await after(() => space.write({ "in/new/deep.json": crd("Added") }), "Wrote", "Added");
    await after(() => space.write({ "single.json": "{" }), "single.json:1:2", "Twice");
    await after(() => rmSync(space.at("single.json")), "could not be read", "Twice");
    await after(() => space.write({ "single.json": crd("Back") }), "Wrote", "Back");
    await after(() => space.write({ "jukegen.config.mjs": "export default {" }), "could not be run");
    await after(
      () => saveByRename("jukegen.config.mjs", config({ input: "a/b/*.json", out: "out" })),
      "matches no file",
    );
    await after(() => space.write({ "a/b/late.json": crd("Late") }), "Wrote", "Late", "out");
    await after(() => rmSync(space.at("a"), { recursive: true }), "matches no file");
    await after(() => space.write({ "a/b/late.json": crd("Again") }), "Wrote", "Again", "out");
  } finally {
    await stop();
  }
});

test("it follows an overlay", async () => {
  const renaming = (kind) => ({ overlay: "1.1.0", actions: [{ target: "$.spec.names", update: { kind } }] });
  const space = workspace({ "crd.json": crd(), "fix.json": renaming("First") });
  const { after, stop } = watching(space, ["crd.json", "--overlay", "fix.json", "-o", "out", "--watch"], "out");
  try {
    await after(() => {}, "Watching", "First");
    await after(() => space.write({ "fix.json": renaming("Second") }), "Wrote", "Second");
  } finally {
    await stop();
  }
});

test("it follows a folder or a link that is swapped, and a file that keeps its size and mtime", async () => {
  const kinds = { "one/crds": "Aaa", "two/crds": "Bbb", spare: "Ccc", "two/sub": "Ddd" };
  const space = workspace(Object.fromEntries(Object.entries(kinds).map(([dir, kind]) => [`${dir}/a.json`, crd(kind)])));
  const age = (path) => utimesSync(space.at(path), 1, 1);
  for (const dir of Object.keys(kinds)) [`${dir}/a.json`, dir].forEach(age);
  const move = (from, to) => renameSync(space.at(from), space.at(to));
  const link = (target, path) => {
    symlinkSync(space.at(target), space.at("next"));
    move("next", path);
  };
  const replace = (path, kind, by = path) => {
    space.write({ [by]: crd(kind) });
    age(by);
    move(by, path);
  };
  link("one", "current");
  mkdirSync(space.at("two/crds/inner"));
  const { after, stop } = watching(space, ["current/crds", "--out", "out", "--watch"], "out");
  try {
    await after(() => {}, "Watching", "Aaa");
    await after(() => link("two", "current"), "Wrote", "Bbb");
    await after(() => move("two/sub", "two/crds/inner"), "Wrote", "Ddd");
    await after(() => [move("two/crds", "old"), move("spare", "two/crds")], "Wrote", "Ccc");
    await after(() => replace("two/crds/a.json", "Eee", "draft"), "Wrote", "Eee");
    await after(() => replace("two/crds/a.json", "Fff"), "Wrote", "Fff");
    await after(() => [move("two/crds", "older"), link("old", "two/crds")], "Wrote", "Bbb");
    await after(() => link("one/crds", "two/crds"), "Wrote", "Aaa");
  } finally {
    await stop();
  }
});

test("it follows a file that a document refers to, also one that is still missing", async () => {
  const schemas = { Pet: { $ref: "../parts/pet.json" } };
  const space = workspace({ "in/api.json": { openapi: "3.0.3", info: {}, paths: {}, components: { schemas } } });
  const pet = (field) =>
    space.write({ "parts/pet.json": { type: "object", properties: { [field]: { type: "string" } } } });
  const { after, stop } = watching(space, ["in/api.json", "--out", "out", "--emit", "interfaces", "--watch"], "out");
  try {
    await after(() => {}, "Watching");
    for (const field of ["firstField", "secondField"]) {
      await after(() => pet(field), "Wrote");
      assert.match(space.tree()["definitions.ts"], field);
    }
  } finally {
    await stop();
  }
});

test.run();
