import { dotted } from "../../templates/_runtime/validation/path.js";
import type { Part } from "./documents.js";
import type { Entry } from "./objects.js";
import { type Place, placeAt, type Position, repeatsIn } from "./places.js";
import type { Fault, Finding } from "./problem.js";
import { isConfidential, withoutSecrets } from "./secrets.js";

const shownLines = new WeakMap<Part, readonly string[]>();

/** Gives each fault of an object its place, and adds the keys that the object has twice. */
export function findingsOf(entry: Entry, faults: readonly Fault[], file: string): Finding[] {
  const { part, apiVersion, kind, name, path, value } = entry;
  if (faults.length === 0 && !part.mayRepeatKeys) return [];
  const document: Place = part.places()[entry.document] ?? { line: part.firstLine, column: 1 };
  const root = placeAt(document, path);
  const finding = ({ line, column }: Position, { field, reason, message }: Omit<Fault, "path">): Finding => ({
    problem: { file, line, column, apiVersion, kind, name, field, reason, message },
    source: linesOf(part)[line - part.firstLine],
  });

  // The first item answers for the keys of its List, where a second `items` would drop objects unseen.
  const ofList = path.length > 0 && path.every((step) => step === "items" || step === 0) ? document.repeats : undefined;
  const repeats = [...(ofList ?? []).map((repeat) => [repeat, [repeat.key]] as const), ...repeatsIn(root)];
  return [
    ...repeats.map(([repeat, keys]) => {
      const message = `duplicate field ${JSON.stringify(dotted(keys))}, first given on line ${repeat.firstLine}`;
      return finding(repeat, { field: dotted(keys), reason: "DuplicateField", message });
    }),
    ...(faults.length > 0 ? withoutSecrets(faults, value ?? null) : []).map((fault) =>
      finding(placeAt(root, fault.path), fault),
    ),
  ];
}

function linesOf(part: Part): readonly string[] {
  const lines = shownLines.get(part) ?? (isConfidential(part) ? [] : part.text.split("\n"));
  shownLines.set(part, lines);
  return lines;
}
