import { below, invalid, note, show, tooLong } from "../causes.js";
import type { Cause, Place } from "../error.js";
import { isList, isObject, member, type Json } from "../json.js";
import { dnsLabel, labelValue, qualifiedName, type NameCheck } from "./names.js";
import { byteLength } from "../text.js";

const MAX_ANNOTATION_BYTES = 262_144;

/** The checks that the names of a kind must pass. */
export interface Naming {
  readonly name: NameCheck;
  readonly generateName: NameCheck;
}

const annotationKey: NameCheck = (key) => qualifiedName(key.toLowerCase());

/** A member that is a string. Go reads a missing one as empty. */
export function textOf(object: Json | undefined, key: string): string {
  const value = member(object, key);
  return typeof value === "string" ? value : "";
}

/** What the server asks of any object's metadata, which lies at `place`. */
export function checkMetadata(metadata: Json | undefined, place: Place, naming: Naming, causes: Cause[]): void {
  if (!isObject(metadata)) return;
  const { generateName, name, namespace, labels, annotations, ownerReferences, finalizers } = metadata;
  if (generateName) checkName(generateName, naming.generateName, causes, place, "generateName");
  if (name) checkName(name, naming.name, causes, place, "name");
  if (namespace) checkName(namespace, dnsLabel, causes, place, "namespace");

  if (isObject(labels)) {
    for (const key of Object.keys(labels)) {
      checkName(key, qualifiedName, causes, place, "labels", key);
      checkName(labels[key], labelValue, causes, place, "labels", key);
    }
  }

  if (isObject(annotations)) {
    let size = 0;
    for (const key of Object.keys(annotations)) {
      checkName(key, annotationKey, causes, place, "annotations", key);
      size += byteLength(key) + byteLength(textOf(annotations, key));
    }
    if (size > MAX_ANNOTATION_BYTES) note(causes, tooLong(below(place, "annotations"), MAX_ANNOTATION_BYTES));
  }

  if (isList(ownerReferences)) checkOwners(ownerReferences, below(place, "ownerReferences"), causes);

  if (!isList(finalizers)) return;
  for (const [index, finalizer] of finalizers.entries())
    checkName(finalizer, qualifiedName, causes, place, "finalizers", index);
  if (finalizers.includes("orphan") && finalizers.includes("foregroundDeletion")) {
    const detail = "finalizer orphan and foregroundDeletion cannot be both set";
    note(causes, invalid(below(place, "finalizers"), finalizers, detail));
  }
}

function checkName(
  value: Json | undefined,
  problemsOf: NameCheck,
  causes: Cause[],
  place: Place,
  key: string,
  step?: string | number,
): void {
  if (typeof value !== "string") return;
  const problems = problemsOf(value);
  if (problems.length === 0) return;
  const at = step === undefined ? below(place, key) : below(place, key, step);
  for (const problem of problems) note(causes, invalid(at, value, problem));
}

/** What an update may not do to metadata. A manifest leaves out what the server or the request supplies. */
export function checkMetadataChange(
  metadata: Json | undefined,
  old: Json | undefined,
  place: Place,
  causes: Cause[],
): void {
  for (const key of ["name", "namespace", "uid"]) {
    const [now, before] = [textOf(metadata, key), textOf(old, key)];
    if (now && before && now !== before) note(causes, invalid(below(place, key), now, "field is immutable"));
  }
  const [finalizers, before] = [member(metadata, "finalizers"), member(old, "finalizers")];
  if (!textOf(old, "deletionTimestamp") || !isList(finalizers)) return;
  const known = new Set(isList(before) ? before : []);
  const added = finalizers.filter((finalizer) => !known.has(finalizer));
  const message = `Forbidden: an object that is being deleted takes no new finalizers: ${show(added)}`;
  if (added.length > 0) note(causes, { ...below(place, "finalizers"), reason: "FieldValueForbidden", message });
}

function checkOwners(owners: readonly Json[], place: Place, causes: Cause[]): void {
  for (const [index, owner] of owners.entries()) {
    const at = { field: place.field, path: [...place.path, index] };
    const apiVersion = textOf(owner, "apiVersion");
    if (!/^([^/]*\/)?[^/]+$/.test(apiVersion)) {
      note(causes, invalid(below(at, "apiVersion"), apiVersion, "version must not be empty"));
    }
    for (const key of ["kind", "name", "uid"]) {
      if (!textOf(owner, key)) note(causes, invalid(below(at, key), "", "must not be empty"));
    }
    if (/^\/?v1$/.test(apiVersion) && textOf(owner, "kind") === "Event") {
      note(causes, invalid(at, owner, "/v1, Kind=Event is disallowed from being an owner"));
    }
  }
  // The server drops an exact repeat before it looks.
  const controllers = new Set(
    owners
      .filter((owner) => member(owner, "controller") === true)
      .map((owner) => ["kind", "name", "uid"].map((key) => textOf(owner, key)).join("/")),
  );
  if (controllers.size > 1) {
    note(causes, invalid(place, [...controllers], "Only one reference can have Controller set to true"));
  }
}
