import { builtin } from "./arguments.mjs";
import { findViolation } from "./built-in-types.mjs";
import { TWIN } from "./custom-types.mjs";
import { causesOf, dryRun } from "./server.mjs";

/** The verdict, or undefined when the answer depends on cluster state (403, 409, ...) rather than on the object. */
export async function judge(type, object) {
  const { status, body, warnings } = await dryRun(type, object);
  if (![201, 400, 422].includes(status)) return undefined;
  const accepted = status === 201;
  const verdict = {
    accepted,
    causes: accepted ? [] : causesOf(body),
    cel: false,
    ...(accepted && warnings.length && { warnings }),
  };
  if (status === 422 && type.hasTwin) {
    verdict.cel = (await dryRun(type, { ...object, apiVersion: TWIN + object.apiVersion })).status === 201;
  }
  if (builtin) {
    const violation = findViolation(type.schema, object) ?? null;
    Object.assign(verdict, { schema: !accepted && violation !== null, violation });
  }
  return verdict;
}
