import type { Placed } from "../layout/index.js";
import { qualifiedNamesOf } from "../layout/qualified-names.js";
import type { Role } from "./roles.js";

export interface Member extends Placed {
  readonly role: Role;
}

/** One name that a model's module exports. */
export interface ModelExport {
  readonly of: Member;
  readonly name: string;
  /** The declaration that it names: itself, unless it is a qualified name. */
  readonly local: string;
  readonly isInterface: boolean;
  readonly isValue: boolean;
}

/** Everything that the module of these definitions exports. */
export function exportsOf(members: readonly Member[]): ModelExport[] {
  const own = members.flatMap((of): ModelExport[] => {
    const isValue = of.role.is !== "type";
    const asInterface = { of, name: `I${of.inKind}`, local: `I${of.inKind}`, isInterface: true, isValue: false };
    const unprefixed = { of, name: of.inKind, local: of.inKind, isInterface: false, isValue };
    return of.role.is === "nothing" ? [asInterface] : [asInterface, unprefixed];
  });
  const taken = new Set(own.map(({ name }) => name));
  const qualified = own.flatMap((entry) =>
    qualifiedNamesOf(entry.of.definition).map((name) => ({ ...entry, name: entry.isInterface ? `I${name}` : name })),
  );
  return [...own, ...qualified.filter(({ name }) => !taken.has(name) && taken.add(name))];
}
