import type { Type } from "../../../graph/type.js";
import { mapChildren } from "../../../graph/walk.js";
import type { Facade } from "../facade.js";
import { isOpenObject, mapTypes } from "../rewrite.js";

/** The schema calls Go's empty interface an object, and it holds any JSON value. */
export function admitAnyValue(facade: Facade): Facade {
  return mapTypes(facade, widen);
}

function widen(type: Type): Type {
  return isOpenObject(type) ? { kind: "any" } : mapChildren(type, widen);
}
