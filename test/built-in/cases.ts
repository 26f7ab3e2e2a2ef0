import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { readJsonLines } from "../support/shared.js";

const beside = (file) => new URL(file, import.meta.url);
export const readYaml = (file) =>
  JSON.parse(JSON.stringify(parse(readFileSync(beside(file), "utf8"), { merge: true, maxAliasCount: -1 })));

/** A folder's objects, further edits of them, and the file of the server's answers. */
function setIn(folder) {
  const objects = Object.entries(readYaml(`${folder}/bases.yaml`)).filter(([name]) => !name.startsWith("_"));
  return {
    bases: Object.fromEntries(
      objects.map(([name, object]) => [name, { ...object, metadata: { name, ...object.metadata } }]),
    ),
    edits: () => readYaml(`${folder}/edits.yaml`),
    recording: beside(`${folder}/verdicts.jsonl`),
  };
}

/** The kinds that applications are made of. */
export const WORKLOADS = setIn(".");
/** The kinds that extend or configure a cluster. */
export const CONTROL_PLANE = setIn("control-plane");
export const SETS = [WORKLOADS, CONTROL_PLANE];
export const BASES = WORKLOADS.bases;

/** No update of this kind is recorded, since a server would call the address of a stored one. */
export const isStorable = ({ kind }) => kind !== "APIService";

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
export function recordedCases({ bases, recording } = WORKLOADS) {
  return readJsonLines(recording).flatMap(([base, place, ...answers]) =>
    answers.flatMap((byAnswer, isUpdate) =>
      Object.entries(byAnswer).flatMap(([answer, values]) =>
        values.map((value) => ({
          id: `${isUpdate ? "update" : "create"} ${base} ${place} ${JSON.stringify(value)}`,
          base,
          object: edited(bases[base], place ? { [place]: value } : value),
          old: isUpdate ? bases[base] : undefined,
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

/** The same for the cases that any cluster refuses, and that pass here. */
export const KNOWN_GAPS = [
  // The types within an expression are not checked.
  `create policy-plain spec.validations[0].expression "1 == 'a'"`,
  `update policy-plain spec.validations[0].expression "1 == 'a'"`,
  // Server-side apply removes an object that an update empties, and kubectl's own apply keeps it.
  "update priority-level spec.limited.limitResponse.queuing {}",
];
