import type { KindCheck } from "../../schema.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import {
  all,
  always,
  each,
  eachValue,
  ifEmpty,
  ofKey,
  spelled,
  unlessEmpty,
  type Check,
  type Rule,
} from "../engine/rule.js";
import { among, forbidden, invalid, missing, once } from "../engine/verdicts.js";
import { qualifiedName, subdomain } from "../values/names.js";
import { resourceAmount, UNIT } from "../values/quantities.js";
import { anyResource, containerResource, isHugePages, isNative } from "../values/resource-names.js";

const LISTS = ["max", "min", "default", "defaultRequest", "maxLimitRequestRatio"];

/** Fills one list from others. Of those, the last that has a resource counts. */
function filledFrom(...lists: string[]): Rule {
  return always((list) => {
    const entries = [...lists.flatMap((name) => list.parent.get(name).entries), ...list.entries];
    list.set(Object.fromEntries(entries.map(({ key, value }) => [key, value ?? 0])));
  });
}

const defaults: Check = (limit) =>
  limit.get("type").is("Container") && { default: filledFrom("max"), defaultRequest: filledFrom("min", "default") };

const beside = (amount: Field, list: string): Field => amount.parent.parent.get(list, amount.key);

function bounded(side: "at least" | "at most", ...lists: string[]): Rule {
  return eachValue((amount) =>
    lists.map((list) => {
      const bound = beside(amount, list);
      const excess = resourceAmount(amount) - resourceAmount(bound);
      return (
        bound.isSet &&
        (side === "at most" ? excess > 0n : excess < 0n) &&
        invalid(`must be ${side} the ${list} of ${bound.value}`)
      );
    }),
  );
}

const ratio: Check = (amount) => {
  const [least, most] = [beside(amount, "min"), beside(amount, "max")];
  const divisor = resourceAmount(least);
  const isBeyond = most.isSet && divisor !== 0n && resourceAmount(amount) > (resourceAmount(most) * UNIT) / divisor;
  return [
    resourceAmount(amount) < UNIT && invalid("must be at least 1"),
    isBeyond && invalid("must be at most max divided by min"),
  ];
};

const notOvercommitted: Check = (request) => {
  const [name, limit] = [String(request.key), beside(request, "default")];
  const differs = limit.isSet && resourceAmount(limit) !== resourceAmount(request);
  return differs && (!isNative(name) || isHugePages(name)) && invalid("must equal the default for this resource");
};

const limit: Check = (given) => {
  const type = given.get("type");
  const hasSize = given.get("min").has("storage") || given.get("max").has("storage");
  return [
    all(LISTS, eachValue(ofKey(type.is("Pod", "Container") ? containerResource : anyResource))),
    type.is("Pod") && all(["default", "defaultRequest"], unlessEmpty(forbidden("the type Pod takes no defaults"))),
    type.is("PersistentVolumeClaim") && !hasSize && { max: spelled("limits", missing("set storage in min or max")) },
    {
      type: always(
        type.text.includes("/") ? qualifiedName : among(["Pod", "Container", "PersistentVolumeClaim"], invalid),
      ),
      min: bounded("at most", "max"),
      default: [bounded("at least", "min"), bounded("at most", "max")],
      defaultRequest: [bounded("at least", "min"), bounded("at most", "max", "default"), eachValue(notOvercommitted)],
      maxLimitRequestRatio: eachValue(ratio),
    },
  ];
};

export const limitRange: KindCheck = (request) =>
  judge(request, {
    // Alone among kinds, it gets a random name if it has none.
    defaults: { metadata: always({ name: ifEmpty("random") }), spec: { limits: each(defaults) } },
    name: subdomain,
    rules: { spec: { limits: () => each(limit, { type: always(once()) }) } },
  });
