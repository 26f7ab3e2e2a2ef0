import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { readJsonLines } from "../support/shared.js";

const beside = (file) => new URL(file, import.meta.url);
export const readYaml = (file) =>
  JSON.parse(JSON.stringify(parse(readFileSync(beside(file), "utf8"), { merge: true, maxAliasCount: -1 })));

export const RECORDING = beside("verdicts.jsonl");

export const BASES = Object.fromEntries(
  Object.entries(readYaml("bases.yaml"))
    .filter(([name]) => !name.startsWith("_"))
    .map(([name, object]) => [name, { ...object, metadata: { name, ...object.metadata } }]),
);

/** Stands for a name that is too long for a label, which would otherwise fill the recording. */
export const LONG = "a*64";

/** A copy of the object with a value at each place, such as `spec.ports[0]` or `limits[a.b/c]`. A null removes one. */
export function edited(object, edits) {
  const copy = structuredClone(object);
  for (const [place, value] of Object.entries(edits)) {
    const keys = [...place.matchAll(/\[(.*?)\]|[^.[]+/g)].map(([plain, bracketed]) => bracketed ?? plain);
    const last = keys.pop();
    const holder = keys.reduce((inner, key) => inner[key], copy);
    if (value === null && !Array.isArray(holder)) delete holder[last];
    else holder[last] = value === LONG ? "a".repeat(64) : structuredClone(value);
  }
  return copy;
}

/** `field Reason`, with `~` for the place of the edit and without `FieldValue`. */
export function shorten({ field, reason }, place) {
  return `${place && field.startsWith(place) ? `~${field.slice(place.length)}` : field} ${reason.replace("FieldValue", "")}`;
}

function lengthen(text, place) {
  const [, field, reason] = /^(.*) (\w+)$/s.exec(text);
  return { field: field.replace(/^~/, () => place), reason: `FieldValue${reason}` };
}

/**
 * The recorded cases. A line of the recording is `[base, place, creates, updates]`. The last two map each answer of the
 * server, which is empty for "accepted", to the values that got it. With no place, each value is a set of edits.
 */
export function recordedCases() {
  return readJsonLines(RECORDING).flatMap(([base, place, ...answers]) =>
    answers.flatMap((byAnswer, isUpdate) =>
      Object.entries(byAnswer).flatMap(([answer, values]) =>
        values.map((value) => ({
          id: `${isUpdate ? "update" : "create"} ${base} ${place} ${JSON.stringify(value)}`,
          base,
          object: edited(BASES[base], place ? { [place]: value } : value),
          old: isUpdate ? BASES[base] : undefined,
          accepted: answer === "",
          causes: answer ? answer.split("; ").map((cause) => lengthen(cause, place)) : [],
        })),
      ),
    ),
  );
}

export const NAMES_RECORDING = beside("names.jsonl");
export const NAMES = ["", "a", "a.b", "1a", "Ab", "a_b", "a:b", "a%b", "10.0.0.1", LONG];
export const named = (apiVersion, kind, name) => edited({ apiVersion, kind, metadata: {} }, { "metadata.name": name });

/** The starts of the ids of cases that the recording server refused, and a working cluster may not. */
export const PASSES_ON_PURPOSE = [
  // Admission gives such a Pod the default service account.
  "create pod-files spec.serviceAccountName ",
  // No controller had bound these claims.
  "update claim spec.resources.requests.storage ",
  "update claim spec.volumeAttributesClassName ",
  "update claim-filled spec.resources.requests.storage ",
];
