import { tableOf } from "../../graph/graph.js";
import { entriesOf, isHttp, objectOf, partOf, type HttpOperation, type HttpService } from "../../graph/http.js";
import { isMultipart } from "../../graph/media.js";
import { hasAccess, reaching } from "../../graph/reach.js";
import type { Field, ObjectType, Type } from "../../graph/type.js";
import type { Pass } from "../pass.js";
import { ReadOnlyTable } from "./read-only-table.js";
import { Views, type View } from "./views.js";

/** A request leaves out what is `readOnly` and takes its files as Blobs. A reply leaves out what is `writeOnly`. */
export const splitRequestsFromReplies: Pass = (graph, _options, report) => {
  if (!graph.services.some(isHttp)) return graph;
  const views = new Views(graph.decls);
  const holdsReadOnly = reaching(graph.decls, hasAccess("readOnly"));
  const services = graph.services.map((service) => {
    if (!isHttp(service)) return service;
    const table = new ReadOnlyTable(graph.decls, holdsReadOnly);
    const operations = service.operations.map((operation) => withViews(withPlaces(operation, table), views));
    return { ...service, operations, readOnly: table.entries } satisfies HttpService;
  });
  return { decls: tableOf([...graph.decls.values(), ...views.finish(report)]), services };
};

function withPlaces(operation: HttpOperation, table: ReadOnlyTable): HttpOperation {
  if (operation.isWebhook) return operation;
  const bodies = entriesOf(partOf(operation, "body")?.type).map(({ name, type }) => {
    const { fields = {} } = operation.bodies.get(name) ?? {};
    return [name, { fields, readOnly: table.placeOf([type]) }] as const;
  });
  return { ...operation, bodies: new Map(bodies) };
}

function mapFields(type: Type, replace: (field: Field) => Type): ObjectType {
  return objectOf(entriesOf(type).map((field) => ({ ...field, type: replace(field) })));
}

function withViews(operation: HttpOperation, views: Views): HttpOperation {
  // A webhook's request comes from the server, as any other reply does.
  const [sent, received]: [View, View] = operation.isWebhook ? ["Output", "Input"] : ["Input", "Output"];
  const viewOf = (mediaType: string): View => (sent === "Input" && isMultipart(mediaType) ? "Form" : sent);
  return {
    ...operation,
    input: mapFields(operation.input, (part) =>
      part.name === "body"
        ? mapFields(part.type, ({ name, type }) => views.of(type, viewOf(name)))
        : views.of(part.type, sent),
    ),
    output: mapFields(operation.output, (reply) => mapFields(reply.type, ({ type }) => views.of(type, received))),
  };
}
