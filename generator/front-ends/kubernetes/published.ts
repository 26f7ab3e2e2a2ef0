import type { Decl, Resource } from "../../graph/decl.js";
import type { Schema, SchemaDialect } from "../json-schema/dialect.js";
import { readSchemaDocs } from "../json-schema/docs.js";
import { readType } from "../json-schema/read-type.js";
import { publishedDialect } from "./dialects.js";
import { isKubernetesOwn, isPublishedCrd, splitName } from "./packages.js";
import { withObjectMeta, withTypeMeta } from "./resource-fields.js";
import { protobufScalar, wellKnownType } from "./well-known.js";

/** One definition of a Kubernetes document: a Go struct, or a CRD as the server publishes it. */
export function readPublished(
  { id, schema, resource }: { id: string; schema: Schema; resource: Resource | undefined },
  follow: SchemaDialect["follow"],
  exists: (id: string) => boolean,
): Pick<Decl, "type" | "docs" | "origin" | "dialect" | "resource"> {
  const { goPackage, name } = splitName(id);
  const { origin } = schema;
  const isCrd = resource !== undefined && !isKubernetesOwn(goPackage) && isPublishedCrd(goPackage, resource);
  const open = isCrd || isKubernetesOwn(goPackage) ? "none" : "bare";
  const read =
    wellKnownType(goPackage, name, exists) ??
    protobufScalar(id, schema, "built-in") ??
    readType(schema, publishedDialect({ follow, fromGo: !isCrd, open }));
  const common = { docs: readSchemaDocs(schema), origin, dialect: isCrd ? "custom" : "built-in" } as const;
  // Each reference carries the definition's `nullable`, so that an object can be an interface.
  const type = { ...read, nullable: undefined };
  if (!resource || type.kind !== "object") return { ...common, type };

  // OpenAPI 2 cannot describe a CRD that preserves unknown fields, and publishes it with no properties.
  const object = type.fields.length === 0 ? { ...type, preservesUnknown: true } : type;
  const typed = withTypeMeta(object, resource, origin);
  return { ...common, resource, type: isCrd ? withObjectMeta(typed, origin) : typed };
}
