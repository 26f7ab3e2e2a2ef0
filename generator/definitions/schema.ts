import { checkDefaults } from "./check-defaults.js";
import { EMBEDDED, MAP_TYPE, states } from "./keywords.js";
import type { Part } from "./part.js";
import { checkRules } from "./rules.js";
import { checkStructure } from "./structure.js";

/** What cannot be said of a whole object whose status is written, and so checked, apart from the rest. */
const NOT_WITH_STATUS = [
  "allOf",
  "anyOf",
  "oneOf",
  "not",
  "default",
  "enum",
  "maxProperties",
  "minProperties",
  EMBEDDED,
  MAP_TYPE,
];

/** The server ignores these in the schema of `metadata`, or they are judged on their own. */
const FREE_IN_METADATA = ["default", "example", "externalDocs", "properties", "type"];

/** Judges one version's `openAPIV3Schema`. */
export function checkSchema(root: Part, hasStatus: boolean, minor: number): void {
  const before = root.causes.length;
  checkStructure(root, true);
  // Rules and defaults are judged by the schema's types, so a mistake in those would be reported many times over.
  const isStructural = root.causes.length === before;
  checkRoot(root, hasStatus);
  if (isStructural && checkRules(root, minor)) checkDefaults(root, minor);
}

function checkRoot(root: Part, hasStatus: boolean): void {
  if (root.isSet("type")) root.expect("type", "object", "at the root");
  if (root.isSet("nullable")) root.forbid("nullable", "a resource cannot be null");
  for (const key of hasStatus ? NOT_WITH_STATUS : []) {
    if (!states(root, key)) continue;
    const field = root.childOrEmpty(key).namedAs(root.place().field);
    field.refuse(undefined, `with a status subresource, the root cannot have ${key}`);
  }

  const metadata = root.property("metadata");
  if (!metadata) return;
  const [extra] = [
    ...metadata.names.filter((name) => name !== "name" && name !== "generateName"),
    ...Object.keys(metadata.value).filter((key) => !FREE_IN_METADATA.includes(key) && states(metadata, key)),
  ];
  if (extra) metadata.forbid(undefined, `only name and generateName may be described in metadata, so remove ${extra}`);
}
