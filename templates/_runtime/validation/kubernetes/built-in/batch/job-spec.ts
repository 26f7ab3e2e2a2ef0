import { all, type Check } from "../engine/rule.js";
import { doubtful, invalid, maxBytes, missing, oneOf } from "../engine/verdicts.js";
import { podTemplate } from "../pod/template.js";
import { domainPath } from "../values/names.js";
import { between, notNegative } from "../values/numbers.js";
import { podWarnings } from "../warnings/pod.js";
import { podFailurePolicy, successPolicy } from "./policies.js";

const MAX_PARALLEL = 100_000;
/** The limit for a Job with more completions than `MAX_PARALLEL` that counts failures by index. */
const MAX_WHEN_HUGE = 10_000;

const indexed: Check = (job) => {
  const completions = job.get("completions");
  const isHuge = completions.number > MAX_PARALLEL && job.has("backoffLimitPerIndex");
  const limit = isHuge ? MAX_WHEN_HUGE : MAX_PARALLEL;
  return {
    completions: !completions.isSet && missing("an Indexed Job needs this"),
    parallelism: between(0, limit),
    maxFailedIndexes: [
      between(0, Math.min(limit, completions.isSet ? completions.number : limit)),
      isHuge && !job.has("maxFailedIndexes") && missing(`more than ${MAX_PARALLEL} completions need this`),
    ],
    successPolicy,
  };
};

const restartPolicy: Check = (policy) => {
  const job = policy.parent.parent.parent;
  if (policy.is("Always")) return missing('a Job needs "OnFailure" or "Never"');
  return policy.is("OnFailure") && job.has("podFailurePolicy") && invalid("must be Never with a podFailurePolicy");
};

/** What a Job and a CronJob's template of one have in common. */
export const jobSpec: Check = (job) => [
  all(
    [
      "parallelism",
      "completions",
      "activeDeadlineSeconds",
      "backoffLimit",
      "ttlSecondsAfterFinished",
      "backoffLimitPerIndex",
    ],
    notNegative,
  ),
  job.get("completionMode").is("Indexed")
    ? indexed
    : all(["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"], invalid("needs completionMode: Indexed")),
  {
    completionMode: oneOf("NonIndexed", "Indexed"),
    backoffLimitPerIndex:
      job.has("maxFailedIndexes") && !job.has("backoffLimitPerIndex") && missing("maxFailedIndexes needs this"),
    managedBy: [domainPath, maxBytes(63)],
    podFailurePolicy,
    podReplacementPolicy: job.has("podFailurePolicy") ? oneOf("Failed") : oneOf("Failed", "TerminatingOrFailed"),
    template: [podTemplate(), { spec: { restartPolicy } }],
  },
];

export const jobWarnings: Check = (job) => [
  job.get("completionMode").is("Indexed") &&
    job.get("completions").number > MAX_PARALLEL &&
    job.get("parallelism").number > MAX_WHEN_HUGE &&
    doubtful("With this many completions and parallel pods, the Job may lose track of its finished indexes"),
  { template: podWarnings },
];
