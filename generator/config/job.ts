import { type JobInput, locate, type ReadRequest } from "../reading/request.js";
import { CodegenError, type Diagnostic, inside, type Origin } from "../support/diagnostics.js";
import { isObject } from "../support/json.js";
import { nearest } from "../support/nearest.js";
import { splitTarget, type Options } from "./options.js";
import { isSetting, SETTINGS } from "./settings.js";
import type { Target } from "./target.js";
import type { Input } from "./values.js";

/** A target with its defaults filled in. Paths are as the user would name them from the working folder. */
export interface Job extends ReadRequest {
  readonly out: string;
  readonly format: boolean;
  readonly check: boolean;
  readonly options: Options;
}

export function badSetting(message: string, at?: Origin, hint?: string): Diagnostic {
  return { severity: "error", code: "bad-setting", message, at, hint };
}

export function unknownKey(key: string, known: readonly string[], at?: Origin): Diagnostic {
  const meant = nearest(key, known);
  const hint = meant ? `Did you mean "${meant}"?` : `The keys are: ${known.join(", ")}.`;
  return badSetting(`unknown key "${key}"`, at && inside(at, key), hint);
}

/** What is wrong with a target. A value is never repeated, since a URL may hold a password. */
export function targetProblems(target: unknown, at?: Origin): Diagnostic[] {
  if (!isObject(target)) return [badSetting('a target must be an object with "input" and "out"', at)];
  const wrong = Object.entries(target).flatMap(([key, value]) => {
    if (!isSetting(key)) return [unknownKey(key, Object.keys(SETTINGS), at)];
    if (value === undefined || SETTINGS[key].values.accepts(value)) return [];
    return [badSetting(`"${key}" must be ${SETTINGS[key].values.expected}`, at && inside(at, key))];
  });
  const missing = (["input", "out"] as const).filter((key) => target[key] === undefined);
  return [
    ...wrong,
    ...missing.map((key) => badSetting(`"${key}" is missing`, at, `Add ${SETTINGS[key].description}.`)),
  ];
}

export function checkTarget(target: unknown): Target {
  const problems = targetProblems(target);
  if (problems.length > 0) throw new CodegenError(problems);
  return target as Target;
}

/** `baseOf` gives the folder that a key's paths are relative to. */
export function toJob(target: Target, baseOf: (key: keyof Target) => string = () => "."): Job {
  const [options, { input, docsFrom = [], overlay = [], out, ...rest }] = splitTarget(target);
  const inputs = (list: Input | readonly Input[], base: string): JobInput[] =>
    [list].flat().map((item) => (typeof item === "string" ? { source: item, base } : { ...item, base }));
  return {
    input: inputs(input, baseOf("input")),
    docsFrom: inputs(docsFrom, baseOf("docsFrom")),
    overlay: inputs(overlay, baseOf("overlay")),
    out: locate(baseOf("out"), out),
    ...rest,
    options,
  };
}
