import { addedId, facadeDecl } from "../../graph/facade.js";
import type { Type } from "../../graph/type.js";
import { mapChildren } from "../../graph/walk.js";
import type { Facade } from "./facade.js";
import { addDecls, isOpenObject, mapTypes, mapValues } from "./rewrite.js";

const NAME = "AdditionalProperties";

/** Every module of jujulib exports this name for an object that holds anything, and its users import it. */
export function nameAdditionalProperties(facade: Facade): Facade {
  const type: Type = { kind: "object", fields: [], preservesUnknown: true };
  return addDecls(mapTypes(facade, useName), [facadeDecl(addedId(NAME), NAME, type, facade.origin)]);
}

function useName(type: Type): Type {
  const values = mapValues(type);
  const holdsAnything = values ? values.kind === "any" || isOpenObject(values) : isOpenObject(type);
  return holdsAnything ? { kind: "ref", to: addedId(NAME), nullable: type.nullable } : mapChildren(type, useName);
}
