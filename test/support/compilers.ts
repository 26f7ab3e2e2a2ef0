// Each function compiles the project in a folder, and returns its errors as `file(line,col): text`.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "./shared.js";

export function runNativeCompiler(dir) {
  const args = [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", ".", "--pretty", "false"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: dir,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const errors = stdout.split(/\n(?=\S)/).filter((entry) => entry.trim());
  return status !== 0 && errors.length === 0 ? [`tsc exited ${status}: ${stderr}`] : errors;
}

/** The files of installed packages, which no test changes. */
const parsed = new Map();

/** A compiler that is written in JavaScript runs in this process, where it stays warm and parses each library once. */
export function runCompiler(name, dir) {
  const ts = createRequire(import.meta.url)(name);
  const { config } = ts.readConfigFile(join(dir, "tsconfig.json"), ts.sys.readFile);
  const { options, fileNames, errors } = ts.parseJsonConfigFileContent(
    config,
    ts.sys,
    dir,
    {},
    join(dir, "tsconfig.json"),
  );
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getCurrentDirectory = () => dir;
  host.getSourceFile = (path, how) => {
    if (!path.includes("/node_modules/")) return getSourceFile(path, how);
    const key = JSON.stringify([name, path, how]);
    if (!parsed.has(key)) parsed.set(key, getSourceFile(path, how));
    return parsed.get(key);
  };
  const program = ts.createProgram({ rootNames: fileNames, options, host, configFileParsingDiagnostics: errors });
  const found = [...ts.getPreEmitDiagnostics(program), ...program.emit().diagnostics];
  return found.map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}
