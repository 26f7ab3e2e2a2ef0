import type { Options } from "../config/options.js";
import { isFacade } from "../graph/facade.js";
import { freeDecls, type Graph } from "../graph/graph.js";
import { isOutputPath } from "../printing/paths.js";
import { withRuntime } from "../printing/templates.js";
import { sortBy } from "../support/collections.js";
import type { Report } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";
import type { BackEnd } from "./back-end.js";
import { printClientNode } from "./client-node/index.js";
import { printInterfaces } from "./interfaces/index.js";
import { printModels } from "./models/index.js";
import { printFacades } from "./services/juju/index.js";

/** Each back-end, and when it runs. */
const BACK_ENDS: readonly [BackEnd, when: (options: Options, graph: Graph) => boolean][] = [
  [printModels, ({ emit }, graph) => emit === "models" && freeDecls(graph).length > 0],
  [printInterfaces, ({ emit }) => emit === "interfaces"],
  [printFacades, (_, { services }) => services.some(isFacade)],
  [printClientNode, ({ clientNode }) => clientNode],
];

export interface Printed {
  /** Ordered by path. */
  readonly files: readonly OutputFile[];
  /** The npm packages that the files import. */
  readonly packages: readonly string[];
}

/** From a graph to files in memory. */
export function printGraph(graph: Graph, options: Options, report: Report): Printed {
  const asked = BACK_ENDS.filter(([, when]) => when(options, graph));
  const modules = withRuntime(asked.flatMap(([print]) => print(graph, options, report)));
  const specifiers = modules.flatMap(({ imports }) => imports.filter((module) => !isOutputPath(module)));
  return {
    files: sortBy(modules, ({ path }) => path).map(({ path, text }) => ({ path, text })),
    packages: [...new Set(specifiers.map((name) => name.split("/", name.startsWith("@") ? 2 : 1).join("/")))].sort(),
  };
}
