import type { Options } from "../config/options.js";
import { isFacade } from "../graph/facade.js";
import { freeDecls, type Graph } from "../graph/graph.js";
import { isHttp } from "../graph/http.js";
import { isOutputPath, withImportExtension } from "../printing/paths.js";
import { asLibrary, withRuntime } from "../printing/templates.js";
import { groupBy, sortBy } from "../support/collections.js";
import type { Report } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";
import type { BackEnd } from "./back-end.js";
import { printClientNode } from "./client-node/index.js";
import { printInterfaces } from "./interfaces/index.js";
import { printManifests } from "./manifests/index.js";
import { printModels } from "./models/index.js";
import { printOperations } from "./services/http/index.js";
import { printFacades } from "./services/juju/index.js";

/** Each back-end, and when it runs. */
const BACK_ENDS: readonly [BackEnd, when: (options: Options, graph: Graph) => boolean][] = [
  [printModels, ({ emit }, graph) => emit === "models" && freeDecls(graph).length > 0],
  [printInterfaces, ({ emit }) => emit === "interfaces"],
  [printFacades, (_, { services }) => services.some(isFacade)],
  [
    printOperations,
    ({ functions, validateReplies }, { services }) => functions || validateReplies || services.some(isHttp),
  ],
  [printClientNode, ({ clientNode }) => clientNode],
  [printManifests, ({ manifests }) => manifests],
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
  const printed = asked.flatMap(([print]) => print(graph, options, report));
  refuseSharedPaths(printed, report);
  const modules = withRuntime(printed);
  const specifiers = modules.flatMap(({ imports }) =>
    imports.filter((module) => !isOutputPath(module) && !module.startsWith("node:")),
  );
  return {
    files: sortBy(modules, ({ path }) => path).map(({ path, text }) => ({
      path,
      text: withImportExtension(asLibrary(path, text), options.importExtension),
    })),
    packages: [...new Set(specifiers.map((name) => name.split("/", name.startsWith("@") ? 2 : 1).join("/")))].sort(),
  };
}

/** A package of schemas may be named like one of our own modules, such as `paths`. */
function refuseSharedPaths(files: readonly OutputFile[], report: Report): void {
  for (const [first, ...others] of groupBy(files, ({ path }) => path.toLowerCase()).values()) {
    if (others.every(({ text }) => text === first.text)) continue;
    const hint = "Generate the schemas of that name in a target of their own, or leave them out with --exclude.";
    report({ severity: "error", code: "path-clash", message: `two modules would be written as ${first.path}`, hint });
  }
}
