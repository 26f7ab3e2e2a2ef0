import type { KindCheck } from "../../schema.js";
import { jobSpec, jobWarnings } from "../batch/job-spec.js";
import { unlessKept } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { nameOf } from "../engine/object-name.js";
import { all, always, onCreate, unlessEmpty, type Check } from "../engine/rule.js";
import { deprecated, invalid, oneOf, required, unsupported } from "../engine/verdicts.js";
import { templateDefaults } from "../pod/defaults.js";
import { subdomain } from "../values/names.js";
import { notNegative } from "../values/numbers.js";
import { schedule, timeZone } from "../values/schedule.js";
import { hostName } from "../warnings/pod.js";

/** A Job's name is this one with 11 more characters, and must fit a label. */
const shortName: Check = (name) => nameOf(name).length > 52 && invalid("may have at most 52 characters");

const cronJobSpec: Check = () => [
  all(["startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit"], notNegative),
  {
    schedule: required(schedule),
    timeZone,
    concurrencyPolicy: unlessEmpty(oneOf("Allow", "Forbid", "Replace")),
    jobTemplate: {
      spec: [
        jobSpec,
        {
          selector: invalid("the server sets this; leave it out"),
          manualSelector: unlessEmpty(unsupported("a CronJob's Jobs cannot have one")),
        },
      ],
    },
  },
];

const warnings: Check = () => ({
  metadata: hostName,
  spec: [
    unlessKept({ jobTemplate: { spec: jobWarnings } }),
    { schedule: ({ text }) => text.includes("TZ") && deprecated("set the time zone in timeZone") },
  ],
});

export const cronJob: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: always({ jobTemplate: always({ spec: always(templateDefaults) }) }) },
    name: subdomain,
    rules: { metadata: { name: onCreate(always(shortName)) }, spec: cronJobSpec },
    warnings,
  });
