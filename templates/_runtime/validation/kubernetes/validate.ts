import { holdsAllItself, membersOf } from "../../model-data.js";
import { badRequest, placeOf } from "../causes.js";
import { Decoder } from "./decode.js";
import { capped, ValidationError, type Cause } from "../error.js";
import { isObject, member, typeOf, type Json, type JsonObject } from "../json.js";
import { dotted } from "../path.js";
import { textOf } from "./metadata.js";
import { Node } from "./node.js";
import { isPlain, passQuickly } from "./quick-pass.js";
import { checkRequest, type Request } from "./request.js";
import type { Schema } from "./schema.js";
import type { Warning } from "./warning.js";

/** The options of a model's `validate`. */
export interface UpdateOptions {
  /** The stored object, or the manifest that was applied before. Without one, the check is that of a create. */
  readonly old?: unknown;
  /** Judges a write to the status subresource, which takes nothing from the value but its `status`. */
  readonly subresource?: "status" | undefined;
  /** Checks only what the schema says, such as types, required fields and bounds: no name, rule in Go or CEL rule. */
  readonly schemaOnly?: boolean | undefined;
  /** Is called with each warning that the server would give. A refused object gets only that of a deprecated version. */
  readonly onWarning?: ((warning: Warning) => void) | undefined;
}

export interface ValidateOptions extends UpdateOptions {
  /** The value is a model, whose members are the object. A Set there, or any other iterable but a Map, is an array. */
  readonly isModel?: boolean;
  /** Whether to go on where the server stops, at an unknown field or malformed metadata, and to warn even so. */
  readonly everything?: boolean;
  /** Is called if an error, such as a wrong type, keeps the object's rules from running. */
  readonly onRulesLeftOut?: () => void;
}

export interface Refusal {
  readonly subject: string;
  readonly causes: readonly Cause[];
}

/** Throws a `ValidationError` unless the API server would take the value. The value is never changed. */
export function validate(schema: Schema, value: unknown, options?: ValidateOptions): void {
  const refused = refusalOf(schema, value, options);
  if (refused) throw new ValidationError(refused.subject, refused.causes);
}

/** What `validate` would throw, without the cost of an error. */
export function refusalOf(schema: Schema, value: unknown, options: ValidateOptions = {}): Refusal | undefined {
  const node = Node.of(schema);
  const { subresource, schemaOnly = false, onWarning, onRulesLeftOut } = options;
  if (subresource !== undefined && subresource !== "status") throw new TypeError('subresource must be "status"');
  const isStatus = subresource === "status" && node.resource !== undefined;
  const warnings: Warning[] | undefined = onWarning && [];
  const refused = judge(value, node, { isStatus, schemaOnly, warnings, onRulesLeftOut }, options);
  const message = node.resource?.deprecation;
  if (message) onWarning?.({ ...placeOf("apiVersion"), reason: "DeprecatedVersion", message });
  if (warnings && (!refused || options.everything)) for (const warning of warnings) onWarning?.(warning);
  return refused;
}

type Manner = Omit<Request, "object" | "old">;

function judge(value: unknown, node: Node, manner: Manner, options: ValidateOptions): Refusal | undefined {
  const { old = null, isModel = false } = options;
  const { isStatus, schemaOnly } = manner;
  // What a CRD asks of an update depends on the old object, which the quick pass does not know.
  const mayPass = node.dialect === "built-in" || (old === null && !isStatus && !schemaOnly);
  const isBare = isModel ? holdsAllItself : isPlain;
  const passed = mayPass && isBare(value) ? passQuickly(value, node) : undefined;
  if (passed) return refusal(passed, node, checkDecoded(passed, node, manner, old, true));
  const dropsStatus = node.isCustomResource && node.resource?.dropsStatus && !isStatus && !schemaOnly;
  const decoder = new Decoder(node, isModel, dropsStatus ?? false);
  const json = decoder.decode(isModel && value instanceof Object ? membersOf(value) : value);
  const causes = json === undefined ? decoder.malformed : checkFully(json, node, decoder, manner, options);
  const { unsendable } = decoder;
  if (unsendable.length === 0) return refusal(json, node, causes);
  const places = new Set(unsendable.map(({ path }) => dotted(path)));
  return refusal(json, node, [...unsendable, ...causes.filter(({ path }) => !places.has(dotted(path)))]);
}

function refusal(json: Json | undefined, node: Node, causes: readonly Cause[]): Refusal | undefined {
  return causes.length > 0 ? { subject: subject(json, node), causes: capped(causes) } : undefined;
}

function checkFully(object: Json, node: Node, decoder: Decoder, manner: Manner, options: ValidateOptions): Cause[] {
  const { malformed, unknownFields } = decoder;
  if (!isObject(object)) return [badRequest(`the value must be an object, not ${typeOf(object)}`, [])];
  // A custom resource's causes are the server's, which stops here. A built-in kind's never can be, so they say it all.
  if (!options.everything && node.dialect !== "built-in") {
    if (malformed.length > 0) return malformed;
    if (unknownFields.length > 0) return unknownFields;
  }
  return [...malformed, ...unknownFields, ...checkDecoded(object, node, manner, options.old, false)];
}

function checkDecoded(object: JsonObject, node: Node, manner: Manner, given: unknown, fitsSchema: boolean): Cause[] {
  const old = decodeOld(given, node);
  if (typeof old === "string") return [badRequest(old, [])];
  const { isStatus, schemaOnly, warnings, onRulesLeftOut } = manner;
  return checkRequest({ object, old, isStatus, schemaOnly, warnings, onRulesLeftOut }, node, fitsSchema);
}

/** The old object as the server reads it from storage, whatever its errors, or else why it cannot be one. */
function decodeOld(given: unknown, node: Node): JsonObject | string | undefined {
  if (given === undefined || given === null) return undefined;
  const decoder = new Decoder(node, true, false);
  const old = decoder.decode(given);
  const unread = old === undefined ? decoder.malformed.at(-1) : decoder.unsendable[0];
  if (old === undefined || unread) return `in the old object, ${unread?.message}`;
  if (!isObject(old)) return `the old value must be an object, not ${typeOf(old)}`;
  const [kind, expected] = [textOf(old, "kind"), node.resource?.kind];
  return kind && expected && kind !== expected ? `the old object is a ${kind}, not a ${expected}` : old;
}

function subject(json: Json | undefined, { resource }: Node): string {
  if (!resource) return "value";
  const metadata = member(json, "metadata");
  const name = textOf(metadata, "name") || textOf(metadata, "generateName");
  return name ? `${resource.kind} ${JSON.stringify(name)}` : resource.kind;
}
