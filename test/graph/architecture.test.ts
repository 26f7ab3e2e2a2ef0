import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { project } from "../support/project.js";
import { ROOT } from "../support/shared.js";

test("no import() closes a cycle, which the linter does not see", () => {
  const entryPoints = ["generator/cli/main.ts", "generator/index.ts"];
  const settings = { absWorkingDir: ROOT, outdir: "unused", write: false, packages: "external", format: "esm" };
  const { inputs } = buildSync({ ...settings, entryPoints, bundle: true, metafile: true, platform: "node" }).metafile;
  const cleared = new Set();
  const visit = (path, way) => {
    assert.not.ok(way.includes(path), [...way, path].join(" > "));
    if (cleared.has(path)) return;
    for (const next of inputs[path].imports) if (!next.external) visit(next.path, [...way, path]);
    cleared.add(path);
  };
  for (const path of entryPoints) visit(path, []);
  assert.ok(cleared.has("generator/back-ends/index.ts"));
});

test("the architecture page calls each stage alone", async () => {
  const source = codeBlocks("docs/architecture.md", "ts")[0]
    .replaceAll('"./generator/', `"${pathToFileURL(ROOT).href}/generator/`)
    .replace(/^const (files|causes)/gm, "export $&");
  const { files, causes } = await import(pathToFileURL(join(project({ "a.ts": source }), "a.ts")).href);
  assert.ok(files.some(({ path }) => path === "storage.example.com/v1/Backup.ts"));
  assert.equal(
    causes.map(({ field }) => field),
    ["metadata.name", "spec"],
  );
});

test.run();
