import { survey } from "../../../reading/references.js";
import { isObject, type JsonObject } from "../../../support/json.js";
import { isComposed } from "../../kubernetes/composition.js";
import { isKubernetesName } from "../../kubernetes/packages.js";
import { NAMED_REF, versionOf, type SchemaDocument } from "../documents.js";

/** The documents whose servers read a value as Kubernetes does. */
export function kubernetesDocuments(documents: readonly SchemaDocument[]): Set<SchemaDocument> {
  const openApi = documents.filter(({ value }) => versionOf(value) !== undefined);
  const found = new Set(openApi.filter(({ value }) => isKubernetes(value)));
  if (found.size === openApi.length) return found;
  // Documents that use each other's definitions are parts of one, and have one dialect.
  const names = new Map(openApi.map((document) => [document, namedSchemas(document.value)]));
  const borrows = (user: SchemaDocument, lender: SchemaDocument): boolean =>
    namesUsedBy(user.value).some(
      (name) => !Object.hasOwn(names.get(user) ?? {}, name) && Object.hasOwn(names.get(lender) ?? {}, name),
    );
  for (const known of found) {
    for (const other of openApi)
      if (!found.has(other) && (borrows(known, other) || borrows(other, known))) found.add(other);
  }
  return found;
}

function namedSchemas({ definitions, components }: JsonObject): JsonObject {
  const schemas = isObject(components) ? components.schemas : undefined;
  return { ...(isObject(definitions) && definitions), ...(isObject(schemas) && schemas) };
}

function namesUsedBy(document: JsonObject): string[] {
  return [...survey(document).refs].flatMap((ref) => NAMED_REF.exec(ref)?.[1] ?? []);
}

function isKubernetes(document: JsonObject): boolean {
  const schemas = Object.values(namedSchemas(document)).filter(isObject);
  if (schemas.some((schema) => KIND_MARK in schema)) return true;
  // Kubernetes' generators write no inheritance, so such a document only borrows a few of its types.
  if (schemas.some(isComposed)) return false;
  return hasKubernetesNames(document) || extensionsIn(document).length > 0;
}

const KIND_MARK = "x-kubernetes-group-version-kind";

function hasKubernetesNames(document: JsonObject): boolean {
  return [...Object.keys(namedSchemas(document)), ...namesUsedBy(document)].some(isKubernetesName);
}

function extensionsIn(document: JsonObject): string[] {
  return [...survey(document).specialKeys].filter((key) => key.startsWith("x-kubernetes-"));
}

/** An extension, in a document that has neither kinds nor any of Kubernetes' own types. */
export function soleSignOfKubernetes(document: JsonObject): string | undefined {
  const keys = extensionsIn(document);
  return keys.includes(KIND_MARK) || hasKubernetesNames(document) ? undefined : keys[0];
}
