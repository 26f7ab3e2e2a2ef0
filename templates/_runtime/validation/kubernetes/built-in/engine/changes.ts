import { isList, isObject, type Json } from "../../../json.js";
import { amountOf, resourceAmount } from "../values/quantities.js";
import type { Field } from "./field.js";
import { always, apply, type Rule } from "./rule.js";
import { invalid } from "./verdicts.js";

/** The members that are pointers in Go, where `""`, `0` or `{}` is not the same as no value. */
const KEEPS_ZERO = [
  "storageClassName",
  "volumeAttributesClassName",
  "runAsUser",
  "runAsGroup",
  "fsGroup",
  "priority",
  "mode",
  "completions",
  "backoffLimitPerIndex",
  "podFailurePolicy",
  "revisionHistoryLimit",
  "activeDeadlineSeconds",
  "terminationGracePeriodSeconds",
  "tolerationSeconds",
  "affinity",
  "nodeAffinity",
  "podAffinity",
  "podAntiAffinity",
  "selector",
  "labelSelector",
  "namespaceSelector",
  "securityContext",
  "capabilities",
  "seLinuxOptions",
  "windowsOptions",
  "lifecycle",
  "dnsConfig",
  "emptyDir",
  "secretRef",
  "controllerExpandSecretRef",
  "controllerPublishSecretRef",
  "nodeExpandSecretRef",
  "nodePublishSecretRef",
  "nodeStageSecretRef",
];
/** The flags that are no pointers, where `false` is the same as no value. */
const PLAIN_FLAGS = [
  "hostNetwork",
  "hostPID",
  "hostIPC",
  "stdin",
  "stdinOnce",
  "tty",
  "readOnly",
  "chapAuthDiscovery",
  "chapAuthSession",
  "sslEnabled",
];
const QUANTITY_MAPS = ["limits", "requests", "overhead", "capacity"];
const TEXT_MAPS = [
  "labels",
  "annotations",
  "matchLabels",
  "nodeSelector",
  "data",
  "binaryData",
  "parameters",
  "options",
  "volumeAttributes",
];

/** The first place in which two values differ, as Go compares them. It lies in the first of the two. */
export function difference(field: Field, other: Field, ignores?: (field: Field) => boolean): Field | undefined {
  if (field.value === other.value || ignores?.(field)) return undefined;
  const [name, within] = [String(field.key), String(field.parent.key)];
  const [value, was] = [field.value, other.value];
  if (field.key === name && (QUANTITY_MAPS.includes(within) || TEXT_MAPS.includes(within))) {
    if (field.parent.has(name) !== other.parent.has(name)) return field;
    return (TEXT_MAPS.includes(within) ? field.text === other.text : resourceAmount(field) === resourceAmount(other))
      ? undefined
      : field;
  }
  if (name === "sizeLimit" || name === "divisor") return amountOf(field) === amountOf(other) ? undefined : field;
  if (field.isSet !== other.isSet && keepsZero(name, value ?? was)) return field;
  if (typeof value !== "object" && typeof was !== "object") return field.isEmpty && other.isEmpty ? undefined : field;
  if ((isList(value) || isList(was)) && field.size !== other.size) return field;
  const keys = isObject(value ?? was) ? new Set([...field.keys, ...other.keys]) : field.items.keys();
  for (const key of keys) {
    const found = difference(field.get(key), other.get(key), ignores);
    if (found) return found;
  }
  return undefined;
}

function keepsZero(name: string, value: Json | undefined): boolean {
  return value === false ? !PLAIN_FLAGS.includes(name) : KEEPS_ZERO.includes(name);
}

export const isChanged = (field: Field): boolean => difference(field, field.old) !== undefined;

/** For rules that the server runs on a create, and on an update only if it changes the field. */
export function unlessKept(...rules: Rule[]): Rule {
  return (field) => (!field.run.isUpdate || isChanged(field)) && rules;
}

/** A field's path from the given depth on, such as `containers.*.image`. */
export function placeOf({ path }: Field, depth: number): string {
  return path
    .slice(depth)
    .map((step) => (typeof step === "number" ? "*" : step))
    .join(".");
}

/** A field that an update may not change, apart from the places that `ignores` picks. The message names what changed. */
export function immutable(verdict: (detail: string) => Rule = invalid, ignores?: (field: Field) => boolean): Rule {
  return always((field) => {
    const changed = difference(field, field.old, ignores);
    if (!changed) return;
    const what = changed === field ? "" : `${changed.name} `;
    // The cause has the server's field, and the path of the change. It shows no value.
    const place = changed.holding({}).spelled(`/${field.name}`);
    apply(verdict(`${what}cannot be changed; delete the object and create it again`), place);
  });
}
