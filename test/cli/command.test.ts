import { existsSync } from "node:fs";
import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { FLAGS, spell } from "../../generator/cli/flags.js";
import { codegen, mustCodegen } from "../support/project.js";
import { readJson, ROOT } from "../support/shared.js";
import { crd, JUJU, workspace } from "./support.js";

const test = suite("the command");

test("--help has every flag and examples, and --version is the package's", () => {
  const { stdout } = mustCodegen(ROOT, ["--help"]);
  for (const key of Object.keys(FLAGS)) assert.match(stdout, new RegExp(`--(no-)?${spell(key)} .* {2}\\w`));
  assert.match(stdout, /Examples:\n {2}codegen /);
  assert.is(mustCodegen(ROOT, ["--version"]).stdout, `${readJson(join(ROOT, "package.json")).version}\n`);
});

test("bad usage exits 2 with a way out", () => {
  const { dir, at } = workspace();
  const mistakes = {
    "": "no config was found",
    in: "needs --out",
    "in --out": "--out needs a value",
    "in --out --check": "--out needs a value",
    "in --ouy out": "Did you mean --out?",
    "in -o out --no-wirefixes": "Did you mean --no-wire-fixes?",
    "in -o out --emit classes --arrays list": /--emit must be "models" or "interfaces"[^]*--arrays must be/,
    "in -o out --packages io.k8s.": "PREFIX=NAME",
    "in -o out --format=no": "takes no value",
    "in -o out --watch --check": "cannot be used together",
    "in - -o out --watch": "standard input cannot be watched",
    "--config missing.json": "missing.json: the config could not be read",
  };
  for (const [line, message] of Object.entries(mistakes)) {
    const { status, stdout, stderr } = codegen(dir, line.split(" ").filter(Boolean));
    assert.equal([status, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
  assert.not(existsSync(at("out")));
});

test("flags give what the keys of a target give, from any working folder, and one line says so", async () => {
  const space = workspace({ "in/widget.json": crd(), "in/gadget.json": crd("Gadget"), "in/juju.json": JUJU });
  const flags = "--no-validate --arrays=readonly --include Pinger --include **/Widget --juju-sha abc --no-wire-fixes";
  const packages = ["--packages", "io.k8s.=kubernetes-models"];
  const { stdout } = mustCodegen(space.at("in"), [".", "-o", "../flags", ...flags.split(" "), ...packages]);
  const { files } = await space.run({
    validate: false,
    arrays: "readonly",
    include: ["Pinger", "**/Widget"],
    jujuSha: "abc",
    wireFixes: false,
    packages: { "io.k8s.": "kubernetes-models" },
    emit: undefined,
  });
  assert.equal(space.tree("flags"), space.tree());
  assert.match(stdout, new RegExp(`^Wrote ${files.length} files to \\.\\./flags in [\\d.]+ m?s\n$`));
});

test("all problems of a run come together, each with its place and a way out, and nothing is written", () => {
  const definitions = { "io.example.v1.A": { properties: { b: { $ref: "#/definitions/Gone\x1b[2J" } } } };
  const { dir, at } = workspace({
    "broken.json": '{\n  "a": 1,,\n}',
    "chart.yaml": "name: {{ .Values.name }}",
    "other.yaml": "replicas: 1",
    "dangling.json": { swagger: "2.0", definitions },
    "good.json": crd(),
  });
  const inputs = ["missing.json", "broken.json", "chart.yaml", "other.yaml", "dangling.json", "good.json"];
  const { status, stdout, stderr } = codegen(dir, [...inputs, "--out", "out"]);
  assert.equal([status, stdout], [1, ""]);
  assert.match(stderr, /^(error: .+\n {2}\S.+\n){5}5 errors\n$/);
  const places = [
    "missing.json:",
    "broken.json:2:10:",
    "chart.yaml:1:7:",
    "other.yaml:",
    "dangling.json at /definitions/",
  ];
  for (const place of places) assert.match(stderr, `error: ${place}`);
  assert.not.match(stderr, "\x1b");
  assert.not(existsSync(at("out")));
});

test("--quiet keeps warnings, and drops notes and the closing line", () => {
  const { dir } = workspace({ "in/juju.json": JUJU, "in/broken.json": "{" });
  const args = ["in", "--docs-from", "in/juju.json", "--out", "out"];
  assert.match(mustCodegen(dir, args).stderr, /^note: /m);
  const { stdout, stderr } = mustCodegen(dir, [...args, "--quiet"]);
  assert.is(stdout, "");
  assert.match(stderr, /^warning: in\/broken\.json.*\n.*\n$/);
});

test("a terminal gets progress and colour, unless NO_COLOR is set, and a log gets neither", () => {
  const { dir } = workspace({ "terminal.cjs": "process.stdout.isTTY = process.stderr.isTTY = true;" });
  const printed = (env, node) =>
    codegen(dir, ["missing.json", "-o", "out"], { env: { TERM: "xterm", NO_COLOR: "", ...env }, node }).stderr;
  const terminal = ["-r", "./terminal.cjs"];
  for (const part of ["Reading the inputs", "\r\x1b[K\x1b[31merror:"]) assert.match(printed({}, terminal), part);
  assert.match(printed({ NO_COLOR: "1" }, terminal), "...\r\x1b[Kerror:");
  assert.ok(printed({ CI: "true" }, []).startsWith("error: missing.json"));
});

test("cluster: without kubectl says to install it", () => {
  const { dir } = workspace({});
  const { status, stderr } = codegen(dir, ["cluster:", "--out", "out"], { env: { PATH: dir } });
  assert.is(status, 1);
  assert.match(stderr, "Install kubectl");
});

test.run();
