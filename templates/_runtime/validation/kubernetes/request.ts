import { badRequest, note } from "../causes.js";
import { Change } from "./change.js";
import { Checker } from "./check.js";
import { MAX_CAUSES, type Cause, type Reason } from "../error.js";
import type { Pardons } from "./findings.js";
import type { JsonObject } from "../json.js";
import { bracketed, type Node } from "./node.js";
import { asStored, checkEnvelope, checkStatusEnvelope, checkTypeMeta } from "./resource.js";
import { bareFinalizers, duplicateOwners, type Warning } from "./warning.js";

/** A create or an update, decoded. */
export interface Request {
  readonly object: JsonObject;
  readonly old: JsonObject | undefined;
  /** Whether it goes to the status subresource. */
  readonly isStatus: boolean;
  readonly schemaOnly: boolean;
  /** Where to add warnings, if the caller wants them. */
  readonly warnings: Warning[] | undefined;
  readonly onRulesLeftOut: (() => void) | undefined;
}

/** After a cause with one of these reasons the server runs no rule, since rules rely on types and sizes. */
const BLOCKS_RULES: readonly Reason[] = [
  "FieldValueNotSupported",
  "FieldValueRequired",
  "FieldValueTooLong",
  "FieldValueTooMany",
  "FieldValueTypeInvalid",
];

/** From this release on, an update is not refused for an error in a value that it leaves as it was. */
const RATCHETS_FROM = 30;

/** The causes for which the server refuses a request. With `fitsSchema`, the quick pass has taken the object. */
export function checkRequest(request: Request, node: Node, fitsSchema: boolean): Cause[] {
  const { resource } = node;
  const { old, isStatus, warnings } = request;
  const causes: Cause[] = [];
  if (request.schemaOnly) {
    if (resource) checkTypeMeta(request.object, resource, causes);
    return fitsSchema ? causes : [...causes, ...checkSchema(request, node, causes)];
  }
  if (resource?.unserved)
    return [badRequest(`${resource.apiVersion} is not served: use another version`, ["apiVersion"])];
  if (resource && isStatus && node.isCustomResource && !resource.dropsStatus) {
    return [badRequest(`${resource.kind} has no status subresource`, [])];
  }
  const object = resource && node.isCustomResource ? asStored(request.object, old, resource, isStatus) : request.object;
  if (resource && isStatus) checkStatusEnvelope(request.object, resource, causes);
  else if (resource) checkEnvelope(object, old, node, resource, causes);

  if (warnings && resource && !isStatus) {
    warnings.push(...duplicateOwners(object));
    if (node.isCustomResource && resource.release >= 29) warnings.push(...bareFinalizers(object, old));
  }

  const found = fitsSchema ? [] : checkSchema({ ...request, object }, node, causes);
  for (const cause of found) note(causes, cause);
  if (!resource?.check || isStatus) return causes;
  // Any other cause of the schema is a value that does not fit its Go type, and the server goes no further.
  if (!found.every(isAboutPresence)) request.onRulesLeftOut?.();
  else
    for (const cause of resource.check({ object, old, release: resource.release, node, warnings })) note(causes, cause);
  return causes;
}

function checkSchema(request: Request, node: Node, earlier: readonly Cause[]): Cause[] {
  const { object, old } = request;
  const change = old && node.dialect !== "built-in" ? new Change(object, old, node) : undefined;
  const ratchets = node.dialect === "custom" && (node.resource?.release ?? RATCHETS_FROM) >= RATCHETS_FROM;
  const ratchet = ratchets ? change : undefined;
  const checker = new Checker(node, pardonsOf(request, node, ratchet));
  checker.check(object, node);

  const { causes, ruled } = checker;
  if (request.schemaOnly || ruled.length === 0) return causes;
  if ([...earlier, ...causes].some(({ reason }) => BLOCKS_RULES.includes(reason))) {
    request.onRulesLeftOut?.();
    return causes;
  }
  const budget = { spent: 0, exhausted: false };
  for (const { value, node: ruling, path } of ruled) {
    if (budget.exhausted || causes.length > MAX_CAUSES) break;
    const target = {
      value,
      old: change?.at(path)?.old ?? undefined,
      node: ruling,
      place: (keys: readonly string[] = []) => bracketed([...path, ...keys], node),
      isSpared: () => ratchet?.spares(path) ?? false,
    };
    for (const cause of ruling.shape.rules?.(target, budget) ?? []) note(causes, cause);
  }
  return causes;
}

function pardonsOf({ old, isStatus, schemaOnly }: Request, node: Node, ratchet: Change | undefined): Pardons {
  const { resource } = node;
  if (node.dialect === "built-in") {
    if (schemaOnly) return {};
    // A status need only fit its Go struct. So must the rest where the kind's own rules take over, or it is not sent.
    const isExempt = (key: unknown): boolean =>
      !!(resource?.isComplete || isStatus || (resource?.dropsStatus && key === "status"));
    // Go reads a missing spec as an empty one.
    const isEmptySpec = ({ path }: Cause): boolean =>
      path.join() === "spec" && resource?.check !== undefined && node.child("spec")?.required.length === 0;
    return { schema: (cause, [key]) => isAboutPresence(cause) && (isExempt(key) || isEmptySpec(cause)) };
  }
  let oldHasRepeats: boolean | undefined;
  return {
    schema: (_, path) => (isStatus && path[0] !== "status") || (ratchet?.spares(path) ?? false),
    // One repeat anywhere in the old object excuses all in the new.
    repeats: () => (oldHasRepeats ??= old !== undefined && hasRepeats(old, node)),
    embeddedResources: isStatus,
  };
}

function hasRepeats(object: JsonObject, node: Node): boolean {
  const checker = new Checker(node, { schema: () => true, repeats: () => true, embeddedResources: true });
  checker.check(object, node);
  return checker.hasRepeats;
}

function isAboutPresence({ reason }: Cause): boolean {
  return reason === "FieldValueRequired" || reason === "FieldValueNotSupported";
}
