#!/usr/bin/env node
import Module from "node:module";
import { generateAll } from "../commands/generate.js";
import { asCodegenError } from "../support/diagnostics.js";
import { ownManifest } from "../support/installed-packages.js";
import { jobsOf, parseArguments } from "./arguments.js";
import { help } from "./flags.js";
import { Terminal } from "./terminal.js";

const SUCCESS = 0;
const BAD_INPUT_OR_DRIFT = 1;
const BAD_USAGE = 2;

/** From Node 22 on, this saves compiling the printer's 12 MB on every run. */
function useCompileCache(): void {
  if ("enableCompileCache" in Module && typeof Module.enableCompileCache === "function") Module.enableCompileCache();
}

async function main(): Promise<number> {
  let terminal = new Terminal(false);
  let failure = BAD_USAGE;
  try {
    const invocation = parseArguments(process.argv.slice(2));
    if (invocation.help || invocation.version) {
      terminal.say(invocation.help ? help() : ownManifest().version);
      return SUCCESS;
    }
    terminal = new Terminal(invocation.quiet ?? false);
    if (invocation.watch) return await (await import("./watch.js")).watch(invocation, terminal);
    const jobs = await jobsOf(invocation);
    failure = BAD_INPUT_OR_DRIFT;
    if (!jobs.some(({ check }) => check)) useCompileCache();
    terminal.succeeded(await generateAll(jobs, terminal.progress), jobs, 1000 * process.uptime());
    return SUCCESS;
  } catch (error) {
    terminal.failed(asCodegenError(error));
    return failure;
  }
}

// A reader such as `head` may leave early, which is no reason to stop writing files.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
void main().then((status) => (process.exitCode = status));
