import type { Report } from "../diagnostics.js";
import type { Graph } from "../graph/graph.js";
import type { Options } from "../options.js";

/** A pure step from graph to graph. */
export type Pass = (graph: Graph, options: Options, report: Report) => Graph;
