import { typeText, type TypeContext } from "../../../printing/type-text.js";
import { groupBy } from "../../../support/collections.js";
import type { Call, Reply } from "./calls.js";
import { PATHS } from "./shared-types.js";

export function replyName({ operation }: Call): string {
  return `${operation.typeName}Reply`;
}

/** The members of a union that narrows by `ok` and by `status`. `accept` is one of the call's alternatives. */
export function replyMembers(call: Call, context: TypeContext, accept?: string): string[] {
  const { operation, successes, failures } = call;
  const { scope } = context;
  const declared = [...successes, ...failures].map(({ status }) => status);

  const statusText = (status: string): string => {
    if (/^\d+$/.test(status)) return status;
    const digits = status === "default" ? ["3", "4", "5"].filter((one) => !declared.includes(`${one}XX`)) : [status[0]];
    const range = `${scope.importType(PATHS, "HttpStatus")}<${digits.join(" | ") || "never"}>`;
    const exact = declared.filter((other) => /^\d+$/.test(other) && digits.includes(other[0]));
    return exact.length > 0 ? `${scope.global("Exclude")}<${range}, ${exact.join(" | ")}>` : range;
  };
  const bodyText = ({ status, content }: Reply): string => {
    const media = content.find(({ name }) => name === accept) ?? content[0];
    return !media || status === "204" || operation.verb === "HEAD" ? "undefined" : typeText(media.type, context);
  };
  const members = (name: string, replies: readonly Reply[], otherwise: readonly [string, string][]): string[] =>
    [
      ...groupBy(
        [...replies.map((reply) => [reply.status, bodyText(reply)] as const), ...otherwise],
        ([, body]) => body,
      ),
    ].map(
      ([body, group]) =>
        `${scope.importType(PATHS, name)}<${group.map(([status]) => statusText(status)).join(" | ")}, ${body}>`,
    );

  // Any call can fail with a status that its document omits. `unknown` there would swallow the errors that it declares.
  const undeclared = failures.some(({ content }) => content.length > 0) ? "never" : "unknown";
  return [
    ...members("HttpSuccess", successes, successes.length > 0 ? [] : [["2XX", "unknown"]]),
    ...members("HttpFailure", failures, declared.includes("default") ? [] : [["default", undeclared]]),
  ];
}
