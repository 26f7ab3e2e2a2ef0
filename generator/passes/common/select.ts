import { closest } from "fastest-levenshtein";
import picomatch from "picomatch";
import type { Decl } from "../../graph/decl.js";
import { isFacade } from "../../graph/facade.js";
import { freeDecls, type Graph } from "../../graph/graph.js";
import { isHttp, type HttpOperation, type HttpService } from "../../graph/http.js";
import { isOperationDecl } from "../../graph/operation-types.js";
import type { Operation, Service } from "../../graph/service.js";
import type { DeclId } from "../../graph/type.js";
import { reachableFrom, refsIn, refsOfService } from "../../graph/walk.js";
import type { Diagnostic } from "../../support/diagnostics.js";
import type { Pass } from "../pass.js";

/** An OpenAPI document's operations are chosen one by one, and a facade as a whole. */
interface Endpoint {
  readonly service: HttpService;
  readonly operation: HttpOperation;
}

type Choice = Decl | Service | Endpoint;
type Setting = "include" | "exclude";

/** Keeps what `include` names and `exclude` does not, with all that it refers to. */
export const select: Pass = (graph, { include, exclude, operations: withOperations }, report) => {
  if (include.length === 0 && exclude.length === 0) return graph;
  const all = freeDecls(graph).filter((decl) => !isOperationDecl(decl));
  const endpoints = graph.services
    .filter(isHttp)
    .flatMap((service) => service.operations.map((operation): Endpoint => ({ service, operation })));
  const kinds: Choice[] = [...all.filter(({ resource }) => resource), ...graph.services.filter((one) => !isHttp(one))];
  // `apps/v1/*` means that version's kinds. Other types are meant only by a glob that fits no kind and no operation.
  const named = (glob: string, setting: Setting): Choice[] => {
    const ofKinds = matching(glob, [...kinds, ...endpoints]);
    const found = ofKinds.length > 0 ? ofKinds : matching(glob, all);
    if (found.length === 0) report(unmatched(glob, setting, [...kinds, ...endpoints, ...all], withOperations));
    return found;
  };

  const byName = include.flatMap((glob) => named(glob, "include"));
  const excluded = new Set(exclude.flatMap((glob) => named(glob, "exclude")));
  const leaving = typesOf(
    endpoints.filter((endpoint) => excluded.has(endpoint)),
    graph,
  );
  // The types of an excluded operation go with it, unless something that stays refers to them.
  const everything = [...(kinds.length > 0 ? kinds : all.filter(({ id }) => !leaving.has(id))), ...endpoints];
  const included = include.length > 0 ? byName : everything;
  const excludedIds = new Set(all.filter((definition) => excluded.has(definition)).map(({ id }) => id));
  const chosen = new Set(included.filter((choice) => !excluded.has(choice)));

  const roots = all.filter((definition) => chosen.has(definition) && !isListOf(definition, excludedIds));
  const called = new Set<Operation>(endpoints.filter((one) => chosen.has(one)).map(({ operation }) => operation));
  const services = graph.services.flatMap((service) => {
    if (chosen.has(service)) return service;
    const operations = service.operations.filter((operation) => called.has(operation));
    return operations.length > 0 ? { ...service, operations } : [];
  });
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

function typesOf(endpoints: readonly Endpoint[], { decls }: Graph): Set<DeclId> {
  return reachableFrom(
    endpoints.flatMap(({ operation: { input, output } }) => [...refsIn(input), ...refsIn(output)]),
    decls,
  );
}

function matching(glob: string, choices: readonly Choice[]): Choice[] {
  const fits = picomatch(glob, { dot: true });
  return choices.filter((choice) => spellings(choice).some((spelling) => fits(spelling)));
}

function spellings(choice: Choice): string[] {
  if ("operation" in choice) return spellingsOfEndpoint(choice);
  const { name } = choice;
  if ("operations" in choice) return isFacade(choice) ? [name, `${name}/${choice.version}`] : [name];
  return spellingsOfType(name, choice.package);
}

/** What a glob may match to choose a type or a kind. */
export function spellingsOfType(name: string, inPackage: readonly string[]): string[] {
  const [group = "", ...version] = inPackage;
  const folder = inPackage.join("/");
  const asApiVersion = group === "core" ? [version.join("/"), [...version, name].join("/")] : [];
  return [name, group, `${group}/${name}`, folder, `${folder}/${name}`, ...asApiVersion];
}

/** Any of its tags, its method or its `operationId`, or a tag and one of those as `pets/listPets`. */
function spellingsOfEndpoint({ service, operation }: Endpoint): string[] {
  const tags = [...operation.tags, service.slug, `${service.typeName}Api`];
  const names = [operation.name, ...(operation.operationId === undefined ? [] : [operation.operationId])];
  return [...tags, ...names, ...tags.flatMap((tag) => names.map((name) => `${tag}/${name}`))];
}

/** `DeploymentList` would bring an excluded `Deployment` back. */
function isListOf({ name, type }: Decl, ids: ReadonlySet<DeclId>): boolean {
  const items = name.endsWith("List") && type.kind === "object" && type.fields.find((field) => field.name === "items");
  return !!items && [...refsIn(items.type)].some((id) => ids.has(id));
}

function unmatched(glob: string, setting: Setting, choices: readonly Choice[], withOperations: boolean): Diagnostic {
  const isPlain = choices.some((choice) => "dialect" in choice && choice.dialect === "plain");
  const ofTags = isPlain && !withOperations ? " A tag or an operation needs --operations." : "";
  const ofOperations = choices.some((choice) => "operation" in choice) ? "a tag, an operation, " : "";
  return {
    severity: setting === "include" ? "error" : "warning",
    code: "unmatched-glob",
    message: `${setting} ${JSON.stringify(glob)} matches nothing in the input`,
    hint: `The nearest name is "${closest(glob, choices.flatMap(spellings))}". Give one glob at a time, on ${ofOperations}a facade's name, a Kind or a group/version/Kind.${ofTags}`,
  };
}
