import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { mustCodegen, tempDir, writeFiles } from "../support/project.js";
import { readJson, ROOT } from "../support/shared.js";
import { codes, crd, footprint, JUJU, RECORD, start, workspace } from "./support.js";

const test = suite("a run with nothing to do");
const WIDGET = "out/example.com/v1/Widget.ts";

/** A run that does the work stores its result, and one that is skipped stores nothing. */
async function isSkipped(run) {
  const before = footprint(process.env.JUKEGEN_CACHE_DIR).join();
  await run();
  return footprint(process.env.JUKEGEN_CACHE_DIR).join() === before;
}

async function assertNoticed(run, what) {
  assert.not(await isSkipped(run), `${what} is noticed`);
  assert.ok(await isSkipped(run), `${what} is noticed only once`);
}

test("it loads no parser or printer, and touches nothing", () => {
  const spy = 'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")));';
  const space = workspace({ "in/widget.json": crd(), "spy.cjs": spy });
  const run = () => mustCodegen(space.dir, ["in", "--out", "out"], { node: ["-r", "./spy.cjs"] });
  assert.match(run().stderr, "stages.js");
  const before = footprint(space.dir);
  const { stdout, stderr } = run();
  assert.match(stdout, /^Up to date: \d+ files in out, checked in [\d.]+ m?s\n$/);
  assert.equal(stderr.trim().split("\n"), [space.at("spy.cjs"), join(ROOT, "dist/cli.js")]);
  assert.equal(footprint(space.dir), before);
});

test("any change to an input or to the output is noticed, even with its size and time kept", async () => {
  const space = workspace();
  const quietly = (path, from, to) => {
    const { atime, mtime } = statSync(space.at(path));
    space.write({ [path]: readFileSync(space.at(path), "utf8").replace(from, to) });
    utimesSync(space.at(path), atime, mtime);
  };
  const changes = {
    "the first run": () => {},
    "an edited input": () => quietly("in/widget.json", "size", "sise"),
    "a new input": () => space.write({ "in/gadget.json": crd("Gadget") }),
    "a renamed input": () => renameSync(space.at("in/gadget.json"), space.at("in/other.json")),
    "a removed input": () => rmSync(space.at("in/other.json")),
    "an edited output": () => quietly(WIDGET, "sise", "size"),
    "a removed output": () => rmSync(space.at(WIDGET)),
    "new line ends": () => quietly(WIDGET, /\n/g, "\r\n"),
    "an edited record": () => appendFileSync(space.at("out", RECORD), "more.ts\n"),
  };
  for (const [what, change] of Object.entries(changes)) {
    change();
    await assertNoticed(space.run, what);
  }
  assert.match(space.tree(".")[WIDGET], "sise?: number");
});

test("each option is noticed, and so are the schemas that lend their docs", async () => {
  const space = workspace({ "in/widget.json": crd(), "in/juju.json": JUJU, "docs.json": JUJU });
  const changes = {
    modelBase: "@kubernetes-models/base",
    clientNode: true,
    validate: false,
    emit: "interfaces",
    arrays: "readonly",
    include: ["Pinger", "example.com/**"],
    exclude: "Pinger",
    kubernetesVersion: "1.36",
    packages: { "io.k8s.": "kubernetes-models" },
    wireFixes: false,
    jujuVersion: "3.6",
    jujuSha: "abc",
    importExtension: "ts",
    operations: true,
    allowMissingRefs: true,
    manifests: true,
    functions: true,
    validateReplies: true,
    optionalNulls: true,
    int64: "bigint",
    client: false,
    docsFrom: space.at("docs.json"),
  };
  assert.equal(
    Object.keys(DEFAULT_OPTIONS).filter((key) => !(key in changes)),
    [],
  );
  for (const [key, value] of Object.entries(changes)) {
    const base = { operations: key === "functions" || key === "validateReplies" };
    await space.run(base);
    await assertNoticed(() => space.run({ ...base, [key]: value }), key);
  }
  space.write({ "docs.json": [{ ...JUJU[0], Description: "Pings." }] });
  await assertNoticed(() => space.run({ docsFrom: changes.docsFrom }), "an edit of the docs");
});

test("prettier's config is noticed wherever it lies", async () => {
  const space = workspace();
  const run = () => space.run({ emit: "interfaces", format: true });
  await space.run({ emit: "interfaces" });
  await assertNoticed(run, "--format");
  const configs = {
    ".prettierrc": { semi: false },
    ".editorconfig": "[*]\nindent_size = 8",
    "out/meta/.prettierrc": {},
  };
  for (const [path, config] of Object.entries(configs)) {
    space.write({ [path]: config });
    await assertNoticed(run, path);
  }
});

test("our own version, build, templates and libraries are noticed, and a new version rewrites nothing", async () => {
  const copy = tempDir();
  for (const part of ["dist", "templates", "package.json"])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  const manifest = readJson(join(copy, "package.json"));
  mkdirSync(join(copy, "node_modules"));
  for (const name of Object.keys(manifest.dependencies).filter((other) => other !== "prettier")) {
    symlinkSync(join(ROOT, "node_modules", name), join(copy, "node_modules", name));
  }
  const space = workspace();
  const { generate } = await import(join(copy, "dist/index.js"));
  const run = () => generate({ input: space.at("in"), out: space.at("out") });
  await run();

  const before = footprint(space.at("out"));
  const changes = {
    version: () => writeFiles(copy, { "package.json": { ...manifest, version: "99.0.0" } }),
    build: () => appendFileSync(join(copy, "dist/stages.js"), "\n"),
    library: () => writeFiles(copy, { "node_modules/prettier/package.json": { version: "3.99.0" } }),
  };
  for (const [what, change] of Object.entries(changes)) {
    change();
    await assertNoticed(run, what);
  }
  assert.equal(footprint(space.at("out")), before);
  appendFileSync(join(copy, "templates/_runtime/model-data.ts"), "// patched\n");
  await assertNoticed(run, "a template");
  assert.match(space.tree()["_runtime/model-data.ts"], "// patched");
});

test("warnings are repeated, and the one about a missing package stops once it is installed", async () => {
  const patterned = crd("Widget", "example.com", {
    name: { type: "string", maxLength: 20, "x-kubernetes-validations": [{ rule: "self.matches(self)" }] },
  });
  const space = workspace({ "in/widget.json": patterned, "in/broken.json": "{" });
  const { warnings } = await space.run();
  assert.equal(codes(warnings), ["bad-json", "missing-package"]);
  assert.is(warnings[1].hint, "Run: npm install re2js");
  assert.ok(
    await isSkipped(async () => assert.is(JSON.stringify((await space.run()).warnings), JSON.stringify(warnings))),
  );
  space.write({ "node_modules/re2js/package.json": {} });
  assert.ok(await isSkipped(async () => assert.equal(codes((await space.run()).warnings), ["bad-json"])));
});

test("a cache that cannot be written costs only time", async () => {
  const space = workspace({ "in/widget.json": crd(), file: "" });
  const { status, stderr } = await start(space.dir, ["in", "-o", "out"], {
    env: { JUKEGEN_CACHE_DIR: space.at("file/cache") },
  }).done;
  assert.equal([status, stderr], [0, ""]);
  assert.ok(readdirSync(space.at("out")).includes(RECORD));
});

test.run();
