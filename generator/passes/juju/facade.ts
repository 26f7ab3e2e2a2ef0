import type { Decl } from "../../graph/decl.js";
import { facadeId, isFacade, type FacadeService } from "../../graph/facade.js";
import { byId, freeDecls, type Graph } from "../../graph/graph.js";
import type { DeclId } from "../../graph/type.js";
import { mapRefs, mapServiceRefs } from "../../graph/walk.js";
import { groupBy } from "../../support/collections.js";

/** A facade beside its part of the table. The ids lack their owner's, so one fix can name a type in any facade. */
export interface Facade extends FacadeService {
  readonly decls: ReadonlyMap<DeclId, Decl>;
}

export function facadesOf({ decls, services }: Graph): Facade[] {
  const owned = groupBy(decls.values(), ({ owner = "" }) => owner);
  return services.filter(isFacade).map((service) => {
    const facade = { ...service, decls: byId(owned.get(service.id) ?? []) };
    return withIds(facade, undefined, (id) => id.slice(service.id.length));
  });
}

/** The graph with these in place of its facades, which must by now be one for each name and version. */
export function withFacades(graph: Graph, facades: readonly Facade[]): Graph {
  const services = graph.services.filter((service) => !isFacade(service));
  return addFacades({ decls: byId(freeDecls(graph)), services }, facades);
}

export function addFacades(graph: Graph, facades: readonly Facade[]): Graph {
  const placed = facades.map((facade) => {
    const owner = facadeId(facade.name, facade.version);
    return withIds({ ...facade, id: owner }, owner, (id) => owner + id);
  });
  return {
    decls: byId([...graph.decls.values(), ...placed.flatMap(({ decls }) => [...decls.values()])]),
    services: [...graph.services, ...placed.map(({ decls: _moved, ...service }) => service)],
  };
}

export function ownedBy(
  owner: Decl["owner"],
  decls: Iterable<Decl>,
  rename = (id: DeclId): DeclId => owner + id,
): Decl[] {
  return Array.from(decls, (decl) => ({ ...decl, id: rename(decl.id), owner, type: mapRefs(decl.type, rename) }));
}

function withIds(facade: Facade, owner: Decl["owner"], rename: (id: DeclId) => DeclId): Facade {
  return { ...mapServiceRefs(facade, rename), decls: byId(ownedBy(owner, facade.decls.values(), rename)) };
}
