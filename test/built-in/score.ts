import { readJson } from "../support/shared.js";
import { runJudge } from "../validation/direct.js";

/** A function from a recorded case to our causes, for the kinds of an OpenAPI document. */
export function judgeFor(document, options = {}) {
  const judge = runJudge([typeof document === "string" ? readJson(document) : document], options);
  return ({ object, old }) => judge(object, { old });
}

/** The server names no field where it cannot decode, and we do. Such a refusal has nothing to compare. */
const isUndecodable = ({ causes }) => causes.some(({ reason }) => reason === "BadRequest");
const sharesCause = ({ causes, ours }) =>
  ours.some((own) => causes.some(({ field, reason }) => field === own.field && reason === own.reason));

/** Sorts out where we and the server part on recorded cases. */
export function score(cases, judge) {
  const judged = cases.map((found) => ({ ...found, ours: judge(found) }));
  const caught = judged.filter(({ accepted, ours }) => !accepted && ours.length > 0);
  return {
    judged,
    caught,
    refused: judged.filter(({ accepted, ours }) => accepted && ours.length > 0),
    missed: judged.filter(({ accepted, ours }) => !accepted && ours.length === 0),
    undecodable: caught.filter(isUndecodable),
    otherCauses: caught.filter((found) => !isUndecodable(found) && !sharesCause(found)),
  };
}

export function describe({ id, object, mutation = "", path = "", causes, ours }) {
  const lines = (who, list) =>
    list
      .slice(0, 3)
      .map(({ field, reason, message = "" }) => `\n    ${who}: ${field} ${reason} ${message.slice(0, 150)}`);
  return `  ${id} ${object.kind} ${mutation} ${path}${[...lines("server", causes), ...lines("ours", ours)].join("")}`;
}
