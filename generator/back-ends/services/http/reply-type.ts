import { isEvents } from "../../../graph/media.js";
import { quote } from "../../../printing/literals.js";
import { typeText, type TypeContext } from "../../../printing/type-text.js";
import { groupBy } from "../../../support/collections.js";
import type { Call, Reply } from "./calls.js";
import { PATHS } from "./shared-types.js";

export function replyName({ operation }: Call): string {
  return `${operation.typeName}Reply`;
}

export function itemName({ operation }: Call): string {
  return `${operation.typeName}Item`;
}

/** The members of the union that is one item of a call's streams. */
export function itemMembers({ streams }: Call, context: TypeContext): string[] {
  const members = streams.flatMap(({ mediaType, items }) =>
    items.map(({ events, type }) => {
      const data = typeText(type, context);
      if (!isEvents(mediaType)) return data;
      return `${context.scope.importType(PATHS, "HttpEvent")}<${events.map(quote).join(" | ") || "string"}, ${data}>`;
    }),
  );
  return [...new Set(members)];
}

/** The members of a union that narrows by `ok` and by `status`. `accept` is one of the call's alternatives. */
export function replyMembers(call: Call, context: TypeContext, accept?: string): string[] {
  const { operation, successes, failures } = call;
  const { scope } = context;
  const declared = [...successes, ...failures].map(({ status }) => status);

  const statusText = (status: string): string => {
    if (/^\d+$/.test(status)) return status;
    const digits = status === "default" ? ["3", "4", "5"].filter((one) => !declared.includes(`${one}XX`)) : [status[0]];
    const exact = declared.filter((other) => /^\d+$/.test(other) && digits.includes(other[0]));
    const parameters = [digits.join(" | ") || "never", ...(exact.length > 0 ? [exact.join(" | ")] : [])];
    return `${scope.importType(PATHS, "HttpStatus")}<${parameters.join(", ")}>`;
  };
  // A success is the one that was asked for, and a failure may be any.
  const bodyText = ({ status, distinct }: Reply): string => {
    const isSuccess = status.startsWith("2");
    const asked = distinct.find(({ name }) => name === accept) ?? distinct[0];
    if (!asked) return isSuccess || operation.verb === "HEAD" ? "undefined" : "unknown";
    return typeText(isSuccess ? asked.type : { kind: "union", of: distinct.map(({ type }) => type) }, context);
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

  return [
    ...members("HttpSuccess", successes, successes.length > 0 ? [] : [["2XX", "unknown"]]),
    ...members("HttpFailure", failures, declared.includes("default") ? [] : [["default", "unknown"]]),
  ];
}
