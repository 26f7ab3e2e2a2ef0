import type { Resource } from "../../graph/decl.js";
import { isObject } from "../../support/json.js";
import type { Schema } from "../json-schema/dialect.js";
import { ownGroupVersion, splitName } from "./packages.js";

/** The kind that an OpenAPI definition is, if it is exactly one. `DeleteOptions`, for one, is marked with every group. */
export function kindOf(qualifiedName: string, schema: Schema): Resource | undefined {
  const { goPackage, name } = splitName(qualifiedName);
  const own = ownGroupVersion(goPackage);
  const marks = (schema.objects("x-kubernetes-group-version-kind") ?? []).map((mark) => ({
    group: mark.text("group") ?? "",
    version: mark.needText("version", "Give the kind's version, such as v1.") ?? "",
    kind: mark.text("kind") ?? name,
  }));
  if (marks.length === 1) return marks[0];
  if (marks.length > 1) return marks.find(({ group, version }) => group === own?.group && version === own.version);

  // Old releases left some kinds unmarked.
  const properties = schema.raw("properties");
  const looksLikeKind = isObject(properties) && ["apiVersion", "kind", "metadata"].every((key) => key in properties);
  return own && looksLikeKind ? { ...own, kind: name } : undefined;
}
