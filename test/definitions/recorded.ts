import { readFileSync } from "node:fs";
import { judgeDefinition } from "../../generator/definitions/index.js";
import { crdWithRule } from "./cases.js";

export const EDITS = readFileSync(new URL("edits.txt", import.meta.url), "utf8");
export const VERDICTS_FILE = new URL("verdicts.json", import.meta.url);

/** By case, the server's answer from each release on. An edit has its causes, and a rule its `mostTimes`. */
export const VERDICTS = JSON.parse(readFileSync(VERDICTS_FILE, "utf8"));

export const answerOf = (name, minor) =>
  Object.entries(VERDICTS[name]).findLast(([since]) => Number(since) <= minor)?.[1];
export const ourJudge = (minor) => (crd) => judgeDefinition(crd, { minor });
export const ruleName = (rule) => (Object.keys(rule).length > 1 || !rule.rule ? JSON.stringify(rule) : rule.rule);

const LIMIT = 10_000_000;

/** How often a rule may run before its cost is too high, or "invalid". A right guess saves the search. */
export async function mostTimes(judge, rule, guess?) {
  const takes = async (times) => (await judge(crdWithRule(rule, times))).length === 0;
  if (guess > 0 && (await takes(guess)) && (guess === LIMIT || !(await takes(guess + 1)))) return guess;
  const causes = await judge(crdWithRule(rule, 1));
  if (causes.length > 0) return causes.every(({ reason }) => reason === "FieldValueForbidden") ? 0 : "invalid";
  // The cost is a whole number, so it is that which is searched for.
  let [low, high] = [1, 1];
  while (!(await takes(Math.floor(LIMIT / high)))) [low, high] = [high + 1, Math.min(high * 4, LIMIT)];
  while (Math.floor(LIMIT / low) > Math.floor(LIMIT / high)) {
    const middle = Math.floor((low + high) / 2);
    if (await takes(Math.floor(LIMIT / middle))) high = middle;
    else low = middle + 1;
  }
  return Math.floor(LIMIT / high);
}
