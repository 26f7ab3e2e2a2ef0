import type { Field } from "../engine/field.js";
import { always, unlessEmpty, unnamed, type Check, type Rule } from "../engine/rule.js";
import { forbidden, invalid, missing, oneOf } from "../engine/verdicts.js";
import { annotations, labels } from "../values/names.js";
import { isEmptySelector, labelSelector, unmatchedKey } from "../values/selectors.js";
import { podAnnotations } from "./annotations.js";
import { podSpec } from "./spec.js";

/** The rules for a template's spec. `claims` are the names of the volumes that a StatefulSet adds. */
export function templateSpec(claims?: ReadonlySet<string>): Rule {
  return [podSpec(claims), { ephemeralContainers: unlessEmpty(forbidden("a template may not have these")) }];
}

/** A pod template. `spec` is the rule for its spec. */
export function podTemplate(spec: Rule = templateSpec()): Rule {
  return always((template) => ({
    metadata: unnamed({ labels, annotations: [annotations, podAnnotations(template.get("spec"))] }),
    spec,
  }));
}

/** For the template of a controller that keeps its pods running. */
export const runsForever: Check = () => ({
  spec: { restartPolicy: oneOf("Always"), activeDeadlineSeconds: forbidden("only the pods of a Job may have this") },
});

/** For a template whose label of this key, if there is one, does not suit the selector. */
export function unselected(key: string | undefined): Rule {
  if (key === undefined) return false;
  return always({
    metadata: always({ labels: always(invalid(`must match the selector, and ${JSON.stringify(key)} does not`)) }),
  });
}

export function selectedBy(selector: Field): Rule {
  return always((template) => unselected(unmatchedKey(selector, template.get("metadata", "labels"))));
}

/** The `selector` and `template` of a workload's spec. */
export function selectedPods(spec?: Rule): Check {
  return (workload) => ({
    selector: always((selector) =>
      selector.isSet
        ? [labelSelector, isEmptySelector(selector) && invalid("must select by at least one label")]
        : missing("select the template's labels"),
    ),
    template: [selectedBy(workload.get("selector")), podTemplate(spec), runsForever],
  });
}
