import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { sha256 } from "../../generator/support/digest.js";
import { RECORD, start, withServer } from "../cli/support.js";
import { once } from "../support/once.js";
import { project, readTree, writeFiles } from "../support/project.js";
import { load, mustCompile } from "../support/typescript.js";

/** Runs today's command with a proxy that has nothing, so that only the cache can give the download. */
function run(dir, args) {
  return withServer(
    (_, response) => response.writeHead(404).end(),
    ({ url }) =>
      start(dir, args, { env: { JUKEGEN_CACHE_DIR: join(dir, "cache"), http_proxy: url, no_proxy: "" } }).done,
  );
}

for (const commit of ["b054bea", "ddd5518"]) {
  const test = suite(`upgrading from ${commit}`);

  /** A project as the release left it: config, inputs, output and cache. record.ts made it. */
  const released = JSON.parse(brotliDecompressSync(readFileSync(new URL(`${commit}.json.br`, import.meta.url))));
  const outs = JSON.parse(released["jukegen.config.json"]).targets.map(({ out }) => out);
  const listed = (record) => record.trim().split("\n").slice(1);
  const releasedIn = (out) => listed(released[`${out}/${RECORD}`]).map((path) => `${out}/${path}`);
  const mine = Object.fromEntries(
    outs
      .flatMap((out) => [`${out}/index.ts`, `${out}/paths.ts`, `${out}/manifests.ts`])
      .filter((path) => !(path in released))
      .map((path) => [path, `export const mine = "${path}";\n`]),
  );

  const upgraded = once(async () => {
    const dir = project({ ...released, ...mine });
    const shelf = join(dir, "cache/results-v1");
    for (const out of outs) renameSync(join(shelf, encodeURIComponent(out)), join(shelf, sha256(join(dir, out))));
    const results = readTree(shelf);
    return { dir, shelf, results, ...(await run(dir, [])) };
  });

  test("the release's config, lists of files and cached download open, with no warning", async () => {
    const { dir, status, stderr } = await upgraded();
    assert.is(status, 0, stderr);
    assert.not.match(stderr, "warning");
    assert.match(Object.values(readTree(join(dir, "downloaded"))).join(), "Backup");
  });

  test("the user's own files beside ours survive", async () => {
    const { dir } = await upgraded();
    assert.ok(Object.keys(mine).some((path) => path.endsWith("/index.ts")));
    for (const [path, text] of Object.entries(mine)) assert.is(readFileSync(join(dir, path), "utf8"), text, path);
  });

  test("the release's cached results skip nothing, and the folders end as a fresh run makes them", async () => {
    const { dir, shelf, results } = await upgraded();
    for (const [name, entry] of Object.entries(readTree(shelf))) assert.ok(name in results && entry !== results[name]);
    const fresh = project({ ...released, ...mine });
    for (const out of outs) for (const path of [`${out}/${RECORD}`, ...releasedIn(out)]) rmSync(join(fresh, path));
    assert.is((await run(fresh, [])).status, 0);
    for (const out of outs) assert.equal(readTree(join(dir, out)), readTree(join(fresh, out)));
  });

  test("every name that a released module declared can still be imported from it", async () => {
    const { dir } = await upgraded();
    const modules = outs.flatMap(releasedIn).filter((path) => !path.includes("/_"));
    const lines = modules.flatMap((path, index) =>
      [...released[path].matchAll(/^export (?:class|interface|type|const|function|enum) (\w+)/gm)].map(
        ([, name]) => `export type { ${name} as ${name}_${index} } from "./${path.replace(/\.ts$/, ".js")}";`,
      ),
    );
    assert.ok(lines.length > 30, `${lines.length} names`);
    writeFiles(dir, { "uses.ts": [...new Set(lines)].join("\n") });
    mustCompile(dir);
  });

  test("a program written against the release compiles, and gives what it gave", async () => {
    const program = { "program.ts": readFileSync(new URL(`programs/${commit}.ts`, import.meta.url), "utf8") };
    const results = [];
    for (const dir of [project({ ...released, ...program }), writeFiles((await upgraded()).dir, program)]) {
      mustCompile(dir, { include: ["program.ts"] });
      results.push(await (await load(dir, 'export * from "./program.js";')).run());
    }
    assert.equal(results[1], results[0]);
  });

  test.run();
}
