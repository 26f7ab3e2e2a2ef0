import type { Report } from "../support/diagnostics.js";
import { NameScope, type Claim } from "../support/names.js";
import type { Decl } from "./decl.js";

/** Types that only operations need have a package of their own, so that they never take a schema's name. */
const OPERATION_TYPES = "operation-types";

/** `key` tells it from any other that wants the same name. */
export function operationDecl(
  name: string,
  key: string,
  { type, docs, origin, dialect }: Pick<Decl, "type" | "docs" | "origin" | "dialect">,
): Decl {
  const id = `${OPERATION_TYPES}:${name} ${key}`;
  return { id, name, type, docs, origin, dialect, package: [OPERATION_TYPES], qualifiedNames: [] };
}

export function isOperationDecl({ id }: Decl): boolean {
  return id.startsWith(`${OPERATION_TYPES}:`);
}

export interface TypeClaim extends Claim {
  readonly decl: Decl;
}

/** Gives operations' types their names. `others` are those that have theirs already. */
export function nameOperationTypes(claims: readonly TypeClaim[], others: readonly Decl[], report: Report): Decl[] {
  const taken = ["index", ...others.map(({ name, formerName = name }) => formerName)];
  const former = formerNames(claims, taken);
  // A name that several want is an alias from now on, and so is each of its numbered forms.
  const aliases = [...former].flatMap(([{ decl }, name]) => (name === decl.name ? [] : [decl.name, name]));
  const scope = new NameScope([...taken, ...others.map(({ name }) => name), ...aliases], { ignoresCase: true });
  return Array.from(scope.settle(claims), ([claim, name]) => {
    const { decl } = claim;
    if (name === decl.name) return decl;
    const formerName = former.get(claim);
    report({
      severity: "warning",
      code: "name-clash",
      at: decl.origin,
      message: `more than one type would be named ${decl.name}, so this one is ${name}`,
      hint: `Import it by that name. Its deprecated alias, ${formerName}, may mean another type once the document changes.`,
    });
    return { ...decl, name, formerName };
  });
}

/** Release 0.1.0 numbered the later of the types that wanted one name, and programs may have imported those names. */
function formerNames(claims: readonly TypeClaim[], taken: readonly string[]): Map<TypeClaim, string> {
  const scope = new NameScope(taken, { ignoresCase: true });
  return new Map(
    claims.map((claim) => {
      let name = claim.decl.name;
      for (let count = 2; scope.has(name); count++) name = `${claim.decl.name}${count}`;
      return [claim, scope.take(name)];
    }),
  );
}
