import { posix } from "node:path";
import { StructureKind, type FunctionDeclarationStructure } from "ts-morph";
import type { Options } from "../../config/options.js";
import { rootOf, type Decl } from "../../graph/decl.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import { describeRelease, releaseOf } from "../../graph/release.js";
import type { DeclId } from "../../graph/type.js";
import { ModuleScope } from "../../printing/module-scope.js";
import type { Module } from "../../printing/module.js";
import { folderName, isOutputPath } from "../../printing/paths.js";
import { groupBy, sortBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";
import { checkSetOf, type NamedCheck } from "../../validation/check-set.js";
import { needsOf, type Need } from "./needs.js";
import { printTerm, type Name } from "./term-text.js";

/** Where a definition's model is printed. Both are safe to use in a path or in code. */
export interface Place {
  /** Such as `apps/v1/Deployment.ts`. A nested object shares the module of its root. */
  readonly module: string;
  /** An identifier that is unique in the module's folder. */
  readonly uniqueName: string;
}

interface Export {
  readonly module: string;
  readonly name: string;
}

export interface Schemas {
  readonly modules: readonly Module[];
  /** For each definition that has a class: the export that its constructor hands to `Model`. */
  readonly exports: ReadonlyMap<DeclId, Export>;
}

interface PlacedSchema extends Export {
  readonly check: NamedCheck;
}

const RUNTIME = "_runtime/validation";
/** The checks of a folder's plain schemas, which have a runtime of their own. */
const PLAIN = "_plain.ts";

/** What `validate()` checks, as modules under `_schemas/`. */
export function printSchemas(
  graph: Graph,
  wanted: ReadonlySet<DeclId>,
  places: ReadonlyMap<DeclId, Place>,
  options: Options,
  report: Report,
): Schemas {
  noteRelease(graph, options, report);
  // A check that kinds share goes with the first to ask for it, so no kind imports the checks of a larger one.
  const kinds = groupBy(graph.decls.values(), rootOf);
  const models = [...kinds.values()]
    .sort((a, b) => a.length - b.length)
    .flatMap((decls) => decls.map(({ id }) => id).filter((id) => wanted.has(id)));
  const { checks, roots } = checkSetOf(graph, models, options, report);
  const needs = needsOf(checks);
  const placed = new Map(
    checks.map((check) => {
      const { id } = check;
      return [id, place(check, lookUp(graph.decls, id), lookUp(needs, id), lookUp(places, id))];
    }),
  );
  return {
    modules: [...groupBy(placed.values(), ({ module }) => module)].map(([path, members]) =>
      printModule(path, members, placed),
    ),
    exports: new Map(roots.map(([id, check]) => [id, lookUp(placed, check)])),
  };
}

/** Whoever gives Kubernetes' own document and no release learns which one the checks follow. */
function noteRelease(graph: Graph, { kubernetesVersion }: Options, report: Report): void {
  const release = releaseOf(kubernetesVersion, graph);
  if (release.file === undefined) return;
  const hint =
    release.from === "default" ? `${release.file} states no release. Give yours with --kubernetes-version.` : undefined;
  report({
    severity: "note",
    code: "kubernetes-release",
    message: `validate() follows ${describeRelease(release)}`,
    hint,
  });
}

/**
 * A CRD's kind has a module to itself. What it lends to other kinds, and all of a folder's built-in types, stand in one
 * module for each set of needs: that makes few files to write, and no kind imports re2js or CEL for the sake of another.
 */
function place(
  check: NamedCheck,
  definition: Decl,
  needs: ReadonlySet<Need>,
  { module, uniqueName }: Place,
): PlacedSchema {
  const isOurs = isOutputPath(module);
  const folder = isOurs ? posix.dirname(module) : ["_imported", ...definition.package.map(folderName)].join("/");
  const name = `${uniqueName}Schema`;
  if (definition.dialect === "plain") return { check, module: `_schemas/${folder}/${PLAIN}`, name };
  const isCustom = isOurs && definition.dialect !== "built-in";
  if (isCustom && !check.isShared) return { check, module: `_schemas/${module}`, name };
  const stem = isCustom ? `${posix.basename(module, ".ts")}.shared` : "_common";
  return { check, module: `_schemas/${folder}/${[stem, ...[...needs].sort()].join("-")}.ts`, name };
}

function printModule(path: string, members: readonly PlacedSchema[], placed: ReadonlyMap<string, Export>): Module {
  const scope = new ModuleScope(
    path,
    members.map(({ name }) => name),
  );
  const returnType = scope.importType(
    `${RUNTIME}/${posix.basename(path) === PLAIN ? "plain" : "kubernetes"}/schema.ts`,
    "Shape",
  );
  const spell = (used: Name): string => {
    const { module, name } =
      "check" in used ? lookUp(placed, used.check) : { ...used, module: `${RUNTIME}/${used.module}.ts` };
    return scope.importValue(module, name);
  };
  const statements = sortBy(members, ({ name }) => name).map(({ name, check }): FunctionDeclarationStructure => ({
    kind: StructureKind.Function,
    isExported: true,
    name,
    returnType,
    statements: `return ${printTerm(check.term, spell)};`,
  }));
  return scope.print(statements);
}
