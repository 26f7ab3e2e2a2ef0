import type { Origin } from "../support/diagnostics.js";
import type { Decl } from "./decl.js";
import type { Operation, Service, ServiceId } from "./service.js";
import type { DeclId, Docs, Type } from "./type.js";

/** One version of a Juju facade. Until releases are merged, the graph has one for each release that declares it. */
export interface FacadeService extends Service<Method> {
  readonly binding: "juju";
  readonly version: number;
  /** Who may call it, in the schema's words, such as `model-user`. Empty where the schema does not say. */
  readonly availableTo: readonly string[];
  /** Oldest first. */
  readonly releases: readonly Release[];
}

/** The schema that a facade was read from. */
export interface Release {
  /** What comments call it: `Juju 3.6.14`, or the name of its file. */
  readonly label: string;
  readonly jujuVersion?: string | undefined;
}

export interface Method extends Operation {
  /** It acts on one watcher, whose id travels beside the input. The facade declares its `watcherIdType`. */
  readonly takesId?: boolean | undefined;
}

export function isFacade(service: Service): service is FacadeService {
  return service.binding === "juju";
}

/** `copy` tells apart those of one name and version, until they are merged. */
export function facadeId(name: string, version: number, copy?: number): ServiceId {
  return `juju:${JSON.stringify([name, version, ...(copy === undefined ? [] : [copy])])}`;
}

const IN_SCHEMA = "#/definitions/";

/** A facade's declaration has its owner's id and then this, if it is in the schema. */
export function definitionId(name: string): DeclId {
  return IN_SCHEMA + name;
}

/** As `definitionId`, for a type that a pass adds. */
export function addedId(name: string): DeclId {
  return `added:${name}`;
}

const ID_FOR = "id for:";

/** As `definitionId`, for the string that only this watcher facade takes. */
export function watcherIdType(watcher: string): DeclId {
  return ID_FOR + watcher;
}

/** The watcher facade that takes strings of this type, if it is such a type. */
export function watcherTaking({ id, owner = "" }: Decl): string | undefined {
  return id.startsWith(ID_FOR, owner.length) ? id.slice(owner.length + ID_FOR.length) : undefined;
}

/** The owner of the types that the client needs, whichever facades there are. */
export const JUJU_CLIENT: ServiceId = "juju:client";

export function isFromSchema({ id, owner = "" }: Decl): boolean {
  return id.startsWith(IN_SCHEMA, owner.length);
}

export function facadeDecl(id: DeclId, name: string, type: Type, origin: Origin, docs: Docs = {}): Decl {
  return { id, name, type, docs, origin, dialect: "juju", package: [], qualifiedNames: [], owner: undefined };
}
