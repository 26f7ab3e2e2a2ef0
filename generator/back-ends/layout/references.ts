import type { Options } from "../../config/options.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import type { RefType } from "../../graph/type.js";
import type { ModuleScope } from "../../printing/module-scope.js";
import { isOutputPath } from "../../printing/paths.js";
import { TYPE_META } from "../models/runtime.js";
import { layoutOf } from "./index.js";

type Refer = (ref: RefType, scope: ModuleScope, namesMostTypes?: boolean) => string;

/** How any module but a model's names a type of the graph. */
export function referencesInto(graph: Graph, options: Options): Refer {
  const layout = layoutOf(graph, options);
  return ({ to }, scope, namesMostTypes = false) => {
    const { definition, module, inKind, inPackage } = lookUp(layout, to);
    if (options.emit === "interfaces") {
      if (!isOutputPath(module)) return scope.importType(module, `I${inKind}`);
      return namesMostTypes ? scope.importQualified(module, inPackage) : scope.importType(module, inPackage);
    }
    const name = scope.importType(module, `I${inKind}`);
    return definition.resource ? `${scope.importType(TYPE_META, "OptionalTypeMeta")}<${name}>` : name;
  };
}
