import type { Options } from "../config/options.js";
import type { Graph } from "../graph/graph.js";
import { isOutputPath } from "../printing/paths.js";
import { withRuntime } from "../printing/templates.js";
import { sortBy } from "../support/collections.js";
import type { Report } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";
import { printAdapters } from "./adapters.js";
import type { BackEnd } from "./back-end.js";
import { printInterfaces } from "./interfaces/index.js";
import { printModels } from "./models/index.js";
import { printFacades } from "./services/juju/index.js";

const BACK_ENDS: readonly BackEnd[] = [printModels, printInterfaces, printFacades, printAdapters];

export function print(graph: Graph, options: Options, report: Report): { files: OutputFile[]; packages: string[] } {
  const modules = withRuntime(BACK_ENDS.flatMap((backEnd) => backEnd(graph, options, report)));
  const specifiers = modules.flatMap(({ imports }) => imports.filter((module) => !isOutputPath(module)));
  return {
    files: sortBy(modules, ({ path }) => path).map(({ path, text }) => ({ path, text })),
    packages: [...new Set(specifiers.map((name) => name.split("/", name.startsWith("@") ? 2 : 1).join("/")))].sort(),
  };
}
