import type { Field } from "../engine/field.js";
import {
  all,
  always,
  before,
  each,
  since,
  spelled,
  unlessEmpty,
  unnamed,
  type Check,
  type Rule,
} from "../engine/rule.js";
import { duplicate, forbidden, invalid, once, oneOf, required } from "../engine/verdicts.js";
import { dnsLabel, labels, labelValue, qualifiedName } from "../values/names.js";
import { atLeast, between } from "../values/numbers.js";
import { labelSelector, nodeSelector, nodeSelectorTerm } from "../values/selectors.js";
import { valuesOf } from "./parts.js";

export const toleration: Check = (given) => {
  const operator = given.get("operator");
  // The server reports an error in the value under the operator.
  const value = operator.is("Exists") ? invalid("must be empty with the operator Exists") : labelValue;
  return {
    key: unlessEmpty(qualifiedName),
    operator: [
      unlessEmpty(oneOf("Equal", "Exists")),
      given.get("key").isEmpty && !operator.is("Exists") && always(invalid("must be Exists where there is no key")),
    ],
    value: (operator.isEmpty || operator.is("Equal", "Exists")) && spelled("operator", unlessEmpty(value)),
    effect: [
      unlessEmpty(oneOf("NoSchedule", "PreferNoSchedule", "NoExecute")),
      given.has("tolerationSeconds") &&
        !given.get("effect").is("NoExecute") &&
        always(invalid("must be NoExecute with tolerationSeconds")),
    ],
  };
};

/** Keys whose values the server takes from the pod's own labels, and adds to the selector beside them. */
function labelKeys(holder: Field, ...rules: Rule[]): Rule {
  return unlessEmpty(holder.has("labelSelector") ? each(qualifiedName, rules) : forbidden("needs a labelSelector"));
}

/** A key may not end up in the selector twice. A new Pod's selector has by then gained each that the Pod has a label for. */
function notSelectedTwice(holder: Field): Check {
  return (keys) => {
    const selector = holder.get("labelSelector");
    const ownLabels = holder.root.get("metadata", "labels");
    const added =
      holder.root.get("kind").is("Pod") && !holder.run.isUpdate ? keys.texts.filter((key) => ownLabels.has(key)) : [];
    const [seen, repeated] = [new Set(selector.get("matchLabels").keys), new Set<string>()];
    for (const key of [...selector.get("matchExpressions").items.map((item) => item.get("key").text), ...added]) {
      (seen.has(key) ? repeated : seen).add(key);
    }
    return unnamed(each(({ text }) => repeated.has(text) && invalid("is in the labelSelector too")));
  };
}

/** Before the server added these keys to a constraint's selector, none of them could be there. */
function notSelected(holder: Field): Check {
  return () => {
    const selector = holder.get("labelSelector");
    const taken = new Set([...selector.get("matchLabels").keys, ...valuesOf(selector.get("matchExpressions"), "key")]);
    return each(({ text }) => taken.has(text) && invalid("is in the labelSelector too"));
  };
}

const affinityTerm: Check = (term) => {
  const mismatched = new Set(term.get("mismatchLabelKeys").texts);
  return {
    labelSelector,
    namespaceSelector: labelSelector,
    namespaces: spelled("namespace", each(unnamed(always(dnsLabel)))),
    topologyKey: required(qualifiedName),
    matchLabelKeys: [
      notSelectedTwice(term),
      labelKeys(term, ({ text }) => mismatched.has(text) && invalid("is in mismatchLabelKeys too")),
    ],
    mismatchLabelKeys: labelKeys(term),
  };
};

const weight: Check = () => ({ weight: always(between(1, 100)) });

const affinity: Check = () => ({
  nodeAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: nodeSelector,
    preferredDuringSchedulingIgnoredDuringExecution: each(weight, { preference: nodeSelectorTerm(false) }),
  },
  ...all(["podAffinity", "podAntiAffinity"], {
    requiredDuringSchedulingIgnoredDuringExecution: each(affinityTerm),
    preferredDuringSchedulingIgnoredDuringExecution: each(weight, { podAffinityTerm: always(affinityTerm) }),
  }),
});

const spreadConstraint: Check = (constraint) => ({
  maxSkew: always(atLeast(1)),
  topologyKey: required(),
  whenUnsatisfiable: always(oneOf("DoNotSchedule", "ScheduleAnyway")),
  minDomains: [atLeast(1), !constraint.get("whenUnsatisfiable").is("DoNotSchedule") && invalid("needs DoNotSchedule")],
  ...all(["nodeAffinityPolicy", "nodeTaintsPolicy"], oneOf("Honor", "Ignore")),
  labelSelector: since(27, labelSelector),
  matchLabelKeys: [
    since(27, labelKeys(constraint)),
    since(27, before(34, notSelected(constraint))),
    since(34, notSelectedTwice(constraint)),
  ],
});

/** The server reports the earlier of two constraints on one topology. */
const distinctTopologies: Check = ({ items }) => {
  const idOf = (item: Field): string => `${item.get("topologyKey").text} ${item.get("whenUnsatisfiable").text}`;
  const last = new Map(items.map((item) => [idOf(item), item.key]));
  const refused = spelled("{topologyKey, whenUnsatisfiable}", duplicate("a later constraint has the same two"));
  return each((item) => last.get(idOf(item)) !== item.key && { topologyKey: refused });
};

/** The members of a pod's spec that say where it may run. */
export const scheduling: Check = () => ({
  nodeSelector: labels,
  affinity,
  tolerations: each(toleration),
  topologySpreadConstraints: [each(spreadConstraint), distinctTopologies],
  schedulingGates: () => each({ name: unnamed(always(qualifiedName, once())) }),
});
