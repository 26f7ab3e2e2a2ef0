import { cut } from "../../../text.js";
import { expression } from "../expressions/expression.js";
import type { Scope } from "../expressions/reader.js";
import { each, type Check, type Rule } from "../engine/rule.js";
import { invalid, maxItems, once, oneOf, required } from "../engine/verdicts.js";
import { qualifiedName } from "../values/names.js";
import { labelSelector } from "../values/selectors.js";
import { wildcardAlone } from "../values/wildcards.js";

/** The server minds the order: a wildcard covers only what follows it, and `*` may come last. */
const resources: Check = ({ texts }) => {
  const earlier = new Set<string>();
  const notCovered: Check = ({ text }) => {
    const [resource, subresource] = cut(text, "/");
    const cover = subresource !== undefined && [`${resource}/*`, `*/${subresource}`].find((key) => earlier.has(key));
    earlier.add(text);
    return !!cover && invalid(`${cover} covers it already`);
  };
  const plain = texts.filter((text) => text && !text.includes("/"));
  return [
    each(required(notCovered)),
    texts.includes("*/*") && texts.length > 1 && invalid('"*/*" must stand alone'),
    plain.includes("*") && plain.at(-1) !== "*" && invalid('only subresources may stand beside "*"'),
  ];
};

/** Which requests a webhook or a policy sees. */
export const requestRule: Check = () => ({
  operations: required(wildcardAlone, each(oneOf("*", "CONNECT", "CREATE", "DELETE", "UPDATE"))),
  apiGroups: required(wildcardAlone),
  apiVersions: required(wildcardAlone, each(required())),
  resources: required(resources),
  scope: oneOf("*", "Cluster", "Namespaced"),
});

export const selection: Check = () => ({
  matchPolicy: oneOf("Equivalent", "Exact"),
  namespaceSelector: labelSelector,
  objectSelector: labelSelector,
});

export const failurePolicy: Check = () => oneOf("Fail", "Ignore");

/** Unlike the request that a webhook is sent, it has no `uid`, `object` or `oldObject`. */
const REQUEST_FIELDS = [
  "dryRun",
  "kind",
  "name",
  "namespace",
  "operation",
  "options",
  "requestKind",
  "requestResource",
  "requestSubResource",
  "resource",
  "subResource",
  "userInfo",
];

/** What every expression about a request may use, with the parameters if the policy has a kind of them. */
export function requestScope(hasParameters: boolean): Scope {
  const scope: Scope = {
    object: "dyn",
    oldObject: "dyn",
    request: REQUEST_FIELDS,
    namespaceObject: ["metadata", "spec", "status"],
  };
  return hasParameters ? { ...scope, params: "dyn" } : scope;
}

export function matchConditions(hasParameters: boolean): Rule {
  const scope = { ...requestScope(hasParameters), authorizer: undefined };
  return () => [maxItems(64), each({ name: required(qualifiedName, once()), expression: expression(scope, "bool") })];
}
