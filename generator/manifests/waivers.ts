import { isList, isObject, type Json, type JsonObject } from "../support/json.js";
import type { Kind } from "./kinds.js";
import type { Path } from "./places.js";
import { isProblem, keyOf, type Note } from "./problem.js";

/** Scalars of each type, among them a quantity and base64. `undefined` leaves the field out. */
const STAND_INS: readonly (Json | undefined)[] = [undefined, true, false, 1, "1234"];

const isWithin = (inner: Path, outer: Path): boolean => outer.every((step, index) => step === inner[index]);

/**
 * A value of the wrong type, such as `${REPLICAS}`, keeps an object's rules from running. Once it is waived, they run
 * with several others in its place, and only what they say of all those counts.
 */
export function judgeAround(
  paths: readonly Path[],
  { judge }: Kind,
  value: JsonObject,
  old: JsonObject | undefined,
): { notes: Note[]; isComplete: boolean } {
  const fits = (path: Path, standIn: Json | undefined): boolean =>
    !judge(withValue(value, path, standIn)).some((note) => isProblem(note) && isWithin(note.path, path));
  // A rule often compares a number with one beside it.
  const choices = paths.map((path) => [...STAND_INS, ...numbersBeside(value, path)].filter((one) => fits(path, one)));
  // Nothing can stand for a whole object or list.
  if (choices.some((some) => some.every((one) => one === undefined))) return { notes: [], isComplete: false };

  let isComplete = true;
  const [first = [], ...others] = Array.from(
    { length: Math.max(...choices.map(({ length }) => length)) },
    (_, turn) => {
      const filled = (object: JsonObject): JsonObject =>
        paths.reduce((whole, path, at) => withValue(whole, path, choices[at]?.[turn % choices[at].length]), object);
      return judge(filled(value), old && filled(old), () => (isComplete = false));
    },
  );
  const notes = first.filter((note) => {
    if (paths.some((path) => isWithin(note.path, path))) return false;
    // Only an answer that does not change when the value is left out shows that a rule around it does not read it.
    const mayRead = paths.some((path, at) => isWithin(path, note.path) && !choices[at]?.includes(undefined));
    const isSure = !mayRead && others.every((found) => found.some((other) => keyOf(other) === keyOf(note)));
    isComplete &&= isSure || !isProblem(note);
    return isSure;
  });
  return { notes, isComplete };
}

function numbersBeside(value: Json | undefined, [step, ...rest]: Path): number[] {
  const members = new Map(isList(value) || isObject(value) ? Object.entries(value) : []);
  if (rest.length > 0) return numbersBeside(members.get(String(step)), rest);
  return [...new Set(members.values())].filter((one) => typeof one === "number").slice(0, 4);
}

function withValue(object: JsonObject, path: Path, standIn: Json | undefined): JsonObject {
  const put = (value: Json | undefined, [step, ...rest]: Path): Json | undefined => {
    if (step === undefined) return standIn;
    if (isList(value)) return value.map((item, index) => (index === step ? (put(item, rest) ?? null) : item));
    return isObject(value) ? { ...value, [step]: put(value[step], rest) } : value;
  };
  const result = put(object, path);
  return isObject(result) ? result : object;
}
