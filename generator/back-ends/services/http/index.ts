import type { Options } from "../../../config/options.js";
import { freeDecls, type Graph } from "../../../graph/graph.js";
import { isHttp } from "../../../graph/http.js";
import type { DeclId } from "../../../graph/type.js";
import type { ModuleScope } from "../../../printing/module-scope.js";
import { typeContext, type TypeContext } from "../../../printing/type-text.js";
import { isError } from "../../../support/diagnostics.js";
import { NameScope } from "../../../support/names.js";
import { once } from "../../../support/once.js";
import type { BackEnd } from "../../back-end.js";
import { layoutOf } from "../../layout/index.js";
import { referencesInto } from "../../layout/references.js";
import { printRuntime } from "../../models/runtime.js";
import { callOf } from "./calls.js";
import { conflictsIn } from "./conflicts.js";
import { IntegerPlaces } from "./integers.js";
import { printPathsModule } from "./paths-module.js";
import { printReplyChecks } from "./reply-checks.js";
import { printSecurityModule } from "./security-module.js";
import { printServiceModule } from "./service-module.js";
import { PATHS } from "./shared-types.js";

/** `paths.ts` for openapi-fetch, and a module for each tag with a method or a function for each of its operations. */
export const printOperations: BackEnd = (graph, options, report) => {
  const conflicts = conflictsIn(options);
  for (const conflict of conflicts) report(conflict);
  const http = graph.services.filter(isHttp);
  if (http.length === 0 || conflicts.some(isError)) return [];

  const referTo = referencesInto(graph, options);
  const contextOf = (scope: ModuleScope): TypeContext =>
    typeContext(scope, options, (ref) => referTo(ref, scope, scope.path === PATHS), graph);
  const services = http.map((service) => {
    const calls = service.operations.map((operation) => callOf(operation, graph.decls, options.functions));
    return { service, calls, methods: calls.filter(({ operation }) => !operation.isWebhook) };
  });

  const hasCode = options.emit !== "interfaces";
  const names = once(() => namesInOneModule(graph, options));
  const integers = hasCode && options.int64 === "bigint" ? new IntegerPlaces(graph.decls, names()) : undefined;
  const checks = options.validateReplies
    ? printReplyChecks(
        services.flatMap(({ methods }) => methods),
        graph,
        names(),
        options,
        report,
      )
    : undefined;
  const refinements = { integersOf: integers?.of, schemaOf: checks?.schemaOf };
  const servers = [...new Set(http.flatMap((service) => service.servers))];
  return [
    printPathsModule(
      services.flatMap(({ calls }) => calls),
      servers,
      contextOf,
    ),
    ...services.flatMap(({ service, methods }) =>
      methods.length > 0 ? printServiceModule(service, methods, options, contextOf, refinements) : [],
    ),
    ...(integers?.print() ?? []),
    ...(checks?.modules ?? []),
    ...(hasCode ? [printSecurityModule(http, report)] : []),
    // The models bring it, if there are any.
    ...(hasCode && freeDecls(graph).length === 0 ? printRuntime(options, [], graph) : []),
  ];
};

function namesInOneModule(graph: Graph, options: Options): Map<DeclId, string> {
  const scope = new NameScope();
  return new Map([...layoutOf(graph, options)].map(([id, { inPackage }]) => [id, scope.take(inPackage)]));
}
