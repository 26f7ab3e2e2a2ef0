import type { Decl } from "../../graph/decl.js";
import type { DeclId } from "../../graph/type.js";

/** Whether it gets a class: a top-level object, or the `spec` or `status` of a kind that wrote them inline. */
export function isModel({ type, nestedIn }: Decl, decls: ReadonlyMap<DeclId, Decl>): boolean {
  if (type.kind !== "object" || type.constraints?.enum) return false;
  if (!nestedIn) return type.fields.length > 0 || (!type.rest && !type.preservesUnknown);
  const [key, ...deeper] = nestedIn.path;
  const root = decls.get(nestedIn.root);
  if (deeper.length > 0 || (key !== "spec" && key !== "status") || !root?.resource) return false;
  return root.type.kind === "object" && root.type.fields.some(({ name, type }) => name === key && type.kind === "ref");
}
