import type { Definition } from "../../graph/definition.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import { signatureOf } from "../../graph/signature.js";
import type { DeclId } from "../../graph/type.js";
import { compareText, groupBy } from "../../support/collections.js";
import type { Pass } from "../pass.js";

/** Finds nested objects that are exact twins, so that one is printed and the others keep their names as aliases. */
export const shareTwins: Pass = (graph) => {
  const shapeOfId = new Map<DeclId, string>();
  const shapeOfSignature = new Map<string, string>();
  // Nested objects form trees, so this recursion ends at a top-level definition, which is only itself.
  const shapeOf = (id: DeclId): string => {
    const { nestedIn, type, dialect, docs } = lookUp(graph.definitions, id);
    const known = nestedIn ? shapeOfId.get(id) : `:${id}`;
    if (known !== undefined) return known;
    // An object's own description may differ from its twin's: each alias carries its own.
    const signature = signatureOf({ type, dialect, deprecated: docs.deprecated }, shapeOf);
    const shape = shapeOfSignature.get(signature) ?? String(shapeOfSignature.size);
    shapeOfSignature.set(signature, shape);
    shapeOfId.set(id, shape);
    return shape;
  };

  const definitions = new Map(graph.definitions);
  const byPrecedence = precedence(graph);
  for (const twins of groupBy(graph.definitions.values(), ({ id }) => shapeOf(id)).values()) {
    const [first, ...others] = twins.sort(byPrecedence);
    for (const twin of others) definitions.set(twin.id, { ...twin, twinOf: first.id });
  }
  return { ...graph, definitions };
};

/**
 * The smallest kind holds the body, so that importing a kind never makes the compiler read a larger one. Within that
 * kind, the shortest path does.
 */
function precedence({ definitions }: Graph): (a: Definition, b: Definition) => number {
  const rootOf = ({ id, nestedIn }: Definition): DeclId => nestedIn?.root ?? id;
  const kinds = groupBy(definitions.values(), rootOf);
  const size = (definition: Definition): number => lookUp(kinds, rootOf(definition)).length;
  const depth = ({ nestedIn }: Definition): number => nestedIn?.path.length ?? 0;
  return (a, b) =>
    size(a) - size(b) || compareText(rootOf(a), rootOf(b)) || depth(a) - depth(b) || compareText(a.id, b.id);
}
