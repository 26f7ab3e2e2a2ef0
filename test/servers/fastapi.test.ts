import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import { withFastApi } from "../operations/support/servers.js";
import { mustCodegen, project, writeFiles } from "../support/project.js";
import { bundle, mustCompile } from "../support/typescript.js";

const FOLDER = join(import.meta.dirname, "fastapi");

test("every value that FastAPI gives has its type", async () => {
  await withFastApi(FOLDER, async (origin) => {
    const dir = project({
      "openapi.json": await (await fetch(`${origin}/openapi.json`)).text(),
      "program.ts": readFileSync(join(FOLDER, "program.ts")),
    });
    const flags = ["--operations", "--functions", "--int64", "bigint", "--validate-replies"];
    mustCodegen(dir, ["openapi.json", "--out", "api", ...flags]);
    mustCompile(dir, { compilerOptions: { types: ["node"], skipLibCheck: true } });
    writeFiles(dir, { "run.mjs": bundle(dir, 'export * from "./program.js";', { platform: "node" }) });
    const { checksOf } = await import(pathToFileURL(join(dir, "run.mjs")).href);
    for (const [name, check] of Object.entries(checksOf(origin))) {
      await check().catch((error) => Promise.reject(Object.assign(error, { message: `${name}: ${error.message}` })));
    }
  });
});

test.run();
