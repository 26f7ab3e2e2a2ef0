import { sep } from "node:path";
import type { Report } from "../support/diagnostics.js";
import type { OutputFile } from "../support/output-file.js";
import type { OutputFolder } from "./output-folder.js";

/** Whether some target of this run generates exactly this path. */
export type IsClaimed = (folder: OutputFolder, path: string) => boolean;

const placeOf = (folder: OutputFolder, path: string): string => folder.locate(path).replaceAll(sep, "/");

/** Reports each file that two targets would write, here or on a file system that ignores case. */
export function claimPaths(
  outputs: readonly { readonly folder: OutputFolder; readonly files: readonly OutputFile[] }[],
  report: Report,
): IsClaimed {
  const claims = new Map<string, string>();
  for (const { folder, files } of outputs) {
    const contested: string[] = [];
    for (const { path } of files) {
      const place = placeOf(folder, path);
      if (claims.has(place.toLowerCase())) contested.push(path);
      claims.set(place.toLowerCase(), place);
    }
    const [first] = contested;
    if (first === undefined) continue;
    report({
      severity: "error",
      code: "target-clash",
      message: `two targets would write this file${contested.length > 1 ? `, and ${contested.length - 1} more` : ""}`,
      at: { file: folder.nameOf(first) },
      hint: 'Give each target its own "out", or give one target the inputs of both.',
    });
  }
  return (folder, path) => {
    const place = placeOf(folder, path);
    return claims.get(place.toLowerCase()) === place;
  };
}
