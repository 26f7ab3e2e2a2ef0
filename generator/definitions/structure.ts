import { isDeepStrictEqual } from "node:util";
import { isList } from "../support/json.js";
import { patternFault } from "../validation/patterns/index.js";
import {
  EMBEDDED,
  EXTENSIONS,
  INT_OR_STRING,
  LIST_TYPE,
  PRESERVE,
  RESOURCE_FIELDS,
  RULES,
  states,
} from "./keywords.js";
import { checkTopology } from "./topology.js";
import type { Part } from "./part.js";

const TYPES = ["array", "boolean", "integer", "number", "object", "string"];

const UNSUPPORTED = new Map([
  ["$ref", "Write the schema out in place"],
  ["$schema", "Leave it out"],
  ["additionalItems", "Give all items one schema"],
  ["definitions", "Write each schema out in place"],
  ["dependencies", `Use a rule in ${RULES}`],
  ["id", "If it is a field, it belongs under properties"],
  ["patternProperties", "Use additionalProperties"],
  ["uniqueItems", `Use ${LIST_TYPE}: set`],
]);

/** A branch of a combinator may only constrain a value. These say what the value is. */
const NOT_IN_BRANCHES = /^(additionalProperties|default|description|nullable|title|type)$/;

const INT_OR_STRING_BRANCHES = [{ type: "integer" }, { type: "string" }];

/** Holds a schema, and all below it, to what Kubernetes calls structural. `inMetadata` is for a resource's own fields. */
export function checkStructure(schema: Part, isRoot: boolean, inMetadata: boolean = false): void {
  checkKeywords(schema);
  checkType(schema);
  checkTopology(schema);
  checkBranches(schema, isRoot ? schema : undefined, true);
  const isResource = isRoot || schema.isSet(EMBEDDED);
  if (isResource) checkResource(schema);
  if (inMetadata && schema.isSet(EMBEDDED)) schema.forbid(EMBEDDED, "cannot be used in apiVersion, kind or metadata");

  for (const [name, property] of schema.properties)
    checkStructure(property, false, inMetadata || (isResource && RESOURCE_FIELDS.has(name)));
  for (const child of [schema.child("items"), schema.child("additionalProperties")])
    if (child) checkStructure(child, false, inMetadata);
}

function checkKeywords(schema: Part): void {
  for (const keyword in schema.value) {
    const advice = UNSUPPORTED.get(keyword);
    if (
      advice &&
      states(schema, keyword) &&
      (keyword === "dependencies" || !isDeepStrictEqual(schema.value[keyword], {}))
    )
      schema.forbid(keyword, `a CRD cannot have ${keyword}. ${advice}`);
  }
  if (isList(schema.value.items) && schema.isSet("items")) schema.forbid("items", "must be one schema, not a list");
  if (schema.value[PRESERVE] === false) schema.refuse(PRESERVE, "must be true, or be left out");
  if (schema.has("additionalProperties") && schema.value.additionalProperties !== true && schema.names.length > 0)
    schema.forbid("additionalProperties", "cannot stand beside properties. The server drops unknown fields anyway");
  const problem = schema.isSet("pattern") && patternFault(schema.text("pattern"));
  if (problem) schema.refuse("pattern", `must be a regular expression in the syntax of RE2: ${problem}`);
}

function checkType(schema: Part): void {
  const type = schema.text("type");
  if (type === "null") schema.forbid("type", "cannot be null. Use nullable: true");
  else if (type) schema.allow("type", TYPES);
  if (type === "array" && !schema.child("items") && schema.list("items").length === 0)
    schema.require("items", "a list needs a schema for its items");

  if (schema.isSet(INT_OR_STRING))
    for (const key of [PRESERVE, EMBEDDED])
      if (schema.isSet(key)) schema.refuse(key, `cannot go with ${INT_OR_STRING}`);
  if (schema.isSet(EMBEDDED)) {
    schema.expect("type", "object", "for an embedded resource");
    if (!schema.isSet(PRESERVE) && schema.names.length === 0)
      schema.require("properties", `an embedded resource needs properties, or ${PRESERVE}: true`);
  } else if (!type && !schema.isSet(INT_OR_STRING) && !schema.isSet(PRESERVE)) {
    schema.require("type", `a schema needs a type, unless it has ${INT_OR_STRING} or ${PRESERVE}`);
  }
}

function checkResource(schema: Part): void {
  if (schema.has("additionalProperties")) schema.forbid("additionalProperties", "a resource cannot be a map");
  for (const [name, type] of RESOURCE_FIELDS) {
    const property = schema.property(name);
    if (property && property.text("type") !== type) property.refuse("type", `must be ${type}`);
  }
}

/**
 * `declared` is the schema outside the branches, which must have each field that they name. The server asks that only at
 * the root. The two types of an int-or-string may be spelled out in `anyOf`, also in the first branch of an `allOf`.
 */
function checkBranches(schema: Part, declared: Part | undefined, isOutermost: boolean, isFirst: boolean = false): void {
  for (const key of ["allOf", "anyOf", "oneOf"]) {
    if (!schema.has(key)) continue;
    if (key === "anyOf" && (isOutermost || isFirst) && spellsIntOrString(schema)) continue;
    for (const [index, branch] of schema.children(key).entries())
      checkBranch(branch, declared, isOutermost && key === "allOf" && index === 0);
  }
  const not = schema.child("not");
  if (not) checkBranch(not, declared, false);
}

function spellsIntOrString(schema: Part): boolean {
  const stated = (branch: Part): object =>
    Object.fromEntries(Object.entries(branch.value).filter(([key]) => states(branch, key) && !key.startsWith("ex")));
  return isDeepStrictEqual(schema.children("anyOf").map(stated), INT_OR_STRING_BRANCHES);
}

function checkBranch(branch: Part, declared: Part | undefined, isFirst: boolean): void {
  checkKeywords(branch);
  checkBranches(branch, declared, false, isFirst);
  const where = "inside allOf, anyOf, oneOf or not";
  const { additionalProperties, ...others } = branch.value;
  for (const key in additionalProperties === false ? others : branch.value)
    if ((NOT_IN_BRANCHES.test(key) || EXTENSIONS.includes(key)) && states(branch, key))
      branch.forbid(key, `cannot be used ${where}`);
  branch.property("metadata")?.forbid(undefined, `metadata cannot be constrained ${where}`);

  const items = branch.child("items");
  if (items) checkBranch(items, declared?.child("items"), false);
  for (const [name, property] of branch.properties) {
    const own = declared?.property(name);
    if (declared && !own && !declared.has("additionalProperties")) {
      const field = `${declared.place("properties").field}[${name}]`;
      property.namedAs(field).require(undefined, `a field that is named ${where} must also be declared outside`);
    }
    checkBranch(property, own, false);
  }
}
