import type { Cause } from "../../templates/_runtime/validation/error.js";
import type { Schema } from "../../templates/_runtime/validation/kubernetes/schema.js";
import { refusalOf, type ValidateOptions } from "../../templates/_runtime/validation/kubernetes/validate.js";
import type { Warning } from "../../templates/_runtime/validation/kubernetes/warning.js";
import { lookUp, type Graph } from "../graph/graph.js";
import type { DeclId } from "../graph/type.js";
import type { Report } from "../support/diagnostics.js";
import { checkMaker, type CheckOptions } from "./checks.js";
import { namedValues } from "./evaluate.js";

export type { Cause, ValidateOptions, Warning };

/** Why the server would refuse a value as the declaration `id`. There are no causes if it would take it. */
export type Judge = (id: DeclId, value: unknown, options?: ValidateOptions) => readonly Cause[];

/**
 * Runs the checks of Kubernetes' types on the runtime that generated code runs them on. A check is made when the first value reaches it, and only
 * then is a rule that it must leave out reported.
 */
export function judgeOf(graph: Graph, options: CheckOptions, report: Report): Judge {
  const make = checkMaker(graph, options, report);
  const named = namedValues((id) => {
    const { dialect } = lookUp(graph.decls, id);
    // These have checks of another shape, which Kubernetes' runtime would misread.
    if (dialect === "plain" || dialect === "juju")
      throw new Error(`${id} is no type of Kubernetes, and cannot be judged`);
    return make(id, (to) => to);
  });
  // The compiler holds the same terms to this type where they are printed.
  return (id, value, how) => refusalOf(named(id) as Schema, value, how)?.causes ?? [];
}
