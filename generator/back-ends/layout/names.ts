import { rootOf, type Decl } from "../../graph/decl.js";
import { lookUp } from "../../graph/graph.js";
import type { DeclId } from "../../graph/type.js";
import { exactSpelling, pascalCase, typeName } from "../../printing/identifiers.js";
import { groupBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";
import { NameScope, type Claim } from "../../support/names.js";
import { isModel } from "./classes.js";

/** What a definition is called, before the `I` of an interface. */
export interface Names {
  /** Among the types of its own kind, or top-level definition. */
  readonly inKind: string;
  /** Among all the types of its group and version. */
  readonly inPackage: string;
  /** Its whole path, spelled so that no other definition can have it. */
  readonly exact: string;
}

interface NameClaim extends Claim {
  readonly definition: Decl;
  readonly spellings: readonly [plain: string, exact: string];
  readonly rank: number;
}

/** Names the definitions of one package. A name depends on its own path, and on others only where they spell the same. */
export function nameDefinitions(
  members: readonly Decl[],
  all: ReadonlyMap<DeclId, Decl>,
  report: Report,
): Map<DeclId, Names> {
  const claims = members.map((definition) => claimOf(definition, all));
  const rank = (claim: NameClaim): number => claim.rank;
  const inPackage = new NameScope().settle(claims, rank);
  for (const rivals of groupBy(claims, ({ spellings }) => spellings[0]).values())
    if (rivals.length > 1)
      warn(
        rivals.sort((a, b) => a.rank - b.rank),
        inPackage,
        all,
        report,
      );
  const byKind = groupBy(claims, ({ definition }) => rootOf(definition));
  const inKind = new Map([...byKind.values()].flatMap((kind) => [...new NameScope().settle(kind, rank)]));
  return new Map(
    claims.map((claim) => {
      const [, exact] = claim.spellings;
      return [
        claim.definition.id,
        { inKind: inKind.get(claim) ?? exact, inPackage: inPackage.get(claim) ?? exact, exact },
      ];
    }),
  );
}

function claimOf(definition: Decl, all: ReadonlyMap<DeclId, Decl>): NameClaim {
  const { nestedIn } = definition;
  const root = nestedIn ? lookUp(all, nestedIn.root) : definition;
  const name = typeName(root.name);
  const spelled = root.qualifiedNames[0] ?? root.name;
  const exactRoot = `${name}$${exactSpelling(spelled)}`;
  // The core group shares its folder with any package called `v1`, and keeps its names there.
  if (!nestedIn)
    return {
      definition,
      spellings: [name, exactRoot],
      rank: (name === root.name ? 0 : 1) - (root.package[0] === "core" ? 0.5 : 0),
    };
  return {
    definition,
    spellings: [
      name + nestedIn.path.map((key) => pascalCase(key) || exactSpelling(key) || "$").join(""),
      [name === spelled ? name : exactRoot, ...nestedIn.path.map(exactSpelling)].join("_"),
    ],
    rank: isModel(definition, all) ? 2 : 3,
  };
}

function warn(
  rivals: readonly NameClaim[],
  names: ReadonlyMap<NameClaim, string>,
  all: ReadonlyMap<DeclId, Decl>,
  report: Report,
): void {
  const areTellable =
    new Set(rivals.map(({ definition }) => definition.name)).size === rivals.length ||
    rivals.some(({ definition }) => definition.nestedIn);
  const paths = rivals.map(({ definition }) => {
    const { nestedIn } = definition;
    const { name, qualifiedNames } = nestedIn ? lookUp(all, nestedIn.root) : definition;
    return [areTellable ? name : (qualifiedNames[0] ?? name), ...(nestedIn?.path ?? [])].join(".");
  });
  report({
    severity: "warning",
    code: "name-clash",
    at: rivals.at(-1)?.definition.origin,
    message: `${paths.join(" and ")} would be named ${rivals[0]?.spellings[0]}`,
    hint: `Where they share a module, they are ${rivals.map((claim) => names.get(claim)).join(" and ")}.`,
  });
}
