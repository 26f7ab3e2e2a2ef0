import { lookUp } from "../../graph/graph.js";
import type { DeclId, Type } from "../../graph/type.js";
import { declareType } from "../../printing/declarations.js";
import { ModuleScope } from "../../printing/module-scope.js";
import { isOutputPath } from "../../printing/paths.js";
import { typeContext } from "../../printing/type-text.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { BackEnd } from "../back-end.js";
import { layOutInterfaces, type Placed } from "../layout/index.js";

/** Types alone, with a module for each group and version. */
export const printInterfaces: BackEnd = (graph, { arrays, packages }, report) => {
  const layout = layOutInterfaces(graph, packages, report);
  const modules = groupBy(
    [...layout.values()].filter(({ module }) => isOutputPath(module)),
    ({ module }) => module,
  );

  return [...modules].map(([path, members]) => {
    const names = new Set(members.map(({ inPackage }) => inPackage));
    const renamed = members.filter(({ former }) => !names.has(former.inPackage));
    const scope = new ModuleScope(path, [...names, ...renamed.map(({ former }) => former.inPackage)]);
    const nameOf = (id: DeclId): string => {
      const { module, inPackage, inKind } = lookUp(layout, id);
      return scope.importType(module, isOutputPath(module) ? inPackage : `I${inKind}`);
    };
    const context = typeContext(scope, { arrays }, ({ to }) => nameOf(to), graph);
    return scope.print([
      ...sortBy(members, ({ inPackage }) => inPackage).map((member) =>
        declareType(member.inPackage, { ...member.definition, type: printedType(member), base: member.base }, context),
      ),
      ...renamed.map(({ former, inPackage, definition: { id } }) =>
        declareType(
          former.inPackage,
          { docs: { deprecated: `Use ${inPackage}.` }, type: { kind: "ref", to: id } },
          context,
        ),
      ),
    ]);
  });
};

function printedType({ definition: { type, resource }, twinOf }: Placed): Type {
  if (twinOf !== undefined) return { kind: "ref", to: twinOf };
  if (!resource || type.kind !== "object") return type;
  // With no constructor to fill them in, `apiVersion` and `kind` are optional.
  return {
    ...type,
    fields: type.fields.map((field) =>
      field.name === "apiVersion" || field.name === "kind" ? { ...field, required: false } : field,
    ),
  };
}
