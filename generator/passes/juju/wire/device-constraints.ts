import { addedId, definitionId } from "../../../graph/facade.js";
import type { Type } from "../../../graph/type.js";
import { mapChildren } from "../../../graph/walk.js";
import type { Facade } from "../facade.js";
import { mapTypes } from "../rewrite.js";
import { hasFields, type Shape } from "./fix.js";

const CONSTRAINTS = definitionId("Constraints");
const DEVICE_CONSTRAINTS = addedId("DeviceConstraints");

/**
 * `Constraints` is a storage type up to 3.6 and a device type from 4.0. Where one facade version has both, the device
 * type takes the name that it has in the older releases, so that merging does not make one struct of the two.
 */
export function separateDeviceConstraints(facades: readonly Facade[]): Facade[] {
  const keyOf = ({ name, version }: Facade): string => `${version} ${name}`;
  const withStorage = new Set(facades.filter(constraintsHave(hasFields("Pool", "Size", "Count"))).map(keyOf));
  const hasDevices = constraintsHave(hasFields("Type", "Count", "Attributes"));
  const clashes = (facade: Facade): boolean => hasDevices(facade) && withStorage.has(keyOf(facade));
  return facades.map((facade) => (clashes(facade) ? rename(facade) : facade));
}

function constraintsHave(shape: Shape): (facade: Facade) => boolean {
  return ({ decls }) => {
    const decl = decls.get(CONSTRAINTS);
    return decl !== undefined && shape(decl.type, decls);
  };
}

function rename(facade: Facade): Facade {
  const redirect = (type: Type): Type =>
    type.kind === "ref" && type.to === CONSTRAINTS ? { ...type, to: DEVICE_CONSTRAINTS } : mapChildren(type, redirect);
  const decls = [...facade.decls.values()].map((decl) =>
    decl.id === CONSTRAINTS ? { ...decl, id: DEVICE_CONSTRAINTS, name: "DeviceConstraints" } : decl,
  );
  return mapTypes({ ...facade, decls: new Map(decls.map((decl) => [decl.id, decl])) }, redirect);
}
