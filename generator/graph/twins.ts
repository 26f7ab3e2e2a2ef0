import { lookUp, type Graph } from "./graph.js";
import { signatureOf } from "./signature.js";
import type { DeclId } from "./type.js";

const known = new WeakMap<Graph["decls"], ReadonlyMap<DeclId, DeclId>>();

/** From each nested object to one that has the same members, docs and constraints: the same one for all twins. */
export function findTwins({ decls }: Graph): ReadonlyMap<DeclId, DeclId> {
  const found = known.get(decls) ?? compare(decls);
  known.set(decls, found);
  return found;
}

function compare(decls: Graph["decls"]): Map<DeclId, DeclId> {
  const twins = new Map<DeclId, DeclId>();
  const bySignature = new Map<string, DeclId>();
  // Nested objects form trees, so this recursion ends at a top-level declaration, which is only itself.
  const identify = (id: DeclId): DeclId => {
    const { nestedIn, type, dialect, docs } = lookUp(decls, id);
    const seen = nestedIn ? twins.get(id) : id;
    if (seen !== undefined) return seen;
    // An object's own description may differ from its twin's: each alias carries its own.
    const signature = signatureOf({ type, dialect, deprecated: docs.deprecated }, { identify });
    const twin = bySignature.get(signature) ?? id;
    bySignature.set(signature, twin);
    twins.set(id, twin);
    return twin;
  };
  for (const id of decls.keys()) identify(id);
  return twins;
}
