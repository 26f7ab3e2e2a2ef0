import type { Facade } from "../../graph/facade.js";
import type { Pass } from "../pass.js";
import { nameAdditionalProperties } from "./additional-properties.js";
import { mergeReleases } from "./merge-releases.js";
import { applyFixes } from "./wire/apply-fixes.js";
import { loosenArguments } from "./wire/arguments.js";
import { separateDeviceConstraints } from "./wire/device-constraints.js";
import { flattenEmbedded } from "./wire/embedded.js";
import { admitAnyValue } from "./wire/empty-interface.js";
import { ENCODINGS } from "./wire/encodings.js";
import { NOTES } from "./wire/notes.js";
import { admitNilCollections, POINTERS } from "./wire/nulls.js";
import { addWatcherIds } from "./wire/watchers.js";

function eachFacade(step: (facade: Facade) => Facade): Pass {
  return (graph) => ({ ...graph, facades: graph.facades.map(step) });
}

function wirePass(pass: Pass): Pass {
  return (graph, options, report) => (options.wireFixes ? pass(graph, options, report) : graph);
}

function wireFix(step: (facade: Facade) => Facade): Pass {
  return wirePass(eachFacade(step));
}

export const JUJU_PASSES: readonly Pass[] = [
  // These check the shapes that a release declares, so they come before releases are merged.
  wireFix(flattenEmbedded),
  wireFix(admitNilCollections),
  // After the nulls: a type with an encoder of its own writes no nil list.
  wireFix((facade) => applyFixes(facade, [...POINTERS, ...ENCODINGS, ...NOTES])),
  wireFix(admitAnyValue),
  wireFix(addWatcherIds),
  wirePass(separateDeviceConstraints),
  mergeReleases,
  wireFix(loosenArguments),
  eachFacade(nameAdditionalProperties),
];
