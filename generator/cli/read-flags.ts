import { parseArgs } from "node:util";
import { badSetting } from "../config/job.js";
import { isSetting } from "../config/settings.js";
import type { Diagnostic } from "../support/diagnostics.js";
import { nearest } from "../support/nearest.js";
import { type Flag, spell } from "./flags.js";

export interface Words {
  readonly positionals: readonly string[];
  /** By each flag's key. A flag that repeats has a list. */
  readonly given: ReadonlyMap<string, string | boolean | readonly (string | boolean)[]>;
  readonly mistakes: readonly Diagnostic[];
}

/** Sorts a command's words by its table of flags. `seeHelp` is the hint where there is no better one. */
export function readFlags(args: string[], flags: Readonly<Record<string, Flag>>, seeHelp: string): Words {
  const byName = new Map<string, Flag & { readonly key: string; readonly on: boolean }>();
  for (const [key, flag] of Object.entries(flags)) {
    byName.set(spell(key), { ...flag, key, on: true });
    if (!flag.value && isSetting(key))
      byName.set(`no-${spell(key)}`, { key, on: false, description: flag.description });
  }
  const options = Object.fromEntries(
    [...byName].map(([name, { value, short }]) => [
      name,
      { type: value ? "string" : "boolean", ...(short && { short }) } as const,
    ]),
  );

  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const mistakes: Diagnostic[] = [];
  const mistake = (message: string, hint = seeHelp): void => void mistakes.push(badSetting(message, undefined, hint));
  const given = new Map<string, string | boolean | (string | boolean)[]>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = byName.get(name);
    if (!flag) {
      const meant = nearest(name, [...byName.keys()]);
      mistake(`unknown flag ${rawName}`, meant && `Did you mean --${meant}?`);
    } else if (!flag.value && value !== undefined) {
      mistake(`${rawName} takes no value`);
    } else if (flag.value && (!value || (!inlineValue && /^-./.test(value)))) {
      mistake(`${rawName} needs a value: ${rawName} ${flag.value}`);
    } else {
      const item = value ?? flag.on;
      given.set(flag.key, flag.repeats ? [given.get(flag.key) ?? [], item].flat() : item);
    }
  }
  return { positionals, given, mistakes };
}
