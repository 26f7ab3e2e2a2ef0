import { TAG } from "../../templates/_runtime/manifests/scalars.js";
import { type Listener, parseYaml } from "../reading/parsing/yaml.js";
import { MapPlaces, type Place, type Position } from "./places.js";

interface Node {
  readonly place: Place;
  readonly value: unknown;
  readonly isMerge: boolean;
  /** Whether a colon follows it, and so a value. */
  readonly hasColon: boolean;
}

const COLON = /(?:\s|#[^\n]*\n)*:/y;

/** Parses the text again, to learn where the values of each document are. `firstLine` is the text's own line in its file. */
export function yamlPlaces(text: string, file: string, firstLine: number): Place[] {
  const roots: Node[] = [];
  const open: { readonly start: Position; readonly children: Node[] }[] = [];
  // An alias gives the same object again, and its fields are where the anchor wrote them.
  const known = new Map<unknown, Pick<Place, "members" | "repeats">>();

  const observe: Listener = (event, { input, position, line, lineStart, kind, tag, result: value }) => {
    const here = { line: firstLine + line, column: position - lineStart + 1 };
    if (event === "open") return void open.push({ start: here, children: [] });
    const { start, children } = open.pop() ?? { start: here, children: [] };
    if (kind === "mapping" && !known.has(value)) known.set(value, membersOf(children));
    if (Array.isArray(value) && !known.has(value)) known.set(value, { members: itemsOf(value, children) });
    const { members, repeats } = known.get(value) ?? {};
    COLON.lastIndex = position;
    (open.at(-1)?.children ?? roots).push({
      place: { line: start.line, column: start.column, members, repeats },
      value,
      isMerge: tag === `${TAG}merge`,
      hasColon: value !== null && typeof value !== "object" && COLON.test(input),
    });
  };
  parseYaml(text, file, { observe });
  return roots.map(({ place }) => place);
}

function membersOf(children: readonly Node[]): MapPlaces {
  const map = new MapPlaces();
  for (let index = 0; index < children.length; index++) {
    const key = children[index];
    // The parser also opens a node to find that the map has ended.
    if (!key || key.value === null) continue;
    const member = key.hasColon ? children[++index] : undefined;
    if (!key.isMerge) map.add(String(key.value), key.place, member?.place);
    else {
      const merged = Array.isArray(member?.value) ? [...(member.place.members?.values() ?? [])] : [member?.place];
      for (const source of merged.reverse())
        for (const [name, place] of source?.members ?? []) map.members.set(String(name), place);
    }
  }
  return map;
}

function itemsOf(items: readonly unknown[], children: readonly Node[]): Map<number, Place> {
  const places = new Map<number, Place>();
  let next = 0;
  for (const [index, item] of items.entries()) {
    const child = children[next];
    // A dash alone has no node, and `[key: value]` has two.
    if (!child || (item === null && child.value !== null)) continue;
    places.set(index, child.place);
    next += child.value === item ? 1 : 2;
  }
  return places;
}
