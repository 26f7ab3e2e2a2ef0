import type { KindCheck } from "../../schema.js";
import { immutable, unlessKept } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { all, always, ifAbsent, ifEmpty, unnamed, type Check } from "../engine/rule.js";
import { invalid, missing, oneOf } from "../engine/verdicts.js";
import { templateDefaults } from "../pod/defaults.js";
import { selectedPods } from "../pod/template.js";
import { subdomain } from "../values/names.js";
import { isZero, notNegative, share } from "../values/numbers.js";
import { podWarnings } from "../warnings/pod.js";

const rollingUpdate: Check = (update) => {
  const [surges, stops] = [!isZero(update.get("maxSurge")), !isZero(update.get("maxUnavailable"))];
  return {
    maxSurge: [share, surges && stops && invalid("needs maxUnavailable: 0")],
    maxUnavailable: [share, !surges && !stops && missing("may not be 0 if maxSurge is")],
  };
};

const updateStrategy: Check = (strategy) => ({
  type: unnamed(oneOf("RollingUpdate", "OnDelete")),
  rollingUpdate: strategy.get("type").is("RollingUpdate") && rollingUpdate,
});

export const daemonSet: KindCheck = (request) =>
  judge(request, {
    defaults: {
      spec: always(templateDefaults, {
        updateStrategy: {
          type: ifEmpty("RollingUpdate"),
          rollingUpdate: { maxUnavailable: ifAbsent(1), maxSurge: ifAbsent(0) },
        },
      }),
    },
    name: subdomain,
    rules: {
      spec: [selectedPods(), all(["minReadySeconds", "revisionHistoryLimit"], notNegative), { updateStrategy }],
    },
    changes: { spec: { selector: immutable() } },
    warnings: { spec: unlessKept({ template: podWarnings }) },
  });
