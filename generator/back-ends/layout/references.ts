import type { Options } from "../../config/options.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import type { RefType } from "../../graph/type.js";
import type { ModuleScope } from "../../printing/module-scope.js";
import { isOutputPath } from "../../printing/paths.js";
import { TYPE_META } from "../models/runtime.js";
import { layoutOf } from "./index.js";

/** How a module that declares no type of the graph names one, whichever back-end prints it. */
export function referencesInto(graph: Graph, options: Options): (ref: RefType, scope: ModuleScope) => string {
  const layout = layoutOf(graph, options);
  return ({ to }, scope) => {
    const { definition, module, inKind, inPackage } = lookUp(layout, to);
    if (options.emit === "interfaces") return scope.importType(module, isOutputPath(module) ? inPackage : `I${inKind}`);
    const name = scope.importType(module, `I${inKind}`);
    return definition.resource ? `${scope.importType(TYPE_META, "OptionalTypeMeta")}<${name}>` : name;
  };
}
