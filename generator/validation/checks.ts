import type { Options } from "../config/options.js";
import { lookUp, type Graph } from "../graph/graph.js";
import { releaseOf } from "../graph/release.js";
import type { DeclId } from "../graph/type.js";
import type { Report } from "../support/diagnostics.js";
import type { CheckContext } from "./context.js";
import { plainCheck } from "./plain.js";
import { kubernetesCheck } from "./shapes.js";
import type { Term } from "./term.js";
import { Translator } from "./translator.js";

export type CheckOptions = Pick<Options, "kubernetesVersion">;

/** Gives a declaration's check. `keyOf` names the checks of the declarations that it refers to. */
export type CheckMaker = (id: DeclId, keyOf: (id: DeclId) => string) => Term;

/** Makes checks one at a time, so that a kind which nobody asks for costs nothing. */
export function checkMaker(graph: Graph, { kubernetesVersion }: CheckOptions, report: Report): CheckMaker {
  const { minor } = releaseOf(kubernetesVersion, graph);
  const translator = new Translator(minor, report);
  const declOf: CheckContext["declOf"] = (id) => lookUp(graph.decls, id);
  return (id, keyOf) => {
    const decl = declOf(id);
    const refer = (to: DeclId): Term => ({ check: keyOf(to) });
    if (decl.dialect === "plain")
      return plainCheck(decl.type, { decls: graph.decls, origin: decl.origin, refer, report });
    return kubernetesCheck({ decl, origin: decl.origin, minor, translator, declOf, refer });
  };
}
