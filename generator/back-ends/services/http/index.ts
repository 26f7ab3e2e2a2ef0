import { isHttp } from "../../../graph/http.js";
import type { ModuleScope } from "../../../printing/module-scope.js";
import { typeContext, type TypeContext } from "../../../printing/type-text.js";
import type { BackEnd } from "../../back-end.js";
import { referencesInto } from "../../layout/references.js";
import { callOf } from "./calls.js";
import { printPathsModule } from "./paths-module.js";
import { printServiceModule } from "./service-module.js";
import { PATHS } from "./shared-types.js";

/** `paths.ts` for openapi-fetch, and a module for each tag with a method for each of its operations. */
export const printOperations: BackEnd = (graph, options) => {
  const referTo = referencesInto(graph, options);
  const contextOf = (scope: ModuleScope): TypeContext =>
    typeContext(scope, options, (ref) => referTo(ref, scope, scope.path === PATHS), graph);
  const services = graph.services.filter(isHttp).map((service) => ({
    service,
    calls: service.operations.map((operation) => callOf(operation, graph.decls)),
  }));
  const servers = [...new Set(services.flatMap(({ service }) => service.servers))];
  return [
    printPathsModule(
      services.flatMap(({ calls }) => calls),
      servers,
      contextOf,
    ),
    ...services.flatMap(({ service, calls }) => {
      const methods = calls.filter(({ operation }) => !operation.isWebhook);
      return methods.length > 0 ? printServiceModule(service, methods, options, contextOf) : [];
    }),
  ];
};
