import { isList, isObject, type Json, type JsonObject } from "../support/json.js";
import type { Kind } from "./kinds.js";
import { textOf } from "./objects.js";
import type { Path } from "./places.js";
import { isProblem, type Note } from "./problem.js";

const keyOf = ({ field, message }: Note): string => `${field}\n${message}`;
const isWithin = (inner: Path, outer: Path): boolean => outer.every((step, index) => step === inner[index]);

/**
 * A value of the wrong type, such as `${REPLICAS}`, keeps an object's rules from running. Once it is waived, they run
 * without it. What they then say of the value or of what holds it may come from its absence, and is dropped.
 */
export function judgeAround(
  waived: readonly Note[],
  { judge }: Kind,
  value: JsonObject,
  old: JsonObject | undefined,
): { notes: Note[]; isComplete: boolean } {
  const paths = waived.filter(isProblem).map(({ path }) => path);
  const rest = paths.reduce<Json>(without, value);
  let isComplete = true;
  const notes = judge(isObject(rest) ? rest : value, old, () => (isComplete = false)).filter((note) => {
    const holdsOne = paths.some((path) => path.length > note.path.length && isWithin(path, note.path));
    isComplete &&= !holdsOne || !isProblem(note);
    return isProblem(note) && !holdsOne && !paths.some((path) => isWithin(note.path, path));
  });
  return { notes, isComplete };
}

/** An item of a list stays, since the others would move. */
function without(value: Json, [step, ...rest]: Path): Json {
  if (isList(value)) return value.map((item, index) => (index === step ? without(item, rest) : item));
  if (!isObject(value) || step === undefined || value[step] === undefined) return value;
  const { [step]: member = null, ...others } = value;
  return rest.length > 0 ? { ...others, [step]: without(member, rest) } : others;
}

/** If the old manifest of a built-in kind is refused too, the change may be what mends it, so it must be able to pass. */
export function unlessNeverApplied(
  notes: readonly Note[],
  kind: Kind,
  value: JsonObject,
  old: JsonObject,
): readonly Note[] {
  if (!kind.isBuiltIn || !notes.some(isProblem) || textOf(old.metadata, "uid") || !kind.judge(old).some(isProblem))
    return notes;
  const ofCreate = new Set(kind.judge(value).map(keyOf));
  return notes.map((note) => {
    if (!isProblem(note) || ofCreate.has(keyOf(note))) return note;
    const message = `${note.message}. This holds only if the old manifest was applied, and that has errors itself`;
    return { ...note, level: "warning", reason: "BadOldFile", message };
  });
}
