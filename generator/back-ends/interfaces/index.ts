import type { Type } from "../../graph/type.js";
import { declareType } from "../../printing/declarations.js";
import { ModuleScope } from "../../printing/module-scope.js";
import { isOutputPath } from "../../printing/paths.js";
import { typeContext } from "../../printing/type-text.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { BackEnd } from "../back-end.js";
import { layOutInterfaces, type Placed } from "../layout/index.js";
import { referencesInto } from "../layout/references.js";

/** Types alone, with a module for each group and version. */
export const printInterfaces: BackEnd = (graph, options, report) => {
  const layout = layOutInterfaces(graph, options.packages, report);
  const referTo = referencesInto(graph, options);
  const modules = groupBy(
    [...layout.values()].filter(({ module }) => isOutputPath(module)),
    ({ module }) => module,
  );

  return [...modules].map(([path, members]) => {
    const names = new Set(members.map(({ inPackage }) => inPackage));
    const renamed = members.filter(({ former }) => !names.has(former.inPackage));
    const scope = new ModuleScope(path, [...names, ...renamed.map(({ former }) => former.inPackage)]);
    const context = typeContext(scope, options, (ref) => referTo(ref, scope), graph);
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
