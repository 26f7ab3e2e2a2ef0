import type { Decl } from "../../../graph/decl.js";
import { addedId } from "../../../graph/facade.js";
import { lookUp } from "../../../graph/graph.js";
import { shapeKey } from "../../../graph/signature.js";
import type { DeclId, Type } from "../../../graph/type.js";
import { mapChildren, reachableFrom, refsIn } from "../../../graph/walk.js";
import { groupBy } from "../../../support/collections.js";
import type { Facade } from "../facade.js";
import { addDecls, mapDecls } from "../rewrite.js";
import { ARGUMENT_FORMS } from "./encodings.js";

/**
 * Go's decoder requires nothing, so every field of an argument is optional. A definition that is only ever sent is
 * loosened in place. One that is also received keeps its name for that, and gains a loose twin, `NameInput`.
 */
export function loosenArguments(facade: Facade): Facade {
  const sent = reachedBy(facade, "input");
  const received = reachedBy(facade, "output");
  const twinned = needingTwins([...sent].filter((id) => received.has(id)).map((id) => lookUp(facade.decls, id)));
  const twinIds = new Map(twinned.map(({ id }) => [id, addedId(`input of ${id}`)]));

  const loosened = mapDecls(facade, (decl) =>
    sent.has(decl.id) && !received.has(decl.id) ? { ...decl, type: asArgument(decl.type, twinIds) } : decl,
  );
  const twins = twinned.map((decl) => ({
    ...decl,
    id: lookUp(twinIds, decl.id),
    name: `${decl.name}Input`,
    type: asArgument(decl.type, twinIds),
  }));
  const methods = facade.operations.map((method) =>
    method.input ? { ...method, input: asArgument(method.input, twinIds), inputOptional: true } : method,
  );
  return { ...addDecls(loosened, twins), operations: methods };
}

function reachedBy({ operations, decls }: Facade, part: "input" | "output"): Set<DeclId> {
  const types = operations.flatMap((method) => method[part] ?? []);
  return reachableFrom(
    types.flatMap((type) => [...refsIn(type)]),
    decls,
  );
}

/** Those that are looser as arguments, themselves or through what they refer to. */
function needingTwins(decls: readonly Decl[]): Decl[] {
  const twinned = new Set(decls.filter(({ type }) => shapeKey(asArgument(type, new Map())) !== shapeKey(type)));
  const uses = decls.flatMap((user) => [...refsIn(user.type)].map((id) => ({ id, user })));
  const usesOf = groupBy(uses, ({ id }) => id);
  // A set's iterator also visits what is added along the way.
  for (const { id } of twinned) for (const { user } of usesOf.get(id) ?? []) twinned.add(user);
  return [...twinned];
}

function asArgument(type: Type, twinIds: ReadonlyMap<DeclId, DeclId>): Type {
  if (type.kind === "ref") return { ...type, to: twinIds.get(type.to) ?? type.to };
  const inner = mapChildren(type, (child) => asArgument(child, twinIds));
  if (inner.kind === "object")
    return { ...inner, fields: inner.fields.map((field) => ({ ...field, required: false })) };
  const otherForm = ARGUMENT_FORMS.get(type.constraints?.format);
  return otherForm ? { kind: "union", of: [{ ...inner, nullable: false }, otherForm], nullable: type.nullable } : inner;
}
