import { SETTINGS, type Settings, type ValueOf } from "./settings.js";
import type { Target } from "./target.js";

type Defaulted = { [Key in keyof Settings]: Settings[Key] extends { default: unknown } ? Key : never }[keyof Settings];
type Defaults = { readonly [Key in Defaulted]: ValueOf<Key> };

/** Everything besides the inputs that decides what is generated, with defaults filled in. */
export interface Options extends Omit<Omit<Target, Defaulted> & Defaults, JobKey | "include" | "exclude"> {
  /** Empty means everything. */
  readonly include: readonly string[];
  readonly exclude: readonly string[];
}

/** The keys that say what to read and what to do with the files. */
type JobKey = "input" | "docsFrom" | "overlay" | "out" | "baseUrl" | "refresh" | "format" | "check";

// `Object.fromEntries` forgets which value goes with which key.
const DEFAULTS = Object.fromEntries(
  Object.entries(SETTINGS).flatMap(([key, setting]) => ("default" in setting ? [[key, setting.default]] : [])),
) as Defaults;

/** A target's options, apart from its other keys, with defaults filled in. */
export function splitTarget(target: Target): [options: Options, job: Pick<Omit<Target, Defaulted> & Defaults, JobKey>] {
  const given = Object.fromEntries(Object.entries(target).filter(([, value]) => value !== undefined));
  const all = { ...target, ...DEFAULTS, ...given };
  const {
    input,
    docsFrom,
    overlay,
    out,
    baseUrl,
    refresh,
    format,
    check,
    include = [],
    exclude = [],
    ...options
  } = all;
  return [
    { ...options, include: [include].flat(), exclude: [exclude].flat() },
    { input, docsFrom, overlay, out, baseUrl, refresh, format, check },
  ];
}

export const DEFAULT_OPTIONS: Options = splitTarget({ input: [], out: "" })[0];
