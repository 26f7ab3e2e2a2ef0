import type { Options } from "../config/options.js";
import type { Graph } from "../graph/graph.js";
import type { Module } from "../printing/module.js";
import type { Report } from "../support/diagnostics.js";

export type BackEnd = (graph: Graph, options: Options, report: Report) => Module[];
