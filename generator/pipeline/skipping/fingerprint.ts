import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Job } from "../../config/job.js";
import type { Source, Sources } from "../../reading/sources/source.js";
import { sha256 } from "../../support/digest.js";
import { findManifest, ownManifest } from "../../support/installed-packages.js";
import { PACKAGE_ROOT } from "../../support/package-root.js";

/** A digest of everything that decides the generated text and its warnings, apart from prettier's config. */
export function fingerprint(work: ReadonlyMap<Job, Sources>): string {
  const targets = [...work].map(([{ options, format }, { schemas, docsFrom, overlays }]) => ({
    options,
    format,
    schemas: schemas.map(describeSource),
    docsFrom: docsFrom.map(describeSource),
    overlays: overlays?.map(describeSource),
  }));
  return sha256(JSON.stringify({ generator: describeGenerator(), targets }));
}

function describeSource({ name, address, input, named, jujuVersion, bytes }: Source): unknown {
  return [name, address, input, named, jujuVersion, sha256(bytes)];
}

/**
 * Our own version, build, templates and libraries, since a version alone would miss a git install or a patch. No
 * change to a file keeps its `ctime`, and looking at that takes a fraction of the time of reading it.
 */
function describeGenerator(): unknown {
  const { version, dependencies } = ownManifest();
  const libraries = Object.keys(dependencies).flatMap((name) => findManifest(name, PACKAGE_ROOT) ?? []);
  const bundles = readdirSync(join(PACKAGE_ROOT, "dist"))
    .filter((name) => name.endsWith(".js"))
    .map((name) => join(PACKAGE_ROOT, "dist", name));
  const files = [...bundles, ...filesIn(join(PACKAGE_ROOT, "templates")), ...libraries];
  return [version, files.map((path) => statSync(path)).map(({ size, ctimeMs }) => [size, ctimeMs])];
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}
