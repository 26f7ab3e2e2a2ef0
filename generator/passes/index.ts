import { limitProducts } from "./common/limit-products.js";
import { reportMissingRefs } from "./common/missing-refs.js";
import { nameNestedObjects } from "./common/name-nested-objects.js";
import { select } from "./common/select.js";
import { warnOfUncheckedKeywords } from "./common/unchecked-keywords.js";
import { splitRequestsFromReplies } from "./http/index.js";
import { settleFacades } from "./juju/index.js";
import { supplyWatchers } from "./juju/wire/missing-watchers.js";
import { deprecateKinds } from "./kubernetes/deprecate-kinds.js";
import { importPackages } from "./kubernetes/import-packages.js";
import type { Pass } from "./pass.js";

const PASSES: readonly Pass[] = [
  supplyWatchers,
  select,
  importPackages,
  deprecateKinds,
  reportMissingRefs,
  warnOfUncheckedKeywords,
  splitRequestsFromReplies,
  nameNestedObjects,
  limitProducts,
  settleFacades,
];

export const runPasses: Pass = (graph, options, report) =>
  PASSES.reduce((current, pass) => ({ ...current, ...pass(current, options, report) }), graph);
