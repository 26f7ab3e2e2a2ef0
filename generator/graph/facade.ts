import type { Origin } from "../support/diagnostics.js";
import type { Decl, DeclId, Docs, Type } from "./type.js";

/** One version of a Juju facade. Until releases are merged, the graph has one for each release that declares it. */
export interface Facade {
  readonly name: string;
  readonly version: number;
  readonly docs: Docs;
  /** Who may call it, in the schema's words, such as `model-user`. Empty where the schema does not say. */
  readonly availableTo: readonly string[];
  /** Oldest first. */
  readonly releases: readonly Release[];
  /** Ordered by name. */
  readonly methods: readonly Method[];
  /** Its references resolve here: Juju repeats a definition in every facade that uses it. */
  readonly decls: ReadonlyMap<DeclId, Decl>;
  readonly origin: Origin;
}

/** The schema that a facade was read from. */
export interface Release {
  /** What comments call it: `Juju 3.6.14`, or the name of its file. */
  readonly label: string;
  readonly jujuVersion?: string | undefined;
}

export interface Method {
  readonly name: string;
  readonly params?: Type | undefined;
  /** A caller may leave `params` out. */
  readonly paramsOptional?: boolean | undefined;
  /** It acts on one watcher, whose id travels beside `params`. */
  readonly takesId?: boolean | undefined;
  readonly result?: Type | undefined;
  readonly docs: Docs;
  readonly origin: Origin;
}

const IN_SCHEMA = "#/definitions/";

/** The id of a definition in a facade's schema. Types that a pass adds have ids of another form. */
export function definitionId(name: string): DeclId {
  return IN_SCHEMA + name;
}

export function addedId(name: string): DeclId {
  return `added:${name}`;
}

export function isFromSchema({ id }: Decl): boolean {
  return id.startsWith(IN_SCHEMA);
}
