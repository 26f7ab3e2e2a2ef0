import { badRequest } from "./causes.js";
import { Checker } from "./check.js";
import { Decoder } from "./decode.js";
import { ValidationError, type Cause, type Reason } from "./error.js";
import { isObject, member, typeOf, type Json, type JsonObject } from "./json.js";
import { textOf } from "./metadata.js";
import { Node } from "./node.js";
import { passesQuickly } from "./quick-pass.js";
import { checkResource } from "./resource.js";
import type { Schema } from "./schema.js";

export interface ValidateOptions {
  /** Whether a Set, or any other iterable but a Map, counts as an array. */
  readonly iterables?: boolean;
}

/** After a cause with one of these reasons the server runs no rule, since rules rely on types and sizes. */
const BLOCKS_RULES: readonly Reason[] = [
  "FieldValueNotSupported",
  "FieldValueRequired",
  "FieldValueTooLong",
  "FieldValueTooMany",
  "FieldValueTypeInvalid",
];

/** Throws a `ValidationError` unless the API server would create the value. The value is never changed. */
export function validate(schema: Schema, value: unknown, options?: ValidateOptions): void {
  const refusal = refusalOf(schema, value, options);
  if (refusal) throw new ValidationError(refusal.subject, refusal.causes);
}

export interface Refusal {
  readonly subject: string;
  readonly causes: readonly Cause[];
}

/** What `validate` would throw, without the cost of an error. */
export function refusalOf(schema: Schema, value: unknown, options?: ValidateOptions): Refusal | undefined {
  const node = Node.of(schema);
  if (passesQuickly(value, node)) return undefined;
  const decoder = new Decoder(node, options?.iterables ?? false);
  const json = decoder.decode(value);
  const causes = json === undefined || decoder.malformed.length > 0 ? decoder.malformed : judge(json, node, decoder);
  return causes.length > 0 ? { subject: subject(json, node), causes: distinct(causes) } : undefined;
}

function judge(json: Json, node: Node, { unknownFields }: Decoder): Cause[] {
  if (!isObject(json)) return [badRequest(`the value must be an object, not ${typeOf(json)}`)];
  if (unknownFields.length === 0) return check(json, node);
  // A custom resource's causes are the server's, which stops here. A built-in kind's never can be, so they say it all.
  return node.dialect === "built-in" ? [...unknownFields, ...check(json, node)] : unknownFields;
}

function check(object: JsonObject, node: Node): Cause[] {
  const checker = new Checker(node);
  if (node.resource) checkResource(checker, object, node, node.resource);
  else checker.check(object, node);

  const { causes, ruleTargets } = checker;
  if (causes.some(({ reason }) => BLOCKS_RULES.includes(reason))) return causes;
  const budget = { spent: 0, exhausted: false };
  for (const target of ruleTargets) {
    if (!budget.exhausted) causes.push(...(target.node.shape.rules?.(target, budget) ?? []));
  }
  return causes;
}

function distinct(causes: readonly Cause[]): Cause[] {
  return [...new Map(causes.map((cause) => [`${cause.field}\n${cause.message}`, cause])).values()];
}

function subject(json: Json | undefined, { resource }: Node): string {
  if (!resource) return "value";
  const metadata = member(json, "metadata");
  const name = textOf(metadata, "name") || textOf(metadata, "generateName");
  return name ? `${resource.kind} ${JSON.stringify(name)}` : resource.kind;
}
