import { posix } from "node:path";
import { isOutputPath } from "../../printing/paths.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { BackEnd } from "../back-end.js";
import { layOutModels } from "../layout/index.js";
import { printSchemas } from "../validators/index.js";
import { exportsOf } from "./exports.js";
import { printFolderIndex } from "./folder-index.js";
import { printFormerModule } from "./former-module.js";
import { printModelModule } from "./model-module.js";
import { roleOf } from "./roles.js";
import { printRuntime } from "./runtime.js";

/** Types as interfaces and classes, with a module for each kind or top-level definition. */
export const printModels: BackEnd = (graph, options, report) => {
  if (options.modelBase && !options.validate) {
    report({
      severity: "error",
      code: "conflicting-options",
      message: `without validation, the validate() of ${options.modelBase} would pass every object`,
      hint: 'Remove "modelBase" or "validate": false.',
    });
    return [];
  }

  const layout = layOutModels(graph, options.packages, report);
  const places = new Map([...layout].map(([id, { module, inPackage }]) => [id, { module, uniqueName: inPackage }]));
  const printed = sortBy(layout.values(), ({ inKind }) => inKind)
    .filter(({ module }) => isOutputPath(module))
    .map((placed) => ({ ...placed, role: roleOf(placed.definition, graph, options.validate) }));
  const checked = printed.filter(({ role }) => role.is === "class" || role.is === "validator");
  const wanted = new Set(checked.map(({ definition }) => definition.id));
  const schemas = options.validate ? printSchemas(graph, wanted, places, options, report) : undefined;

  const modules = [...groupBy(printed, ({ module }) => module)].map(([path, members]) => ({
    path,
    members,
    exported: exportsOf(members),
    former: printFormerModule(members),
  }));
  const folders = groupBy(modules, ({ path }) => posix.dirname(path));
  return [
    ...modules.map(({ path, members, exported }) =>
      printModelModule(path, members, exported, { graph, layout, options, schemas }),
    ),
    ...modules.flatMap(({ former }) => former?.module ?? []),
    ...[...folders].map(([folder, inside]) =>
      printFolderIndex(
        folder,
        inside.flatMap(({ exported, former }) => [...exported, ...(former?.renamed ?? [])]),
      ),
    ),
    ...(schemas?.modules ?? []),
    ...printRuntime(
      options,
      printed.map(({ definition }) => definition.dialect),
      graph,
    ),
  ];
};
