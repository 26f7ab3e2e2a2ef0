import { SETTINGS, type Setting } from "../config/settings.js";
import { listFormats } from "../front-ends/formats.js";

export type Flag = Omit<Setting, "values" | "default">;

const { input: _positional, ...KEYS } = SETTINGS;

export const COMMON_FLAGS: Readonly<Record<string, Flag>> = {
  quiet: { short: "q", description: "print only problems and warnings" },
  version: { short: "v", description: "print jukegen's version" },
  help: { short: "h", description: "print this help" },
};

/** In the order of the help. Every switch that is a key of a target also has a `--no-` form. */
export const FLAGS: Readonly<Record<string, Flag>> = {
  ...KEYS,
  watch: { short: "w", description: "generate again when an input or the config changes" },
  config: { value: "FILE", short: "c", description: "the config to run, in place of the nearest one" },
  ...COMMON_FLAGS,
};

export function spell(key: string): string {
  return key.replace(/[A-Z]/g, "-$&").toLowerCase();
}

export function flagLines(flags: Readonly<Record<string, Flag>>): string {
  const lines = Object.entries(flags).map(([key, { value, short, repeats, off, description }]) => {
    const usage = `${short ? `-${short}, ` : "    "}--${off ? "no-" : ""}${spell(key)} ${value ?? ""}`;
    return `  ${usage.padEnd(27)} ${off ?? description}${repeats ? " (repeatable)" : ""}`;
  });
  return lines.join("\n");
}

export function help(): string {
  return `Usage: codegen [input...] --out DIR [flags]
       codegen validate PATH... [flags]

Generates TypeScript from ${listFormats("and")}.
An input is ${SETTINGS.input.description}.
With no input, it runs every target of jukegen.config.json, and flags override the config.

Flags:
${flagLines(FLAGS)}

Examples:
  codegen crds/ --out src/crds                       models for a folder of CRDs
  codegen k8s:1.34.3 --out src/k8s                   models for a Kubernetes release
  codegen cluster: --emit interfaces --out src/api   types for all that a cluster serves
  codegen juju:3.6.14 --out src/juju                 Juju's facades and a client
  helm template --include-crds . | codegen - -o src  models for a chart's CRDs
  codegen --check                                    in CI: is the committed output current?
  codegen validate deploy/ --schema k8s:1.34.3       check manifests; \`codegen validate --help\` has more

Exit status: 0 for success, 1 for bad input or drift, 2 for bad usage.`;
}
