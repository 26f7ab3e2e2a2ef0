import { nameNestedObjects } from "./common/name-nested-objects.js";
import { select } from "./common/select.js";
import { settleFacades } from "./juju/index.js";
import { importPackages } from "./kubernetes/import-packages.js";
import type { Pass } from "./pass.js";

const PASSES: readonly Pass[] = [select, importPackages, nameNestedObjects, settleFacades];

export const runPasses: Pass = (graph, options, report) =>
  PASSES.reduce((current, pass) => pass(current, options, report), graph);
