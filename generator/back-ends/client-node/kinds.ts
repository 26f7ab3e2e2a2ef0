import { StructureKind } from "ts-morph";
import type { Options } from "../../config/options.js";
import { apiVersionOf, type Decl, type Resource } from "../../graph/decl.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import type { Type } from "../../graph/type.js";
import { memberName, quote } from "../../printing/literals.js";
import { ModuleScope } from "../../printing/module-scope.js";
import type { Module } from "../../printing/module.js";
import { isOutputPath } from "../../printing/paths.js";
import { render, union } from "../../printing/type-expression.js";
import { groupBy, sortBy } from "../../support/collections.js";
import { layoutOf } from "../layout/index.js";

/** What the client's types know about each kind. It holds no code. */
export function printKinds(graph: Graph, options: Options): Module {
  const scope = new ModuleScope("_runtime/client-node/kinds.ts", ["Kinds"]);
  const kinds = [...layoutOf(graph, options).values()].flatMap(({ definition, module, inKind, inPackage }) => {
    const { resource } = definition;
    if (!resource || !isOutputPath(module)) return [];
    const name = options.emit === "models" ? `I${inKind}` : inPackage;
    return { key: `${apiVersionOf(resource)}/${resource.kind}`, definition, resource, module, name };
  });
  const properties = sortBy(
    groupBy(kinds, ({ key }) => key),
    ([key]) => key,
  ).flatMap(([key, [kind, rival]]) => {
    // An object that names a kind with two definitions could mean either.
    if (!kind || rival) return [];
    const { definition, resource, module, name } = kind;
    const facts = {
      type: scope.importType(module, name),
      scope: resource.scope && quote(resource.scope),
      subresources: subresourcesOf(resource),
      defaults: defaultsOf(definition, graph),
    };
    const members = Object.entries(facts).flatMap(([fact, text]) => (text ? `${fact}: ${text}` : []));
    return { name: quote(key), type: `{ ${members.join("; ")} }` };
  });
  return scope.print([{ kind: StructureKind.Interface, name: "Kinds", isExported: true, properties }]);
}

/** Without an endpoint, a kind may have any. */
function subresourcesOf({ scope, hasStatusSubresource, hasScaleSubresource, scale }: Resource): string | undefined {
  const names = [hasStatusSubresource && "status", (hasScaleSubresource || scale) && "scale"];
  return scope && render(union(names.flatMap((name) => (name ? quote(name) : []))));
}

/** The tree that `Defaulted` takes. What a built-in kind's schema calls a default need not be what the server fills in. */
function defaultsOf({ type: root, dialect }: Decl, { decls }: Graph): string | undefined {
  const treeOf = (type: Type): string | undefined => {
    if (type.kind === "array") return treeOf(type.of);
    if (type.kind === "ref") {
      const target = lookUp(decls, type.to);
      return target.nestedIn && treeOf(target.type);
    }
    if (type.kind !== "object" || type.constraints?.enum) return undefined;
    const values = type.fields.length === 0 && type.rest && treeOf(type.rest);
    if (values) return `{ [key: string]: ${values} }`;
    const members = type.fields.flatMap(({ name, type: held }) => {
      const [inside, hasDefault] = [treeOf(held), (held.default ?? null) !== null];
      return hasDefault || inside ? `${memberName(name)}${hasDefault ? "" : "?"}: ${inside ?? "unknown"}` : [];
    });
    return members.length > 0 ? `{ ${members.join("; ")} }` : undefined;
  };
  return dialect === "built-in" ? undefined : treeOf(root);
}
