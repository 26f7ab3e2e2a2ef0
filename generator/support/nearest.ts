import { closest, distance } from "fastest-levenshtein";

/** The known name that a misspelt one most likely meant. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const inOtherCase = known.find((other) => other.toLowerCase() === name.toLowerCase());
  if (inOtherCase || known.length === 0) return inOtherCase;
  const meant = closest(name, known);
  const sharesStart = known.find((other) => name.length > 2 && (other.startsWith(name) || name.startsWith(other)));
  return sharesStart ?? (distance(name.toLowerCase(), meant.toLowerCase()) <= name.length / 2 ? meant : undefined);
}
