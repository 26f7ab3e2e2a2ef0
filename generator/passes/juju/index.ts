import type { Pass } from "../pass.js";
import { nameAdditionalProperties } from "./additional-properties.js";
import { facadesOf, withFacades, type Facade } from "./facade.js";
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

type Step = (facades: readonly Facade[]) => readonly Facade[];

function each(step: (facade: Facade) => Facade): Step {
  return (facades) => facades.map(step);
}

/** These check the shapes that a release declares, so they come before releases are merged. */
const WIRE_FIXES: readonly Step[] = [
  each(flattenEmbedded),
  each(admitNilCollections),
  // After the nulls: a type with an encoder of its own writes no nil list.
  each((facade) => applyFixes(facade, [...POINTERS, ...ENCODINGS, ...NOTES])),
  each(admitAnyValue),
  each(addWatcherIds),
  separateDeviceConstraints,
];

/** Leaves one facade for each name and version, true of every release that declares it. */
export const settleFacades: Pass = (graph, { wireFixes }) => {
  const fixing = wireFixes ? [...WIRE_FIXES, mergeReleases, each(loosenArguments)] : [mergeReleases];
  const steps = [...fixing, each(nameAdditionalProperties)];
  return withFacades(
    graph,
    steps.reduce<readonly Facade[]>((facades, step) => step(facades), facadesOf(graph)),
  );
};
