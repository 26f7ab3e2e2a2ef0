import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { codegen, mustCodegen, project, writeFiles } from "../support/project.js";
import { ROOT } from "../support/shared.js";
import { mustCompile } from "../support/typescript.js";
import { BACKUP_CRD } from "./support.js";

const blocks = (language) => codeBlocks("docs/manifests.md", language);

/** The arguments of each command. A test downloads nothing, so the folder of CRDs stands in for the release. */
const commandsIn = (block) =>
  Array.from(block.matchAll(/npx codegen (.*)/g), ([, words]) => words.replace(/k8s:[\d.]+/, "crds/").split(" "));

const BY_HAND = `apiVersion: storage.example.com/v1
kind: Backup
metadata:
  name: logs
spec:
  volume: logs
  shedule: "@daily"
  target: { bucket: backups }
`;

test("the page leads to a check of a folder and of a chart in CI, and from objects to that folder", () => {
  const [program, render] = blocks("ts");
  const [checking, ofChart, generating] = blocks("sh").flatMap(commandsIn);
  const [inCi, ofChartInCi] = commandsIn(blocks("yaml")[0]);
  const dir = project({
    // The package can import itself by its name, which stands in for installing it.
    "package.json": { name: "jukegen", type: "module", exports: "./jukegen.js" },
    "jukegen.js": `export * from ${JSON.stringify(join(ROOT, "dist/index.js"))};`,
    "jukegen.d.ts": `export * from ${JSON.stringify(join(ROOT, "dist/types/generator/index.js"))};`,
    "crds/backup.yaml": BACKUP_CRD,
    "charts/web/Chart.yaml": "apiVersion: v2\nname: web\n",
    "src/render.ts": render,
    "src/check.ts": program,
  });
  const run = (file) => spawnSync(process.execPath, [`build/${file}`], { cwd: dir, encoding: "utf8" });

  mustCodegen(dir, generating);
  const compilerOptions = { types: ["node"], skipLibCheck: true, noEmit: false, rootDir: "src", outDir: "build" };
  mustCompile(dir, { include: ["src"], compilerOptions });
  mkdirSync(join(dir, "deploy"));
  assert.is(run("render.js").status, 0);
  mustCodegen(dir, checking);

  cpSync(join(dir, "deploy"), join(dir, "base/deploy"), { recursive: true });
  writeFiles(dir, { "deploy/logs.yaml": BY_HAND });
  assert.is(codegen(dir, checking).stdout, blocks("text")[0]);
  assert.equal(JSON.parse(codegen(dir, [...checking, "--output", "json"]).stdout), JSON.parse(blocks("json")[0]));
  assert.match(
    codegen(dir, inCi).stdout,
    /^::error file=deploy\/logs.yaml,line=7,col=3,.*\n1 problem: 3 objects checked, 2 as updates/,
  );
  const input = `---\n# Source: web/templates/logs.yaml\n${BY_HAND}`;
  assert.match(codegen(dir, ofChart, { input }).stdout, /^web\/templates\/logs.yaml:7:3: /);
  assert.match(codegen(dir, ofChartInCi, { input }).stdout, /^::error file=charts\/web\/templates\/logs.yaml,line=7,/);
  const { status, stderr } = run("check.js");
  assert.is(status, 1);
  assert.match(stderr, /^deploy\/logs.yaml:7: unknown field "spec.shedule"/m);
});

test.run();
