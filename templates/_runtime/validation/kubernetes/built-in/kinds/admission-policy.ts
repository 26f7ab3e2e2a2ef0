import { byteLength, trimSpace } from "../../../text.js";
import type { KindCheck } from "../../schema.js";
import { failurePolicy, matchConditions, requestRule, requestScope, selection } from "../admission/matching.js";
import { expression } from "../expressions/expression.js";
import { isIdentifier, type Scope } from "../expressions/reader.js";
import { judge } from "../engine/kind.js";
import { nameOf } from "../engine/object-name.js";
import { all, always, apply, each, unlessEmpty, type Check, type Rule } from "../engine/rule.js";
import { forbidden, invalid, maxItems, missing, once, oneOf, present, required } from "../engine/verdicts.js";
import { dns1035Label, inAnyCase, pathSegment, qualifiedName, subdomain } from "../values/names.js";
import { labelSelector } from "../values/selectors.js";

const MAX_AUDIT_BYTES = 5120;

const matchResources: Check = () => [
  selection,
  all(["resourceRules", "excludeResourceRules"], each(requestRule, { resourceNames: () => each(pathSegment, once()) })),
];

const groupVersion: Check = (field) => {
  const [version = "", group, ...more] = field.text.split("/").reverse();
  if (more.length > 0) return invalid("use group/version, or a version alone");
  if (group) apply(subdomain, field.holding(group));
  return apply(dns1035Label, field.holding(version));
};

const notBlank = (...rules: Rule[]): Rule =>
  unlessEmpty(({ text }) => (trimSpace(text) ? rules : invalid("may not be blank")));

const oneLine: Check = ({ text }) => /[\n\r]/.test(trimSpace(text)) && invalid("may not have line breaks");

/** The server records it as `policy/key`. */
const auditKey: Check = (key) => apply(qualifiedName, key.holding(`${nameOf(key)}/${key.text}`));

const policySpec: Check = (spec) => {
  const hasParameters = spec.has("paramKind");
  const names = spec.get("variables").items.map((variable) => variable.get("name").text);
  const inMessages: Scope = { ...requestScope(hasParameters), variables: names };
  const scope: Scope = { ...inMessages, authorizer: undefined };
  const isIdle = spec.get("validations").isEmpty && spec.get("auditAnnotations").isEmpty;
  return {
    failurePolicy,
    paramKind: { apiVersion: required(groupVersion), kind: required(inAnyCase(dns1035Label)) },
    matchConstraints: present(matchResources, { resourceRules: required() }),
    matchConditions: matchConditions(hasParameters),
    variables: each(({ key }) => ({
      name: required(({ text }) => !isIdentifier(text) && invalid('use letters, digits and "_", and no word of CEL')),
      expression: expression({ ...scope, variables: names.slice(0, Number(key)) }),
    })),
    validations: [
      isIdle && missing("set validations or auditAnnotations"),
      each({
        expression: expression(scope, "bool"),
        message: notBlank(oneLine),
        messageExpression: notBlank(expression(inMessages, "string")),
        reason: oneOf("Forbidden", "Invalid", "RequestEntityTooLarge"),
      }),
    ],
    auditAnnotations: [
      maxItems(20, invalid),
      each({
        key: always(auditKey, once()),
        valueExpression: always(({ text }) =>
          byteLength(trimSpace(text)) > MAX_AUDIT_BYTES
            ? missing(`may have at most ${MAX_AUDIT_BYTES} bytes`)
            : expression(scope, "string", "null"),
        ),
      }),
    ],
  };
};

export const policy: KindCheck = (request) =>
  judge(request, { name: subdomain, takesAnyFinalizer: true, rules: { spec: always(policySpec) } });

const parameters: Check = (reference) => {
  const [isNamed, isSelected] = [!reference.get("name").isEmpty, reference.has("selector")];
  return [
    !isNamed && !isSelected && missing("set name or selector"),
    {
      name: pathSegment,
      selector: isNamed ? forbidden("may not be set together with name") : labelSelector,
      parameterNotFoundAction: required(oneOf("Allow", "Deny")),
    },
  ];
};

const actions: Check = ({ texts }) => [
  each(oneOf("Audit", "Deny", "Warn"), once()),
  texts.includes("Deny") && texts.includes("Warn") && invalid("use only one of Deny and Warn"),
];

export const binding: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    takesAnyFinalizer: true,
    rules: {
      spec: always({
        policyName: required(subdomain),
        paramRef: parameters,
        matchResources,
        validationActions: required(actions),
      }),
    },
  });
