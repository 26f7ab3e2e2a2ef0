import { StructureKind } from "ts-morph";
import { entriesOf, LOCATIONS, partOf, type HttpOperation, type Location } from "../../../graph/http.js";
import { signatureOf } from "../../../graph/signature.js";
import { declareType } from "../../../printing/declarations.js";
import { docComment } from "../../../printing/doc-comment.js";
import { pascalCase } from "../../../printing/identifiers.js";
import { memberName, quote } from "../../../printing/literals.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import type { Interface, Statement } from "../../../printing/statement.js";
import { typeText, type TypeContext } from "../../../printing/type-text.js";
import { groupBy, sortBy } from "../../../support/collections.js";
import { digest } from "../../../support/digest.js";
import type { Call, Media, Reply } from "./calls.js";
import { declareSharedTypes, PATHS } from "./shared-types.js";

/** The interface of an operation's parameters in one location, such as `ListPetsQuery`. */
export function parametersName({ typeName }: HttpOperation, location: Location): string {
  return typeName + pascalCase(location);
}

function locationsOf(operation: HttpOperation): Location[] {
  return LOCATIONS.filter((location) => partOf(operation, location));
}

/** `paths` and `webhooks` as openapi-fetch takes them, and the parameters of each operation. */
export function printPathsModule(
  calls: readonly Call[],
  servers: readonly string[],
  contextOf: (scope: ModuleScope) => TypeContext,
): Module {
  const names = calls.flatMap(({ operation }) => locationsOf(operation).map((at) => parametersName(operation, at)));
  const scope = new ModuleScope(PATHS, ["paths", "webhooks", ...names]);
  const context = contextOf(scope);
  const responses = shareResponses(calls, context);
  const bases =
    servers.length > 0 ? ` Its \`baseUrl\`, by the document:\n${servers.map((url) => `\n- ${url}`).join("")}` : "";
  const table = (name: string, isWebhook: boolean, text: string): Interface => ({
    kind: StructureKind.Interface,
    isExported: true,
    name,
    docs: docComment({ text }),
    properties: sortBy(
      groupBy(
        calls.filter(({ operation }) => operation.isWebhook === isWebhook),
        ({ operation }) => operation.path,
      ),
      ([path]) => path,
    ).map(([path, members]) => ({
      name: quote(path),
      type: `{\n${oneForEachVerb(members)
        .map((call) => operationText(call, responses.texts, context))
        .join("")}}`,
    })),
  });
  return scope.print([
    table("paths", false, `For openapi-fetch's \`createClient<paths>()\`.${bases}`),
    table("webhooks", true, "The calls that the server makes."),
    ...declareParameters(calls, context),
    ...responses.aliases,
    declareSharedTypes(),
  ]);
}

/** Below this, an alias saves nothing that is worth a look-up to the reader. */
const OFTEN = 10;

/** Most responses, such as an error, recur in many operations. An alias has the compiler build such a type once. */
function shareResponses(
  calls: readonly Call[],
  context: TypeContext,
): { texts: Map<Reply, string>; aliases: Statement[] } {
  const replies = calls.flatMap(({ successes, failures }) => [...successes, ...failures]);
  const texts = new Map<Reply, string>();
  const aliases: Statement[] = [];
  for (const [type, uses] of groupBy(replies, ({ content }) => contentText(content, context))) {
    const name = uses.length >= OFTEN ? context.scope.declare(`Response_${digest(type, 6)}`) : undefined;
    if (name) aliases.push({ kind: StructureKind.TypeAlias, name, type });
    for (const reply of uses) texts.set(reply, name ?? type);
  }
  return { texts, aliases };
}

/** openapi-fetch knows a method only in lower case, and `additionalOperations` may have two that differ in no more. */
function oneForEachVerb(calls: readonly Call[]): Call[] {
  return [...groupBy(calls, ({ operation }) => operation.verb.toLowerCase()).values()].map(([first]) => first);
}

function operationText(
  { operation, bodies, successes, failures }: Call,
  texts: ReadonlyMap<Reply, string>,
  context: TypeContext,
): string {
  const optional = (part: Location | "body"): string => (partOf(operation, part)?.required ? "" : "?");
  const parameters = LOCATIONS.map(
    (at) => `${at}${optional(at)}: ${partOf(operation, at) ? parametersName(operation, at) : "never"}`,
  );
  const responses = [...successes, ...failures].map(
    (reply) => `      ${/^\d+$/.test(reply.status) ? reply.status : memberName(reply.status)}: ${texts.get(reply)};\n`,
  );
  return [
    operation.docs.deprecated === undefined ? "" : "  /** @deprecated */\n",
    `  ${memberName(operation.verb.toLowerCase())}: {\n`,
    `    parameters: { ${parameters.join("; ")} };\n`,
    `    requestBody${optional("body")}: ${bodies.length > 0 ? contentText(bodies, context) : "never"};\n`,
    `    responses: {\n${responses.join("")}    };\n`,
    "  };\n",
  ].join("");
}

/** openapi-fetch unites the types of all media and reads JSON, so one that restates the JSON's schema keeps that type. */
function contentText(content: readonly Media[], context: TypeContext): string {
  const [first] = content;
  if (!first) return "{ content?: never }";
  const restates = ({ schema }: Media): boolean =>
    first.format === "json" && signatureOf(schema) === signatureOf(first.schema);
  const members = content.map(
    (media) =>
      `${quote(media.name)}: ${typeText(media === first || restates(media) ? first.type : media.type, context)}`,
  );
  return `{ content: { ${members.join("; ")} } }`;
}

/** Many operations have the same parameters. The first declares them, and the others extend it to keep their own names. */
function declareParameters(calls: readonly Call[], context: TypeContext): Statement[] {
  const firstWith = new Map<string, string>();
  return calls.flatMap(({ operation }) =>
    locationsOf(operation).flatMap((location): Statement[] => {
      const part = partOf(operation, location);
      if (!part) return [];
      const name = parametersName(operation, location);
      const declared = declareType(name, part, context);
      if (declared.kind !== StructureKind.Interface || entriesOf(part.type).length < 2) return [declared];
      const members = JSON.stringify([declared.properties, declared.indexSignatures]);
      const first = firstWith.get(members);
      if (first === undefined) firstWith.set(members, name);
      return [first ? { kind: StructureKind.Interface, isExported: true, name, extends: [first] } : declared];
    }),
  );
}
