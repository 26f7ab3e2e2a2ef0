import { OBJECT_META, type Decl } from "../../graph/decl.js";
import type { Graph } from "../../graph/graph.js";
import type { Field } from "../../graph/type.js";

/**
 * controller-gen writes an embedded ObjectMeta as an object with no properties. Typed as that, it would keep out every
 * core value that has such a place, a Volume for one. Only the printed type changes: the checks still refuse any key.
 */
export function withBareMetadataTyped(decl: Decl, { decls }: Graph): Decl {
  const { type, dialect, nestedIn } = decl;
  if (dialect !== "custom" || !nestedIn || type.kind !== "object") return decl;
  if (!type.fields.some(isBareMetadata) || !decls.has(OBJECT_META)) return decl;
  const typed = (field: Field): Field => ({
    ...field,
    type: { kind: "ref", to: OBJECT_META, nullable: field.type.nullable, default: field.type.default },
    docs: { ...field.docs, text: [field.docs.text, NOTICE].filter(Boolean).join("\n\n") },
  });
  return {
    ...decl,
    type: { ...type, fields: type.fields.map((field) => (isBareMetadata(field) ? typed(field) : field)) },
  };
}

const NOTICE = "The CRD declares no field here, so the server refuses or drops any that is set.";

function isBareMetadata({ name, type }: Field): boolean {
  if (name !== "metadata" || type.kind !== "object") return false;
  return type.fields.length === 0 && !type.rest && !type.preservesUnknown && !type.constraints?.enum;
}
