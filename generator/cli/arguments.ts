import { existsSync } from "node:fs";
import { badSetting, checkTarget, type Job, toJob } from "../config/job.js";
import { isSetting, SETTINGS } from "../config/settings.js";
import type { Target } from "../config/target.js";
import { CodegenError } from "../support/diagnostics.js";
import { FLAGS, spell } from "./flags.js";
import { readFlags } from "./read-flags.js";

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

/** `validate` is a command, except where it has always been an input: with `--out`, or as a path with `--config`. */
export function asksToValidate(args: string[]): boolean {
  if (!args.includes("validate")) return false;
  const { positionals, given, mistakes } = readFlags(args, FLAGS, SEE_HELP);
  if (positionals[0] !== "validate") return false;
  if (existsSync("validate")) return !given.has("out") && !(given.has("config") && mistakes.length === 0);
  // kubectl's `-o json` is a habit, and deserves a better answer than that there is no such folder.
  return !given.has("out") || (args.includes("-o") && /^(text|json|github)$/.test(String(given.get("out"))));
}

/** Throws every mistake at once. */
export function parseArguments(args: string[]): Invocation {
  const { positionals, given, mistakes } = readFlags(args, FLAGS, SEE_HELP);
  const problems = [...mistakes];
  const mistake = (message: string): void => void problems.push(badSetting(message, undefined, SEE_HELP));

  const flags: Record<string, unknown> = positionals.length > 0 ? { input: positionals } : {};
  const rest: Record<string, unknown> = {};
  for (const [key, words] of given) {
    const value = key === "packages" ? pairs([words].flat()) : words;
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
