import type { KindCheck } from "../../schema.js";
import { immutable, placeOf, unlessKept } from "../engine/changes.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import {
  all,
  always,
  apply,
  before,
  dropped,
  each,
  ifAbsent,
  ifEmpty,
  onCreate,
  since,
  unlessEmpty,
  unnamed,
  type Check,
} from "../engine/rule.js";
import { among, doubtful, forbidden, invalid, oneOf, required } from "../engine/verdicts.js";
import { templateDefaults } from "../pod/defaults.js";
import { selectedPods, templateSpec } from "../pod/template.js";
import { claimDefaults, claimSpec } from "../storage/claim-spec.js";
import { dnsLabel, subdomain } from "../values/names.js";
import { notNegative, share } from "../values/numbers.js";
import { podWarnings } from "../warnings/pod.js";
import { claimWarnings } from "../warnings/storage.js";

const defaults: Check = () => [
  templateDefaults,
  {
    // The controller gives each pod its own, so the server does not check these.
    template: { spec: all(["hostname", "subdomain"], dropped) },
    podManagementPolicy: ifEmpty("OrderedReady"),
    revisionHistoryLimit: ifAbsent(10),
    updateStrategy: { type: ifEmpty("RollingUpdate"), rollingUpdate: { maxUnavailable: before(37, dropped) } },
    volumeClaimTemplates: each({ spec: always(claimDefaults) }),
  },
];

const updateStrategy: Check = (strategy) => ({
  type: unnamed(among(["RollingUpdate", "OnDelete"], invalid)),
  rollingUpdate: strategy.get("type").is("OnDelete")
    ? invalid("the type OnDelete takes none")
    : { partition: notNegative, maxUnavailable: share },
});

/** Each claim becomes a volume of the pods, and the server reports its name as that volume's. */
const claimName: Check = (claim) => {
  const name = claim.get("metadata", "name").spelled(`/spec.template.spec.volumes[${claim.key}].name`);
  apply(required(dnsLabel), name);
};

const statefulSetSpec: Check = (spec) => {
  const claims = spec.get("volumeClaimTemplates").items.map((claim) => claim.get("metadata", "name").text);
  return [
    selectedPods(since(34, templateSpec(new Set(claims)))),
    all(["replicas", "minReadySeconds"], notNegative),
    {
      serviceName: onCreate(since(33, unlessEmpty(dnsLabel))),
      ordinals: { start: notNegative },
      podManagementPolicy: among(["OrderedReady", "Parallel"], invalid),
      updateStrategy,
      persistentVolumeClaimRetentionPolicy: all(["whenDeleted", "whenScaled"], unlessEmpty(oneOf("Retain", "Delete"))),
      volumeClaimTemplates: onCreate(since(34, each({ spec: always(claimSpec) }, claimName))),
    },
  ];
};

const MAY_CHANGE = [
  "replicas",
  "ordinals",
  "template",
  "updateStrategy",
  "persistentVolumeClaimRetentionPolicy",
  "minReadySeconds",
  "volumeClaimTemplates.*.apiVersion",
  "volumeClaimTemplates.*.kind",
  "volumeClaimTemplates.*.status",
];

function mayChange(field: Field): boolean {
  const place = placeOf(field, 1);
  return MAY_CHANGE.includes(place) || (place === "revisionHistoryLimit" && field.run.release >= 33);
}

const keepsAllRevisions: Check = ({ number }) => number < 0 && doubtful("A negative limit keeps every revision");

const warnings: Check = () => [
  unlessKept({ template: podWarnings }),
  { volumeClaimTemplates: each({ spec: claimWarnings }), revisionHistoryLimit: since(33, keepsAllRevisions) },
];

export const statefulSet: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: always(defaults) },
    name: request.release >= 27 ? dnsLabel : subdomain,
    rules: { spec: statefulSetSpec },
    changes: { spec: immutable(forbidden, mayChange) },
    warnings: { spec: warnings },
  });
