import { invalid, required } from "./causes.js";
import type { Cause } from "./error.js";
import { member, type JsonObject } from "./json.js";
import { checkMetadata, textOf, type Naming } from "./metadata.js";
import { dns1035Label, pathSegment } from "./names.js";
import { NO_FIELD } from "./path.js";

/** All that can be asked of a name without knowing its kind. */
export const ANY_NAMING: Naming = { name: pathSegment, generateName: (prefix) => pathSegment(`${prefix}x`) };

/** Checks `x-kubernetes-embedded-resource`. The object is not held to the schema of its own kind. */
export function checkEmbeddedResource(object: JsonObject, field: string, causes: Cause[]): void {
  const at = (key: string): string => (field === NO_FIELD ? key : `${field}.${key}`);
  for (const key of ["apiVersion", "kind"]) {
    if (member(object, key) === undefined) causes.push(required(at(key)));
    else if (!textOf(object, key)) causes.push(invalid(at(key), "", "must not be empty"));
  }
  const apiVersion = textOf(object, "apiVersion");
  if (apiVersion.split("/").length > 2) {
    causes.push(invalid(at("apiVersion"), apiVersion, `unexpected GroupVersion string: ${apiVersion}`));
  }
  const kind = textOf(object, "kind");
  const problems = kind ? dns1035Label(kind.toLowerCase()) : [];
  if (problems.length > 0) {
    causes.push(invalid(at("kind"), kind, `may have mixed case, but should otherwise match: ${problems.join(",")}`));
  }
  const metadata = member(object, "metadata");
  checkMetadata(metadata, at("metadata"), ANY_NAMING, causes);
  const generation = member(metadata, "generation");
  if (typeof generation === "number" && generation < 0) {
    causes.push(invalid(at("metadata.generation"), generation, "must be greater than or equal to 0"));
  }
}
