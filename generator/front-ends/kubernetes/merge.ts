import { apiVersionOf, type Definition } from "../../graph/definition.js";
import { signatureOf } from "../../graph/signature.js";
import { compareText, groupBy } from "../../support/collections.js";
import { describePlace, type Report } from "../../support/diagnostics.js";
import { kindKey } from "./endpoints.js";

/** The same CRD twice is one. Two that differ cannot both be true of a cluster. */
export function mergeCrds(versions: readonly Definition[], report: Report): Definition[] {
  return [...groupBy(versions, ({ id }) => id).values()].map(([first, ...repeats]) => {
    const signature = ({ type, docs, resource, dialect }: Definition): string =>
      signatureOf({ type, docs, resource, dialect });
    for (const repeat of repeats.filter((other) => signature(other) !== signature(first))) {
      report({
        severity: "error",
        code: "conflicting-crds",
        at: repeat.origin,
        message: `${first.name} of ${first.resource && apiVersionOf(first.resource)} differs from the one in ${describePlace(first.origin)}`,
        hint: "Keep the one that your cluster has, or generate them in separate targets.",
      });
    }
    return first;
  });
}

/**
 * A definition repeated across documents is one type. The copies can differ, since an aggregated server publishes the
 * ObjectMeta that it was built with. The fullest is then taken, whatever the order of the inputs.
 */
export function mergeRepeats(definitions: readonly Definition[], report: Report): Definition[] {
  return [...groupBy(definitions, ({ id }) => id).values()].map(([first, ...repeats]) => {
    if (repeats.length === 0) return first;
    const copies = [first, ...repeats].map((definition) => ({
      definition,
      keys: fieldNames(definition),
      signature: signatureOf({ type: definition.type, docs: definition.docs, resource: definition.resource }),
    }));
    const best = copies.reduce((a, b) => {
      const lead =
        a.keys.length - b.keys.length ||
        a.signature.length - b.signature.length ||
        compareText(a.signature, b.signature);
      return lead >= 0 ? a : b;
    });
    const kept = new Set(best.keys);
    const rival = copies.find(({ keys }) => keys.some((key) => !kept.has(key)));
    if (rival) {
      report({
        severity: "warning",
        code: "conflicting-definitions",
        at: rival.definition.origin,
        message: `${first.id} has fields here that are left out, since the fuller one in ${best.definition.origin.file} is used`,
        hint: "Generate different Kubernetes releases in separate targets.",
      });
    }
    return best.definition;
  });
}

function fieldNames({ type }: Definition): string[] {
  return type.kind === "object" ? type.fields.map(({ name }) => name) : [];
}

/** A CRD says more than the definition that a server publishes for it, so it takes that definition's place. */
export function preferCrds(definitions: readonly Definition[], crds: readonly Definition[]): Definition[] {
  const keyOf = ({ resource }: Definition): string => kindKey(resource?.group, resource?.version, resource?.kind);
  const unmatched = new Map(crds.map((crd) => [keyOf(crd), crd]));
  const merged = definitions.map((definition) => {
    const crd = definition.resource && unmatched.get(keyOf(definition));
    if (!crd) return definition;
    unmatched.delete(keyOf(crd));
    return { ...crd, id: definition.id, qualifiedNames: definition.qualifiedNames };
  });
  return [...merged, ...unmatched.values()];
}
