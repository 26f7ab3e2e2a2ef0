import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { FLAGS, spell } from "../../generator/cli/flags.js";
import { SETTINGS } from "../../generator/config/settings.js";
import { LIMITS } from "../../generator/reading/limits.js";
import { crd, JUJU } from "../cli/support.js";
import { codeBlocks } from "../support/docs.js";
import { readTree, tempDir, writeFiles } from "../support/project.js";
import { readJson, ROOT } from "../support/shared.js";
import { bundle, COMPILERS, mustCompile } from "../support/typescript.js";

const test = suite("the package, installed as its docs say");
const quietNpm = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };

function shell(cwd, command, expected = 0) {
  // This repository's own programs must not be found, and `npx` must never fetch the unrelated `codegen`.
  const PATH = process.env.PATH.split(":")
    .filter((dir) => !dir.includes("node_modules"))
    .join(":");
  const env = { ...process.env, ...quietNpm, npm_config_yes: "false", PATH };
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
  assert.is(status, expected, `${command}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** What a clone of this repository needs in order to be built. */
function sources() {
  const dir = tempDir();
  const parts = ["generator", "templates", "scripts", "docs", "config.schema.json", "tsconfig.json", ".gitignore"];
  for (const part of [...parts, "package.json", "package-lock.json"])
    cpSync(join(ROOT, part), join(dir, part), { recursive: true });
  return dir;
}

/** Follows docs/build-step.md in an empty project. */
function followHowTo(packageSpec) {
  const [install, build, check] = codeBlocks("docs/build-step.md", "sh");
  const [config, manifest] = codeBlocks("docs/build-step.md", "json").map((text) => JSON.parse(text));
  const dir = writeFiles(tempDir(), {
    "package.json": { type: "module", scripts: { ...manifest.scripts, build: "echo built" } },
    "jukegen.config.json": config,
    "crds/widget.yaml": stringify(
      crd("Widget", "example.com", {
        name: { type: "string", "x-kubernetes-validations": [{ rule: "self.matches(self)" }] },
      }),
    ),
    "schemas/juju.json": JUJU,
  });
  shell(dir, install.replace("jukegen", packageSpec));
  assert.ok(existsSync(join(dir, config.$schema)));

  assert.match(shell(dir, check, 1), "is missing");
  const built = shell(dir, build);
  assert.match(built, /Wrote \d+ files to src\/crds, src\/juju[^]*built/);
  assert.match(built, "npm install re2js");
  shell(dir, check);
  for (const name of ["codegen", "jukegen"]) assert.match(shell(dir, `npx ${name}`), "Up to date");
  return dir;
}

test("from the tarball of npm pack, with the reference's config and API", () => {
  const checkout = sources();
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"));
  shell(checkout, "npm pack");
  const dir = followHowTo(join(checkout, `jukegen-${readJson(join(ROOT, "package.json")).version}.tgz`));

  const [[config], [script]] = ["js", "ts"].map((language) => codeBlocks("docs/reference.md", language));
  const misuse = `import { defineConfig } from "jukegen";
    // @ts-expect-error
    defineConfig({ targets: [{ input: "a", out: "b", emit: "classes" }] });`;
  writeFiles(dir, { "own.config.js": config, "script.ts": script, "misuse.ts": misuse });
  for (const compiler of COMPILERS) mustCompile(dir, { compiler, include: ["*.ts"] });

  assert.match(shell(dir, "npx codegen --config own.config.js --format"), "Wrote");
  writeFiles(dir, { "script.js": bundle(dir, script, { packages: "external" }) });
  assert.match(shell(dir, "node script.js"), /^\d+ files: [1-9]\d* written, 0 removed\n/);
  assert.ok(readTree(join(dir, "src"))["crds/example.com/v1/Widget.ts"]);
});

test("from a git URL", () => {
  const repository = sources();
  const commit = "git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test";
  shell(repository, `git init -q && git add -A && ${commit}`);
  followHowTo(`git+${pathToFileURL(repository).href}`);
});

test("the lock file names no registry", () => {
  assert.not.match(readFileSync(join(ROOT, "package-lock.json"), "utf8"), '"resolved"');
});

test("the reference has every flag, key and limit", () => {
  const page = readFileSync(join(ROOT, "docs/reference.md"), "utf8");
  for (const key of Object.keys(FLAGS)) assert.match(page, new RegExp(`^\\| \`--(no-)?${spell(key)}[ \`]`, "m"));
  for (const key of Object.keys(SETTINGS)) assert.match(page, `| \`${key}\` `);
  const { bytes, depth, values, aliased } = LIMITS;
  const limits = [
    `${bytes / 2 ** 20} MiB`,
    `${depth} levels`,
    values.toLocaleString("en"),
    aliased.toLocaleString("en"),
  ];
  for (const limit of limits) assert.match(page, `| ${limit} `);
});

test.run();
