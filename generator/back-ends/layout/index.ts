import type { Options } from "../../config/options.js";
import { providerOf, rootOf, type Decl } from "../../graph/decl.js";
import { freeDecls, lookUp, type Graph } from "../../graph/graph.js";
import type { DeclId } from "../../graph/type.js";
import { folderName } from "../../printing/paths.js";
import { groupBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";
import { withBareMetadataTyped } from "./bare-metadata.js";
import { formerNamesOf, moveModels, type Paths } from "./former.js";
import { nameDefinitions, type Names } from "./names.js";
import { placeLeaves, type Leaf } from "./tree.js";
import { chooseBodies, type Borrowing } from "./twins.js";

interface Address extends Names {
  /** A path in the output, or an npm specifier for an imported type. */
  readonly module: string;
}

export interface Placed extends Address, Borrowing {
  /** As it is printed, which may admit more than the graph's does. */
  readonly definition: Decl;
  /** Where a release put it. Whatever differs is kept as a deprecated alias. */
  readonly former: Address;
}

export type Layout = ReadonlyMap<DeclId, Placed>;

/** A module for each kind or top-level definition, such as `apps/v1/Deployment.ts` and `v1/Pod.ts`. */
export function layOutModels(graph: Graph, packages: Options["packages"], report: Report): Layout {
  const paths = placeRoots(graph, packages, ["index"], report, (root) => ({
    key: JSON.stringify([root.name, root.package, root.qualifiedNames[0]]),
    folders: modelFolders(root),
    name: root.name,
    label: root.qualifiedNames[0] ?? root.name,
  }));
  return layOut(graph, packages, moveModels(paths), report, modelFolders);
}

/** A module for each package, such as `apps/v1.ts` and `core/v1.ts`. */
export function layOutInterfaces(graph: Graph, packages: Options["packages"], report: Report): Layout {
  const paths = placeRoots(graph, packages, [], report, (root) => ({
    key: JSON.stringify(root.package),
    folders: root.package.slice(0, -1),
    name: root.package.at(-1) ?? "",
    label: root.package.join("/"),
  }));
  const unmoved = new Map(Array.from(paths, ([{ id }, module]) => [id, { module, formerModule: module }]));
  return layOut(graph, packages, unmoved, report, (decl) => decl.package);
}

const latest = new WeakMap<Graph, Layout>();

/** For a back-end that only refers to the types. The one that prints them runs first, and reports any clashes. */
export function layoutOf(graph: Graph, { emit, packages }: Options): Layout {
  return latest.get(graph) ?? (emit === "models" ? layOutModels : layOutInterfaces)(graph, packages, () => {});
}

/** The path of each top-level definition that is not imported. */
function placeRoots(
  graph: Graph,
  packages: Options["packages"],
  reservedFiles: readonly string[],
  report: Report,
  leafOf: (root: Decl) => Leaf,
): Map<Decl, string> {
  const roots = freeDecls(graph).filter((decl) => !decl.nestedIn && providerOf(decl, packages) === undefined);
  const leaves = roots.map((root) => [root, leafOf(root)] as const);
  const distinct = new Map(leaves.map(([, leaf]) => [leaf.key, leaf]));
  const paths = placeLeaves([...distinct.values()], reservedFiles, report);
  return new Map(leaves.map(([root, { key }]) => [root, lookUp(paths, key)]));
}

/** `scopeOf` is equal for the declarations whose names must differ. */
function layOut(
  graph: Graph,
  packages: Options["packages"],
  paths: ReadonlyMap<DeclId, Paths>,
  report: Report,
  scopeOf: (decl: Decl) => readonly string[],
): Layout {
  const bodies = chooseBodies(graph);
  const layout = new Map<DeclId, Placed>();
  for (const members of groupBy(freeDecls(graph), (definition) => JSON.stringify(scopeOf(definition))).values()) {
    const names = nameDefinitions(members, graph.decls, report);
    const formerNames = formerNamesOf(members) ?? names;
    for (const definition of members) {
      const { id } = definition;
      const importedFrom = providerOf(definition, packages);
      const imported = importedFrom === undefined ? undefined : importedModule(definition, importedFrom);
      const { module, formerModule } = imported
        ? { module: imported, formerModule: imported }
        : lookUp(paths, rootOf(definition));
      layout.set(id, {
        definition: withBareMetadataTyped(definition, graph),
        module,
        former: { module: formerModule, ...lookUp(formerNames, id) },
        ...bodies.get(id),
        ...lookUp(names, id),
      });
    }
  }
  latest.set(graph, layout);
  return layout;
}

function modelFolders({ package: path }: Decl): readonly string[] {
  return path[0] === "core" && path.length > 1 ? path.slice(1) : path;
}

const APIMACHINERY = "@kubernetes-models/apimachinery";

/** A package is laid out as our models are, except that kubernetes-models keeps apimachinery apart, by its Go paths. */
function importedModule(definition: Decl, npmPackage: string): string {
  const goPath = /^io\.k8s\.apimachinery\.pkg\.(.+)$/.exec(definition.qualifiedNames[0] ?? "")?.[1];
  const isApart = goPath !== undefined && (npmPackage === "kubernetes-models" || npmPackage === APIMACHINERY);
  const path = isApart ? goPath.split(".") : [...modelFolders(definition), definition.name];
  return [isApart ? APIMACHINERY : npmPackage, ...path.map(folderName)].join("/");
}
