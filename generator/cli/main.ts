#!/usr/bin/env node
import { generateAll } from "../pipeline/all-targets.js";
import { asCodegenError } from "../support/diagnostics.js";
import { ownManifest } from "../support/installed-packages.js";
import { asksToValidate, jobsOf, parseArguments } from "./arguments.js";
import { tuneEngine } from "./engine.js";
import { help } from "./flags.js";
import { BAD_INPUT, BAD_USAGE, SUCCESS } from "./status.js";
import { Terminal } from "./terminal.js";

async function main(args: string[]): Promise<number> {
  if (asksToValidate(args)) return (await import("./validate.js")).validateCommand(args);
  let terminal = new Terminal(false);
  let failure = BAD_USAGE;
  try {
    const invocation = parseArguments(args);
    if (invocation.help || invocation.version) {
      terminal.say(invocation.help ? help() : ownManifest().version);
      return SUCCESS;
    }
    terminal = new Terminal(invocation.quiet ?? false);
    if (invocation.watch) return await (await import("./watch.js")).watch(invocation, terminal);
    const jobs = await jobsOf(invocation);
    failure = BAD_INPUT;
    const onCompile = (): Promise<void> => tuneEngine({ mayWrite: !jobs.some(({ check }) => check) });
    terminal.succeeded(await generateAll(jobs, terminal.progress, { onCompile }), jobs, 1000 * process.uptime());
    return SUCCESS;
  } catch (error) {
    terminal.failed(asCodegenError(error));
    return failure;
  }
}

// A reader such as `head` may leave early, which is no reason to stop writing files.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
