import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { lilconfig, type Loaders } from "lilconfig";
import { decode } from "../reading/parsing/decode.js";
import { parseJson } from "../reading/parsing/json.js";
import { unlessOtherFormat } from "../reading/parsing/other-formats.js";
import { CodegenError, failure, inside, type Origin } from "../support/diagnostics.js";
import { sha256 } from "../support/digest.js";
import { isList, isObject } from "../support/json.js";
import { reason } from "../support/system-errors.js";
import { badSetting, checkTarget, type Job, targetProblems, toJob, unknownKey } from "./job.js";
import type { Target } from "./target.js";

/** The later additions come last, so that they never displace a config that was found before. */
const CONFIG_NAMES = [
  "jukegen.config.json",
  "jukegen.config.js",
  "jukegen.config.mjs",
  "package.json",
  "jukegen.config.ts",
  "jukegen.config.mts",
];

const KEYS = ["targets", "version", "$schema"];
const FORMAT = 1;

export interface ConfigFile {
  readonly path: string;
  readonly value: unknown;
}

const shown = (path: string): string => relative(".", path);

async function loadJson(path: string): Promise<unknown> {
  const text = decode(readFileSync(path));
  const [value] = await unlessOtherFormat(text, shown(path), () => parseJson(text, shown(path)));
  return value;
}

async function loadModule(path: string, text: string): Promise<unknown> {
  try {
    // Node keeps a module for good, so an edited config needs a new URL under --watch.
    const module: unknown = await (/\.[cm]?js$/.test(path)
      ? import(`${pathToFileURL(path).href}?${sha256(text)}`)
      : transpileAndRun(path));
    return typeof module === "object" && module !== null && "default" in module ? module.default : module;
  } catch (error) {
    const hint = "Mend it, so that its default export is { targets: [...] }.";
    throw failure({
      code: "bad-config",
      message: `could not be run: ${reason(error)}`,
      at: { file: shown(path) },
      hint,
    });
  }
}

/** For what Node 20 does not load: TypeScript, and an extension in capitals. */
async function transpileAndRun(filename: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(filename, { fsCache: false, moduleCache: false });
  const ext = extname(filename).toLowerCase();
  return jiti.evalModule(decode(readFileSync(filename)), { filename, ext, async: true, forceTranspile: true });
}

const LOADERS: Loaders = {
  ...Object.fromEntries([".json", ".jsonc", "noExt"].map((ext) => [ext, loadJson])),
  ...Object.fromEntries([".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"].map((ext) => [ext, loadModule])),
};

/** Loads the given file, or the nearest config in the working folder or above it. */
export async function loadConfig(file: string | undefined): Promise<ConfigFile> {
  const ext = extname(file ?? "");
  const loader = LOADERS[ext.toLowerCase()];
  const loaders = loader ? { ...LOADERS, [ext]: loader } : LOADERS;
  const finder = lilconfig("jukegen", { searchPlaces: CONFIG_NAMES, loaders, ignoreEmptySearchPlaces: false });
  const found = await (file === undefined ? finder.search() : finder.load(file)).catch((error: unknown) => {
    if (error instanceof CodegenError) throw error;
    const hint = "Name a readable .json, .js, .mjs or .ts file with --config.";
    const at = file === undefined ? undefined : { file };
    throw failure({ code: "bad-config", message: `the config could not be read: ${reason(error)}`, at, hint });
  });
  if (found) return { path: shown(found.filepath), value: found.config };
  const hint =
    "Run `codegen INPUT --out DIR`, or add jukegen.config.json (.js, .mjs, .ts). `codegen --help` has examples.";
  throw failure({ code: "no-config", message: "no input was given, and no config was found", hint });
}

/** The files whose change may change what `loadConfig` gives. */
export function configCandidates(file: string | undefined): string[] {
  if (file !== undefined) return [resolve(file)];
  const folders = new Set([resolve()]);
  for (const folder of folders) folders.add(dirname(folder));
  const [here = [], ...above] = [...folders].map((folder) => CONFIG_NAMES.map((name) => resolve(folder, name)));
  return [...here, ...above.flat().filter((path) => existsSync(path))];
}

/** The config's targets, with the flags laid over each. A flag's paths stay relative to the working folder. */
export function configJobs({ path, value }: ConfigFile, flags: Partial<Target>): Job[] {
  const at: Origin = { file: path, pointer: basename(path) === "package.json" ? "/jukegen" : "" };
  if (isObject(value) && (value.version ?? FORMAT) !== FORMAT) {
    const hint = `Set it to the number ${FORMAT}, or upgrade jukegen if the config was written for a later release.`;
    throw new CodegenError([
      badSetting(`this jukegen reads only format ${FORMAT} of the config`, inside(at, "version"), hint),
    ]);
  }
  const listed = isObject(value) && isList(value.targets) ? value.targets : [];
  const targets = listed.map((target) => (isObject(target) ? { ...target, ...flags } : target));

  const strays = isObject(value) ? Object.keys(value).filter((key) => !KEYS.includes(key)) : [];
  const problems = [
    ...strays.map((key) => unknownKey(key, KEYS, at)),
    ...targets.flatMap((target, index) => targetProblems(target, inside(at, "targets", index))),
  ];
  if (targets.length === 0) {
    const hint = 'A config looks like { "targets": [{ "input": "crds", "out": "src/crds" }] }.';
    problems.push(badSetting("the config has no list of targets", at, hint));
  }
  if (targets.length > 1 && flags.input !== undefined) {
    problems.push(
      badSetting("an input cannot replace those of several targets", at, "Leave out the input or --config."),
    );
  }
  if (problems.length > 0) throw new CodegenError(problems);
  return targets.map((target) => toJob(checkTarget(target), (key) => (key in flags ? "." : dirname(path))));
}
