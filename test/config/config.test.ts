import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { generate } from "jukegen";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { configSchema } from "../../scripts/config-schema.js";
import { crd, errorsOf, JUJU, RECORD, workspace } from "../cli/support.js";
import { codegen, mustCodegen } from "../support/project.js";
import { readJson, ROOT } from "../support/shared.js";

const test = suite("config");
const config = { targets: [{ input: ["in/*.json"], out: "out" }] };
const text = JSON.stringify(config, null, 2);

test("every form is found from a folder below it, and its paths are relative to it", () => {
  const space = workspace({ "a [1]/in/widget.json": crd() });
  mkdirSync(space.at("a [1]/below"));
  const run = (args) => mustCodegen(space.at("a [1]/below"), args).stdout;
  // Each form wins over those before it, which are broken as soon as they have been used.
  const forms = {
    "package.json": [
      { type: "module", jukegen: config },
      { type: "module", jukegen: {} },
    ],
    "jukegen.config.mjs": [`export default ${text}`, "{"],
    "jukegen.config.js": [`export default await Promise.resolve(${text})`, "{"],
    "jukegen.config.json": [Buffer.from(`\uFEFF// Ours.\r\n${text.replace("{", '{"$schema": "x",')}`, "utf16le"), "{"],
  };
  for (const [name, [content, broken]] of Object.entries(forms)) {
    space.write({ [`a [1]/${name}`]: content });
    assert.match(run([]), / \.\.\/out\b/, name);
    space.write({ [`a [1]/${name}`]: broken });
  }
  space.write({ "a [1]/other.json": text });
  assert.match(run(["--config", "../other.json"]), "Up to date");
  assert.ok(space.tree("a [1]/out")["example.com/v1/Widget.ts"]);
});

test("it may be TypeScript that imports more, and its extension may be in capitals", () => {
  const typed = `import { defineConfig, type Target } from "jukegen";
    import { Folder } from "./folders.js";
    const target: Target = { input: Folder.In, out: await Promise.resolve("out") };
    export default defineConfig({ targets: [target] });`;
  const space = workspace({
    "in/widget.json": crd(),
    "folders.ts": 'export enum Folder { In = "in" }',
    "jukegen.config.ts": typed,
    "c.JSON": text,
    "c.jsonc": text,
    "c.MJS": `export default ${text}`,
    "c.cts": `const config: object = ${text}; module.exports = config;`,
    "broken.ts": "export default {",
  });
  mkdirSync(space.at("node_modules"));
  symlinkSync(ROOT, space.at("node_modules/jukegen"), "junction");
  assert.match(mustCodegen(space.dir, []).stdout, "Wrote");
  for (const name of ["c.JSON", "c.jsonc", "c.MJS", "c.cts"]) {
    assert.match(mustCodegen(space.dir, ["--config", name]).stdout, "Up to date", name);
  }
  const { status, stderr } = codegen(space.dir, ["--config", "broken.ts"]);
  assert.is(status, 2);
  assert.match(stderr, /^error: broken\.ts: could not be run/);
});

test("flags override it, with paths relative to the working folder", async () => {
  const targets = [{ input: "missing", out: "unused", emit: "interfaces", arrays: "iterable", format: true }];
  const space = workspace({ "in/widget.json": crd(), "config/own.json": { targets } });
  mustCodegen(space.dir, [
    "in",
    "--config",
    "config/own.json",
    "--out",
    "flags",
    "--arrays",
    "readonly",
    "--no-format",
  ]);
  await space.run({ emit: "interfaces", arrays: "readonly" });
  assert.equal(space.tree("flags"), space.tree());
});

test("its mistakes come together, each with its place and the nearest key", () => {
  const mistakes = [
    [
      { targets: [{ input: "in", out: "a", wirefixes: false, emit: "all" }, { inputs: "in", out: "b", colour: 1 }, 3] },
      'at /targets/0/wirefixes: unknown key "wirefixes"\n  Did you mean "wireFixes"?',
      'at /targets/0/emit: "emit" must be "models" or "interfaces"',
      'Did you mean "input"?',
      'unknown key "colour"\n  The keys are: input, out',
      'at /targets/1: "input" is missing',
      "at /targets/2: a target must be an object",
    ],
    ["```json\n{}\n```", ":1:1: has a Markdown code fence"],
    [{ target: [] }, 'Did you mean "targets"?', "no list of targets"],
    [
      { targets: [{ input: [], out: "a", kubernetesVersion: 1.3, packages: ["a"] }] },
      "/input:",
      "/kubernetesVersion:",
      "/packages:",
    ],
    [{ targets: [{ input: { source: "in", sha256: "abc" }, out: "a" }] }, "64 hex digits"],
    ['{\n  "targets": [}', "jukegen.config.json:2:15"],
    ["", "no list of targets"],
    [{ version: 2, targets: [{ input: "in", out: "a" }] }, "at /version: this jukegen reads only format 1"],
  ];
  for (const [content, ...messages] of mistakes) {
    const { status, stderr } = codegen(workspace({ "jukegen.config.json": content }).dir, []);
    assert.is(status, 2);
    for (const message of messages) assert.match(stderr, message);
  }
});

test("generate checks its target in the same way", async () => {
  assert.match((await errorsOf(generate({ input: "in", out: "out", fromat: true })))[0].hint, '"format"');
  assert.match((await errorsOf(generate()))[0].message, "must be an object");
});

test("targets may share or nest a folder, but not a file, and one that fails stops them all", () => {
  const space = workspace({ "widget.json": crd(), "gadget.json": crd("Gadget"), "juju.json": JUJU });
  const run = (...targets) => {
    space.write({
      "jukegen.config.json": { targets: targets.map(([input, out]) => ({ input, out, emit: "interfaces" })) },
    });
    return codegen(space.dir, []);
  };
  const clash = run(["juju.json", "first"], ["widget.json", "out"], ["gadget.json", "./out/"]);
  assert.is(clash.status, 1);
  assert.match(clash.stderr, "out/example.com/v1.ts: two targets would write this file");
  assert.not(existsSync(space.at("first")) || existsSync(space.at("out")));

  const together = [
    ["widget.json", "out"],
    ["juju.json", "out"],
    ["gadget.json", "out/meta/inner"],
  ];
  assert.match(run(...together).stdout, /^Wrote \d+ files to out, out\/meta\/inner in .*\n$/);
  assert.match(run(...together).stdout, "Up to date");
  assert.match(space.tree()[RECORD], /example\.com\/v1\.ts[^]*facades\//);

  const inner = space.tree("out/meta/inner");
  assert.match(run(together[1]).stdout, "removed");
  assert.not(existsSync(space.at("out/example.com")));
  assert.equal(space.tree("out/meta/inner"), inner);
});

test("config.schema.json is in step with the settings", () => {
  assert.equal(readJson(join(ROOT, "config.schema.json")), configSchema(), "run `npm run config-schema`");
});

test.run();
