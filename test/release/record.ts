// Records what a release leaves behind in a project, for upgrade.test.ts:
//   node --import tsx test/release/record.ts BUILT_CHECKOUT_OF_THE_RELEASE
import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { sha256 } from "../../generator/support/digest.js";
import { start, withServer } from "../cli/support.js";
import { readTree, tempDir, writeFiles } from "../support/project.js";
import { readJson } from "../support/shared.js";

const release = resolve(process.argv[2]);
const { targets } = readJson(join(release, "jukegen.config.json"));
const downloaded = { input: "http://schemas.example/backup-crd.yaml", out: "downloaded", emit: "interfaces" };
const library = { input: "inputs/library-openapi.yaml", out: "library" };
const manifests = { input: "inputs/backup-crd.yaml", out: "manifests", manifests: true };
const config = { version: 1, targets: [...targets, downloaded, library, manifests] };
const dir = writeFiles(tempDir(), { "jukegen.config.json": config });
writeFiles(join(dir, "inputs"), readTree(join(release, "inputs")));

const { status, stderr } = await withServer(
  (_, response) => response.end(readFileSync(join(dir, "inputs/backup-crd.yaml"))),
  ({ url }) => {
    const env = { JUKEGEN_CACHE_DIR: join(dir, "cache"), http_proxy: url, no_proxy: "" };
    return start(dir, [], { env, script: join(release, "dist/cli.js") }).done;
  },
);
if (status !== 0) throw new Error(stderr);

// A result is filed under the absolute path of its folder, which the test has to fill in.
for (const { out } of config.targets) {
  const shelf = join(dir, "cache/results-v1");
  renameSync(join(shelf, sha256(join(dir, out))), join(shelf, encodeURIComponent(out)));
}
const commit = execFileSync("git", ["rev-parse", "--short=7", "HEAD"], { cwd: release, encoding: "utf8" }).trim();
writeFileSync(new URL(`${commit}.json.br`, import.meta.url), brotliCompressSync(JSON.stringify(readTree(dir))));
