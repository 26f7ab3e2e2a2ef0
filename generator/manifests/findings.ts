import { Scan } from "../../templates/_runtime/manifests/scan.js";
import { dotted } from "../../templates/_runtime/validation/path.js";
import { positionOf } from "../reading/parsing/decode.js";
import type { Part } from "./documents.js";
import type { Entry } from "./objects.js";
import { type Place, placeAt, type Position, repeatsIn } from "./places.js";
import type { Finding, Note } from "./problem.js";
import { holdsNoSecret, type IsKnown, withoutSecrets } from "./secrets.js";

const WAIVER = /#\s*jukegen-ignore(?![\w-])/;

interface Lines {
  /** Empty unless the part is known to hold no secret. */
  readonly shown: readonly string[];
  readonly waived: ReadonlySet<number>;
}

/** Gives each note its place, drops those that a comment waives, and keeps the rest in the order of the input. */
export class Findings {
  waived = 0;
  readonly #byStream = new Map<string, { readonly at: Position; readonly finding: Finding }[]>();
  readonly #lines = new WeakMap<Part, Lines>();
  readonly #isKnown: IsKnown;

  constructor(streams: readonly string[], isKnown: IsKnown) {
    for (const stream of streams) this.#byStream.set(stream, []);
    this.#isKnown = isKnown;
  }

  get all(): Finding[] {
    return [...this.#byStream.values()]
      .flatMap((found) => found.sort(({ at: a }, { at: b }) => a.line - b.line || a.column - b.column))
      .map(({ finding }) => finding);
  }

  /** The finding is placed in its stream. If its part came from a template of Helm's, it is moved there. */
  add(finding: Finding, { template }: Pick<Part, "template"> = {}): void {
    const found = this.#byStream.get(finding.file) ?? [];
    this.#byStream.set(finding.file, found);
    const moved = template && { file: template.file, line: lineIn({ template }, finding.line), isTemplate: true };
    found.push({ at: finding, finding: moved ? { ...finding, ...moved } : finding });
  }

  addNotes(entry: Entry, notes: readonly Note[]): void {
    for (const note of withoutSecrets(notes, entry.value)) this.#place(entry, note, placeOf(entry, note));
  }

  /** Whether a comment takes the note away. */
  waives(entry: Entry, note: Note, at?: Position): boolean {
    if (note.level === "skipped" || !entry.part.mayHaveWaiver) return false;
    return this.#linesOf(entry.part).waived.has((at ?? placeOf(entry, note)).line - entry.part.firstLine);
  }

  addDuplicateKeys(entry: Entry): void {
    const { part, path } = entry;
    if (!part.mayRepeatKeys) return;
    // The first item answers for the keys of its List, where a second `items` would drop objects unseen.
    const isFirst = path.length > 0 && path.every((step) => step === "items" || step === 0);
    const ofList = (isFirst && part.places()[entry.document]?.repeats) || [];
    for (const [repeat, keys] of [...ofList.map((one) => [one, [one.key]] as const), ...repeatsIn(rootOf(entry))]) {
      const field = dotted(keys);
      const message = `duplicate field ${JSON.stringify(field)}, first given on line ${lineIn(part, repeat.firstLine)}`;
      this.#place(entry, { level: "problem", reason: "DuplicateField", field, path: keys, message }, repeat);
    }
  }

  #place(entry: Entry, note: Note, { line, column }: Position): void {
    const { part, apiVersion, kind, name } = entry;
    if (this.waives(entry, note, { line, column })) return void this.waived++;
    const source = note.path.length > 0 ? this.#linesOf(part).shown[line - part.firstLine] : undefined;
    this.add({ file: part.stream, line, column, apiVersion, kind, name, source, ...note }, part);
  }

  #linesOf(part: Part): Lines {
    const lines = this.#lines.get(part) ?? {
      shown: holdsNoSecret(part, this.#isKnown) ? part.text.split("\n") : [],
      waived: waivedLines(part.text),
    };
    this.#lines.set(part, lines);
    return lines;
  }
}

/** Counted from 0. The words waive nothing inside a string, where they are no comment. */
function waivedLines(text: string): Set<number> {
  const lines = new Set<number>();
  let [line, done] = [0, 0];
  for (const [start, end] of WAIVER.test(text) ? new Scan(text).comments : []) {
    line += positionOf(text.slice(done, start), Infinity).line - 1;
    done = start;
    if (WAIVER.test(text.slice(start, end))) lines.add(line);
  }
  return lines;
}

function placeOf(entry: Entry, { path }: Note): Position {
  return path.length === 0 ? startOf(entry) : placeAt(rootOf(entry), path);
}

function rootOf({ part, document, path }: Entry): Place {
  return placeAt(part.places()[document] ?? { line: part.firstLine, column: 1 }, path);
}

/** Where an object starts. For a document of its own, that takes no second parse. */
export function startOf(entry: Entry): Position {
  const { text, firstLine } = entry.part;
  if (entry.document > 0 || entry.path.length > 0) return rootOf(entry);
  const { index = 0, 0: indent = "" } = /^(?!---) *(?=[^\s#])/m.exec(text) ?? {};
  const { line, column } = positionOf(text, index + indent.length);
  return { line: firstLine + line - 1, column };
}

/** A line of the stream, as the user is told of it. */
export function lineIn({ template }: Pick<Part, "template">, line: number): number {
  return Math.max(1, line - (template?.linesBefore ?? 0));
}
