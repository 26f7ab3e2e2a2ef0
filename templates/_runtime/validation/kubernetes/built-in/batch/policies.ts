import { always, each, unlessEmpty, type Check } from "../engine/rule.js";
import { duplicate, invalid, maxBytes, maxItems, missing, once, oneOf, required } from "../engine/verdicts.js";
import { containersOf } from "../pod/parts.js";
import { qualifiedName } from "../values/names.js";
import { between } from "../values/numbers.js";

const MAX_RULES = 20;

function exitCodes(containers: ReadonlySet<string>): Check {
  return (given) => ({
    operator: required(oneOf("In", "NotIn")),
    containerName: ({ text }) => !containers.has(text) && invalid("must name a container of the template"),
    values: always(({ items }) => [
      items.length === 0 && invalid("give at least one exit code"),
      items.some((item, index) => item.number < (items[index - 1]?.number ?? -Infinity)) &&
        invalid("must be in rising order"),
      maxItems(255),
      each(
        once(duplicate()),
        ({ number }) => number === 0 && given.get("operator").is("In") && invalid("0 is no failure"),
      ),
    ]),
  });
}

export const podFailurePolicy: Check = ({ parent: job }) => {
  const names = new Set(containersOf(job.get("template", "spec")).map((container) => container.get("name").text));
  const rule: Check = (given) => [
    {
      action: required(
        oneOf("Count", "FailIndex", "FailJob", "Ignore"),
        ({ text }) => text === "FailIndex" && !job.has("backoffLimitPerIndex") && invalid("needs backoffLimitPerIndex"),
      ),
      onExitCodes: exitCodes(names),
      onPodConditions: [
        maxItems(MAX_RULES),
        each({ type: always(qualifiedName), status: unlessEmpty(oneOf("True", "False", "Unknown")) }),
      ],
    },
    given.has("onExitCodes") !== given.get("onPodConditions").isEmpty &&
      invalid("set exactly one of onExitCodes and onPodConditions"),
  ];
  return { rules: [maxItems(MAX_RULES), each(rule)] };
};

/** How many indexes a text such as `1,3-5` lists. They must rise, and stay below `completions`. */
function countIndexes(text: string, completions: number): number | undefined {
  let [count, previous] = [0, -1];
  for (const interval of text ? text.split(",") : []) {
    const [, first, last] = /^\+?(\d+)(?:-\+?(\d+))?$/.exec(interval) ?? [];
    const [from, to] = [Number(first), Number(last ?? first)];
    if (!(previous < from && to < completions && (last === undefined || from < to))) return undefined;
    [count, previous] = [count + to - from + 1, to];
  }
  return count;
}

export const successPolicy: Check = ({ parent: job }) => {
  const completions = job.get("completions").number;
  const rule: Check = (given) => {
    const indexes = given.get("succeededIndexes");
    const count = countIndexes(indexes.text, completions);
    if (!indexes.isSet && !given.has("succeededCount")) return missing("set succeededCount or succeededIndexes");
    return {
      succeededIndexes: [
        maxBytes(65_536),
        count === undefined && invalid('list rising indexes below completions, as in "1,3-5"'),
      ],
      succeededCount: between(0, indexes.isSet ? (count ?? completions) : completions),
    };
  };
  return { rules: required(maxItems(MAX_RULES), each(rule)) };
};
