import { placeOf } from "../causes.js";
import { MAX_CAUSES, type Place } from "../error.js";
import { canonical, isList, member, type Json, type JsonObject } from "../json.js";
import { isQualifiedFinalizer } from "./names.js";

/** The server gives a warning no reason. These are ours: for a version of a kind, for a field, and for anything else. */
export type WarningReason = "DeprecatedVersion" | "DeprecatedField" | "DoubtfulValue";

/** Something that the server accepts and warns of. It has the members of a cause. */
export interface Warning extends Place {
  readonly reason: WarningReason;
  readonly message: string;
}

function listIn(object: JsonObject | undefined, key: string): readonly Json[] {
  const list = member(object?.["metadata"], key);
  return isList(list) ? list.slice(0, MAX_CAUSES) : [];
}

/** The server drops an owner that an object of any kind lists twice. */
export function duplicateOwners(object: JsonObject): Warning[] {
  const owners = listIn(object, "ownerReferences").map(canonical);
  if (new Set(owners).size === owners.length) return [];
  return [{ ...placeOf("metadata", "ownerReferences"), reason: "DoubtfulValue", message: "An owner is listed twice" }];
}

/** The new finalizers of a custom resource that a built-in kind could not have. */
export function bareFinalizers(object: JsonObject, old: JsonObject | undefined): Warning[] {
  const known = new Set(listIn(old, "finalizers"));
  const message = 'Give it a domain and a path, as in "example.com/name", so that no other controller uses the same';
  return listIn(object, "finalizers").flatMap((name, index): Warning[] =>
    known.has(name) || isQualifiedFinalizer(String(name))
      ? []
      : [{ ...placeOf("metadata", "finalizers", index), reason: "DoubtfulValue", message }],
  );
}
