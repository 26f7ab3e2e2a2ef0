import type { KindCheck } from "../../schema.js";
import { judge } from "../engine/kind.js";
import { always, each, unlessEmpty, unnamed, type Check, type Rule } from "../engine/rule.js";
import { forbidden, invalid, missing, oneOf, present, required } from "../engine/verdicts.js";
import { dnsLabel, subdomain } from "../values/names.js";
import { between } from "../values/numbers.js";
import { wildcardAlone } from "../values/wildcards.js";

const VERBS = ["create", "delete", "deletecollection", "get", "list", "patch", "proxy", "update", "watch"];

/** A list of `*` alone, or of items that the rule takes. */
const allOr: (item: Rule) => Check = (item) => (list) => (list.texts.includes("*") ? wildcardAlone : each(item));

const subject: Check = (given) => {
  const kind = given.get("kind");
  if (!kind.is("Group", "ServiceAccount", "User")) return { kind: always(oneOf("Group", "ServiceAccount", "User")) };
  const onlyFor = (owner: string, rule: Rule): Rule =>
    kind.is(owner) ? present(rule) : forbidden(`is only for the kind ${owner}`);
  return {
    group: onlyFor("Group", { name: required() }),
    serviceAccount: onlyFor("ServiceAccount", {
      name: required(({ text }) => text !== "*" && subdomain),
      namespace: required(dnsLabel),
    }),
    user: onlyFor("User", { name: required() }),
  };
};

const urlPath: Check = ({ text }) =>
  (!text.startsWith("/") || /[ *]|\/\//.test(text.replace(/\/\*$/, "/"))) &&
  invalid('use a path such as "/healthz" or "/healthz/*", with no space, "//" or other "*"');

const policyRule: Check = (rule) => {
  const verbs = required(allOr(unnamed(always(oneOf(...VERBS)))));
  const isIdle = rule.get("resourceRules").isEmpty && rule.get("nonResourceRules").isEmpty;
  return [
    isIdle && missing("set resourceRules or nonResourceRules"),
    {
      subjects: required(each(subject)),
      resourceRules: each((given) => ({
        verbs,
        apiGroups: required(wildcardAlone),
        resources: required(wildcardAlone),
        namespaces: given.get("clusterScope").is(true) ? allOr(dnsLabel) : required(allOr(dnsLabel)),
      })),
      nonResourceRules: each({ verbs, nonResourceURLs: required(allOr(urlPath)) }),
    },
  ];
};

const schemaSpec: Check = ({ root }) => ({
  // The first place is kept for one schema, and 0 stands for the default.
  matchingPrecedence: unlessEmpty(between(root.get("metadata", "name").is("exempt") ? 1 : 2, 10_000)),
  distinguisherMethod: { type: always(oneOf("ByNamespace", "ByUser")) },
  priorityLevelConfiguration: always({ name: required(subdomain) }),
  rules: each(policyRule),
});

export const flowSchema: KindCheck = (request) =>
  judge(request, { name: subdomain, rules: { spec: always(schemaSpec) } });
