import type { Decl } from "../graph/decl.js";
import type { DeclId } from "../graph/type.js";
import type { Origin } from "../support/diagnostics.js";
import type { Translator } from "./translator.js";
import type { Term } from "./term.js";

/** What the maker of one declaration's check may ask. */
export interface CheckContext {
  readonly decl: Decl;
  /** The place of the field in hand, or else of the declaration. */
  readonly origin: Origin;
  /** The `34` of Kubernetes 1.34. */
  readonly minor: number;
  readonly translator: Translator;
  readonly declOf: (id: DeclId) => Decl;
  /** A reference to another declaration's check. */
  readonly refer: (id: DeclId) => Term;
}
