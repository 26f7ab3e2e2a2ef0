import type { Field } from "../engine/field.js";
import { always, each, since, unlessEmpty, type Check, type Rule } from "../engine/rule.js";
import { among, forbidden, invalid, missing, required } from "../engine/verdicts.js";
import { labels, labelValue, qualifiedName, subdomain } from "./names.js";

const SET_OPERATORS = ["In", "NotIn", "Exists", "DoesNotExist"];

function requirement(operators: readonly string[], value: Rule): Check {
  return (expression) => {
    const operator = expression.get("operator");
    const { size } = expression.get("values");
    return {
      key: always(qualifiedName),
      operator: always(among(operators, invalid)),
      values: [
        operator.is("In", "NotIn") && size === 0 && missing(`${operator.text} needs at least one value`),
        operator.is("Gt", "Lt") && size !== 1 && missing(`${operator.text} needs exactly one value`),
        operator.is("Exists", "DoesNotExist") && unlessEmpty(forbidden(`${operator.text} takes no values`)),
        each(value),
      ],
    };
  };
}

export const labelSelector: Check = () => ({
  matchLabels: labels,
  matchExpressions: each(requirement(SET_OPERATORS, since(27, labelValue))),
});

/** `value` is the rule for each value of an expression. */
export function nodeSelectorTerm(value: Rule): Rule {
  return {
    matchExpressions: each(requirement([...SET_OPERATORS, "Gt", "Lt"], value)),
    matchFields: each((expression) => ({
      key: always(among(["metadata.name"], invalid)),
      operator: always(among(["In", "NotIn"], invalid)),
      values: expression.get("values").size === 1 ? each(subdomain) : missing("give exactly one value"),
    })),
  };
}

export const nodeSelector: Check = () => ({
  nodeSelectorTerms: required(each(nodeSelectorTerm(since(33, labelValue)))),
});

export function isEmptySelector(selector: Field): boolean {
  return selector.get("matchLabels").isEmpty && selector.get("matchExpressions").isEmpty;
}

/** The key of the first of these labels that the others lack or contradict. */
export function unmatchedLabel(wanted: Field, given: Field): string | undefined {
  return wanted.keys.find((key) => !given.has(key) || given.get(key).text !== wanted.get(key).text);
}

/** The key for which a selector does not pick these labels. */
export function unmatchedKey(selector: Field, given: Field): string | undefined {
  const unmet = selector.get("matchExpressions").items.find((expression) => {
    const [key, operator] = [expression.get("key").text, expression.get("operator")];
    const isListed = given.has(key) && expression.get("values").texts.includes(given.get(key).text);
    return operator.is(isListed ? "NotIn" : "In", given.has(key) ? "DoesNotExist" : "Exists");
  });
  return unmatchedLabel(selector.get("matchLabels"), given) ?? unmet?.get("key").text;
}
