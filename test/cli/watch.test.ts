import { renameSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { suite } from "uvu";
import { crd, start, workspace } from "./support.js";

const test = suite("--watch");

test("it follows edits, renames, folders and the config, and survives breaking each", async () => {
  const config = (target) => `export default { targets: [${JSON.stringify({ out: "in/out", ...target })}] };`;
  const space = workspace({
    "in/widget.json": crd(),
    "single.json": crd("Single"),
    "jukegen.config.mjs": config({ input: ["in", "single.json"] }),
  });
  const { child, output, done } = start(space.dir, ["--watch"]);

  /** Makes a change, and waits for the run that reports it. */
  async function after(change, printed, kind, out = "in/out") {
    output.stdout = output.stderr = "";
    change();
    const isThere = () => !kind || `example.com/v1/${kind}.ts` in space.tree(out);
    for (let tries = 0; !((output.stdout + output.stderr).includes(printed) && isThere()); tries++) {
      if (tries > 1500 || child.exitCode !== null)
        throw new Error(`no "${printed}" after ${change}:\n${output.stderr}`);
      await sleep(20);
    }
  }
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
    child.kill();
    await done;
  }
});

test.run();
