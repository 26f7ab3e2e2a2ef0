import { essenceOf } from "../../../graph/media.js";
import { literalKey, quote, valueLiteral } from "../../../printing/literals.js";
import { acceptOf, type Call, type Media, type Reply } from "./calls.js";

/** The name of a module's table of `readOnly` fields. */
export const READ_ONLY = "READ_ONLY";

/** Unlike `valueLiteral` it keeps the order, by which the runtime knows what is preferred. */
function inOrder(entries: readonly (readonly [key: string, code: string])[]): string {
  const distinct = entries.filter(([key], at) => entries.findIndex(([other]) => other === key) === at);
  return distinct.length > 0 ? `{ ${distinct.map(([key, code]) => `${literalKey(key)}: ${code}`).join(", ")} }` : "{}";
}

/** The code of what the runtime calls an `Operation`. */
export function descriptorOf(call: Call): string {
  const { verb, path, encodings, queryString } = call.operation;
  const accept = acceptOf(call);
  const members = [
    `method: ${quote(verb)}`,
    `path: ${quote(path)}`,
    Object.keys(encodings).length > 0 && `parameters: ${valueLiteral(encodings)}`,
    queryString !== undefined && `queryString: ${quote(queryString)}`,
    call.bodies.length > 0 && `bodies: ${inOrder(call.bodies.map((media) => [media.name, bodyOf(media, call)]))}`,
    accept && `accept: ${quote(accept)}`,
    repliesOf(call),
  ];
  return `{\n${members.flatMap((member) => (member ? `  ${member},\n` : [])).join("")}}`;
}

function bodyOf({ declared, format }: Media, { operation }: Call): string {
  const { fields = {}, readOnly } = operation.bodies.get(declared) ?? {};
  const members = [
    `format: ${quote(format)}`,
    Object.keys(fields).length > 0 && `fields: ${valueLiteral(fields)}`,
    readOnly !== undefined && `readOnly: [${READ_ONLY}, ${readOnly}]`,
  ];
  return `{ ${members.filter(Boolean).join(", ")} }`;
}

function repliesOf({ successes, failures }: Call): string | undefined {
  const isPlain = ({ status, content }: Reply): boolean =>
    status === "204" || (content.length > 0 && content.every(({ format }) => format === "json"));
  // openapi-fetch reads an error as JSON, so errors need listing only where one is not.
  const hasRawErrors = failures.some(({ content: [first] }) => first && first.format !== "json");
  if (successes.length > 0 && successes.every(isPlain) && !hasRawErrors) return undefined;
  const listed = [...successes, ...(hasRawErrors ? failures : [])].map(
    ({ status, content }) =>
      [status, inOrder(content.map(({ name, format }) => [essenceOf(name), quote(format)]))] as const,
  );
  return `replies: ${inOrder(listed)}`;
}
