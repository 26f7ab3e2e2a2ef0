import type { KindCheck } from "../../schema.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import { all, always, each, since, spelled, type Check, type Rule, type Table } from "../engine/rule.js";
import { among, forbidden, invalid, missing, oneOf, required } from "../engine/verdicts.js";
import { dnsLabel, pathSegment, subdomain } from "../values/names.js";
import { atLeast, between } from "../values/numbers.js";
import { positiveAmount } from "../values/quantities.js";
import { containerResource } from "../values/resource-names.js";

const reference: Check = () => ({
  ...all(["kind", "name"], required(pathSegment)),
  apiVersion: since(
    34,
    ({ text }) => text.split("/").length > 2 && invalid('use a group and a version, as in "apps/v1"'),
  ),
});

const scaleTarget: Check = (target) => [
  reference,
  !target.get("kind").is("ReplicationController") && {
    apiVersion: since(
      34,
      always(({ text }) => !/^[^/]+\//.test(text) && invalid('needs a group, as in "apps/v1"')),
    ),
  },
];

/** A metric's target, which needs one of `amounts`. `both` is where the server objects to a second one. */
function target(amounts: readonly [string, ...string[]], both?: string): Rule {
  return always((given) => {
    const count = amounts.filter((key) => given.has(key)).length;
    return [
      {
        type: required(among(["Utilization", "Value", "AverageValue"], invalid)),
        ...all(["value", "averageValue"], positiveAmount),
        averageUtilization: atLeast(1),
      },
      count === 0 && { [amounts[0]]: missing(`set ${amounts.join(" or ")}`) },
      count > 1 && both !== undefined && { [both]: forbidden(`set only one of ${amounts.join(" and ")}`) },
    ];
  });
}

function sources(): Table {
  const metric = always({ name: required(pathSegment) });
  const usage = target(["averageUtilization", "averageValue"], "averageValue");
  return {
    object: { describedObject: always(reference), metric, target: target(["averageValue", "value"]) },
    external: { metric, target: target(["averageValue", "value"], "value") },
    pods: { metric, target: target(["averageValue"]) },
    resource: { name: required(), target: usage },
    containerResource: { name: required(containerResource), container: required(dnsLabel), target: usage },
  };
}

const metric: Check = (given) => {
  const table = sources();
  const types = Object.keys(table).map((key) => key.charAt(0).toUpperCase() + key.slice(1));
  const type = given.get("type").text;
  return [
    { type: required(oneOf(...types)) },
    types.includes(type) &&
      Object.entries(table).map(([key, rule], index) => ({
        [key]:
          types[index] !== type
            ? forbidden(`the type ${type} takes none`)
            : given.has(key)
              ? rule
              : missing(`the type ${type} needs this`),
      })),
  ];
};

const scaling: Check = () => ({
  stabilizationWindowSeconds: between(0, 3600),
  selectPolicy: oneOf("Max", "Min", "Disabled"),
  policies: () =>
    required(
      each({
        type: always(oneOf("Pods", "Percent")),
        value: always(atLeast(1)),
        periodSeconds: always(between(1, 1800)),
      }),
    ),
});

/** Only such a metric can bring a workload back from no replicas. */
const needsNoPods = (given: Field): boolean => given.get("type").is("Object", "External");

const range: Check = (spec) => ({
  scaleTargetRef: always(scaleTarget),
  minReplicas: atLeast(spec.run.release >= 37 && spec.get("metrics").items.some(needsNoPods) ? 0 : 1),
  maxReplicas: always(atLeast(Math.max(1, spec.get("minReplicas").number))),
});

export const horizontalPodAutoscaler: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: { spec: always(range, { metrics: each(metric), behavior: all(["scaleUp", "scaleDown"], scaling) }) },
  });

/** `autoscaling/v1`, which scales on processor time alone. */
export const cpuAutoscaler: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: {
      spec: always(range, {
        targetCPUUtilizationPercentage: spelled("metrics[0].resource.target.averageUtilization", atLeast(1)),
      }),
    },
  });
