import type { Origin } from "../support/diagnostics.js";
import type { Docs, Type } from "./type.js";

export type ServiceId = string;

/** Named operations that a server offers. Each kind of service adds what its binding needs to make the calls. */
export interface Service<Op extends Operation = Operation> {
  readonly id: ServiceId;
  /** How its operations travel. */
  readonly binding: string;
  readonly name: string;
  readonly docs: Docs;
  readonly operations: readonly Op[];
  readonly origin: Origin;
}

export interface Operation {
  /** As the schema spells it. */
  readonly name: string;
  readonly input?: Type | undefined;
  /** A caller may leave the input out. */
  readonly inputOptional?: boolean | undefined;
  readonly output?: Type | undefined;
  readonly docs: Docs;
  readonly origin: Origin;
}
