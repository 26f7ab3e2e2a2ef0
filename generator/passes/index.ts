import { select } from "./common/select.js";
import { JUJU_PASSES } from "./juju/index.js";
import { importPackages } from "./kubernetes/import-packages.js";
import { nameNestedObjects } from "./kubernetes/name-nested-objects.js";
import { shareTwins } from "./kubernetes/share-twins.js";
import type { Pass } from "./pass.js";

const PASSES: readonly Pass[] = [select, importPackages, nameNestedObjects, shareTwins, ...JUJU_PASSES];

export const runPasses: Pass = (graph, options, report) =>
  PASSES.reduce((current, pass) => pass(current, options, report), graph);
