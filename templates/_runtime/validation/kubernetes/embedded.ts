import { below, invalid, note, required } from "../causes.js";
import type { Cause, Place } from "../error.js";
import { member, type JsonObject } from "../json.js";
import { checkMetadata, textOf, type Naming } from "./metadata.js";
import { dns1035Label, pathSegment } from "./names.js";

/** All that can be asked of a name without knowing its kind. */
export const ANY_NAMING: Naming = { name: pathSegment, generateName: (prefix) => pathSegment(`${prefix}x`) };

/** Checks `x-kubernetes-embedded-resource`. The object is not held to the schema of its own kind. */
export function checkEmbeddedResource(object: JsonObject, place: Place, causes: Cause[]): void {
  const at = (key: string): Place => below(place, key);
  for (const key of ["apiVersion", "kind"]) {
    if (member(object, key) === undefined) note(causes, required(at(key)));
    else if (!textOf(object, key)) note(causes, invalid(at(key), "", "must not be empty"));
  }
  const apiVersion = textOf(object, "apiVersion");
  if (apiVersion.split("/").length > 2) {
    note(causes, invalid(at("apiVersion"), apiVersion, `unexpected GroupVersion string: ${apiVersion}`));
  }
  const kind = textOf(object, "kind");
  const problems = kind ? dns1035Label(kind.toLowerCase()) : [];
  if (problems.length > 0) {
    note(causes, invalid(at("kind"), kind, `may have mixed case, but should otherwise match: ${problems.join(",")}`));
  }
  const metadata = member(object, "metadata");
  checkMetadata(metadata, at("metadata"), ANY_NAMING, causes);
  const generation = member(metadata, "generation");
  if (typeof generation === "number" && generation < 0) {
    note(causes, invalid(below(at("metadata"), "generation"), generation, "must be greater than or equal to 0"));
  }
}
