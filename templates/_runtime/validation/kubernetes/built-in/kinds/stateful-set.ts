import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import {
  all,
  always,
  apply,
  before,
  dropped,
  each,
  ifEmpty,
  onCreate,
  since,
  unlessEmpty,
  unnamed,
  type Check,
} from "../engine/rule.js";
import { among, forbidden, invalid, oneOf, required } from "../engine/verdicts.js";
import { templateDefaults } from "../pod/defaults.js";
import { podSpec } from "../pod/spec.js";
import { selectedPods } from "../pod/template.js";
import { claimDefaults, claimSpec } from "../storage/claim-spec.js";
import { dnsLabel, subdomain } from "../values/names.js";
import { notNegative, share } from "../values/numbers.js";

const defaults: Check = () => [
  templateDefaults,
  {
    podManagementPolicy: ifEmpty("OrderedReady"),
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
    selectedPods(since(34, podSpec(new Set(claims)))),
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

const MAY_CHANGE =
  /^(replicas|ordinals|template|updateStrategy|persistentVolumeClaimRetentionPolicy|minReadySeconds|revisionHistoryLimit|volumeClaimTemplates\.\d+\.(apiVersion|kind|status))$/;

const mayChange = ({ path }: Field): boolean => MAY_CHANGE.test(path.slice(1).join("."));

export const statefulSet: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: always(defaults) },
    name: request.release >= 27 ? dnsLabel : subdomain,
    rules: { spec: statefulSetSpec },
    changes: { spec: immutable(forbidden, mayChange) },
  });
