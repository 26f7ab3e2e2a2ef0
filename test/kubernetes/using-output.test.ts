import { execFileSync, execSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { publint } from "publint";
import ts from "typescript-5.8";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { CLI, mustCodegen, project, readTree, tempDir, writeFiles } from "../support/project.js";
import { crd, integer, object } from "../support/schemas.js";
import { ROOT } from "../support/shared.js";
import { bundle, mustCompile } from "../support/typescript.js";
import { hasToolchains, RECENT_NODE, toolchainProject, TOOLS } from "../toolchains/index.js";

const [, , settings, manifest, tsconfig] = codeBlocks("docs/build-step.md", "json").map((text) => JSON.parse(text));
const sample = (name) => join(ROOT, "inputs", name);

/** Text that looks like an import, and must stay as it is. */
const LOOK_ALIKE = '\nimport { a } from "./a.js";\n} from "./a.js";';
const spec = object(
  { size: { ...integer, description: LOOK_ALIKE }, text: { type: "string", enum: [LOOK_ALIKE, "x from ", "./a.js"] } },
  { "x-kubernetes-validations": [{ rule: "self.size < 3", message: "too large" }] },
);

function generate(dir, importExtension) {
  const common = { importExtension, input: ["widget.json"] };
  const targets = [
    { ...common, out: "k8s", clientNode: true },
    { ...common, out: "types", emit: "interfaces" },
    { ...common, out: "juju", input: [sample("juju.json")] },
  ];
  mustCodegen(writeFiles(dir, { "widget.json": crd("Widget", { spec }), "jukegen.config.json": { targets } }), []);
  return dir;
}

const program = (extension) => `
  import { Widget } from "./k8s/example.com/v1/index${extension}";
  import { connect } from "./juju/client${extension}";
  import * as facades from "./juju/facades/admin/index${extension}";

  function check(size: number): string {
    try {
      new Widget({ metadata: { name: "a" }, spec: { size, text: ${JSON.stringify(LOOK_ALIKE)} } }).validate();
      return "valid";
    } catch (error) {
      return /too large/.test(String(error)) ? "too large" : String(error);
    }
  }
  export const results = [check(1), check(3), typeof connect, Object.keys(facades).length > 0].join();`;
const EXPECTED = "valid,too large,function,true";

if (hasToolchains("import extensions")) {
  test("with the extension ts, Node runs the output as it is", () => {
    const main = `${program(".ts")}
      import { ObjectClient } from "./k8s/client-node.ts";
      console.log(results, ObjectClient.name);`;
    const dir = generate(toolchainProject({ "main.ts": main }), "ts");
    mustCompile(dir, { compilerOptions: { allowImportingTsExtensions: true, skipLibCheck: true } });
    assert.is(execFileSync(RECENT_NODE, ["main.ts"], { cwd: dir, encoding: "utf8" }), `${EXPECTED} ObjectClient\n`);
    assert.equal(
      readTree(join(dir, "types"))["example.com/v1.ts"].match(/"\.\/a\.\w+/g),
      Array(4).fill('"./a.js').concat('"./a.js'),
    );
  });

  test("with no extension, ts-jest runs it with no mapping of names", () => {
    const files = {
      "package.json": { jest: { preset: "ts-jest", cache: false } },
      "tsconfig.json": { compilerOptions: { target: "es2022", module: "commonjs", strict: true, types: [] } },
      "main.ts": program(""),
      "main.test.js": `test("it runs", () => expect(require("./main").results).toBe("${EXPECTED}"));`,
    };
    const dir = generate(toolchainProject(files), "none");
    execFileSync(process.execPath, [join(TOOLS, "jest", "bin", "jest.js"), "--no-watchman"], {
      cwd: dir,
      stdio: "pipe",
    });
  });
}

test("the how-to's package ships no removed kind, satisfies publint, and can be imported in each way", async () => {
  const dir = project({
    "package.json": manifest,
    "tsconfig.json": tsconfig,
    "build.js": codeBlocks("docs/build-step.md", "js")[0],
    "crds/backup.yaml": readFileSync(sample("backup-crd.yaml")),
    "crds/widget.json": crd("Widget", {}, { version: "v2beta1" }),
    "dist/example.com/v1/Removed.js": "export class Removed {}",
  });
  // The two commands, as a user's node_modules has them.
  const script = (path) => `#!/bin/sh\nexec "${process.execPath}" "${path}" "$@"\n`;
  const bin = writeFiles(tempDir(), {
    codegen: script(CLI),
    tsc: script(join(ROOT, "node_modules/typescript/bin/tsc")),
  });
  for (const name of ["codegen", "tsc"]) chmodSync(join(bin, name), 0o755);
  const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}`, JUKEGEN_CACHE_DIR: tempDir() };
  execSync(manifest.scripts.prepack.replace("codegen", "codegen --client-node"), { cwd: dir, env, stdio: "pipe" });
  execSync("npm pack --ignore-scripts", { cwd: dir, stdio: "pipe" });

  const installed = join(tempDir(), "node_modules", manifest.name);
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", join(dir, "example-kinds-1.0.0.tgz"), "-C", installed, "--strip-components=1"]);
  assert.not(existsSync(join(installed, "dist/example.com/v1")));
  const { messages } = await publint({ pkgDir: installed, pack: false, level: "warning" });
  assert.equal(messages, []);

  const paths = ["v1", "v1/index", "v1/Backup", "v1/Backup.js"];
  const use = `${paths.map((path, n) => `import { Backup as B${n} } from "${manifest.name}/storage.example.com/${path}";`).join("\n")}
    import { Widget } from "${manifest.name}/example.com/v2beta1";
    console.log([B0, B1, B2, B3, Widget].map((Kind) => new Kind().kind).join());`;
  const user = writeFiles(join(installed, "../../.."), {
    "package.json": { type: "module" },
    "use.ts": use,
    "use.js": use,
  });
  mustCompile(user, { include: ["use.ts"] });
  assert.is(
    execFileSync(process.execPath, ["use.js"], { cwd: user, encoding: "utf8" }),
    "Backup,Backup,Backup,Backup,Widget\n",
  );
});

test("the client's page tests a function with a fake", () => {
  const dir = project({ "main.ts": codeBlocks("docs/client.md", "ts")[0] });
  mustCodegen(dir, [sample("backup-crd.yaml"), "--out", "src/k8s", "--client-node"]);
  mustCompile(dir, { include: ["main.ts"], compilerOptions: { skipLibCheck: true } });
  writeFiles(dir, { "main.js": bundle(dir, `import "./main.ts";`, { packages: "external" }) });
  assert.is(execFileSync(process.execPath, ["main.js"], { cwd: dir, encoding: "utf8", env: {} }), "1\n");
});

test("the how-to's setting leaves auto-import only public names", () => {
  const dir = project({ "widget.json": crd("Widget", { spec }), "main.ts": "export const a = " });
  mustCodegen(dir, ["widget.json", "--out", "out"]);
  const main = join(dir, "main.ts");
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCurrentDirectory: () => dir,
    getCompilationSettings: () => ({ module: ts.ModuleKind.NodeNext, noLib: true, types: [] }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [main, ...ts.sys.readDirectory(join(dir, "out"), [".ts"])],
    getScriptVersion: () => "1",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(readFileSync(path, "utf8")),
  });
  const offered = (autoImportSpecifierExcludeRegexes) => {
    const preferences = { includeCompletionsForModuleExports: true, allowIncompleteCompletions: true };
    const { entries } = service.getCompletionsAtPosition(main, 17, {
      ...preferences,
      autoImportSpecifierExcludeRegexes,
    });
    return entries.filter(({ source }) => source?.includes("out/")).map(({ name }) => name);
  };
  const names = offered(settings["typescript.preferences.autoImportSpecifierExcludeRegexes"]);
  const isPublic = (name) =>
    /^(Widget|WidgetSpec|Model|ValidationError)$|(ObjectMeta|OwnerReference|ManagedFieldsEntry|FieldsV1|Time)$/.test(
      name,
    );
  assert.ok(["Widget", "ValidationError"].every((name) => names.includes(name)));
  assert.equal(
    names.filter((name) => !isPublic(name)),
    [],
  );
  assert.not(offered([]).every(isPublic));
});

test.run();
