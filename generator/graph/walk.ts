import type { Service } from "./service.js";
import type { DeclId, Type } from "./type.js";

/** The types directly inside a type. References are not followed, and constraints are not entered. */
export function childrenOf(type: Type): readonly Type[] {
  switch (type.kind) {
    case "array":
      return [type.of];
    case "tuple":
    case "union":
      return type.of;
    case "object":
      return [...type.fields.map((field) => field.type), ...(type.rest ? [type.rest] : [])];
    default:
      return [];
  }
}

/** A copy of the type with each of `childrenOf` replaced. */
export function mapChildren(type: Type, replace: (child: Type) => Type): Type {
  switch (type.kind) {
    case "array":
      return { ...type, of: replace(type.of) };
    case "tuple":
    case "union":
      return { ...type, of: type.of.map((member) => replace(member)) };
    case "object":
      return {
        ...type,
        fields: type.fields.map((field) => ({ ...field, type: replace(field.type) })),
        rest: type.rest && replace(type.rest),
      };
    default:
      return type;
  }
}

/** The types that a type's constraints hold: the branches of its combinators, and a CRD's own `metadata`. */
export function branchesOf({ constraints }: Type): readonly Type[] {
  if (!constraints) return [];
  const { allOf = [], anyOf = [], oneOf = [], not, declaredMetadata } = constraints;
  return [...allOf, ...anyOf, ...oneOf, not, declaredMetadata].filter((branch) => branch !== undefined);
}

/** Every id that a type mentions, in its constraints too. */
export function refsIn(type: Type, found: Set<DeclId> = new Set()): Set<DeclId> {
  if (type.kind === "ref") found.add(type.to);
  for (const child of childrenOf(type)) refsIn(child, found);
  for (const branch of branchesOf(type)) refsIn(branch, found);
  return found;
}

/** A copy of the type that refers to other ids, in its constraints too. */
export function mapRefs(type: Type, replace: (id: DeclId) => DeclId): Type {
  const inner = (child: Type): Type => mapRefs(child, replace);
  const mapped = type.kind === "ref" ? { ...type, to: replace(type.to) } : mapChildren(type, inner);
  return branchesOf(type).length > 0 ? mapBranches(mapped, inner) : mapped;
}

function mapBranches(type: Type, replace: (branch: Type) => Type): Type {
  const { allOf, anyOf, oneOf, not, declaredMetadata } = type.constraints ?? {};
  const constraints = {
    ...type.constraints,
    allOf: allOf?.map(replace),
    anyOf: anyOf?.map(replace),
    oneOf: oneOf?.map(replace),
    not: not && replace(not),
    declaredMetadata: declaredMetadata && replace(declaredMetadata),
  };
  return { ...type, constraints };
}

export function mapServiceRefs<S extends Service>(service: S, replace: (id: DeclId) => DeclId): S {
  const operations = service.operations.map((operation) => ({
    ...operation,
    input: operation.input && mapRefs(operation.input, replace),
    output: operation.output && mapRefs(operation.output, replace),
  }));
  return { ...service, operations };
}

/** The ids that the inputs and outputs of a service's operations mention. */
export function refsOfService({ operations }: Service): Set<DeclId> {
  const found = new Set<DeclId>();
  for (const { input, output } of operations) for (const type of [input, output]) if (type) refsIn(type, found);
  return found;
}

/** The given ids and all that they refer to, at any distance. */
export function reachableFrom(
  roots: Iterable<DeclId>,
  decls: ReadonlyMap<DeclId, { readonly type: Type }>,
): Set<DeclId> {
  const found = new Set(roots);
  // A set's iterator also visits what is added along the way.
  for (const id of found) {
    const decl = decls.get(id);
    if (decl) refsIn(decl.type, found);
  }
  return found;
}
