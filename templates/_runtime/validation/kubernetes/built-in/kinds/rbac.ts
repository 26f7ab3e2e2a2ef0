import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import { judge, type Kind } from "../engine/kind.js";
import { always, each, ifEmpty, unlessEmpty, type Check } from "../engine/rule.js";
import { invalid, missing, oneOf, required } from "../engine/verdicts.js";
import { pathSegment, subdomain } from "../values/names.js";
import { labelSelector } from "../values/selectors.js";

const GROUP = "rbac.authorization.k8s.io";
const ABOUT_RESOURCES = ["apiGroups", "resources", "resourceNames"];

function policyRule(isNamespaced: boolean): Check {
  return (rule) => [
    { verbs: required() },
    rule.get("nonResourceURLs").isEmpty
      ? { apiGroups: rule.get("apiGroups").isEmpty && missing('the core group is ""'), resources: required() }
      : {
          nonResourceURLs: isNamespaced
            ? invalid("only a ClusterRole may have these")
            : ABOUT_RESOURCES.some((key) => !rule.get(key).isEmpty) && invalid("give these a rule of their own"),
        },
  ];
}

export const role: KindCheck = (request) =>
  judge(request, { name: pathSegment, rules: { rules: each(policyRule(true)) } });

export const clusterRole: KindCheck = (request) =>
  judge(request, {
    name: pathSegment,
    rules: { rules: each(policyRule(false)), aggregationRule: { clusterRoleSelectors: required(each(labelSelector)) } },
  });

function subject(isNamespaced: boolean): Check {
  return (given) => [
    { kind: always(oneOf("ServiceAccount", "User", "Group")) },
    given.get("kind").is("ServiceAccount")
      ? { name: required(subdomain), apiGroup: oneOf(""), namespace: !isNamespaced && required() }
      : { name: required(), apiGroup: unlessEmpty(oneOf(GROUP)) },
  ];
}

function binding(isNamespaced: boolean): Kind {
  return {
    defaults: { roleRef: always({ apiGroup: ifEmpty(GROUP) }) },
    name: pathSegment,
    rules: {
      roleRef: {
        apiGroup: oneOf(GROUP),
        kind: always(isNamespaced ? oneOf("Role", "ClusterRole") : oneOf("ClusterRole")),
        name: required(pathSegment),
      },
      subjects: each(subject(isNamespaced)),
    },
    changes: { roleRef: immutable() },
  };
}

export const roleBinding: KindCheck = (request) => judge(request, binding(true));
export const clusterRoleBinding: KindCheck = (request) => judge(request, binding(false));
