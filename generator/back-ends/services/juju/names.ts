import type { Decl } from "../../../graph/decl.js";
import { isFromSchema, type FacadeService } from "../../../graph/facade.js";
import type { DeclId } from "../../../graph/type.js";
import { typeName } from "../../../printing/identifiers.js";
import { fileStem, folderName, tellApart } from "../../../printing/paths.js";
import { sortBy } from "../../../support/collections.js";
import type { Origin, Report } from "../../../support/diagnostics.js";
import { NameScope } from "../../../support/names.js";

/** A class has these already, `then` would make it pass for a promise, and jujulib's `Facade` declares the last two. */
const RESERVED_MEMBERS = ["constructor", "NAME", "VERSION", "_transport", "_info", "then", "name", "version"];

/** As jujulib spells them: a hyphen goes before a capital only where a word ends, so `SSHClient` is `sshclient`. */
export function facadeFolders(names: readonly string[]): Map<string, string> {
  const words = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])|\W+/g, "-").toLowerCase();
  return tellApart(names.map((name) => ({ key: name, name: folderName(words(name)) })));
}

export function className({ name, version }: FacadeService): string {
  return `${typeName(name)}V${version}`;
}

export function modulePath(facade: FacadeService, folder: string): string {
  return `${folder}/${fileStem(className(facade))}.ts`;
}

/** The names in one facade's module. */
export interface Names {
  readonly types: ReadonlyMap<DeclId, string>;
  /** By the method's name on the wire. */
  readonly methods: ReadonlyMap<string, string>;
  readonly class: string;
  readonly transportParameter: string;
  readonly infoParameter: string;
}

/** Where two things want one name, the schema's own spelling keeps it, and the other gains `_`. */
export function nameMembers(facade: FacadeService, owned: readonly Decl[], report: Report): Names {
  function claimFor(scope: NameScope, wanted: string, { name, origin }: { name: string; origin: Origin }): string {
    const given = scope.take(wanted);
    if (given === wanted) return given;
    report({
      severity: "warning",
      code: "name-clash",
      message: `${JSON.stringify(name)} is called ${JSON.stringify(given)}, because ${JSON.stringify(wanted)} is taken`,
      at: origin,
      hint: "Use that name in TypeScript. What is sent is unchanged.",
    });
    return given;
  }

  const typeNames = new NameScope();
  const decls = sortBy(owned, (decl) => `${!isFromSchema(decl)} ${typeName(decl.name) !== decl.name} ${decl.id}`);
  const types = new Map(decls.map((decl) => [decl.id, claimFor(typeNames, typeName(decl.name), decl)]));

  const members = new NameScope(RESERVED_MEMBERS);
  const methods = new Map(
    facade.operations.map((method) => [method.name, claimFor(members, lowerFirst(method.name), method)]),
  );
  return {
    types,
    methods,
    class: typeNames.take(className(facade)),
    transportParameter: typeNames.take("Transport"),
    infoParameter: typeNames.take("ConnectionInfo"),
  };
}

function lowerFirst(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}
