import type { Report } from "../support/diagnostics.js";
import { findManifest } from "../support/installed-packages.js";
import type { OutputFolder } from "./output-folder.js";

export function reportMissingPackages(packages: readonly string[], folder: OutputFolder, report: Report): void {
  // Yarn's Plug'n'Play has no node_modules to look in, and names a missing package itself.
  if (process.versions.pnp) return;
  const missing = packages.filter((name) => !findManifest(name, folder.location));
  if (missing.length === 0) return;
  report({
    severity: "warning",
    code: "missing-package",
    message: `the output imports ${missing.join(" and ")}, which this project has not installed`,
    at: { file: folder.name },
    hint: `Run: npm install ${missing.join(" ")}`,
  });
}
