// Bundles the command and the library into dist/, with the library's declarations beside them.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: { cli: "generator/cli/main.ts", index: "generator/index.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true, // a dynamic import stays lazy, so a run loads only the stages it needs
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
});

const declarations = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
execFileSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "-p", ".", ...declarations, "--outDir", "dist/types"],
  {
    stdio: "inherit",
  },
);
