import type { Rule } from "../../graph/constraints.js";
import type { Constraints, Type } from "../../graph/type.js";
import type { Schema } from "./dialect.js";

const LIMITS = [
  "minLength",
  "maxLength",
  "minimum",
  "maximum",
  "multipleOf",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
] as const;

const STRUCTURE = new Set(["default", "description", "items", "nullable", "properties", "type"]);

/** Undefined where the schema has none, which is the usual case. Without `readBranch`, combinators are left unread. */
export function readConstraints(schema: Schema, readBranch?: (branch: Schema) => Type): Constraints | undefined {
  if (Object.keys(schema.value).every((keyword) => STRUCTURE.has(keyword))) return undefined;
  let found: { -readonly [Key in keyof Constraints]: Constraints[Key] } | undefined;
  const keep = <Key extends keyof Constraints>(key: Key, value: Constraints[Key] | false | ""): void => {
    if (value === undefined || value === false || value === "" || (Array.isArray(value) && value.length === 0)) return;
    (found ??= {})[key] = value;
  };

  const constant = schema.raw("const");
  keep("enum", constant === undefined ? schema.list("enum") : [constant]);
  keep("format", schema.text("format"));
  keep("pattern", schema.text("pattern"));
  for (const limit of LIMITS) keep(limit, schema.number(limit));
  for (const [exclusive, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    // A flag beside the bound, until OpenAPI 3.1 made it the bound itself.
    const value = schema.raw(exclusive);
    const inclusive = found?.[bound];
    const isLooser =
      typeof value === "number" &&
      inclusive !== undefined &&
      (bound === "minimum" ? value < inclusive : value > inclusive);
    if (isLooser) continue;
    if (typeof value === "number") keep(bound, value);
    keep(exclusive, typeof value === "number" || schema.flag(exclusive));
  }

  keep("uniqueItems", schema.flag("uniqueItems"));
  const listType = schema.text("x-kubernetes-list-type");
  if (listType === "set" || listType === "map") keep("listType", listType);
  if (listType === "map") keep("listMapKeys", schema.texts("x-kubernetes-list-map-keys"));

  const properties = schema.raw("properties") ?? {};
  keep(
    "requiredKeys",
    schema.texts("required")?.filter((key) => !Object.hasOwn(Object(properties), key)),
  );
  keep("noOtherKeys", schema.raw("additionalProperties") === false);
  keep("anyOtherKeys", schema.raw("additionalProperties") === true);
  const isOtherType = typeof schema.raw("type") === "string" && schema.raw("type") !== "object";
  keep("preservesUnknown", isOtherType && schema.flag("x-kubernetes-preserve-unknown-fields"));
  keep("embeddedResource", schema.flag("x-kubernetes-embedded-resource"));

  if (!readBranch) return found;
  for (const combinator of ["allOf", "anyOf", "oneOf"] as const)
    keep(combinator, schema.objects(combinator)?.map(readBranch));
  const not = schema.object("not");
  keep("not", not && readBranch(not));
  keep("rules", readRules(schema));
  return found;
}

function readRules(schema: Schema): Rule[] | undefined {
  return schema.objects("x-kubernetes-validations")?.map((entry) => ({
    rule: entry.needText("rule", "Give the rule's CEL expression.") ?? "",
    message: entry.text("message"),
    messageExpression: entry.text("messageExpression"),
    reason: entry.text("reason"),
    fieldPath: entry.text("fieldPath"),
    optionalOldSelf: entry.flag("optionalOldSelf"),
    origin: entry.origin,
  }));
}
