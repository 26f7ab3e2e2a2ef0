import { StructureKind, VariableDeclarationKind } from "ts-morph";
import type { Options } from "../../config/options.js";
import { apiVersionOf, type Resource } from "../../graph/decl.js";
import type { Graph } from "../../graph/graph.js";
import { quote, valueLiteral } from "../../printing/literals.js";
import { ModuleScope } from "../../printing/module-scope.js";
import type { Module } from "../../printing/module.js";
import { isOutputPath } from "../../printing/paths.js";
import { render, union } from "../../printing/type-expression.js";
import { groupBy, sortBy } from "../../support/collections.js";
import { layoutOf } from "../layout/index.js";
import { defaultsOf, defaultsType } from "./defaults.js";

/** What the client knows about each kind: `Kinds` for its types, and `KINDS` for `asStored`. */
export function printKinds(graph: Graph, options: Options): Module {
  const scope = new ModuleScope("_runtime/client-node/kinds.ts", ["Kinds", "KINDS"]);
  const kinds = [...layoutOf(graph, options).values()].flatMap(({ definition, module, inKind, inPackage }) => {
    const { resource } = definition;
    if (!resource || !isOutputPath(module)) return [];
    const name = options.emit === "models" ? `I${inKind}` : inPackage;
    return { key: `${apiVersionOf(resource)}/${resource.kind}`, definition, resource, module, name };
  });
  const entries = sortBy(
    groupBy(kinds, ({ key }) => key),
    ([key]) => key,
  ).flatMap(([key, [kind, rival]]) => {
    // An object that names a kind with two definitions could mean either.
    if (!kind || rival) return [];
    const { definition, resource, module, name } = kind;
    const defaults = defaultsOf(definition, graph);
    const facts = {
      type: scope.importType(module, name),
      scope: resource.scope && quote(resource.scope),
      subresources: subresourcesOf(resource),
      defaults: defaults && defaultsType(defaults),
    };
    const members = Object.entries(facts).flatMap(([fact, text]) => (text ? `${fact}: ${text}` : []));
    const filling = {
      ...(resource.scope === "Namespaced" && { namespaced: true }),
      ...(definition.dialect !== "built-in" && { custom: true }),
      ...defaults,
    };
    return { name: quote(key), type: `{ ${members.join("; ")} }`, value: valueLiteral(filling) };
  });
  const initializer = `{\n${entries.map(({ name, value }) => `  ${name}: ${value},\n`).join("")}}`;
  return scope.print([
    { kind: StructureKind.Interface, name: "Kinds", isExported: true, properties: entries },
    {
      kind: StructureKind.VariableStatement,
      declarationKind: VariableDeclarationKind.Const,
      isExported: true,
      declarations: [{ name: "KINDS", type: `${scope.global("Record")}<string, object>`, initializer }],
    },
  ]);
}

/** Without an endpoint, a kind may have any. */
function subresourcesOf({ scope, hasStatusSubresource, hasScaleSubresource, scale }: Resource): string | undefined {
  const names = [hasStatusSubresource && "status", (hasScaleSubresource || scale) && "scale"];
  return scope && render(union(names.flatMap((name) => (name ? quote(name) : []))));
}
