import type { Decl, Resource, Scale } from "../../graph/decl.js";
import type { Docs, ObjectType } from "../../graph/type.js";
import { inside, type Diagnostic, type Origin, type Report } from "../../support/diagnostics.js";
import { isList, isObject, type Json, type JsonObject } from "../../support/json.js";
import { Cursor } from "../json-schema/cursor.js";
import type { Schema } from "../json-schema/dialect.js";
import { readSchemaDocs } from "../json-schema/docs.js";
import { readType } from "../json-schema/read-type.js";
import { deprecationOf } from "./deprecation.js";
import { crdDialect } from "./dialects.js";
import { kindKey } from "./endpoints.js";
import { withObjectMeta, withTypeMeta } from "./resource-fields.js";

const KIND = "CustomResourceDefinition";
const V1 = "apiextensions.k8s.io/v1";
const V1BETA1 = "apiextensions.k8s.io/v1beta1";

export interface FoundCrd {
  readonly value: JsonObject;
  readonly origin: Origin;
}

/** The CRDs in a document: itself, or the items of a list. */
export function findCrds(value: Json | undefined, origin: Origin): FoundCrd[] {
  if (isList(value)) return value.flatMap((item, index) => findCrds(item, inside(origin, index)));
  if (!isObject(value)) return [];
  // A patch for kustomize names a CRD too, but does not name its kind.
  if (value.kind === KIND) return isPatch(value) ? [] : [{ value, origin }];
  // With a misspelt kind it is still a CRD, and must not pass for some other resource.
  if ((value.apiVersion === V1 || value.apiVersion === V1BETA1) && isObject(value.spec)) return [{ value, origin }];
  if (!isList(value.items) || (value.kind !== "List" && value.kind !== `${KIND}List`)) return [];
  // The server leaves `apiVersion` and `kind` out of a typed list's items.
  const typeMeta = value.kind === "List" ? {} : { apiVersion: value.apiVersion, kind: KIND };
  const items = value.items.map((item) => (isObject(item) ? { ...typeMeta, ...item } : item));
  return findCrds(items, inside(origin, "items"));
}

function isPatch({ spec, metadata }: JsonObject): boolean {
  if (spec === undefined) return isObject(metadata) && "annotations" in metadata;
  return isObject(spec) && "conversion" in spec && !("group" in spec || "names" in spec || "versions" in spec);
}

/** One definition for each version. */
export function readCrd({ value, origin }: FoundCrd, report: Report): Decl[] {
  const crd = new Cursor(value, origin, report);
  const apiVersion = crd.text("apiVersion");
  if (apiVersion !== V1 && apiVersion !== V1BETA1) {
    crd.fail(
      "apiVersion",
      "unknown-crd-version",
      apiVersion ? `a CRD cannot have apiVersion ${apiVersion}` : "the CRD has no apiVersion",
      `Use ${V1} or ${V1BETA1}.`,
    );
    return [];
  }
  if (crd.text("kind") !== KIND) crd.fail("kind", "malformed-schema", `the kind is not ${KIND}`, "Check its spelling.");
  const spec = crd.object("spec") ?? new Cursor({}, inside(origin, "spec"), report);
  const names = spec.object("names") ?? new Cursor({}, inside(spec.origin, "names"), report);
  const group = spec.needText(
    "group",
    "Give the API group. If this is a patch, give the output of `kustomize build` instead.",
  );
  const kind = names.needText("kind", "Give the kind, such as Widget.");
  const plural = names.text("plural");
  const scope = spec.text("scope") === "Cluster" ? "Cluster" : "Namespaced";
  const unpruned = spec.flag("preserveUnknownFields") ?? apiVersion === V1BETA1;
  if (group === undefined || kind === undefined) return [];

  const versions = versionsOf(spec);
  return versions.flatMap((entry): Decl[] => {
    const version = entry.needText("name", "Give the version's name, such as v1.");
    if (version === undefined) return [];
    // In v1beta1, a version may share these with the others.
    const schema = (entry.object("schema") ?? spec.object("validation"))?.object("openAPIV3Schema");
    const subresources = entry.object("subresources") ?? spec.object("subresources");
    const hasStatusSubresource = subresources?.object("status") !== undefined;
    const resource: Resource = {
      group,
      version,
      kind,
      plural,
      scope,
      served: entry.flag("served"),
      deprecation: deprecationOf(entry, versions, group, kind),
      hasStatusSubresource,
      scale: readScale(subresources),
    };
    const at = schema?.origin ?? entry.origin;
    if (!unpruned && !(schema && SHAPING.some((keyword) => schema.raw(keyword) !== undefined)))
      report(noSchema(kind, at, schema));
    return [
      {
        id: kindKey(group, version, kind),
        name: kind,
        type: withObjectMeta(withTypeMeta(readRoot(schema, unpruned), resource, at), at),
        docs: { ...(schema && readSchemaDocs(schema)), ...readDeprecation(entry) },
        origin: at,
        package: [group, version],
        qualifiedNames: [],
        dialect: unpruned ? "unpruned" : "custom",
        resource,
      },
    ];
  });
}

/** A root with none of these is what a file that was cut short leaves. */
const SHAPING = ["type", "properties", "x-kubernetes-preserve-unknown-fields"];

function noSchema(kind: string, at: Origin, schema: Schema | undefined): Diagnostic {
  const message = `this version of ${kind} has no ${schema ? "type in its " : ""}schema.openAPIV3Schema, so its type takes any field`;
  return {
    severity: "warning",
    code: "no-schema",
    message,
    at,
    hint: "The API server requires one. Check its spelling and indentation.",
  };
}

function versionsOf(spec: Cursor): Cursor[] {
  const versions = spec.objects("versions") ?? [];
  if (versions.length > 0) return versions;
  const name = spec.text("version");
  if (name) return [new Cursor({ name }, spec.origin, spec.report)];
  spec.fail("versions", "missing-key", "the CRD has no versions", "List at least one, with its name and schema.");
  return [];
}

function readRoot(schema: Schema | undefined, unpruned: boolean): ObjectType {
  const free: ObjectType = { kind: "object", fields: [], preservesUnknown: true };
  if (!schema) return free;
  const type = readType(schema, crdDialect(unpruned));
  const object = type.kind === "union" ? type.of[0] : type;
  if (object?.kind === "object")
    return { ...object, constraints: type.constraints, nullable: undefined, untyped: undefined };
  if (type.kind !== "any") schema.fail("type", "malformed-schema", "a kind must be an object", "Set type: object.");
  return { ...free, constraints: type.constraints };
}

function readScale(subresources: Cursor | undefined): Scale | undefined {
  const scale = subresources?.object("scale");
  return (
    scale && {
      specReplicasPath: scale.text("specReplicasPath") ?? "",
      statusReplicasPath: scale.text("statusReplicasPath") ?? "",
      labelSelectorPath: scale.text("labelSelectorPath"),
    }
  );
}

function readDeprecation(version: Cursor): Docs {
  return version.flag("deprecated") ? { deprecated: version.text("deprecationWarning") ?? "" } : {};
}
