import { invalid, tooLong } from "./causes.js";
import type { Cause } from "./error.js";
import { isList, isObject, member, type Json } from "./json.js";
import { dnsLabel, labelValue, qualifiedName, type NameCheck } from "./names.js";
import { byteLength } from "./text.js";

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

/** What the server asks of any object's metadata, which lies at `field`. */
export function checkMetadata(metadata: Json | undefined, field: string, naming: Naming, causes: Cause[]): void {
  if (!isObject(metadata)) return;
  const { generateName, name, namespace, labels, annotations, ownerReferences, finalizers } = metadata;
  const check = (key: string, value: Json | undefined, problemsOf: NameCheck): void => {
    if (typeof value !== "string") return;
    for (const problem of problemsOf(value)) causes.push(invalid(`${field}.${key}`, value, problem));
  };
  if (generateName) check("generateName", generateName, naming.generateName);
  if (name) check("name", name, naming.name);
  if (namespace) check("namespace", namespace, dnsLabel);

  if (isObject(labels)) {
    for (const key of Object.keys(labels)) {
      check("labels", key, qualifiedName);
      check("labels", labels[key], labelValue);
    }
  }

  if (isObject(annotations)) {
    let size = 0;
    for (const key of Object.keys(annotations)) {
      check("annotations", key, annotationKey);
      size += byteLength(key) + byteLength(textOf(annotations, key));
    }
    if (size > MAX_ANNOTATION_BYTES) causes.push(tooLong(`${field}.annotations`, MAX_ANNOTATION_BYTES));
  }

  if (isList(ownerReferences)) checkOwners(ownerReferences, `${field}.ownerReferences`, causes);

  if (!isList(finalizers)) return;
  for (const finalizer of finalizers) check("finalizers", finalizer, qualifiedName);
  if (finalizers.includes("orphan") && finalizers.includes("foregroundDeletion")) {
    const detail = "finalizer orphan and foregroundDeletion cannot be both set";
    causes.push(invalid(`${field}.finalizers`, finalizers, detail));
  }
}

function checkOwners(owners: readonly Json[], field: string, causes: Cause[]): void {
  for (const owner of owners) {
    const apiVersion = textOf(owner, "apiVersion");
    if (!/^([^/]*\/)?[^/]+$/.test(apiVersion)) {
      causes.push(invalid(`${field}.apiVersion`, apiVersion, "version must not be empty"));
    }
    for (const key of ["kind", "name", "uid"]) {
      if (!textOf(owner, key)) causes.push(invalid(`${field}.${key}`, "", "must not be empty"));
    }
    if (/^\/?v1$/.test(apiVersion) && textOf(owner, "kind") === "Event") {
      causes.push(invalid(field, owner, "/v1, Kind=Event is disallowed from being an owner"));
    }
  }
  // The server drops an exact repeat before it looks.
  const controllers = new Set(
    owners
      .filter((owner) => member(owner, "controller") === true)
      .map((owner) => ["kind", "name", "uid"].map((key) => textOf(owner, key)).join("/")),
  );
  if (controllers.size > 1) {
    causes.push(invalid(field, [...controllers], "Only one reference can have Controller set to true"));
  }
}
