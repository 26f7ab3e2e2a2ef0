import type { KindCheck } from "../../schema.js";
import { immutable, placeOf } from "../engine/changes.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import { always, apply, before, dropped, ifAbsent, type Check } from "../engine/rule.js";
import { forbidden } from "../engine/verdicts.js";
import { claimDefaults, claimSpec } from "../storage/claim-spec.js";
import { subdomain } from "../values/names.js";
import { resourceAmount } from "../values/quantities.js";
import { CLASS_ANNOTATION, claimWarnings, classAnnotation } from "../warnings/storage.js";

function isClaimOrSnapshot(source: Field): boolean {
  const id = `${source.get("apiGroup").text}/${source.get("kind").text}`;
  return id === "/PersistentVolumeClaim" || id === "snapshot.storage.k8s.io/VolumeSnapshot";
}

/** The server drops the sources that it cannot use, and then fills in each of the two fields from the other. */
const dataSources: Check = () => [
  { dataSourceRef: (source) => !source.get("namespace").isEmpty && !source.old.isSet && dropped },
  {
    dataSource: (source) =>
      !source.parent.has("dataSourceRef") && !source.old.isSet && !isClaimOrSnapshot(source) && dropped,
  },
];

const mirroredSources: Check = (spec) => {
  const source = spec.get("dataSource").value ?? spec.get("dataSourceRef").value;
  const isElsewhere = spec.get("dataSourceRef").has("namespace");
  return source !== undefined && !isElsewhere && { dataSource: ifAbsent(source), dataSourceRef: ifAbsent(source) };
};

const changes: Check = (spec) => {
  const status = spec.root.old.get("status");
  // An earlier manifest does not say whether the claim is bound by now.
  const mayBeBound = !status.has("phase") || status.get("phase").is("Bound");
  const size = spec.get("resources", "requests", "storage");
  // From 1.32, an expansion that has failed may be taken back, though not all the way.
  const capacity = status.get("capacity", "storage");
  const isShrunk =
    resourceAmount(size) < resourceAmount(size.old) &&
    !(spec.run.release >= 32 && capacity.isSet && resourceAmount(size) > resourceAmount(capacity));
  const oldClass = spec.root.old.get("metadata", "annotations", CLASS_ANNOTATION);
  const mayChange = (field: Field): boolean => {
    const place = placeOf(field, 1);
    if (place === "volumeName") return field.old.isEmpty;
    if (place === "storageClassName") return !field.old.isSet && (!oldClass.isSet || field.is(oldClass.text));
    if (place === "resources.requests.storage") return mayBeBound && (!isShrunk || status.has("phase"));
    return mayBeBound && place === "volumeAttributesClassName";
  };
  // The annotation may go as the field takes its place.
  const newClass = spec.root.get("metadata", "annotations", CLASS_ANNOTATION);
  const isHandedOver =
    !newClass.isSet && spec.get("storageClassName").is(oldClass.text) && !spec.old.has("storageClassName");
  apply(!isHandedOver && immutable(), newClass);
  apply(isShrunk && forbidden(`may not be less than the ${size.old.value} that it was`), size);
  return immutable(forbidden, mayChange);
};

export const persistentVolumeClaim: KindCheck = (request) =>
  judge(request, {
    defaults: {
      spec: always(claimDefaults, dataSources, mirroredSources, { volumeAttributesClassName: before(34, dropped) }),
    },
    name: subdomain,
    rules: { spec: claimSpec },
    changes: { spec: changes },
    warnings: { metadata: { annotations: classAnnotation }, spec: claimWarnings },
  });
