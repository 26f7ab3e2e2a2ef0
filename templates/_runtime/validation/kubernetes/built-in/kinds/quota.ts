import type { KindCheck } from "../../schema.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import { always, each, eachValue, ofKey, unlessEmpty, unnamed, type Check, type Rule } from "../engine/rule.js";
import { among, invalid, missing } from "../engine/verdicts.js";
import { subdomain } from "../values/names.js";
import { isQuotaResource, quotaResource, resourceQuantity } from "../values/resource-names.js";

const OF_PODS = ["pods", "cpu", "memory", "limits.cpu", "limits.memory", "requests.cpu", "requests.memory"];

/** Each scope, with the standard resources that it can count. */
const SCOPES: Readonly<Record<string, readonly string[]>> = {
  Terminating: OF_PODS,
  NotTerminating: OF_PODS,
  BestEffort: ["pods"],
  NotBestEffort: OF_PODS,
  PriorityClass: OF_PODS,
  CrossNamespacePodAffinity: OF_PODS,
  VolumeAttributesClass: ["persistentvolumeclaims", "requests.storage"],
};

function scope(hard: Field): Check {
  return ({ text, run }) => {
    const known = Object.keys(SCOPES).filter((name) => run.release >= 33 || name !== "VolumeAttributesClass");
    if (!known.includes(text)) return among(known, invalid);
    const stranger = hard.keys.find((name) => isQuotaResource(name) && !SCOPES[text]?.includes(name));
    return stranger !== undefined && invalid(`this scope cannot count ${stranger}`);
  };
}

function noOpposites(names: readonly string[]): Rule {
  const name = names.find((candidate) => candidate in SCOPES && names.includes(`Not${candidate}`));
  return name !== undefined && invalid(`${name} and Not${name} exclude each other`);
}

function expression(hard: Field): Check {
  return (given) => {
    const operator = given.get("operator");
    const takesValues = given.get("scopeName").is("PriorityClass", "VolumeAttributesClass");
    return {
      scopeName: Object.hasOwn(SCOPES, given.get("scopeName").text) ? unnamed(scope(hard)) : always(scope(hard)),
      operator: always(among(takesValues ? ["In", "NotIn", "Exists", "DoesNotExist"] : ["Exists"], invalid)),
      values: operator.is("In", "NotIn")
        ? given.get("values").isEmpty && missing(`${operator.text} needs at least one value`)
        : unlessEmpty(invalid("this operator takes no values")),
    };
  };
}

const quotaSpec: Check = (spec) => ({
  hard: eachValue(ofKey(quotaResource), resourceQuantity),
  scopes: ({ texts }) => [each(unnamed(always(scope(spec.get("hard"))))), noOpposites(texts)],
  scopeSelector: {
    matchExpressions: ({ items }) => [
      each(unnamed(always(expression(spec.get("hard"))))),
      noOpposites(items.map((item) => item.get("scopeName").text)),
    ],
  },
});

const sameScopes: Check = (scopes) => {
  const setOf = ({ texts }: Field): string => [...new Set(texts)].sort().join();
  return setOf(scopes) !== setOf(scopes.old) && invalid("cannot be changed; delete the object and create it again");
};

export const resourceQuota: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: { spec: quotaSpec },
    changes: { spec: always({ scopes: always(sameScopes) }) },
  });
