import type { Decl } from "../../../graph/decl.js";
import { fieldOf, objectOf, type HttpOperation, type HttpService, type SecurityScheme } from "../../../graph/http.js";
import type { Docs } from "../../../graph/type.js";
import { groupBy, sortBy } from "../../../support/collections.js";
import type { Report } from "../../../support/diagnostics.js";
import { readBody } from "./bodies.js";
import { findEndpoints } from "./endpoints.js";
import { InlineTypes } from "./inline-types.js";
import { nameEndpoints, type Named } from "./names.js";
import { findParameters, readParameters } from "./parameters.js";
import { readResponses } from "./responses.js";
import { readRequirement, readSchemes } from "./security.js";
import { ownServers, serversOf } from "./servers.js";
import { docsOf, proseOf, type ApiDocument } from "./source.js";
import { warnOfStrayKeys } from "./stray-keys.js";

/** A service for each first tag, and a declaration for each schema that an operation writes inline. */
export function readOperations(
  documents: readonly ApiDocument[],
  report: Report,
): { decls: Decl[]; services: HttpService[] } {
  const types = new InlineTypes();
  const endpoints = nameEndpoints(findEndpoints(documents), report);
  const schemes = readSchemes(documents);
  const services = [...groupBy(endpoints, ({ service }) => service.slug)].map(([slug, members]): HttpService => {
    const [{ service, tags, cursor }] = members;
    const roots = [...new Set(members.map(({ document }) => document.root))];
    const tag = roots.flatMap((root) => root.objects("tags") ?? []).find((one) => proseOf(one, "name") === tags[0]);
    return {
      ...service,
      id: `http:${slug}`,
      binding: "http",
      name: tags[0] ?? "default",
      docs: { text: tag && (proseOf(tag, "description") ?? proseOf(tag, "summary")) },
      origin: (tag ?? cursor).origin,
      servers: [...new Set(roots.flatMap(serversOf))],
      schemes: [...new Set(members.map(({ document }) => document))].flatMap((one) => schemes.get(one) ?? []),
      readOnly: [],
      operations: sortBy(
        members.map((endpoint) => readOperation(endpoint, schemes.get(endpoint.document) ?? [], types)),
        ({ name }) => name,
      ),
    };
  });
  if (services.length === 0) {
    const message = "the input has no operations";
    report({ severity: "note", code: "no-operations", message, hint: "They come from an OpenAPI document's paths." });
  }
  return { decls: types.finish(report), services: sortBy(services, ({ id }) => id) };
}

function readOperation(endpoint: Named, schemes: readonly SecurityScheme[], types: InlineTypes): HttpOperation {
  const { name, typeName, operationId, tags, verb, path, isWebhook, cursor, document } = endpoint;
  warnOfStrayKeys(cursor, "an operation", document.version);
  const { found, dangling } = findParameters(endpoint);
  const { fields, encodings, queryString } = readParameters(endpoint, found, types);
  const body = readBody(endpoint, found, types);
  // Nothing prints these. They are there to be reported, if the operation is selected.
  const missing = dangling.map((ref, index) => fieldOf(`missing ${index}`, document.typeOf(ref), ref.origin, false));
  const input = objectOf([...fields, ...(body ? [body.field] : []), ...missing]);
  const servers = ownServers(endpoint);
  return {
    name,
    typeName,
    operationId,
    tags,
    verb,
    path,
    isWebhook,
    docs: describe(endpoint, servers),
    origin: cursor.origin,
    input,
    inputOptional: !input.fields.some(({ required }) => required),
    output: readResponses(endpoint, types),
    encodings,
    queryString,
    bodies: body?.bodies ?? new Map(),
    servers,
    ...readRequirement(endpoint, schemes),
  };
}

function describe({ cursor, items }: Named, servers: HttpOperation["servers"]): Docs {
  const docs = docsOf(cursor);
  const inherited = items.flatMap((item) => [proseOf(item, "summary"), proseOf(item, "description")]);
  const own = [proseOf(cursor, "summary"), docs.text];
  const server = servers.every(([origin]) => origin) ? servers[0]?.join("") : undefined;
  const manual = cursor.object("externalDocs");
  const paragraphs = [
    ...(own.some(Boolean) ? own : inherited),
    server && `It has a server of its own, to give as \`baseUrl\`: ${server}`,
    manual && proseOf(manual, "url"),
  ];
  return { ...docs, text: [...new Set(paragraphs)].filter(Boolean).join("\n\n") };
}
