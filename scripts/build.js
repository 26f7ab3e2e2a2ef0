// Bundles the command and the library into dist/, with the library's declarations beside them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * Most of our code parses and prints, checks manifests, or runs a CRD's checks on its defaults. Each gets a file
 * that only a run that needs it reads.
 */
const APART = {
  stages: "generator/pipeline/stages.ts",
  "check-manifests": "generator/manifests/check-manifests.ts",
  "check-defaults": "generator/definitions/check-defaults.ts",
};

const bundlesApart = {
  name: "bundles-apart",
  setup({ onResolve, onLoad }) {
    const namespace = "apart";
    for (const name of Object.keys(APART))
      onResolve({ filter: new RegExp(`/${name}\\.js$`), namespace: "file" }, () => ({ path: name, namespace }));
    onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
    onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: `module.exports = require("./${path}.js");` }));
  },
};

rmSync("dist", { recursive: true, force: true });

// One CommonJS file starts in half the time of ES modules, and a dynamic import in it still runs only when reached.
const { metafile } = await build({
  entryPoints: { cli: "generator/cli/main.ts", index: "generator/index.ts", ...APART },
  outdir: "dist",
  bundle: true,
  // The libraries that every run needs, or that `require` cannot load, are dev dependencies and go into the bundle.
  external: Object.keys(dependencies),
  mainFields: ["module", "main"],
  define: { "import.meta.url": "moduleUrl" },
  inject: ["scripts/module-url.js"],
  format: "cjs",
  platform: "node",
  target: "node20",
  // Otherwise each such literal becomes a `new RegExp`, compiled again wherever it is reached.
  supported: { "regexp-unicode-property-escapes": true },
  plugins: [bundlesApart],
  metafile: true,
});
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');

const bundled = Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const licences = [...new Set(bundled)].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace(/^.*node_modules\//, "")}\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
});
writeFileSync("dist/BUNDLED-LICENSES.txt", licences.join(`\n${"-".repeat(80)}\n\n`));

const declarations = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
execFileSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "-p", ".", ...declarations, "--outDir", "dist/types"],
  {
    stdio: "inherit",
  },
);
