import type { KindCheck } from "../../schema.js";
import { judge } from "../engine/kind.js";
import type { Check } from "../engine/rule.js";
import { invalid, oneOf } from "../engine/verdicts.js";
import { pathSegment } from "../values/names.js";
import { share } from "../values/numbers.js";
import { labelSelector } from "../values/selectors.js";

const budgetSpec: Check = (spec) => [
  spec.has("minAvailable") && spec.has("maxUnavailable") && invalid("set only one of minAvailable and maxUnavailable"),
  {
    minAvailable: share,
    maxUnavailable: share,
    selector: labelSelector,
    unhealthyPodEvictionPolicy: oneOf("AlwaysAllow", "IfHealthyBudget"),
  },
];

export const podDisruptionBudget: KindCheck = (request) =>
  judge(request, { name: pathSegment, takesAnyFinalizer: true, rules: { spec: budgetSpec } });
