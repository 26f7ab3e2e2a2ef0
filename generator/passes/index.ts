import { JUJU_PASSES } from "./juju/index.js";
import type { Pass } from "./pass.js";

const PASSES: readonly Pass[] = [...JUJU_PASSES];

export const runPasses: Pass = (graph, options, report) =>
  PASSES.reduce((current, pass) => pass(current, options, report), graph);
