import { member } from "../../../json.js";
import { each, eachValue, ofKey, type Check } from "../engine/rule.js";
import { deprecated } from "../engine/verdicts.js";

const SUCCESSORS = {
  "beta.kubernetes.io/arch": "kubernetes.io/arch",
  "beta.kubernetes.io/instance-type": "node.kubernetes.io/instance-type",
  "beta.kubernetes.io/os": "kubernetes.io/os",
  "failure-domain.beta.kubernetes.io/region": "topology.kubernetes.io/region",
  "failure-domain.beta.kubernetes.io/zone": "topology.kubernetes.io/zone",
};
const SUCCESSORS_FROM_1_31 = {
  "node-role.kubernetes.io/master": "node-role.kubernetes.io/control-plane",
  "app.kubernetes.io/created-by": "another label",
  "scheduler.alpha.kubernetes.io/preferAvoidPods": "taints and tolerations",
};

/** For the key of a node's label. */
export const oldNodeLabel: Check = ({ text, run }) => {
  const successor = member(SUCCESSORS, text) ?? (run.release >= 31 && member(SUCCESSORS_FROM_1_31, text));
  return typeof successor === "string" && deprecated(`use ${successor}`);
};

/** For a map of labels, such as a `nodeSelector`. */
export const oldNodeLabels: Check = () => eachValue(ofKey(oldNodeLabel));

export const oldLabelsInTerm: Check = () => ({ matchExpressions: each({ key: oldNodeLabel }) });
