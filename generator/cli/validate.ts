import { VALIDATE_VALUES, toManifestJob, validateAll } from "../commands/validate.js";
import { badSetting } from "../config/job.js";
import { SETTINGS } from "../config/settings.js";
import { oneOf, type Values } from "../config/values.js";
import { describeRelease } from "../graph/release.js";
import type { Verdict } from "../manifests/job.js";
import { asCodegenError, CodegenError, type Diagnostic } from "../support/diagnostics.js";
import { ownManifest } from "../support/installed-packages.js";
import { COMMON_FLAGS, type Flag, flagLines, spell } from "./flags.js";
import { readFlags, type Words } from "./read-flags.js";
import { FORMATS, summaryOf } from "./reports.js";
import { BAD_INPUT, BAD_USAGE, SUCCESS } from "./status.js";
import { Terminal } from "./terminal.js";
import { isInteractive, paint } from "./text.js";

const FLAGS: Readonly<Record<string, Flag>> = {
  schema: { value: "INPUT", repeats: true, description: "any input that generating takes, in place of the config's" },
  old: { value: "PATH", repeats: true, description: "what was applied before, to judge changes as updates" },
  ignoreMissingSchemas: { description: "skip and name a custom resource that has no schema" },
  skip: { value: "GLOB", repeats: true, description: "leave out a kind or a group, as in Secret or '*.istio.io'" },
  failOnWarnings: { description: "give status 1 for a warning too" },
  output: { value: "FORMAT", description: "text (the default), json, or github for annotations" },
  kubernetesVersion: { value: "V", description: "the release whose verdicts to give (the schema's by default)" },
  baseUrl: SETTINGS.baseUrl,
  refresh: SETTINGS.refresh,
  config: { value: "FILE", short: "c", description: "the config whose schemas to use, in place of the nearest one" },
  ...COMMON_FLAGS,
};

const OUTPUT = oneOf("text", "json", "github");
const SEE_HELP = "`codegen validate --help` lists the flags, with examples.";

const HELP = `Usage: codegen validate PATH... [flags]

Checks Kubernetes manifests as the API server would. A path is a file, folder, glob, URL or -.
A path that starts with ! leaves files out, and the comment # jukegen-ignore waives what is found on its line.
The schemas are those of --schema, or else of the config's targets. CRDs among the manifests count too.

Flags:
${flagLines(FLAGS)}

Examples:
  codegen validate deploy/ --schema k8s:1.34.3 --schema crds/
  codegen validate deploy/ '!deploy/vendor' --skip SealedSecret --fail-on-warnings
  helm template --include-crds . | codegen validate - --schema k8s:1.34.3
  codegen validate deploy/ --old ../main/deploy/ --output github

Exit status: 0 if something was checked and all of it passed, 1 for a problem or bad input, 2 for bad usage.`;

/** Runs `codegen validate`, and gives its exit status. */
export async function validateCommand(args: string[]): Promise<number> {
  const words = readFlags(args, FLAGS, args.includes("-o") ? "Did you mean --output?" : SEE_HELP);
  const { help, version, quiet, output, ...options } = Object.fromEntries(words.given);
  if (help || version) {
    new Terminal(false).say(help ? HELP : ownManifest().version);
    return SUCCESS;
  }
  const terminal = new Terminal(quiet === true);
  let failure = BAD_USAGE;
  try {
    const mistakes = [...words.mistakes, ...wrongValues(words)];
    if (mistakes.length > 0) throw new CodegenError(mistakes);
    const job = await toManifestJob({ ...options, paths: words.positionals.slice(1) });
    failure = BAD_INPUT;
    const verdict = await validateAll(job, terminal.progress);
    show(verdict, OUTPUT.accepts(output) ? output : "text", terminal, quiet === true);
    return verdict.ok ? SUCCESS : BAD_INPUT;
  } catch (thrown) {
    const error = asCodegenError(thrown);
    terminal.failed(error);
    // This is known only once the manifests have proved to hold no CRD.
    return error.diagnostics.some(({ code }) => code === "no-schema") ? BAD_USAGE : failure;
  }
}

function wrongValues({ given }: Words): Diagnostic[] {
  const values = new Map<string, Values<unknown>>([...Object.entries(VALIDATE_VALUES), ["output", OUTPUT]]);
  return [...given].flatMap(([key, value]) => {
    const { accepts, expected } = values.get(key) ?? {};
    return accepts?.(value) === false ? [badSetting(`--${spell(key)} must be ${expected}`, undefined, SEE_HELP)] : [];
  });
}

function show(verdict: Verdict, format: keyof typeof FORMATS, terminal: Terminal, quiet: boolean): void {
  const { stdout, stderr } = process;
  terminal.print([
    { severity: "note", code: "kubernetes-release", message: `judged as ${describeRelease(verdict.release)}` },
  ]);
  const findings = verdict.findings.filter(({ level }) => level !== "skipped" || !quiet || format === "json");
  const lines = FORMATS[format]({ ...verdict, findings }, isInteractive(stdout) ? paint(stdout) : undefined);
  stdout.write(lines.map((line) => `${line}\n`).join(""));
  const closing = format === "json" ? stderr : stdout;
  terminal.say(summaryOf(verdict, paint(closing)), closing);
}
