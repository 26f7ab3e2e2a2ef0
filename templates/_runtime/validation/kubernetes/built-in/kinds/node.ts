import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { all, always, each, onCreate, since, spelled, unlessEmpty, type Check } from "../engine/rule.js";
import { deprecated, duplicate, forbidden, once, oneOf, required } from "../engine/verdicts.js";
import { cidr } from "../values/addresses.js";
import { labelValue, qualifiedName, subdomain } from "../values/names.js";
import { onePerFamily } from "../values/ranges.js";
import { resourceQuantity } from "../values/resource-names.js";
import { oddRange } from "../warnings/network.js";

/** `podCIDR` is the first of `podCIDRs`, and replaces the list where the two differ. */
const ranges: Check = (spec) => {
  const [first, list] = [spec.get("podCIDR").text, spec.get("podCIDRs")];
  if (first && first !== list.texts[0]) list.set([first]);
};

const taints: Check = () =>
  each(
    {
      key: always(qualifiedName),
      value: labelValue,
      effect: required(oneOf("NoSchedule", "PreferNoSchedule", "NoExecute")),
    },
    once(duplicate("an earlier taint has this key and effect"), (taint) =>
      JSON.stringify([taint.get("key").text, taint.get("effect").text]),
    ),
  );

const setOnce: Check = (field) => !field.old.isEmpty && immutable(forbidden);

export const node: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: ranges },
    name: subdomain,
    rules: {
      spec: { podCIDRs: [each(cidr), onePerFamily], taints: spelled("/metadata.taints", taints) },
      // A new Node keeps its status, as no other kind does.
      status: onCreate(all(["capacity", "allocatable"], ({ keys }) => all(keys, resourceQuantity))),
    },
    changes: {
      spec: always({ ...all(["podCIDRs", "providerID"], always(setOnce)), externalID: immutable(forbidden) }),
    },
    warnings: {
      spec: {
        externalID: unlessEmpty(deprecated("it does nothing")),
        podCIDRs: since(33, each(oddRange)),
      },
    },
  });
