import { existsSync, readFileSync } from "node:fs";
import { edited, readYaml, recordedCases, SETS } from "../built-in/cases.js";

const BASES = Object.assign({}, ...SETS.map(({ bases }) => bases));

/** The releases that have met a server. */
export const RELEASES = [29, 30, 31, 32, 33, 34];

/**
 * Each line has a mark for each of RELEASES, and then the id of a case. A mark is the number of places that the server
 * warned of, "x" for a refusal, "?" for no verdict, or "." for what `assumed` gives. A case of dots alone has no line.
 * The lines whose ids start with "field" have an "x" for the releases that lack that field.
 */
export const RECORDING = new URL("answers.txt", import.meta.url);

export function readMarks() {
  const lines = existsSync(RECORDING) ? readFileSync(RECORDING, "utf8").split("\n").filter(Boolean) : [];
  return new Map(lines.map((line) => [line.slice(RELEASES.length + 1), line.slice(0, RELEASES.length).split("")]));
}

/** Most cases get the verdict of 1.34, and as many warnings as the object that they edit. `markOf` gives a case's mark. */
export function assumed({ id, base, old, accepted = true }, markOf) {
  const unedited = `${old ? "update" : "create"} ${base}  {}`;
  const usual = id === unedited ? undefined : markOf(unedited);
  return !accepted ? "x" : /\d/.test(usual) ? usual : "0";
}

/** The cases of edits.yaml. */
export function ownCases() {
  const { _shared, ...byBase } = readYaml("../releases/edits.yaml");
  return Object.entries(byBase).flatMap(([base, list]) =>
    list.flatMap((edits) => {
      const object = edited(BASES[base], edits);
      const caseOf = (verb, old) => ({ id: `${verb} ${base}  ${JSON.stringify(edits)}`, base, object, old });
      return "metadata.name" in edits ? [caseOf("create")] : [caseOf("create"), caseOf("update", BASES[base])];
    }),
  );
}

/** Those, and the cases that ../built-in has recorded on 1.34. */
export function allCases() {
  return [...new Map([...ownCases(), ...recordedCases()].map((found) => [found.id, found])).values()];
}

/** A copy without the fields that `isLacking` picks. It is given places such as `Pod.spec.containers.resizePolicy`. */
export function without(isLacking, value, place = value?.kind) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => without(isLacking, item, place));
  const kept = Object.entries(value).filter(([key]) => !isLacking(`${place}.${key}`));
  return Object.fromEntries(kept.map(([key, inner]) => [key, without(isLacking, inner, `${place}.${key}`)]));
}
