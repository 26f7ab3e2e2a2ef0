import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { always, each, spelled, unnamed, type Check } from "../engine/rule.js";
import { duplicate, once } from "../engine/verdicts.js";
import { overhead } from "../pod/resources.js";
import { toleration } from "../pod/scheduling.js";
import { dnsLabel, labels, subdomain } from "../values/names.js";
import { oldNodeLabels } from "../warnings/node-labels.js";

const tolerations: Check = () => [
  spelled("tolerations.tolerations", each(toleration)),
  each(
    once(duplicate("an earlier toleration is the same"), (item) =>
      JSON.stringify(["key", "operator", "value", "effect"].map((key) => item.get(key).text)),
    ),
  ),
];

export const runtimeClass: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    takesAnyFinalizer: true,
    rules: {
      handler: always(dnsLabel),
      overhead: unnamed({ podFixed: spelled("overhead", overhead) }),
      scheduling: { nodeSelector: labels, tolerations },
    },
    changes: { handler: immutable() },
    warnings: { scheduling: { nodeSelector: oldNodeLabels } },
  });
