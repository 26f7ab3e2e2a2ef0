import { isFacade, JUJU_CLIENT } from "../../graph/facade.js";
import { byId } from "../../graph/graph.js";
import type { Pass } from "../pass.js";
import { nameAdditionalProperties } from "./additional-properties.js";
import { facadesOf, ownedBy, withFacades, type Facade } from "./facade.js";
import { mergeReleases } from "./merge-releases.js";
import { applyFixes } from "./wire/apply-fixes.js";
import { loosenArguments } from "./wire/arguments.js";
import { DELTA_TYPES } from "./wire/deltas.js";
import { separateDeviceConstraints } from "./wire/device-constraints.js";
import { flattenEmbedded } from "./wire/embedded.js";
import { admitAnyValue } from "./wire/empty-interface.js";
import { ENCODINGS } from "./wire/encodings.js";
import { declare, FIX_ORIGIN } from "./wire/fix.js";
import { NOTES } from "./wire/notes.js";
import { admitNilCollections, POINTERS } from "./wire/nulls.js";
import { pairWatchers } from "./wire/watchers.js";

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
  separateDeviceConstraints,
];

/** A note on a method would otherwise count as a release's description of it. */
const AFTER_MERGING: readonly Step[] = [each(pairWatchers), each(loosenArguments)];

/** Leaves one facade for each name and version, true of every release that declares it, and the client's types. */
export const settleFacades: Pass = (graph, { wireFixes }) => {
  if (!graph.services.some(isFacade)) return graph;
  const fixing = wireFixes ? [...WIRE_FIXES, mergeReleases, ...AFTER_MERGING] : [mergeReleases];
  const steps = [...fixing, each(nameAdditionalProperties)];
  const { decls, services } = withFacades(
    graph,
    steps.reduce<readonly Facade[]>((facades, step) => step(facades), facadesOf(graph)),
  );
  return { decls: byId([...decls.values(), ...ownedBy(JUJU_CLIENT, declare(DELTA_TYPES, FIX_ORIGIN))]), services };
};
