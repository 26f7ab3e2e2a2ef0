import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { codegen, mustCodegen, project, writeFiles } from "../support/project.js";
import { ROOT } from "../support/shared.js";
import { mustCompile } from "../support/typescript.js";
import { BACKUP_CRD } from "./support.js";

const blocks = (language) => codeBlocks("docs/manifests.md", language);
const argsIn = (block) => /npx codegen (.*)/.exec(block)[1].split(" ");

const BY_HAND = `apiVersion: storage.example.com/v1
kind: Backup
metadata:
  name: logs
spec:
  volume: logs
  shedule: "@daily"
  target: { bucket: backups }
`;

test("the page leads from objects to a folder, and from there to a check in CI", () => {
  const [render, read, program] = blocks("ts");
  const [generating, checking] = blocks("sh").map(argsIn);
  const [start, workflow] = blocks("yaml");
  const dir = project({
    // The package can import itself by its name, which stands in for installing it.
    "package.json": { name: "jukegen", type: "module", exports: "./jukegen.js" },
    "jukegen.js": `export * from ${JSON.stringify(join(ROOT, "dist/index.js"))};`,
    "jukegen.d.ts": `export * from ${JSON.stringify(join(ROOT, "dist/types/generator/index.js"))};`,
    "crds/backup.yaml": BACKUP_CRD,
    "src/render.ts": render,
    "src/read.ts": `${read}console.log(volumes.join());`,
    "src/check.ts": `${program}console.log(checked, warnings.length);`,
  });
  const run = (file) =>
    spawnSync(process.execPath, [`build/${file}`], {
      cwd: dir,
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: undefined },
    });

  mustCodegen(dir, generating);
  const compilerOptions = { types: ["node"], skipLibCheck: true, noEmit: false, rootDir: "src", outDir: "build" };
  mustCompile(dir, { include: ["src"], compilerOptions });
  assert.is(run("render.js").stderr, "");
  assert.ok(readFileSync(join(dir, "deploy/backups.yaml"), "utf8").startsWith(start));
  assert.is(run("read.js").stdout, "orders,users\n");
  mustCodegen(dir, checking);

  cpSync(join(dir, "deploy"), join(dir, "base/deploy"), { recursive: true });
  writeFiles(dir, { "deploy/logs.yaml": BY_HAND });
  assert.is(codegen(dir, checking).stdout, blocks("text")[0]);
  assert.equal(JSON.parse(codegen(dir, [...checking, "--output", "json"]).stdout), JSON.parse(blocks("json")[0]));
  const inCi = codegen(dir, argsIn(workflow));
  assert.is(inCi.status, 1);
  assert.match(
    inCi.stdout,
    /^::error file=deploy\/logs.yaml,line=7,col=3,.*\n1 problem: 3 objects checked, 2 as updates/,
  );
  const { stdout, stderr } = run("check.js");
  assert.equal([stdout, stderr], ["3 0\n", 'deploy/logs.yaml:7: unknown field "spec.shedule"\n']);
});

test.run();
