import type { Release } from "../../graph/facade.js";
import type { Document } from "../../reading/document.js";
import { sortBy } from "../../support/collections.js";

/** Labels each schema and orders them by label, so that the order of the inputs changes nothing. */
export function inReleaseOrder(documents: readonly Document[]): { document: Document; release: Release }[] {
  const paths = documents.map(pathOf);
  // A label is printed, so it has only as much of the path as tells the files apart.
  const distinct = (length: number): number => new Set(paths.map((path) => path.slice(-length).join("/"))).size;
  let length = 1;
  while (distinct(length) < distinct(Infinity)) length++;

  const labelled = documents.map((document) => {
    const { jujuVersion } = document;
    const label = jujuVersion ? `Juju ${jujuVersion}` : pathOf(document).slice(-length).join("/");
    return { document, release: { label, jujuVersion } };
  });
  return sortBy(labelled, ({ document, release }) => `${versionOrder(release.label)}\n${document.origin.file}`);
}

function pathOf({ origin }: Document): string[] {
  return origin.file.replace(/^(https?:[^?#]*).*/s, "$1").split(/[/\\]/);
}

/** Sorts by the numbers in a label, 3.9 before 3.10, whatever words surround them. */
function versionOrder(label: string): string {
  const numbers = (label.match(/\d+/g) ?? []).map((digits) => digits.padStart(10, "0"));
  return `${numbers.join(".")} ${label}`;
}
