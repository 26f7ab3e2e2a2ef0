import type { Type } from "../../graph/type.js";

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
  if (goPackage.startsWith("io.k8s.apimachinery.pkg.")) return APIMACHINERY.get(name);
  if (!goPackage.startsWith("io.k8s.apiextensions-apiserver.pkg.")) return undefined;
  const schemaProps = `${goPackage}.JSONSchemaProps`;
  return apiextensions(name, exists(schemaProps) ? { kind: "ref", to: schemaProps } : ANY_OBJECT);
}
