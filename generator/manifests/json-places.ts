import { createScanner, visit } from "jsonc-parser";
import { MapPlaces, type Place, type Position } from "./places.js";

/** Where the values of a JSON text are. It has been parsed before, so it is known to be whole and not too deep. */
export function jsonPlaces(text: string): Place[] {
  const scanner = createScanner(text, true);

  /** Moves past commas and colons, and gives the first character of the token, or "" at the end. */
  function advance(): string {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    return first === "," || first === ":" ? advance() : first;
  }

  const here = (): Position => ({
    line: scanner.getTokenStartLine() + 1,
    column: scanner.getTokenStartCharacter() + 1,
  });

  function valuesUntil(end: string): Place[] {
    const places: Place[] = [];
    for (let first = advance(); first !== end; first = advance()) places.push(value(first));
    return places;
  }

  function value(first: string): Place {
    const start = here();
    if (first === "[") return { ...start, members: new Map(valuesUntil("]").entries()) };
    if (first !== "{") return start;
    const map = new MapPlaces();
    while (advance() === '"') map.add(scanner.getTokenValue(), here(), value(advance()));
    return { ...start, members: map.members, repeats: map.repeats };
  }

  return valuesUntil("");
}

/** The offset of the first comment in a JSON text. */
export function firstJsonComment(text: string): number | undefined {
  let first: number | undefined;
  if (/\/[/*]/.test(text)) visit(text, { onComment: (offset) => void (first ??= offset) });
  return first;
}
