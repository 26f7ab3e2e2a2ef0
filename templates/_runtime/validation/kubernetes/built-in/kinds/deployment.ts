import type { KindCheck } from "../../schema.js";
import { immutable, isChanged } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { all, always, ifAbsent, ifEmpty, unnamed, type Check } from "../engine/rule.js";
import { forbidden, invalid, oneOf } from "../engine/verdicts.js";
import { templateDefaults } from "../pod/defaults.js";
import { selectedPods } from "../pod/template.js";
import { subdomain } from "../values/names.js";
import { countOrPercent, isZero, notNegative, share } from "../values/numbers.js";
import { hostName, podWarnings } from "../warnings/pod.js";

const rollingUpdate: Check = (update) => ({
  maxSurge: countOrPercent,
  maxUnavailable: [
    share,
    (field) => isZero(field) && isZero(update.get("maxSurge")) && invalid("may not be 0 if maxSurge is"),
  ],
});

const strategy: Check = (given) => ({
  type: unnamed(oneOf("Recreate", "RollingUpdate")),
  rollingUpdate: given.get("type").is("Recreate") ? forbidden("the type Recreate takes none") : rollingUpdate,
});

const deploymentSpec: Check = (spec) => [
  selectedPods(),
  all(["replicas", "minReadySeconds", "revisionHistoryLimit"], notNegative),
  {
    strategy,
    progressDeadlineSeconds: ({ number }) =>
      number <= spec.get("minReadySeconds").number && invalid("must be more than minReadySeconds"),
  },
];

/** A change of a Deployment's annotations counts as one of its spec. */
const warnings: Check = (object) =>
  (!object.run.isUpdate || isChanged(object.get("spec")) || isChanged(object.get("metadata", "annotations"))) && {
    metadata: hostName,
    spec: { template: podWarnings },
  };

export const deployment: KindCheck = (request) =>
  judge(request, {
    defaults: {
      spec: always(templateDefaults, {
        strategy: { type: ifEmpty("RollingUpdate") },
        progressDeadlineSeconds: ifAbsent(600),
      }),
    },
    name: subdomain,
    rules: { spec: deploymentSpec },
    changes: { spec: { selector: immutable() } },
    warnings,
  });
