import { closest } from "fastest-levenshtein";
import { inside } from "../../support/diagnostics.js";
import { isList, isObject } from "../../support/json.js";
import type { Schema } from "../json-schema/dialect.js";

const KEEP_UNDECLARED = ["additionalProperties", "x-kubernetes-preserve-unknown-fields"];
const NEVER_DROPPED = ["apiVersion", "kind", "metadata"];

/** The server takes a CRD with these mistakes, and then refuses the objects that it was meant to allow. */
export function warnOfUnsatisfiable({ value, origin, report }: Schema): void {
  const warn = (keyword: string, index: number, message: string, hint: string): void =>
    report({ severity: "warning", code: "unsatisfiable", message, at: inside(origin, keyword, index), hint });
  const { type, enum: values, properties, required } = value;

  for (const [index, item] of (type === "string" && isList(values) ? values : []).entries()) {
    if (typeof item !== "boolean" && typeof item !== "number") continue;
    const hint = "Put it in quotes. YAML reads on, off, yes and no as booleans.";
    warn("enum", index, `the enum of a string lists ${item}, which no string can equal`, hint);
  }

  const names = type === "object" && isObject(properties) ? Object.keys(properties) : [];
  if (names.length === 0 || !isList(required) || KEEP_UNDECLARED.some((keyword) => value[keyword])) return;
  for (const [index, name] of required.entries()) {
    if (typeof name !== "string" || names.includes(name) || NEVER_DROPPED.includes(name)) continue;
    const message = `${JSON.stringify(name)} is required, but the server drops it, since it is not among the properties`;
    warn("required", index, message, `Declare it, or correct the name. The nearest is "${closest(name, names)}".`);
  }
}
