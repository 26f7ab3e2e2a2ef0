import { fileStem, folderName, tellApart } from "../../printing/paths.js";
import { groupBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";

/** A module that wants a place in the output. */
export interface Leaf {
  readonly key: string;
  readonly folders: readonly string[];
  readonly name: string;
  /** What a message calls it. */
  readonly label: string;
}

/** The Juju output's folder, which no API group can take. */
const RESERVED_FOLDERS = ["facades"];

/** Gives each leaf a path, by key. No two differ only in case, and none is named as one of `reservedFiles`. */
export function placeLeaves(
  leaves: readonly Leaf[],
  reservedFiles: readonly string[],
  report: Report,
): Map<string, string> {
  const paths = new Map<string, string>();

  const name = (
    entries: { key: string; name: string; label?: string }[],
    folder: string,
    reserved: readonly string[],
  ): Map<string, string> => {
    const names = tellApart(entries, reserved);
    for (const entry of entries.filter(({ key, name: wanted }) => names.get(key) !== wanted)) {
      const rival = entries.find((other) => other !== entry && other.name === entry.name && other.label);
      report({
        severity: "warning",
        code: "path-clash",
        message: rival
          ? `${rival.label} and ${entry.label} would both be written as ${folder}${entry.name}`
          : reserved.includes(entry.name)
            ? `${folder}${entry.name} is a path that jukegen keeps for itself`
            : `${folder}${entry.name} would be the same path as another on a file system that ignores case`,
        hint: `${rival ? entry.label : "It"} is written as ${folder}${names.get(entry.key)}.`,
      });
    }
    return names;
  };

  const fill = (folder: string, depth: number, members: readonly Leaf[]): void => {
    const files = members.filter(({ folders }) => folders.length === depth);
    const stems = name(
      files.map((leaf) => ({ key: leaf.key, name: fileStem(leaf.name), label: leaf.label })),
      folder,
      reservedFiles,
    );
    for (const [key, stem] of stems) paths.set(key, `${folder}${stem}.ts`);

    const below = groupBy(
      members.filter(({ folders }) => folders.length > depth),
      ({ folders }) => folders[depth] ?? "",
    );
    const entries = [...below.keys()].map((key) => ({ key, name: folderName(key) }));
    const folderNames = name(entries, folder, depth === 0 ? RESERVED_FOLDERS : []);
    for (const [key, inside] of below) fill(`${folder}${folderNames.get(key)}/`, depth + 1, inside);
  };

  fill("", 0, leaves);
  return paths;
}
