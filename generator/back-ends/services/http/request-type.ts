import { StructureKind } from "ts-morph";
import { LOCATIONS, partOf } from "../../../graph/http.js";
import { docComment } from "../../../printing/doc-comment.js";
import { quote } from "../../../printing/literals.js";
import type { Property, Statement } from "../../../printing/statement.js";
import { typeText, type TypeContext } from "../../../printing/type-text.js";
import { groupBy } from "../../../support/collections.js";
import type { Call, Media } from "./calls.js";
import { parametersName } from "./paths-module.js";
import { PATHS } from "./shared-types.js";

export function requestName({ operation }: Call): string {
  return `${operation.typeName}Request`;
}

/** What a method takes. Where the type of its body depends on `contentType`, that is a union. */
export function declareRequest(call: Call, context: TypeContext): Statement {
  const { operation, bodies } = call;
  const { scope } = context;
  const options = scope.importType(PATHS, "HttpOptions");
  const parameters = LOCATIONS.flatMap((location): Property[] => {
    const part = partOf(operation, location);
    if (!part) return [];
    const type = scope.importType(PATHS, parametersName(operation, location));
    return [{ name: location, type, hasQuestionToken: !part.required }];
  });
  const choices = [...groupBy(bodies, (media) => bodyText(media, context))].map(([type, group], at) =>
    bodyProperties(call, type, group, at === 0),
  );
  const common = { name: requestName(call), isExported: true };
  if (choices.length <= 1) {
    const properties = [...parameters, ...choices.flat()];
    return { kind: StructureKind.Interface, ...common, extends: [options], properties };
  }
  const members = choices.map((choice) => `\n  | ${literalOf([...parameters, ...choice])}`);
  return { kind: StructureKind.TypeAlias, ...common, type: `${options} & (${members.join("")}\n)` };
}

function bodyText({ format, type }: Media, context: TypeContext): string {
  return format === "bytes" ? context.scope.importType(PATHS, "HttpBytes") : typeText(type, context);
}

function bodyProperties(
  { operation, bodies, withFiles }: Call,
  type: string,
  group: readonly Media[],
  isUsual: boolean,
): Property[] {
  const part = partOf(operation, "body");
  const body = { name: "body", type, hasQuestionToken: !part?.required, docs: docComment(part?.docs ?? {}) };
  if (bodies.length === 1 && !bodies[0]?.name.includes("*")) return [body];
  const docs = isUsual && !group[0]?.name.includes("*") ? docComment({}, group[0]?.name) : [];
  const hasQuestionToken = isUsual || group.some((media) => media === withFiles);
  return [body, { name: "contentType", type: group.map(mediaTypeText).join(" | "), hasQuestionToken, docs }];
}

/** `image/*` takes any media type that begins so. */
export function mediaTypeText({ name }: Pick<Media, "name">): string {
  const [, family] = /^(\*|\w+)\/\*$/.exec(name) ?? [];
  return family === undefined ? quote(name) : `\`${family === "*" ? "${string}" : family}/\${string}\``;
}

function literalOf(properties: readonly Property[]): string {
  const members = properties.map(
    ({ name, hasQuestionToken, type }) => `${name}${hasQuestionToken ? "?" : ""}: ${String(type)}`,
  );
  return `{ ${members.join("; ")} }`;
}
