import type { KindCheck } from "../../schema.js";
import { byteLength } from "../../../text.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { all, always, each, ifAbsent, unlessEmpty, type Check } from "../engine/rule.js";
import { duplicate, forbidden, invalid, maxItems, once, oneOf, required, tooLong } from "../engine/verdicts.js";
import { inAnyCase, qualifiedName, subdomain } from "../values/names.js";
import { oldNodeLabel } from "../warnings/node-labels.js";

const MAX_PARAMETER_BYTES = 262_144;

export const parameters: Check = (map) => [
  maxItems(512, () => tooLong(512)),
  map.has("") && invalid("a key may not be empty"),
  map.entries.reduce((size, { key, text }) => size + byteLength(key + text), 0) > MAX_PARAMETER_BYTES &&
    tooLong(MAX_PARAMETER_BYTES),
];

const allowedTopologies: Check = () => {
  const isNew = once(duplicate("an earlier term is the same"), ({ items }) =>
    JSON.stringify(items.map((item) => [item.get("key").text, ...item.get("values").texts.sort()]).sort()),
  );
  const expressions: Check = () => each({ key: always(qualifiedName, once()), values: required(() => each(once())) });
  return each({
    matchLabelExpressions: always((list) =>
      list.isEmpty ? duplicate("a term needs an expression") : [expressions, isNew],
    ),
  });
};

export const storageClass: KindCheck = (request) =>
  judge(request, {
    defaults: { reclaimPolicy: ifAbsent("Delete"), volumeBindingMode: ifAbsent("Immediate") },
    name: subdomain,
    rules: {
      provisioner: required(inAnyCase(qualifiedName)),
      parameters,
      reclaimPolicy: unlessEmpty(oneOf("Delete", "Retain")),
      volumeBindingMode: oneOf("Immediate", "WaitForFirstConsumer"),
      allowedTopologies,
    },
    changes: {
      ...all(["provisioner", "parameters", "reclaimPolicy"], immutable(forbidden)),
      volumeBindingMode: immutable(),
    },
    warnings: { allowedTopologies: each({ matchLabelExpressions: each({ key: oldNodeLabel }) }) },
  });
