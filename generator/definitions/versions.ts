import { isDeepStrictEqual } from "node:util";
import { byteLength } from "../../templates/_runtime/validation/text.js";
import { follow } from "./field-paths.js";
import { checkLabel } from "./names.js";
import type { Part } from "./part.js";
import { checkSchema } from "./schema.js";

const COLUMN_TYPES = ["boolean", "date", "integer", "number", "string"];
const COLUMN_FORMATS = ["byte", "date", "date-time", "double", "float", "int32", "int64", "password"];
const MAX_SELECTABLE = 8;
const MAX_WARNING_BYTES = 256;

/** The release before it drops `selectableFields`, and earlier ones do not know the key. */
const SELECTS_FROM = 31;

/** Each version, with its schema, subresources, printer columns and selectable fields. */
export function checkVersions(spec: Part, minor: number): void {
  const versions = spec.children("versions");
  const names = new Set(versions.map((version) => version.text("name")));
  if (names.size < versions.length) spec.refuse("versions", "each version must have a name of its own");
  if (versions.filter((version) => version.isSet("storage")).length !== 1)
    spec.refuse("versions", "exactly one version must have storage: true");
  for (const version of versions) {
    checkLabel(version, "name");
    const schema = version.childOrEmpty("schema");
    if (!schema.has("openAPIV3Schema")) schema.require("openAPIV3Schema", "each version needs a schema");
    if (version.has("deprecationWarning")) checkWarning(version);
    if (minor < SELECTS_FROM - 1 && version.has("selectableFields"))
      version.add("selectableFields", "UnknownField", `Kubernetes 1.${minor} has no selectableFields`);
  }

  /** What all versions have alike, the server keeps and judges once, in `spec`. */
  const holders = (key: string): Part[] =>
    versions.every(({ value }) => isDeepStrictEqual(value[key], versions[0]?.value[key]) && value[key])
      ? versions.slice(0, 1).map((version) => version.namedAs("spec"))
      : versions;

  const hasStatus = (version: Part): boolean => version.childOrEmpty("subresources").has("status");
  for (const version of holders("schema")) {
    const isShared = !versions.includes(version);
    const schema = version.childOrEmpty("schema");
    const root = (isShared ? schema.namedAs("spec.validation") : schema).child("openAPIV3Schema");
    if (root) checkSchema(root, isShared ? versions.some(hasStatus) : hasStatus(version), minor);
  }
  for (const version of holders("subresources")) checkScale(version.childOrEmpty("subresources").child("scale"));
  for (const version of holders("additionalPrinterColumns"))
    version.children("additionalPrinterColumns").forEach(checkColumn);
  if (minor >= SELECTS_FROM) holders("selectableFields").forEach(checkSelectable);
}

function checkWarning(version: Part): void {
  const key = "deprecationWarning";
  const text = version.text(key);
  if (!version.isSet("deprecated")) version.refuse(key, "may be set only with deprecated: true");
  else if (text === "" || byteLength(text) > MAX_WARNING_BYTES || /\p{Cc}/u.test(text))
    version.refuse(key, `must be one line of 1 to ${MAX_WARNING_BYTES} bytes`);
}

function checkScale(scale: Part | undefined): void {
  if (!scale) return;
  const starts = { specReplicasPath: [".spec."], statusReplicasPath: [".status."] };
  for (const [key, allowed] of Object.entries({ ...starts, labelSelectorPath: [".spec.", ".status."] })) {
    if (scale.isSet(key) && !allowed.some((start) => scale.text(key).startsWith(start)))
      scale.refuse(key, `must be a path that starts with ${allowed.join(" or ")}`);
    else if (!scale.isSet(key) && key in starts) scale.require(key);
  }
}

function checkColumn(column: Part): void {
  if (!column.isSet("name")) column.require("name");
  if (!column.isSet("type")) column.require("type", `must be one of ${COLUMN_TYPES.join(", ")}`);
  for (const [key, values] of Object.entries({ type: COLUMN_TYPES, format: COLUMN_FORMATS }))
    if (column.isSet(key) && !values.includes(column.text(key)))
      column.refuse(key, `must be one of ${values.join(", ")}`);

  if (column.text("jsonPath").startsWith(".")) return;
  const path = column.childOrEmpty("jsonPath").namedAs(column.place("JSONPath").field);
  if (column.isSet("jsonPath")) path.refuse(undefined, "must start with a dot");
  else path.require(undefined);
}

function checkSelectable(version: Part): void {
  const root = version.childOrEmpty("schema").childOrEmpty("openAPIV3Schema");
  const seen = new Set<string>();
  for (const entry of version.children("selectableFields")) {
    const path = entry.text("jsonPath");
    const target = path.includes("[") ? "must be a path with only dots, such as .spec.size" : follow(root, path);
    if (!path) entry.require("jsonPath");
    else if (typeof target === "string") entry.refuse("jsonPath", target);
    else if (/^\.metadata(\.|$)/.test(path)) entry.refuse("jsonPath", "must not lead into metadata");
    else if (!["boolean", "integer", "string"].includes(target.text("type")))
      entry.refuse("jsonPath", "must lead to a string, a boolean or an integer");
    else if (seen.has(path)) entry.add("jsonPath", "FieldValueDuplicate", `Duplicate value: "${path}"`);
    seen.add(path);
  }
  if (seen.size > MAX_SELECTABLE)
    version.add("selectableFields", "FieldValueTooMany", `Too many: must have at most ${MAX_SELECTABLE} items`);
}
