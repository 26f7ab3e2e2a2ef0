import { badRequest, placeOf, unknownField } from "../../templates/_runtime/validation/causes.js";
import type { Cause } from "../../templates/_runtime/validation/error.js";
import { dotted } from "../../templates/_runtime/validation/path.js";
import { isList, isObject, type Json, type JsonObject } from "../support/json.js";
import { nearest } from "../support/nearest.js";

/** The objects of a CRD: for each type, the keys that have it. `T[]` is a list, `T{}` a map, and `T|U` either. */
const OBJECTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Crd: { string: "apiVersion kind", object: "metadata status", Spec: "spec" },
  Spec: {
    string: "group scope",
    boolean: "preserveUnknownFields",
    Names: "names",
    "Version[]": "versions",
    Conversion: "conversion",
  },
  Names: { string: "kind listKind plural singular", "string[]": "categories shortNames" },
  Conversion: { string: "strategy", Webhook: "webhook" },
  Webhook: { "string[]": "conversionReviewVersions", Client: "clientConfig" },
  Client: { string: "caBundle url", Service: "service" },
  Service: { string: "name namespace path", integer: "port" },
  Version: {
    string: "name deprecationWarning",
    boolean: "served storage deprecated",
    Validation: "schema",
    Subresources: "subresources",
    "Column[]": "additionalPrinterColumns",
    "Selectable[]": "selectableFields",
  },
  Subresources: { Status: "status", Scale: "scale" },
  Status: {},
  Scale: { string: "labelSelectorPath specReplicasPath statusReplicasPath" },
  Column: { string: "description format jsonPath name type", integer: "priority" },
  Selectable: { string: "jsonPath" },
  Validation: { Schema: "openAPIV3Schema" },
  Schema: {
    string: "$ref $schema description format id pattern title type x-kubernetes-list-type x-kubernetes-map-type",
    boolean: `exclusiveMaximum exclusiveMinimum nullable uniqueItems x-kubernetes-embedded-resource
      x-kubernetes-int-or-string x-kubernetes-preserve-unknown-fields`,
    integer: "maxItems maxLength maxProperties minItems minLength minProperties",
    number: "maximum minimum multipleOf",
    any: "default example",
    "any[]": "enum",
    "any{}": "dependencies",
    "string[]": "required x-kubernetes-list-map-keys",
    Schema: "not",
    "Schema[]": "allOf anyOf oneOf",
    "Schema{}": "definitions patternProperties properties",
    "Schema|any": "items",
    "Schema|boolean": "additionalItems additionalProperties",
    "Rule[]": "x-kubernetes-validations",
    Link: "externalDocs",
  },
  Rule: { string: "fieldPath message messageExpression reason rule", boolean: "optionalOldSelf" },
  Link: { string: "description url" },
};

const TYPES = new Map(
  Object.entries(OBJECTS).map(([name, byType]) => [
    name,
    new Map(Object.entries(byType).flatMap(([type, keys]) => keys.split(/\s+/).map((key) => [key, type]))),
  ]),
);

const SCALARS: Readonly<Record<string, readonly [name: string, fits: (value: Json) => boolean]>> = {
  string: ["a string", (value) => typeof value === "string"],
  boolean: ["true or false", (value) => typeof value === "boolean"],
  integer: ["an integer", Number.isInteger],
  number: ["a number", (value) => typeof value === "number"],
  object: ["an object", isObject],
  any: ["anything", () => true],
};

/** The keys that a CRD cannot have, and the values that are of a wrong type. */
export function decodingCauses(crd: JsonObject): Cause[] {
  const causes: Cause[] = [];
  const path: (string | number)[] = [];

  function visit(step: string | number, value: Json | undefined, type: string, isStrict: boolean): void {
    if (value === undefined || value === null) return;
    path.push(step);
    const expected = decode(value, type, isStrict);
    if (expected) causes.push(badRequest(`${dotted(path)} must be ${expected}`, [...path]));
    path.pop();
  }

  /** Gives what the value should have been, if it is something else. */
  function decode(value: Json, type: string, isStrict: boolean): string | undefined {
    const scalar = SCALARS[type];
    if (scalar) return scalar[1](value) ? undefined : scalar[0];
    if (type.startsWith("Schema|")) {
      // The server reads these with a decoder of their own, which drops unknown keys at any depth without a word.
      return decode(value, isObject(value) ? "Schema" : type.slice("Schema|".length), false);
    }
    if (type.endsWith("[]")) {
      if (!isList(value)) return "a list";
      value.forEach((item, index) => visit(index, item, type.slice(0, -2), isStrict));
      return undefined;
    }
    if (!isObject(value)) return "an object";
    const keys = TYPES.get(type);
    for (const key in value) {
      const inner = keys ? keys.get(key) : type.slice(0, -2);
      if (inner) visit(key, value[key], inner, isStrict);
      else if (isStrict) causes.push(unknownKey([...path, key], [...(keys?.keys() ?? [])]));
    }
    return undefined;
  }

  decode(crd, "Crd", true);
  return causes;
}

function unknownKey(path: readonly (string | number)[], known: readonly string[]): Cause {
  const cause = unknownField(placeOf(...path));
  const meant = nearest(String(path.at(-1)), known);
  return meant ? { ...cause, message: `${cause.message}. Did you mean "${meant}"?` } : cause;
}
