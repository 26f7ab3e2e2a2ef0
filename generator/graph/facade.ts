import type { Origin } from "../diagnostics.js";
import type { Decl, DeclId, Docs, Type } from "./type.js";

/** One version of a Juju facade. */
export interface Facade {
  readonly name: string;
  readonly version: number;
  readonly docs: Docs;
  readonly methods: readonly Method[];
  /** Its references resolve here: Juju repeats a definition in every facade that uses it. */
  readonly decls: ReadonlyMap<DeclId, Decl>;
  readonly origin: Origin;
}

export interface Method {
  readonly name: string;
  readonly params?: Type | undefined;
  readonly result?: Type | undefined;
  readonly docs: Docs;
}
