import type { Cause } from "../../templates/_runtime/validation/error.js";
import { DEFAULT_OPTIONS } from "../config/options.js";
import { Cursor } from "../front-ends/json-schema/cursor.js";
import { readType } from "../front-ends/json-schema/read-type.js";
import { crdDialect } from "../front-ends/kubernetes/dialects.js";
import type { Decl } from "../graph/decl.js";
import { tableOf } from "../graph/graph.js";
import { isList, isObject, type Json, type JsonObject } from "../support/json.js";
import { judgeOf } from "../validation/run.js";
import { EMBEDDED, INT_OR_STRING, RESOURCE_FIELDS, RULES } from "./keywords.js";
import type { Part } from "./part.js";

/** The largest int64 is a common default, and reading it has made it one too large. */
const isRounded = (value: number = 0): boolean => Math.abs(value) === 2 ** 63;

/** Holds each default to its own schema and rules. The server leaves out those inside `additionalProperties`. */
export function checkDefaults(root: Part, minor: number): void {
  // Large CRDs repeat a few small schemas many times over.
  const known = new Map<string, readonly Cause[]>();

  function visit(schema: Part, isRoot: boolean, ownField?: string): void {
    if (schema.has("default") && ownField) schema.forbid("default", `a CRD cannot give a default in ${ownField}`);
    else if (schema.has("default") && !isRounded(schema.number("default"))) {
      const needed = { ...reachedBy([schema.value.default], schema), default: schema.value.default };
      const text = JSON.stringify(needed);
      const causes = known.get(text) ?? causesOf(needed, text.includes(RULES), minor);
      known.set(text, causes);
      for (const cause of causes) schema.causes.push(placed(cause, schema));
    }
    for (const [name, property] of schema.properties) {
      const isOwn = RESOURCE_FIELDS.has(name);
      if (isOwn && name === "metadata" && schema.isSet(EMBEDDED) && !isRoot) continue;
      visit(property, false, ownField ?? (isOwn && isRoot ? name : undefined));
    }
    const items = schema.child("items");
    if (items) visit(items, false, ownField);
  }

  visit(root.with({ [EMBEDDED]: true }), true);
}

/**
 * As much of a schema as these values reach. The server fills no further defaults into a default, and does not mind
 * the type of an int-or-string.
 */
function reachedBy(values: readonly (Json | undefined)[], schema: Part): JsonObject {
  const objects = values.filter(isObject);
  const inner = (key: string, members: readonly (Json | undefined)[]): Json | undefined =>
    schema.child(key) ? reachedBy(members, schema.childOrEmpty(key)) : schema.value[key];
  const properties = schema.properties.flatMap(([name, property]) => {
    const members = objects.filter((object) => Object.hasOwn(object, name)).map((object) => object[name]);
    return members.length > 0 ? [[name, reachedBy(members, property)]] : [];
  });
  const { default: _default, description: _text, [INT_OR_STRING]: _either, ...kept } = schema.value;
  return {
    ...kept,
    properties: properties.length > 0 ? Object.fromEntries(properties) : undefined,
    items: inner("items", values.filter(isList).flat()),
    additionalProperties: inner("additionalProperties", objects.flatMap(Object.values)),
  };
}

/** Runs the checks of a made-up object, whose one field is called `default` and has this schema. */
function causesOf(schema: JsonObject, hasRules: boolean, minor: number): readonly Cause[] {
  const [origin, ignore] = [{ file: "" }, (): void => {}];
  const type = readType(
    new Cursor({ type: "object", properties: { default: schema } }, origin, ignore),
    crdDialect(false),
  );
  const decl: Decl = { id: "", name: "", type, docs: {}, origin, dialect: "custom", package: [], qualifiedNames: [] };
  const options = { ...DEFAULT_OPTIONS, kubernetesVersion: `1.${minor}` };
  const judge = judgeOf({ decls: tableOf([decl]), services: [] }, options, ignore);
  const value = { default: schema.default };
  const causes = judge(decl.id, value).filter(isMinded);
  // A default must also pass the transition rules, as an update that leaves it as it is.
  return causes.length === 0 && hasRules ? judge(decl.id, value, { old: value }).filter(isMinded) : causes;
}

function isMinded({ reason, path }: Cause): boolean {
  return reason !== "FieldValueDuplicate" && !(reason === "UnknownField" && path.includes("metadata"));
}

function placed({ field, path, reason, message }: Cause, schema: Part): Cause {
  const place = schema.place();
  const inner = { path: [...place.path, ...path], field: `${place.field}.default` };
  if (reason === "UnknownField") return { ...inner, reason: "FieldValueInvalid", message: `Invalid value: ${message}` };
  return { ...inner, field: field.startsWith("default") ? `${place.field}.${field}` : inner.field, reason, message };
}
