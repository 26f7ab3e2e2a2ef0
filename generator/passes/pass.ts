import type { Options } from "../config/options.js";
import type { Graph } from "../graph/graph.js";
import type { Report } from "../support/diagnostics.js";

/** A pure step from graph to graph. */
export type Pass = (graph: Graph, options: Options, report: Report) => Graph;
