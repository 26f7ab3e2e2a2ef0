import type { KindCheck } from "../../schema.js";
import { immutable, unlessKept } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { all, always, ifEmpty, onCreate, type Check } from "../engine/rule.js";
import { present, required } from "../engine/verdicts.js";
import { podSpecDefaults, templateDefaults } from "../pod/defaults.js";
import { podTemplate, runsForever, selectedPods, unselected } from "../pod/template.js";
import { subdomain } from "../values/names.js";
import { notNegative } from "../values/numbers.js";
import { unmatchedLabel } from "../values/selectors.js";
import { hostName, podWarnings } from "../warnings/pod.js";

const counts: Check = () => all(["replicas", "minReadySeconds"], notNegative);
const warnings: Check = () => ({ metadata: hostName, spec: unlessKept({ template: podWarnings }) });

export const replicaSet: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: always(templateDefaults) },
    name: subdomain,
    rules: { spec: [counts, selectedPods()] },
    changes: { spec: { selector: immutable() } },
    warnings,
  });

const controllerDefaults: Check = (spec) => ({
  selector: ifEmpty(spec.get("template", "metadata", "labels").value ?? {}),
  template: { spec: always(podSpecDefaults) },
});

const controllerSpec: Check = (spec) => ({
  selector: required(),
  template: present(
    unselected(unmatchedLabel(spec.get("selector"), spec.get("template", "metadata", "labels"))),
    podTemplate(),
    runsForever,
  ),
});

export const replicationController: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: always(controllerDefaults) },
    name: subdomain,
    rules: { spec: [counts, controllerSpec] },
    warnings: onCreate(warnings),
  });
