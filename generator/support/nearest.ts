import { distance } from "fastest-levenshtein";

const folded = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");
const lettersOf = (name: string): string => [...folded(name)].sort().join("");

/** The known name that a misspelt one most likely meant. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  // Letters in another order count as one mistake.
  const gapTo = (other: string): number =>
    Math.min(distance(folded(name), folded(other)), lettersOf(name) === lettersOf(other) ? 1 : Infinity);
  const [[meant, gap] = []] = known.map((other) => [other, gapTo(other)] as const).sort((a, b) => a[1] - b[1]);
  if (gap === undefined || gap <= name.length / 4) return meant;
  const sharesStart = known.find((other) => name.length > 2 && (other.startsWith(name) || name.startsWith(other)));
  return sharesStart ?? (gap <= name.length / 2 ? meant : undefined);
}
