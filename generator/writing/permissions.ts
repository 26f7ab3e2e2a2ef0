import { accessSync, constants, existsSync } from "node:fs";
import { dirname, relative } from "node:path";
import { CodegenError } from "../support/diagnostics.js";
import { parentOf } from "./output-folder.js";
import { isSettled, type Plan } from "./plan.js";

/** Throws, naming each folder that the plan would change and may not, so that it is not carried out in part. */
export function checkPermissions(plan: Plan): void {
  if (isSettled(plan)) return;
  const { folder, writes, removals } = plan;
  // Files are staged in the root.
  const parents = new Set(["", ...[...writes.map(({ path }) => path), ...removals].map(parentOf)]);
  const problems = [...new Set([...parents].map((path) => nearestExisting(folder.locate(path))))].flatMap(
    (location) => {
      try {
        accessSync(location, constants.W_OK);
        return [];
      } catch (error) {
        return folder.unusable(relative(folder.location, location), "could not be written", error).diagnostics;
      }
    },
  );
  if (problems.length > 0) throw new CodegenError(problems);
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
