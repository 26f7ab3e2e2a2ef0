import { JSONPathEnvironment, JSONPathError, type JSONPathQuery } from "json-p3";
import { type CodegenError, failure, inside, type Origin } from "../../support/diagnostics.js";
import { isList, isObject, type Json } from "../../support/json.js";
import type { Document } from "../document.js";
import { LIMITS } from "../limits.js";

export interface Overlay {
  readonly document: Document;
  /** The document that it was written for. */
  readonly extends: string | undefined;
  readonly actions: readonly Action[];
}

export interface Action {
  readonly target: JSONPathQuery;
  readonly change: "remove" | { readonly update: Json } | { readonly copy: JSONPathQuery };
  /** Whether a value may replace one of another shape, as a list may a string. Overlay 1.1 forbids that. */
  readonly mayReshape: boolean;
  readonly origin: Origin;
}

const CHANGES = ["update", "copy", "remove"];
const KEYS = ["target", "description", ...CHANGES];

const jsonPath = new JSONPathEnvironment({ maxRecursionDepth: LIMITS.depth + 2 });

export function badOverlay(at: Origin, message: string, hint: string): CodegenError {
  return failure({ code: "bad-overlay", message, at, hint });
}

/** @throws {CodegenError} Unless the document is an OpenAPI Overlay 1.0 or 1.1. */
export function readOverlay(document: Document): Overlay {
  const { value, origin } = document;
  if (!isObject(value) || value.overlay === undefined || !isList(value.actions)) {
    throw badOverlay(origin, "this is not an overlay", 'An overlay has "overlay: 1.1.0" and a list of "actions".');
  }
  // Without quotes, YAML reads 1.0 as the number 1.
  const minor = /^1(?:\.([01])(?:\.\d+)?)?$/.exec(String(value.overlay));
  if (!minor)
    throw badOverlay(inside(origin, "overlay"), "this version of overlays is not supported", "Use 1.0.0 or 1.1.0.");
  return {
    document,
    extends: typeof value.extends === "string" ? value.extends : undefined,
    actions: value.actions.map((action, index) =>
      readAction(action, inside(origin, "actions", index), minor[1] !== "1"),
    ),
  };
}

function readAction(action: Json, origin: Origin, mayReshape: boolean): Action {
  const hint = 'An action has a "target", and one of "update", "copy" and "remove: true".';
  if (!isObject(action)) throw badOverlay(origin, "an action must be an object", hint);
  const stray = Object.keys(action).find((key) => !KEYS.includes(key) && !key.startsWith("x-"));
  if (stray !== undefined)
    throw badOverlay(inside(origin, stray), `an action has no key ${JSON.stringify(stray)}`, hint);

  const { update, copy, remove } = action;
  const common = { target: readQuery(action.target, inside(origin, "target")), mayReshape, origin };
  if (remove === true) return { ...common, change: "remove" };
  if (update !== undefined && copy === undefined) return { ...common, change: { update } };
  if (copy !== undefined && update === undefined)
    return { ...common, change: { copy: readQuery(copy, inside(origin, "copy")) } };
  throw badOverlay(origin, "this action must make exactly one change", hint);
}

function readQuery(text: Json | undefined, at: Origin): JSONPathQuery {
  const hint = "Write it as RFC 9535 does, such as $.paths['/pets'].get or $.tags[?@.name == 'pets'].";
  if (typeof text !== "string") throw badOverlay(at, "expected a JSONPath", hint);
  try {
    return jsonPath.compile(text.trim());
  } catch (error) {
    throw error instanceof JSONPathError ? badOverlay(at, `this is not a JSONPath: ${error.message}`, hint) : error;
  }
}
