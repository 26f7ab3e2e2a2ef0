import { isSetting, SETTINGS } from "../config/settings.js";
import type { Target } from "../config/target.js";

export interface Flag {
  /** What the help calls its value. Without one, it is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly repeats?: boolean;
  /** For a switch that is on by default, the help shows its `--no-` form with this text. */
  readonly off?: string;
  /** Set where the flag is not a key of a target. */
  readonly description?: string;
}

type FlagKey = Exclude<keyof Target, "input"> | "config" | "watch" | "quiet" | "version" | "help";

/** In the order of the help. Every switch that is a key of a target also has a `--no-` form. */
export const FLAGS: Readonly<Record<FlagKey, Flag>> = {
  out: { value: "DIR", short: "o" },
  emit: { value: "KIND" },
  arrays: { value: "STYLE" },
  include: { value: "GLOB", repeats: true },
  exclude: { value: "GLOB", repeats: true },
  format: {},
  validate: { off: "emit models with no validation code" },
  kubernetesVersion: { value: "V" },
  packages: { value: "PREFIX=NAME", repeats: true },
  modelBase: { value: "PACKAGE" },
  clientNode: {},
  wireFixes: { off: "follow Juju's schema even where a controller does not" },
  jujuVersion: { value: "V" },
  jujuSha: { value: "SHA" },
  docsFrom: { value: "INPUT", repeats: true },
  baseUrl: { value: "URL" },
  refresh: {},
  check: {},
  watch: { short: "w", description: "generate again when an input or the config changes" },
  config: { value: "FILE", short: "c", description: "the config to run, in place of the nearest one" },
  quiet: { short: "q", description: "print only problems" },
  version: { short: "v", description: "print jukegen's version" },
  help: { short: "h", description: "print this help" },
};

export function spell(key: string): string {
  return key.replace(/[A-Z]/g, "-$&").toLowerCase();
}

export function help(): string {
  const lines = Object.entries(FLAGS).map(([key, { value, short, repeats, off, description }]) => {
    const usage = `${short ? `-${short}, ` : "    "}--${off ? "no-" : ""}${spell(key)} ${value ?? ""}`;
    const text = off ?? (isSetting(key) ? SETTINGS[key].description : description);
    return `  ${usage.padEnd(28)}${text}${repeats ? " (repeatable)" : ""}`;
  });
  return `Usage: codegen [input...] --out DIR [flags]

Generates TypeScript from Kubernetes OpenAPI, CRDs and Juju schemas.
An input is ${SETTINGS.input.description}.
With no input, it runs every target of jukegen.config.json, and flags override the config.

Flags:
${lines.join("\n")}

Examples:
  codegen crds/ --out src/crds                       models for a folder of CRDs
  codegen k8s:1.34.3 --out src/k8s                   models for a Kubernetes release
  codegen cluster: --emit interfaces --out src/api   types for all that a cluster serves
  codegen juju:3.6.14 --out src/juju                 Juju's facades and a client
  helm template --include-crds . | codegen - -o src  models for a chart's CRDs
  codegen --check                                    in CI: is the committed output current?

Exit status: 0 for success, 1 for bad input or drift, 2 for bad usage.`;
}
