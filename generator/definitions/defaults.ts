import type { Cause } from "../../templates/_runtime/validation/error.js";
import { DEFAULT_OPTIONS } from "../config/options.js";
import { Cursor } from "../front-ends/json-schema/cursor.js";
import type { Schema } from "../front-ends/json-schema/dialect.js";
import { readType } from "../front-ends/json-schema/read-type.js";
import { crdDialect } from "../front-ends/kubernetes/dialects.js";
import type { Decl } from "../graph/decl.js";
import { tableOf } from "../graph/graph.js";
import type { JsonObject } from "../support/json.js";
import { judgeOf } from "../validation/run.js";
import { EMBEDDED, LIST_TYPE, RESOURCE_FIELDS, RULES } from "./keywords.js";
import type { Part } from "./part.js";

/** The server judges a default as it is written, with no further defaults filled in, and looks for no duplicates in it. */
const DIALECT = {
  ...crdDialect(false),
  prepare: (schema: Schema): Schema => schema.with({ ...schema.value, default: undefined, [LIST_TYPE]: undefined }),
};

/** Holds each default to its own schema and rules. The server leaves out those inside `additionalProperties`. */
export function checkDefaults(root: Part, minor: number): void {
  // Large CRDs repeat a few small schemas many times over.
  const known = new Map<string, readonly Cause[]>();

  function visit(schema: Part, ownField?: string): void {
    if (schema.has("default") && ownField) schema.forbid("default", `a CRD cannot give a default in ${ownField}`);
    else if (schema.has("default")) {
      const text = JSON.stringify({ ...schema.value, description: undefined });
      const causes = known.get(text) ?? causesOf(schema.value, text.includes(RULES), minor);
      known.set(text, causes);
      for (const cause of causes) schema.causes.push(placed(cause, schema));
    }
    for (const [name, property] of schema.properties) {
      const isOwn = RESOURCE_FIELDS.has(name);
      if (isOwn && name === "metadata" && schema.isSet(EMBEDDED)) continue;
      visit(property, ownField ?? (isOwn && schema === root ? name : undefined));
    }
    const items = schema.child("items");
    if (items) visit(items, ownField);
  }

  visit(root);
}

/** Runs the checks of a made-up object, whose one field is called `default` and has this schema. */
function causesOf(schema: JsonObject, hasRules: boolean, minor: number): readonly Cause[] {
  const [origin, ignore] = [{ file: "" }, (): void => {}];
  const type = readType(new Cursor({ type: "object", properties: { default: schema } }, origin, ignore), DIALECT);
  const decl: Decl = { id: "", name: "", type, docs: {}, origin, dialect: "custom", package: [], qualifiedNames: [] };
  const options = { ...DEFAULT_OPTIONS, kubernetesVersion: `1.${minor}` };
  const judge = judgeOf({ decls: tableOf([decl]), services: [] }, options, ignore);
  const value = { default: schema.default };
  const causes = judge(decl.id, value);
  // A default must also pass the transition rules, as an update that leaves it as it is.
  return causes.length === 0 && hasRules ? judge(decl.id, value, { old: value }) : causes;
}

function placed({ field, path, reason, message }: Cause, schema: Part): Cause {
  const place = schema.place();
  const inner = { path: [...place.path, ...path], field: `${place.field}.default` };
  if (reason === "UnknownField") return { ...inner, reason: "FieldValueInvalid", message: `Invalid value: ${message}` };
  return { ...inner, field: field.startsWith("default") ? `${place.field}.${field}` : inner.field, reason, message };
}
