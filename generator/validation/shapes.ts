import { apiVersionOf, OBJECT_META, type Resource } from "../graph/decl.js";
import type { Constraints, Field, ObjectType, Type } from "../graph/type.js";
import { builtInCheck } from "./built-in.js";
import type { CheckContext } from "./context.js";
import { formatTest, numberRange } from "./formats.js";
import { literal, record, type Entries, type Term } from "./term.js";

interface ShapeContext extends CheckContext {
  /** A branch of a combinator only constrains a value: it declares no fields and gives no defaults. */
  readonly inBranch?: boolean;
}

/** These pass into a shape as they are. */
const LIMITS = [
  "enum",
  "minLength",
  "maxLength",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
] as const satisfies (keyof Constraints)[];

/** The kinds of these groups are questions to the server, which stores none of them. */
const REVIEW_GROUPS = ["authentication.k8s.io", "authorization.k8s.io"];

const flag = (isSet: boolean | undefined): Term | undefined => (isSet ? true : undefined);

/** A declaration as the runtime's `Shape`. */
export function kubernetesCheck(context: CheckContext): Term {
  const { type, dialect, resource } = context.decl;
  const entries: Entries = [
    ["dialect", dialect === "custom" ? undefined : dialect],
    ["resource", resource && type.kind === "object" ? resourceShape(resource, type, context) : undefined],
    ...entriesOf(type, context),
  ];
  return record(entries);
}

function resourceShape(resource: Resource, { fields }: ObjectType, { decl, minor }: CheckContext): Term {
  const { group, version, kind, scope, hasStatusSubresource, scale } = resource;
  const own = decl.dialect === "built-in" ? builtInCheck(group, version, kind) : undefined;
  const replicas = [scale?.specReplicasPath ?? "", scale?.statusReplicasPath ?? ""].filter(Boolean);
  return record([
    ["apiVersion", apiVersionOf(resource)],
    ["kind", kind],
    ["release", minor],
    ["unserved", flag(resource.served === false)],
    ["deprecation", resource.deprecation],
    ["check", own && { runtime: { module: own.module, name: own.name } }],
    ["isComplete", flag(own?.isComplete)],
    ["clusterScoped", flag(scope === "Cluster")],
    ["ignoresMetadata", flag(!fields.some(isObjectMeta) || REVIEW_GROUPS.includes(group))],
    ["dropsStatus", flag(hasStatusSubresource)],
    [
      "scale",
      scale &&
        record([
          ["replicas", literal(replicas)],
          ["selector", literal(scale.labelSelectorPath)],
        ]),
    ],
  ]);
}

function isObjectMeta({ name, type }: Field): boolean {
  return name === "metadata" && type.kind === "ref" && type.to === OBJECT_META;
}

function subschema(type: Type, context: ShapeContext): Term {
  const entries = entriesOf(type, context).filter(([, value]) => value !== undefined);
  const [key, value] = entries.length === 1 ? (entries[0] ?? []) : [];
  const isBare = key === "extends" || (key === "type" && typeof value === "string");
  if (isBare && value) return value;
  return record(entries);
}

function entriesOf(type: Type, context: ShapeContext): Entries {
  const fillsIn = context.decl.dialect !== "built-in" && !context.inBranch;
  return [
    ...structureOf(type, context),
    ["nullable", flag(type.nullable)],
    ["default", fillsIn ? literal(type.default) : undefined],
    ...(type.constraints ? constraintsOf(type, type.constraints, context) : []),
  ];
}

function structureOf(type: Type, context: ShapeContext): Entries {
  const names = jsonTypes(type, context);
  const typed = ["type", names.length > 1 ? names : names[0]] as const;
  switch (type.kind) {
    case "ref":
      return [["extends", context.refer(type.to)]];
    case "any":
      return [["preservesUnknown", flag(!context.inBranch && context.decl.dialect !== "unpruned")]];
    case "literal":
      return [["enum", literal([type.value])]];
    case "array":
      return [typed, ["items", subschema(type.of, context)]];
    case "object":
      return [typed, ...membersOf(type, context)];
    case "tuple":
    case "union":
      if (names.length === 0) return anyOf(type.of, type.constraints, context);
      return [...(statesTypes(type, names, context) ? [typed] : []), variantsOf(type.of, type.constraints, context)];
    default:
      return [typed];
  }
}

/** Empty where a value of any type may pass, or where a union's members cannot be told apart by type. */
function jsonTypes(type: Type, context: ShapeContext, inUnion: boolean = false): readonly string[] {
  switch (type.kind) {
    case "any":
    case "literal":
      return [];
    case "ref":
      return jsonTypes(context.declOf(type.to).type, context, inUnion);
    case "intOrString":
      return ["integer", "string"];
    case "tuple":
      return ["array"];
    case "union": {
      const members = type.of.map((member) => jsonTypes(member, context, true));
      const kinds = members.flat().map((name) => (name === "integer" ? "number" : name));
      return members.every(({ length }) => length > 0) && new Set(kinds).size === kinds.length ? members.flat() : [];
    }
    default:
      return "untyped" in type && type.untyped && !inUnion ? [] : [type.kind];
  }
}

/** A union may stand for a schema without `type`, which lets a null through: one of any type, or of its branches' types. */
function statesTypes({ constraints }: Type, names: readonly string[], context: ShapeContext): boolean {
  const alternatives = constraints?.oneOf ?? constraints?.anyOf;
  const isImplied = alternatives?.every((branch) => jsonTypes(branch, context).length > 0);
  return !isImplied && !["array", "boolean", "number", "object", "string"].every((name) => names.includes(name));
}

function variantsOf(members: readonly Type[], shared: Constraints | undefined, context: ShapeContext): Entries[number] {
  const detailed = members.filter((member) => member.constraints || ["array", "object", "ref"].includes(member.kind));
  const variants = detailed.map((member) =>
    subschema({ ...member, constraints: { ...shared, ...member.constraints } }, context),
  );
  return ["variants", variants.length > 0 ? variants : undefined];
}

function anyOf(members: readonly Type[], own: Constraints | undefined, context: ShapeContext): Entries {
  return [
    ["preservesUnknown", flag(!context.inBranch)],
    ["anyOf", (own?.anyOf ?? own?.oneOf) ? undefined : branches(members, context)],
  ];
}

function branches(types: readonly Type[] | undefined, context: ShapeContext): Term | undefined {
  return types?.map((type) => subschema(type, { ...context, inBranch: true }));
}

function membersOf(type: ObjectType, context: ShapeContext): Entries {
  const { decl, inBranch } = context;
  const { dialect } = decl;
  // The runtime checks a resource's own three fields, whatever the schema says of them.
  const isResource = type.constraints?.embeddedResource || (type === decl.type && decl.resource);
  const isTypeMeta = ({ name }: Field): boolean => !!isResource && (name === "apiVersion" || name === "kind");

  const shapeOf = (field: Field): Term => {
    if (isTypeMeta(field) && field.type.kind === "literal") return "string";
    if (!isResource || dialect === "built-in" || !isObjectMeta(field))
      return subschema(field.type, { ...context, origin: field.origin });
    const declared = field.type.constraints?.declaredMetadata;
    return declared ? subschema(declared, context) : "object";
  };
  const isRequired = (field: Field): boolean =>
    field.required && !isTypeMeta(field) && (dialect !== "built-in" || field.type.default === undefined);
  const required = [
    ...type.fields.filter(isRequired).map(({ name }) => name),
    ...(type.constraints?.requiredKeys ?? []),
  ];
  const properties = type.fields.map((field) => [field.name, shapeOf(field)] as const);
  // Under `additionalProperties: true` a CRD keeps each key, and still prunes what lies inside its value.
  const isPruned = type.constraints?.anyOtherKeys && dialect === "custom";
  return [
    ["properties", properties.length > 0 ? { fields: properties } : undefined],
    ["additionalProperties", type.rest && (isPruned ? record([["nullable", true]]) : subschema(type.rest, context))],
    ["required", required.length > 0 ? literal(required) : undefined],
    ["preservesUnknown", flag(type.preservesUnknown && !inBranch && dialect !== "unpruned")],
  ];
}

function constraintsOf(type: Type, constraints: Constraints, context: ShapeContext): Entries {
  const { decl, origin, minor, translator } = context;
  const { dialect } = decl;
  const { format = "", pattern, listType, listMapKeys, uniqueItems, requiredKeys, not, rules } = constraints;
  const test = formatTest(format, dialect, minor);
  const range = numberRange(format, type.kind, dialect, minor);
  if (range && dialect === "custom") translator.bounds(constraints, range, origin);
  // A built-in kind's list types guide merging, and a create does not hold it to them.
  const listKeys = dialect === "built-in" ? undefined : listType === "map" ? listMapKeys : listType && true;
  return [
    ["format", test && [format, { runtime: test }]],
    ["range", range],
    ["pattern", pattern === undefined ? undefined : translator.pattern(pattern, origin)],
    ...LIMITS.map((limit) => [limit, literal(constraints[limit])] as const),
    ["unique", literal(listKeys ?? uniqueItems)],
    ["mergeKey", dialect === "built-in" ? listMapKeys?.[0] : undefined],
    ["isAtomic", flag(dialect === "built-in" && constraints.isAtomic)],
    ["required", type.kind === "object" ? undefined : literal(requiredKeys)],
    ["additionalProperties", constraints.noOtherKeys && dialect !== "built-in" ? false : undefined],
    ["preservesUnknown", flag(constraints.preservesUnknown)],
    ["embeddedResource", flag(constraints.embeddedResource)],
    ["allOf", branches(constraints.allOf, context)],
    ["anyOf", branches(constraints.anyOf, context)],
    ["oneOf", branches(constraints.oneOf, context)],
    ["not", not && subschema(not, { ...context, inBranch: true })],
    ["rules", rules && translator.rules(rules, context.inBranch ?? false)],
  ];
}
