import { parseArgs } from "node:util";
import { badSetting, checkTarget, type Job, nearest, toJob } from "../config/job.js";
import { isSetting, SETTINGS } from "../config/settings.js";
import type { Target } from "../config/target.js";
import { CodegenError, type Diagnostic } from "../support/diagnostics.js";
import { type Flag, FLAGS, spell } from "./flags.js";

export interface Invocation {
  /** Only what was given, so that it can be laid over a config's targets. */
  readonly flags: Partial<Target>;
  readonly config?: string;
  readonly quiet?: boolean;
  readonly watch?: boolean;
  readonly version?: boolean;
  readonly help?: boolean;
}

const SEE_HELP = "`codegen --help` lists the flags, with examples.";

const BY_NAME = new Map<string, Flag & { readonly key: string; readonly on: boolean }>();
for (const [key, flag] of Object.entries(FLAGS)) {
  BY_NAME.set(spell(key), { ...flag, key, on: true });
  if (!flag.value && isSetting(key)) BY_NAME.set(`no-${spell(key)}`, { key, on: false, description: flag.description });
}

const OPTIONS = Object.fromEntries(
  [...BY_NAME].map(([name, { value, short }]) => [
    name,
    { type: value ? "string" : "boolean", ...(short && { short }) } as const,
  ]),
);

/** Throws every mistake at once. */
export function parseArguments(args: string[]): Invocation {
  const { tokens, positionals } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const problems: Diagnostic[] = [];
  const mistake = (message: string, hint = SEE_HELP): void => void problems.push(badSetting(message, undefined, hint));

  const given = new Map<string, (string | boolean)[]>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = BY_NAME.get(name);
    if (!flag) {
      const meant = nearest(name, [...BY_NAME.keys()]);
      mistake(`unknown flag ${rawName}`, meant && `Did you mean --${meant}?`);
    } else if (!flag.value && value !== undefined) {
      mistake(`${rawName} takes no value`);
    } else if (flag.value && (!value || (!inlineValue && /^-./.test(value)))) {
      mistake(`${rawName} needs a value: ${rawName} ${flag.value}`);
    } else {
      given.set(flag.key, [...(flag.repeats ? (given.get(flag.key) ?? []) : []), value ?? flag.on]);
    }
  }

  const flags: Record<string, unknown> = positionals.length > 0 ? { input: positionals } : {};
  const rest: Record<string, unknown> = {};
  for (const [key, values] of given) {
    const value = key === "packages" ? pairs(values) : BY_NAME.get(spell(key))?.repeats ? values : values[0];
    if (!isSetting(key)) rest[key] = value;
    else if (SETTINGS[key].values.accepts(value)) flags[key] = value;
    else mistake(`--${spell(key)} must be ${key === "packages" ? "PREFIX=NAME" : SETTINGS[key].values.expected}`);
  }

  const invocation: Invocation = { ...rest, flags };
  if (invocation.help || invocation.version) return invocation;
  if (invocation.watch && flags.check) mistake("--watch and --check cannot be used together");
  if (problems.length === 0 && !usesConfig(invocation) && !flags.out) mistake("an input needs --out DIR");
  if (problems.length > 0) throw new CodegenError(problems);
  return invocation;
}

function pairs(values: readonly unknown[]): object {
  return Object.fromEntries(values.map((pair) => String(pair).split("=", 2)));
}

export function usesConfig({ flags, config }: Invocation): boolean {
  return config !== undefined || flags.input === undefined;
}

export async function jobsOf(invocation: Invocation): Promise<Job[]> {
  if (!usesConfig(invocation)) return [toJob(checkTarget(invocation.flags))];
  const { configJobs, loadConfig } = await import("../config/config-file.js");
  return configJobs(await loadConfig(invocation.config), invocation.flags);
}
