import { entriesOf } from "../../../graph/http.js";
import { docComment, withoutOwnName } from "../../../printing/doc-comment.js";
import type { Binding } from "../../../printing/statement.js";
import type { TypeContext } from "../../../printing/type-text.js";
import type { Call } from "./calls.js";
import { itemName, replyMembers, replyName } from "./reply-type.js";
import { mediaTypeText, requestName } from "./request-type.js";
import { describeRequirement } from "./security-module.js";
import { PATHS } from "./shared-types.js";

interface Signature {
  docs: string[];
  typeParameters?: string[];
  parameters: Binding[];
  returnType: string;
}

/**
 * One for `parseAs`, one for each media type that a caller can ask for, and last the usual one, which is what
 * `ReturnType` and `asQuery` see.
 */
export function signaturesOf(call: Call, context: TypeContext, isMethod: boolean): Signature[] {
  const { inputOptional = false, docs } = call.operation;
  const { scope } = context;
  const promise = scope.global("Promise");
  const request = requestName(call);
  const parsed = [replyName(call), "As", ...(call.streams.length > 0 ? [itemName(call)] : [])];
  const comment = describe(call);
  // An editor shows the first one's comment for those that have none, but strikes out only those that say so.
  const repeated = docs.deprecated === undefined ? [] : comment;
  const bound = `extends ${scope.importType(PATHS, "HttpParseAs")}${call.hasItems ? ' | "items"' : ""} = never`;
  // The compiler gives a test's fake the types of overloads only if all of them have the same type parameters.
  const others = { docs: repeated, ...(isMethod && { typeParameters: [`_ ${bound}`] }) };
  return [
    {
      docs: comment,
      typeParameters: [`As ${bound}`],
      parameters: [{ name: "request", type: `${request} & { parseAs: As; accept?: string }` }],
      returnType: `${promise}<${scope.importType(PATHS, "HttpParsed")}<${parsed.join(", ")}>>`,
    },
    ...call.alternatives.map((accept) => ({
      ...others,
      parameters: [{ name: "request", type: `${request} & { accept: ${mediaTypeText({ name: accept })} }` }],
      returnType: `${promise}<${replyMembers(call, context, accept).join(" | ")}>`,
    })),
    {
      ...others,
      parameters: [{ name: "request", type: request, hasQuestionToken: inputOptional }],
      returnType: `${promise}<${replyName(call)}>`,
    },
  ];
}

/** A parameter has its first paragraph here, and its whole text where it is declared. */
function describe({ operation: { docs, verb, path, input, security }, streams }: Call): string[] {
  const parameters = input.fields.flatMap((part) => {
    const members = part.name === "body" ? [] : entriesOf(part.type);
    const named = members.map(
      (field) => [`${part.name}.${field.name}`, withoutOwnName(field.docs, field.name)] as const,
    );
    return [[part.name, part.docs] as const, ...named].flatMap(([name, { text }]) =>
      text ? `@param request.${name} ${text.replace(/\n\s*\n.*/s, "").replace(/\s+/g, " ")}` : [],
    );
  });
  const paragraphs = [
    docs.text,
    streams.length > 0 && 'It can stream. Pass `parseAs: "items"`, and loop over `data` with `for await`.',
    describeRequirement(security),
    `\`${verb} ${path}\``,
    parameters.join("\n"),
  ];
  return docComment({ ...docs, text: paragraphs.filter(Boolean).join("\n\n") });
}
