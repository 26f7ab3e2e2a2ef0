export type Path = readonly (string | number)[];

/** Lines and columns count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Where a value is written. A member of a map is where its key is. */
export interface Place extends Position {
  readonly members?: ReadonlyMap<string | number, Place> | undefined;
  readonly repeats?: readonly Repeat[] | undefined;
}

/** A key that its map already had. */
export interface Repeat extends Position {
  readonly key: string;
  readonly firstLine: number;
}

/** Collects the members of one map. */
export class MapPlaces {
  readonly members: Map<string, Place> = new Map();
  readonly repeats: Repeat[] = [];
  readonly #lines = new Map<string, number>();

  add(key: string, { line, column }: Position, value: Place | undefined): void {
    const firstLine = this.#lines.get(key);
    if (firstLine === undefined) this.#lines.set(key, line);
    else this.repeats.push({ key, line, column, firstLine });
    this.members.set(key, { line, column, members: value?.members, repeats: value?.repeats });
  }
}

/** The place of a field or, if it is not written, of the nearest value that would hold it. */
export function placeAt(root: Place, path: Path): Place {
  let place = root;
  for (const step of path) {
    const member = place.members?.get(step);
    if (!member) break;
    place = member;
  }
  return place;
}

/** Every repeated key below a place, with its path. One that an alias brings back is listed once. */
export function repeatsIn(root: Place): Map<Repeat, Path> {
  const found = new Map<Repeat, Path>();
  const visit = ({ members = new Map<string, Place>(), repeats = [] }: Place, path: Path): void => {
    for (const repeat of repeats) if (!found.has(repeat)) found.set(repeat, [...path, repeat.key]);
    for (const [step, member] of members) if (member.members) visit(member, [...path, step]);
  };
  visit(root, []);
  return found;
}
