import type { Decl } from "./decl.js";
import type { Service } from "./service.js";
import type { DeclId, Type } from "./type.js";

/** The types directly inside a type. References are not followed, and constraints are not entered. */
export function childrenOf(type: Type): readonly Type[] {
  switch (type.kind) {
    case "array":
      return type.prefix ? [...type.prefix, type.of] : [type.of];
    case "tuple":
    case "union":
    case "intersection":
      return type.of;
    case "object": {
      const children = type.fields.map((field) => field.type);
      for (const member of type.patterns ?? []) children.push(member.type);
      if (type.rest) children.push(type.rest);
      return children;
    }
    default:
      return [];
  }
}

/** A copy of the type with each of `childrenOf` replaced. */
export function mapChildren(type: Type, replace: (child: Type) => Type): Type {
  switch (type.kind) {
    case "array":
      return {
        ...type,
        of: replace(type.of),
        ...(type.prefix && { prefix: type.prefix.map((item) => replace(item)) }),
      };
    case "tuple":
    case "union":
    case "intersection":
      return { ...type, of: type.of.map((member) => replace(member)) };
    case "object":
      return {
        ...type,
        fields: type.fields.map((field) => ({ ...field, type: replace(field.type) })),
        rest: type.rest && replace(type.rest),
        patterns: type.patterns?.map((member) => ({ ...member, type: replace(member.type) })),
      };
    default:
      return type;
  }
}

/** The types in a type's constraints that describe the very value that it does. */
export function conditionsOf({ constraints }: Type): readonly Type[] {
  if (!constraints) return [];
  const { allOf = [], anyOf = [], oneOf = [], not, condition = {}, dependentSchemas = [] } = constraints;
  const all = [
    ...allOf,
    ...anyOf,
    ...oneOf,
    not,
    ...Object.values<Type | undefined>(condition),
    ...dependentSchemas.map((entry) => entry.type),
  ];
  return all.filter((branch) => branch !== undefined);
}

/** All the types that a type's constraints hold. */
export function branchesOf(type: Type): readonly Type[] {
  if (!type.constraints) return [];
  const { declaredMetadata, contains, unevaluatedItems, propertyNames, unevaluatedProperties } = type.constraints;
  const others = [declaredMetadata, contains, unevaluatedItems, propertyNames, unevaluatedProperties];
  return [...conditionsOf(type), ...others.filter((branch) => branch !== undefined)];
}

/** Most constraints are a format or a few bounds, and every walk passes them. */
function holdsTypes({ constraints }: Type): boolean {
  for (const key in constraints) if (key !== "enum" && typeof Reflect.get(constraints, key) === "object") return true;
  return false;
}

/** Calls `visit` on a type and on all inside it, in its constraints too. */
export function eachType(type: Type, visit: (type: Type) => void): void {
  visit(type);
  for (const child of childrenOf(type)) eachType(child, visit);
  if (holdsTypes(type)) for (const branch of branchesOf(type)) eachType(branch, visit);
}

/** A copy of the type with `replace` called on all inside it, in its constraints too, and then on itself. */
export function rewrite(type: Type, replace: (type: Type) => Type): Type {
  const inner = (child: Type): Type => rewrite(child, replace);
  const mapped = mapChildren(type, inner);
  return replace(branchesOf(type).length > 0 ? mapBranches(mapped, inner) : mapped);
}

/** Every id that a type mentions, in its constraints too. */
export function refsIn(type: Type, found: Set<DeclId> = new Set()): Set<DeclId> {
  eachType(type, (inner) => inner.kind === "ref" && found.add(inner.to));
  return found;
}

/** A copy of the type that refers to other ids, in its constraints too. */
export function mapRefs(type: Type, replace: (id: DeclId) => DeclId): Type {
  return rewrite(type, (inner) => (inner.kind === "ref" ? { ...inner, to: replace(inner.to) } : inner));
}

function mapBranches(type: Type, replace: (branch: Type) => Type): Type {
  const { constraints: old = {} } = type;
  const { condition, dependentSchemas } = old;
  const one = (branch: Type | undefined): Type | undefined => branch && replace(branch);
  const constraints = {
    ...old,
    allOf: old.allOf?.map(replace),
    anyOf: old.anyOf?.map(replace),
    oneOf: old.oneOf?.map(replace),
    not: one(old.not),
    declaredMetadata: one(old.declaredMetadata),
    contains: one(old.contains),
    unevaluatedItems: one(old.unevaluatedItems),
    propertyNames: one(old.propertyNames),
    unevaluatedProperties: one(old.unevaluatedProperties),
    condition: condition && {
      if: replace(condition.if),
      whenTrue: one(condition.whenTrue),
      whenFalse: one(condition.whenFalse),
    },
    dependentSchemas: dependentSchemas?.map((entry) => ({ ...entry, type: replace(entry.type) })),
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
  decls: ReadonlyMap<DeclId, Pick<Decl, "type" | "nestedIn">>,
): Set<DeclId> {
  const found = new Set(roots);
  // A set's iterator also visits what is added along the way.
  for (const id of found) {
    const decl = decls.get(id);
    if (decl) refsIn(decl.type, found);
    if (decl?.nestedIn) found.add(decl.nestedIn.root);
  }
  return found;
}
