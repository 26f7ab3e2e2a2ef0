import { closest } from "fastest-levenshtein";
import picomatch from "picomatch";
import type { Decl } from "../../graph/decl.js";
import { isFacade } from "../../graph/facade.js";
import { freeDecls } from "../../graph/graph.js";
import type { Service } from "../../graph/service.js";
import type { DeclId } from "../../graph/type.js";
import { reachableFrom, refsIn, refsOfService } from "../../graph/walk.js";
import type { Diagnostic } from "../../support/diagnostics.js";
import type { Pass } from "../pass.js";

type Choice = Decl | Service;
type Setting = "include" | "exclude";

/** Keeps what `include` names and `exclude` does not, with all that it refers to. */
export const select: Pass = (graph, { include, exclude }, report) => {
  if (include.length === 0 && exclude.length === 0) return graph;
  const all = freeDecls(graph);
  const kinds: Choice[] = [...all.filter(({ resource }) => resource), ...graph.services];
  // `apps/v1/*` means that version's kinds. Other types are meant only by a glob that fits no kind.
  const named = (glob: string, setting: Setting): Choice[] => {
    const ofKinds = matching(glob, kinds);
    const found = ofKinds.length > 0 ? ofKinds : matching(glob, all);
    if (found.length === 0) report(unmatched(glob, setting, [...kinds, ...all]));
    return found;
  };

  const everything = kinds.length > 0 ? kinds : all;
  const included = include.length > 0 ? include.flatMap((glob) => named(glob, "include")) : everything;
  const excluded = new Set(exclude.flatMap((glob) => named(glob, "exclude")));
  const excludedIds = new Set(all.filter((definition) => excluded.has(definition)).map(({ id }) => id));
  const chosen = new Set(included.filter((choice) => !excluded.has(choice)));

  const roots = all.filter((definition) => chosen.has(definition) && !isListOf(definition, excludedIds));
  const services = graph.services.filter((service) => chosen.has(service));
  const owners = new Set<Decl["owner"]>(services.map(({ id }) => id));
  const owned = [...graph.decls.values()].filter(({ owner }) => owners.has(owner));
  const kept = reachableFrom(
    [...[...roots, ...owned].map(({ id }) => id), ...services.flatMap((service) => [...refsOfService(service)])],
    graph.decls,
  );
  if (included.length > 0 && kept.size === 0 && services.length === 0) {
    report({
      severity: "error",
      code: "no-types",
      message: "exclude leaves nothing to generate",
      hint: "Narrow its globs.",
    });
  }
  return { decls: new Map([...graph.decls].filter(([id]) => kept.has(id))), services };
};

function matching(glob: string, choices: readonly Choice[]): Choice[] {
  const fits = picomatch(glob, { dot: true });
  return choices.filter((choice) => spellings(choice).some((spelling) => fits(spelling)));
}

function spellings(choice: Choice): string[] {
  const { name } = choice;
  if ("operations" in choice) return isFacade(choice) ? [name, `${name}/${choice.version}`] : [name];
  const [group = "", ...version] = choice.package;
  const folder = choice.package.join("/");
  const asApiVersion = group === "core" ? [version.join("/"), [...version, name].join("/")] : [];
  return [name, group, `${group}/${name}`, folder, `${folder}/${name}`, ...asApiVersion];
}

/** `DeploymentList` would bring an excluded `Deployment` back. */
function isListOf({ name, type }: Decl, ids: ReadonlySet<DeclId>): boolean {
  const items = name.endsWith("List") && type.kind === "object" && type.fields.find((field) => field.name === "items");
  return !!items && [...refsIn(items.type)].some((id) => ids.has(id));
}

function unmatched(glob: string, setting: Setting, choices: readonly Choice[]): Diagnostic {
  return {
    severity: setting === "include" ? "error" : "warning",
    code: "unmatched-glob",
    message: `${setting} ${JSON.stringify(glob)} matches nothing in the input`,
    hint: `The nearest name is "${closest(glob, choices.flatMap(spellings))}". Give one glob at a time, on a facade's name, a Kind or a group/version/Kind.`,
  };
}
