import { unaliased } from "../graph/aliases.js";
import type { Graph } from "../graph/graph.js";
import { partsOf } from "../graph/members.js";
import type { ArrayType, CompoundType, Constraints, DeclId, ObjectType, Type } from "../graph/type.js";
import type { Code } from "../support/codes.js";
import type { Origin, Report } from "../support/diagnostics.js";
import { formatEntries } from "./plain-formats.js";
import { readPattern } from "./plain-patterns.js";
import { literal, record, type Entries, type Term } from "./term.js";

export interface PlainContext {
  readonly decls: Graph["decls"];
  /** The place of the field in hand, or else of the declaration. */
  readonly origin: Origin;
  readonly refer: (id: DeclId) => Term;
  readonly report: Report;
  /** Keys that the value in hand may lack although they are required, since no reply has them. */
  readonly writeOnly?: ReadonlySet<string> | undefined;
}

/** These pass into a shape as they are. */
const LIMITS = [
  "enum",
  "minLength",
  "maxLength",
  "multipleOf",
  "minItems",
  "maxItems",
  "minContains",
  "maxContains",
  "minProperties",
  "maxProperties",
] as const satisfies (keyof Constraints)[];

const SUBSCHEMAS = [
  "contains",
  "propertyNames",
  "unevaluatedItems",
  "unevaluatedProperties",
  "not",
] as const satisfies (keyof Constraints)[];

/** A type of the plain dialect as the `Shape` of its runtime. */
export function plainCheck(type: Type, context: PlainContext): Term {
  return record(entriesOf(type, context));
}

/** The shortest way to say it: a shape with one member often needs no braces. */
function subschema(type: Type, context: PlainContext, more: Entries = []): Term {
  const entries = [...entriesOf(type, context), ...more].filter(([, value]) => value !== undefined);
  const [key, value] = entries[0] ?? [];
  if (entries.length === 0) return true;
  if (entries.length === 1 && type.kind === "never") return false;
  if (entries.length === 1 && key === "type" && typeof value === "string") return value;
  if (entries.length === 1 && key === "allOf" && Array.isArray(value) && value.length === 1) return value[0];
  return record(entries);
}

/** The schema of another value than the one in hand, or one that only tests it. */
function apart(type: Type, context: PlainContext, more?: Entries): Term {
  return subschema(type, { ...context, writeOnly: undefined }, more);
}

function entriesOf(type: Type, context: PlainContext): Entries {
  const fields = type.kind === "object" ? type.fields : [];
  const required = [
    ...fields.filter((field) => field.required && field.access !== "writeOnly").map(({ name }) => name),
    ...(type.constraints?.requiredKeys ?? []),
  ].filter((key) => !context.writeOnly?.has(key));
  return [
    ...structureOf(type, context),
    ["required", nonEmpty([...new Set(required)])],
    ["nullable", type.nullable || undefined],
    ["secret", type.isSecret],
    ...(type.constraints ? constraintsOf(type, type.constraints, context) : []),
  ];
}

function nonEmpty(terms: readonly Term[] | undefined): Term | undefined {
  return terms?.length ? terms : undefined;
}

function structureOf(type: Type, context: PlainContext): Entries {
  switch (type.kind) {
    case "any":
      return [];
    case "binary":
      return [["type", "Blob"]];
    case "never":
      return [["type", []]];
    case "intOrString":
      return [["type", ["integer", "string"]]];
    case "literal":
      return [["enum", [type.value]]];
    case "ref":
      return [["allOf", [reference(type.to, context)]]];
    case "array":
      return itemsOf(type, context);
    case "tuple":
      return [
        ...itemsOf({ kind: "array", prefix: type.of, of: { kind: "never" } }, context),
        ["minItems", type.of.length],
      ];
    case "object":
      return membersOf(type, context);
    case "union":
      return alternativesOf(type, context);
    case "intersection": {
      const fields = partsOf(type, context.decls).flatMap((part) => (part.kind === "object" ? part.fields : []));
      const names = fields.filter(({ access }) => access === "writeOnly").map(({ name }) => name);
      const writeOnly = new Set([...(context.writeOnly ?? []), ...names]);
      return [["allOf", type.of.map((part) => subschema(part, { ...context, writeOnly }))]];
    }
    default:
      return [["type", type.int64 === "bigint" ? "bigint" : type.kind]];
  }
}

function reference(to: DeclId, context: PlainContext): Term {
  const { id, name, dialect } = unaliased(to, context.decls);
  if (dialect === "plain") return context.refer(id);
  warn(
    context,
    "unchecked-reference",
    `look into ${name}, which Kubernetes' rules govern`,
    `Call ${name}.validate() on it.`,
  );
  return true;
}

function itemsOf({ untyped, prefix, of, constraints }: ArrayType, context: PlainContext): Entries {
  const items = apart(of, context);
  return [
    ["type", untyped ? undefined : "array"],
    ["prefixItems", nonEmpty(prefix?.map((item) => apart(item, context)))],
    ["items", items !== true || constraints?.anyOtherItems ? items : undefined],
  ];
}

function membersOf({ untyped, fields, patterns = [], rest, constraints }: ObjectType, context: PlainContext): Entries {
  const properties = fields.map(
    ({ name, type, origin, isSecret }) => [name, apart(type, { ...context, origin }, [["secret", isSecret]])] as const,
  );
  const byPattern = patterns.flatMap(({ pattern, type }) => {
    const term = patternOf(pattern, context);
    return term === undefined ? [] : [[term, apart(type, context)]];
  });
  const others = constraints?.noOtherKeys ? false : rest ? apart(rest, context) : true;
  return [
    ["type", untyped ? undefined : "object"],
    ["properties", fields.length > 0 ? { fields: properties } : undefined],
    ["patternProperties", nonEmpty(byPattern)],
    // Any key may be one that a pattern which could not be read would have claimed.
    [
      "additionalProperties",
      byPattern.length < patterns.length ? true : others !== true || constraints?.anyOtherKeys ? others : undefined,
    ],
  ];
}

function alternativesOf({ of, exclusive, constraints, nullable }: CompoundType, context: PlainContext): Entries {
  const terms = of.map((member) => subschema(member, context));
  if (exclusive) return [["oneOf", terms]];
  if (terms.every((term) => typeof term === "string")) return [["type", terms]];
  const others = terms.filter((term) => term !== "null");
  if (constraints || nullable || others.length !== 1 || terms.length === 1) return [["anyOf", terms]];
  return [
    ["allOf", others],
    ["nullable", true],
  ];
}

function constraintsOf(type: Type, constraints: Constraints, context: PlainContext): Entries {
  const { format, pattern, minimum, maximum, condition, dependentRequired = {}, dependentSchemas = [] } = constraints;
  const branch = (part: Type | undefined): Term => (part ? subschema(part, context) : true);
  const dependents = [
    ...Object.entries(dependentRequired).map(([key, keys]) => [key, record([["required", [...new Set(keys)]]])]),
    ...dependentSchemas.map((dependent) => [dependent.key, branch(dependent.type)]),
  ];
  return [
    ...(format === undefined ? [] : formatOf(format, type, context)),
    ["pattern", pattern === undefined ? undefined : patternOf(pattern, context)],
    [constraints.exclusiveMinimum ? "exclusiveMinimum" : "minimum", minimum],
    [constraints.exclusiveMaximum ? "exclusiveMaximum" : "maximum", maximum],
    ...LIMITS.map((limit) => [limit, literal(constraints[limit])] as const),
    ["uniqueItems", constraints.uniqueItems || undefined],
    ...SUBSCHEMAS.map((keyword) => [keyword, constraints[keyword] && apart(constraints[keyword], context)] as const),
    ["dependentSchemas", nonEmpty(dependents)],
    ["condition", condition && [apart(condition.if, context), branch(condition.whenTrue), branch(condition.whenFalse)]],
  ];
}

function formatOf(format: string, { kind }: Type, context: PlainContext): Entries {
  const entries = formatEntries(format, kind);
  const hint = 'docs/openapi-validation.md lists the formats that it knows. A "pattern" can say the same.';
  if (!entries) warn(context, "unknown-format", `check the format ${JSON.stringify(format)}`, hint);
  return entries ?? [];
}

function patternOf(pattern: string, context: PlainContext): Term | undefined {
  const reading = readPattern(pattern);
  if ("source" in reading) return reading.flags === "u" ? reading.source : [reading.source, reading.flags];
  const hint = "OpenAPI and JSON Schema write patterns as ECMAScript does.";
  warn(context, "unsupported-pattern", `check the pattern ${JSON.stringify(pattern)}: ${reading.problem}`, hint);
  return undefined;
}

function warn({ report, origin }: PlainContext, code: Code, what: string, hint: string): void {
  report({ severity: "warning", code, message: `validate() will not ${what}`, at: origin, hint });
}
