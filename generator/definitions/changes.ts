import type { Part } from "./part.js";

/** What an update may not do to a CRD that is installed. */
export function checkChanges(crd: Part, old: Part): void {
  const [spec, oldSpec] = [crd.childOrEmpty("spec"), old.childOrEmpty("spec")];
  const keep = (part: Part, before: Part, key: string): void => {
    if (before.isSet(key) && part.text(key) !== before.text(key))
      part.refuse(key, `field is immutable, and was ${before.text(key)}`);
  };
  for (const key of ["group", "scope"]) keep(spec, oldSpec, key);
  for (const key of ["kind", "plural"]) keep(spec.childOrEmpty("names"), oldSpec.childOrEmpty("names"), key);

  // A manifest has no status, but installing it has made its storage version a stored one.
  const storage = oldSpec.children("versions").filter((version) => version.isSet("storage"));
  const stored = [...old.childOrEmpty("status").texts("storedVersions"), ...storage.map((one) => one.text("name"))];
  const names = spec.children("versions").map((version) => version.text("name"));
  for (const [index, name] of [...new Set(stored)].entries()) {
    if (names.includes(name)) continue;
    const place = spec.childOrEmpty("versions").namedAs(`status.storedVersions[${index}]`);
    place.refuse(undefined, `objects may still be stored as ${name}. Keep that version until they are migrated`);
  }
}
