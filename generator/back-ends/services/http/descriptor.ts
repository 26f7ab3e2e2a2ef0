import { partOf, type Encodings, type HttpOperation } from "../../../graph/http.js";
import { isForm } from "../../../graph/media.js";
import { quote, valueLiteral } from "../../../printing/literals.js";
import type { ModuleScope } from "../../../printing/module-scope.js";
import { acceptOf, type Call, type Media } from "./calls.js";
import { readersOf, type Refinements } from "./readers.js";
import { fromRuntime, inOrder, type Entry } from "./runtime-code.js";

/** The name of a module's table of `readOnly` fields. */
export const READ_ONLY = "READ_ONLY";

type Members = Record<string, string | false | undefined>;

/** The code of what the runtime calls an `Operation`. It imports only the parts of the runtime that the call needs. */
export function descriptorOf(call: Call, scope: ModuleScope, refinements: Refinements): string {
  const accept = acceptOf(call);
  const members: Members = {
    ...destinationOf(call.operation, scope),
    ...parametersOf(call.operation, scope),
    body: bodiesOf(call, scope),
    accept: accept && quote(accept),
    ...readersOf(call, scope, refinements),
  };
  const lines = Object.entries(members).flatMap(([key, code]) => (code ? `  ${key}: ${code},\n` : []));
  return `{\n${lines.join("")}}`;
}

/** Some documents tell operations on one path apart by a query or a fragment in its key. */
const PATH_AND_SEARCH = /^((?:\{[^{}]*\}|[^?#])*)\??([^#]*)/;

function destinationOf({ verb, path, servers }: HttpOperation, scope: ModuleScope): Members {
  const [, written = ""] = PATH_AND_SEARCH.exec(path) ?? [];
  // Without its leading slash, a variable would run on into the base URL's host.
  const pathname = written.replace(/^(?=[^/])/, "/");
  return {
    method: quote(verb),
    path: quote(path),
    pathname: pathname !== path && quote(pathname),
    server: servers.length > 0 && fromRuntime(scope, "destination", "onServers", ...servers.map(valueLiteral)),
    middleware: verb !== verb.toUpperCase() && fromRuntime(scope, "destination", "spelledAs", quote(verb)),
  };
}

function parametersOf(operation: HttpOperation, scope: ModuleScope): Members {
  const { encodings, queryString } = operation;
  const writer = (name: string, given: Encodings | undefined, module = "parameters"): string =>
    fromRuntime(scope, module, name, encodingsText(given));
  const whole = (mediaType: string): string =>
    isForm(mediaType)
      ? writer("inForm", encodings.query, "forms")
      : fromRuntime(scope, "parameters", "asQueryString", quote(mediaType));
  const query = queryString === undefined ? encodings.query && writer("inQuery", encodings.query) : whole(queryString);
  const search = PATH_AND_SEARCH.exec(operation.path)?.[2];
  return {
    variable: encodings.path && writer("inPath", encodings.path),
    query: search ? fromRuntime(scope, "url", "afterSearch", quote(search), ...(query ? [query] : [])) : query,
    header: partOf(operation, "header") && writer("inHeaders", encodings.header),
    cookie: partOf(operation, "cookie") && writer("inCookies", encodings.cookie),
  };
}

function encodingsText(encodings: Encodings = {}): string {
  return Object.keys(encodings).length > 0 ? valueLiteral(encodings) : "";
}

function bodiesOf(call: Call, scope: ModuleScope): string | undefined {
  const [first, second] = call.bodies;
  if (first && !second && !first.name.includes("*"))
    return fromRuntime(scope, "bodies", "onlyAs", quote(first.name), bodyOf(first, call, scope));
  const writers = call.bodies.map((media): Entry => [media.name, () => bodyOf(media, call, scope)]);
  return first && fromRuntime(scope, "bodies", "byContentType", inOrder(writers));
}

function bodyOf(media: Media, call: Call, scope: ModuleScope): string {
  const { declared, format } = media;
  const { fields, readOnly } = call.operation.bodies.get(declared) ?? {};
  const hasFields = format === "form" || format === "multipart";
  const whole = hasFields
    ? fromRuntime(scope, "forms", `${format}Body`, encodingsText(fields))
    : fromRuntime(scope, "bodies", `${format}Body`);
  const writer =
    readOnly === undefined || format === "bytes"
      ? whole
      : fromRuntime(scope, "read-only", "omitting", READ_ONLY, String(readOnly), whole);
  const other = media === call.bodies[0] && call.withFiles;
  return other ? fromRuntime(scope, "forms", "unlessFiles", writer, bodyOf(other, call, scope)) : writer;
}

/** Whether a module's descriptors refer to its table. */
export function omitsFields({ operation, bodies }: Call): boolean {
  return bodies.some(
    ({ declared, format }) => format !== "bytes" && operation.bodies.get(declared)?.readOnly !== undefined,
  );
}
