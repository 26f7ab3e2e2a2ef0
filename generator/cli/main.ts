#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { CodegenError, describe } from "../diagnostics.js";
import { generate, type Target } from "../generate.js";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const command = new Command("codegen")
  .argument("[input...]")
  .option("-o, --out <dir>")
  .option("--emit <kind>")
  .option("--arrays <style>")
  .option("--include <glob>", "", collect)
  .option("--exclude <glob>", "", collect)
  .option("--validate")
  .option("--no-validate")
  .option("--kubernetes-version <version>")
  .option("--model-base <package>")
  .option("--client-node")
  .option("--wire-fixes")
  .option("--no-wire-fixes")
  .option("--juju-version <version>")
  .option("--juju-sha <sha>")
  .option("--docs-from <input>", "", collect)
  .option("--config <file>")
  .option("--quiet")
  .parse();
const { config = "jukegen.config.json", quiet, ...flags } = command.opts();
const targets: Target[] =
  command.args.length > 0 ? [{ input: command.args }] : JSON.parse(readFileSync(config, "utf8")).targets;

try {
  for (const target of targets) {
    const { files, diagnostics } = await generate({ ...target, ...flags });
    for (const diagnostic of diagnostics) console.error(describe(diagnostic));
    if (!quiet) console.log(`Wrote ${files.length} files to ${flags.out ?? target.out}`);
  }
} catch (error) {
  if (!(error instanceof CodegenError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
