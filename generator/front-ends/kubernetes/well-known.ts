import type { Type } from "../../graph/type.js";
import { isObject } from "../../support/json.js";
import type { Schema } from "../json-schema/dialect.js";

const STRING: Type = { kind: "string" };
const ANY_OBJECT: Type = { kind: "object", fields: [], preservesUnknown: true };

const APIMACHINERY = new Map<string, Type>([
  ["IntOrString", { kind: "intOrString", constraints: { format: "int32" } }],
  ["Quantity", { kind: "union", of: [STRING, { kind: "number" }], constraints: { format: "quantity" } }],
  ["Time", { kind: "string", constraints: { format: "date-time" } }],
  ["MicroTime", { kind: "string", constraints: { format: "date-time-micro" } }],
  ["Duration", STRING],
  ["RawExtension", ANY_OBJECT],
  ["FieldsV1", ANY_OBJECT],
  ["Fields", ANY_OBJECT],
  ["Patch", { kind: "any" }],
]);

function apiextensions(name: string, schemaProps: Type): Type | undefined {
  switch (name) {
    case "JSON":
      return { kind: "any" };
    case "JSONSchemaPropsOrArray":
      return { kind: "union", of: [schemaProps, { kind: "array", of: schemaProps }] };
    case "JSONSchemaPropsOrBool":
      return { kind: "union", of: [schemaProps, { kind: "boolean" }] };
    case "JSONSchemaPropsOrStringArray":
      return { kind: "union", of: [schemaProps, { kind: "array", of: STRING }] };
    default:
      return undefined;
  }
}

/** The true type of a definition that has its own JSON encoder in Go, whatever its schema says. */
export function wellKnownType(goPackage: string, name: string, exists: (id: string) => boolean): Type | undefined {
  if (/^(io\.k8s|k8s\.io)[./]apimachinery[./]pkg[./]/.test(goPackage)) return APIMACHINERY.get(name);
  if (!goPackage.startsWith("io.k8s.apiextensions-apiserver.pkg.")) return undefined;
  const schemaProps = `${goPackage}.JSONSchemaProps`;
  return apiextensions(name, exists(schemaProps) ? { kind: "ref", to: schemaProps } : ANY_OBJECT);
}

/** Each type, how its name ends once a generator has shortened its package, and the fields of its protobuf message. */
const PROTOBUF_MESSAGES = [
  ["Quantity", /resource[._]?Quantity$/i, "string"],
  ["IntOrString", /IntOrString$/, "intVal,strVal,type"],
  ["Time", /v1[._]?Time$/i, "nanos,seconds"],
  ["MicroTime", /v1[._]?MicroTime$/i, "nanos,seconds"],
  ["Duration", /v1[._]?Duration$/i, "duration"],
] as const;

/** A document made from protobuf describes these as objects. In JSON they are scalars. */
export function protobufScalar(
  id: string,
  { value: { properties } }: Schema,
  dialect: "plain" | "built-in",
): Type | undefined {
  const [name = "", , fields] = PROTOBUF_MESSAGES.find(([, ending]) => ending.test(id)) ?? [];
  const type =
    isObject(properties) && Object.keys(properties).sort().join() === fields ? APIMACHINERY.get(name) : undefined;
  if (!type || dialect === "built-in") return type;
  return type.kind === "string"
    ? STRING
    : { kind: "union", of: [{ kind: name === "Quantity" ? "number" : "integer" }, STRING] };
}
