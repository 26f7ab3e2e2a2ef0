import { StructureKind, type ExportDeclarationStructure } from "ts-morph";
import type { Options } from "../../config/options.js";
import type { Dialect } from "../../graph/decl.js";
import { freeDecls, type Graph } from "../../graph/graph.js";
import { isHttp } from "../../graph/http.js";
import { ModuleScope } from "../../printing/module-scope.js";
import type { Module } from "../../printing/module.js";
import { copyTemplate } from "../../printing/templates.js";

export const TYPE_META = "_runtime/type-meta.ts";
export const MODEL_DATA = "_runtime/model-data.ts";
export const STANDARD_SCHEMA = "_runtime/standard-schema.ts";
export const VALIDATOR = "_runtime/validator.ts";

/** The module that makes a `Validator` of a dialect's check. */
export function validatorModule(dialect: Dialect): string {
  return `_runtime/validation/${dialect === "plain" ? "plain" : "kubernetes"}/validator.ts`;
}

/** The module of the class that all models of these dialects extend. None imports another's checks. */
export function modelModule({ validate }: Options, dialects: readonly Dialect[]): string {
  if (!validate) return "_runtime/unvalidated-model.ts";
  if (!dialects.includes("plain")) return "_runtime/validation/kubernetes/model.ts";
  return dialects.every((dialect) => dialect === "plain")
    ? "_runtime/validation/plain/model.ts"
    : "_runtime/validating-model.ts";
}

/** The runtime modules that no model imports, or that the options choose. `dialects` are those of the models. */
export function printRuntime(options: Options, dialects: readonly Dialect[], graph: Graph): Module[] {
  const scope = new ModuleScope("_runtime/index.ts", []);
  const from = (module: string, isTypeOnly: boolean, ...namedExports: string[]): ExportDeclarationStructure => ({
    kind: StructureKind.ExportDeclaration,
    moduleSpecifier: scope.reexport(module),
    isTypeOnly,
    namedExports,
  });
  const ofModels = (): ExportDeclarationStructure[] => [
    from(modelModule(options, dialects), false, "Model"),
    from(MODEL_DATA, true, "ModelData"),
    from(TYPE_META, true, "OptionalTypeMeta", "TypeMeta"),
  ];
  const ofOperations = (): ExportDeclarationStructure[] => [
    from("_runtime/http/authenticate.ts", false, "authenticate"),
    from("_runtime/http/error.ts", false, "HttpError"),
    ...(options.functions ? [from("_runtime/http/query.ts", false, "asQuery")] : []),
    from("_runtime/http/security.ts", true, "Credentials"),
    from("_runtime/http/unwrap.ts", false, "unwrap"),
  ];
  const index = scope.print([
    ...(freeDecls(graph).length > 0 ? ofModels() : []),
    ...(options.validate || options.validateReplies
      ? [from("_runtime/validation/error.ts", false, "ValidationError")]
      : []),
    ...(graph.services.some(isHttp) ? ofOperations() : []),
    ...(options.validate && dialects.some((dialect) => dialect !== "plain")
      ? [from("_runtime/validation/kubernetes/warning.ts", true, "Warning")]
      : []),
  ]);
  return options.modelBase
    ? [index, copyTemplate("_runtime/model-base.kubernetes-models.ts", "_runtime/model-base.ts")]
    : [index];
}
