import { posix } from "node:path";
import { isOutputPath } from "../../printing/paths.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { BackEnd } from "../back-end.js";
import { layOutModels } from "../layout/index.js";
import { printSchemas } from "../validators/index.js";
import { exportsOf } from "./exports.js";
import { printFolderIndex } from "./folder-index.js";
import { printModelModule } from "./model-module.js";
import { printRuntime } from "./runtime.js";

/** Kubernetes types as interfaces and classes, with a module for each kind or top-level definition. */
export const printModels: BackEnd = (graph, options, report) => {
  if (options.emit !== "models" || graph.definitions.size === 0) return [];
  if (options.modelBase && !options.validate) {
    report({
      severity: "error",
      code: "conflicting-options",
      message: `without validation, the validate() of ${options.modelBase} would pass every object`,
      hint: 'Remove "modelBase" or "validate": false.',
    });
    return [];
  }

  const layout = layOutModels(graph, report);
  const places = new Map([...layout].map(([id, { module, inPackage }]) => [id, { module, uniqueName: inPackage }]));
  const schemas = options.validate ? printSchemas(graph, places, options, report) : undefined;

  const printed = sortBy(layout.values(), ({ inKind }) => inKind).filter(({ module }) => isOutputPath(module));
  const modules = [...groupBy(printed, ({ module }) => module)].map(([path, members]) => ({
    path,
    members,
    exported: exportsOf(members, graph),
  }));
  const folders = groupBy(modules, ({ path }) => posix.dirname(path));
  return [
    ...modules.map(({ path, members, exported }) =>
      printModelModule(path, members, exported, { graph, layout, options, schemas }),
    ),
    ...[...folders].map(([folder, inside]) =>
      printFolderIndex(
        folder,
        inside.flatMap(({ exported }) => exported),
      ),
    ),
    ...(schemas?.modules ?? []),
    ...printRuntime(options),
  ];
};
