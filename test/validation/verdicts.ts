import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { readJsonLines, shared } from "../support/shared.js";
import { fieldsAndReasons, generateModels, loadJudge } from "./models.js";

/** The sets of CRDs in a folder of verdicts. The built-in kinds have tests of their own. */
export const verdictSets = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".jsonl") && file !== "builtin.jsonl")
    .map((file) => file.slice(0, -".jsonl".length));

/** Judges each object that `folder/name.jsonl` records, and sorts out where we and the server part. */
export async function compareWithServer(folder, name) {
  const { dir, stderr } = generateModels([shared("corpus", "crds", name)]);
  const judge = await loadJudge(dir);
  const verdicts = readJsonLines(`${folder}/${name}.jsonl`).map((verdict) => ({
    ...verdict,
    ours: judge(verdict.object, { old: verdict.old }),
  }));
  const caught = verdicts.filter(({ accepted, ours }) => !accepted && ours.length > 0);
  const sameCauses = ({ causes, ours }) => isDeepStrictEqual(fieldsAndReasons(causes), fieldsAndReasons(ours));
  // The recording cuts long messages short.
  const sameMessages = ({ causes, ours }) =>
    causes.every(({ message }) => ours.some((cause) => cause.message.startsWith(message)));
  return {
    stderr,
    verdicts,
    caught,
    refused: verdicts.filter(({ accepted, ours }) => accepted && ours.length > 0),
    missed: verdicts.filter(({ accepted, ours }) => !accepted && ours.length === 0),
    otherCauses: caught.filter((verdict) => !sameCauses(verdict)),
    otherRuleMessages: caught.filter((verdict) => verdict.cel && !sameMessages(verdict)),
  };
}

export const DISAGREEMENTS = ["refused", "missed", "otherCauses", "otherRuleMessages"];

export function describeVerdict({ id, mutation, path, causes, ours }) {
  const lines = (who, list) => list.map(({ field, reason, message }) => `\n    ${who}: ${field} ${reason} ${message}`);
  return `  ${id} (${mutation} ${path ?? ""})${[...lines("server", causes), ...lines("ours", ours)].join("")}`;
}
