import type { KindCheck } from "../../schema.js";
import { immutable, isChanged, placeOf, unlessKept } from "../engine/changes.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import { nameOf } from "../engine/object-name.js";
import {
  all,
  always,
  apply,
  before,
  dropped,
  each,
  entry,
  ifAbsent,
  ifEmpty,
  onCreate,
  type Check,
  type Rule,
} from "../engine/rule.js";
import { invalid, missing, present } from "../engine/verdicts.js";
import { jobSpec, jobWarnings } from "../batch/job-spec.js";
import { templateDefaults } from "../pod/defaults.js";
import { selectedBy } from "../pod/template.js";
import { dnsLabel, subdomain } from "../values/names.js";
import { labelSelector, unmatchedKey } from "../values/selectors.js";
import { hostName } from "../warnings/pod.js";

const PREFIX = "batch.kubernetes.io/";
const SCHEDULING = [
  "metadata.labels",
  "metadata.annotations",
  "spec.nodeSelector",
  "spec.tolerations",
  "spec.schedulingGates",
];
/** Stands for the random uid that the server will give the Job. */
const NEW_UID = "uid-of-the-job";

const isManual = (spec: Field): boolean => spec.get("manualSelector").is(true);

/** The labels by which a Job finds its pods, unless its selector is manual. */
function ownLabels(spec: Field): Record<string, string> {
  const uid = (spec.run.isUpdate && spec.root.get("metadata", "uid").text) || NEW_UID;
  const plain = { "job-name": nameOf(spec), "controller-uid": uid };
  return { ...plain, ...Object.fromEntries(Object.entries(plain).map(([key, value]) => [PREFIX + key, value])) };
}

function inLabels(rules: Rule): Rule {
  return { template: always({ metadata: always({ labels: always(rules) }) }) };
}

const generatedSelector: Check = (spec) =>
  !isManual(spec) && [
    inLabels(Object.entries(ownLabels(spec)).map(([key, value]) => entry(key, ifAbsent(value)))),
    { selector: always({ matchLabels: always(entry(`${PREFIX}controller-uid`, ifAbsent(NEW_UID))) }) },
  ];

/** While its gate is off, a create drops `managedBy`. An update does not, and is then refused for changing it. */
const asCreated: Check = () => [generatedSelector, { managedBy: before(32, dropped) }];

const defaults: Check = (spec) => [
  templateDefaults,
  {
    completions: !spec.has("parallelism") && ifAbsent(1),
    parallelism: ifAbsent(1),
    completionMode: ifAbsent("NonIndexed"),
    podFailurePolicy: { rules: each({ onPodConditions: each({ status: ifEmpty("True") }) }) },
    successPolicy: before(31, dropped),
  },
  onCreate(asCreated),
];

const untouchedSelector: Check = (spec) => {
  if (isManual(spec)) return false;
  const own = ownLabels(spec);
  const isOwn =
    (value: string): Check =>
    (label) =>
      label.text !== value && invalid("the server sets this label; leave it out, or set manualSelector");
  const isForeign = unmatchedKey(spec.get("selector"), spec.holding(own)) !== undefined;
  return [
    inLabels(Object.entries(own).map(([key, value]) => entry(key, isOwn(value)))),
    { selector: isForeign && invalid("the server sets this; leave it out, or set manualSelector") },
  ];
};

/** The pods of an Indexed Job have the host names NAME-0, NAME-1 and so on. */
const hostNames: Check = (spec) => {
  const completions = spec.get("completions").number;
  if (!spec.get("completionMode").is("Indexed") || completions < 1) return;
  apply(dnsLabel, spec.root.get("metadata", "name").holding(`${nameOf(spec)}-${completions - 1}`));
};

const rules: Check = (spec) => [
  jobSpec,
  {
    selector: [labelSelector, isManual(spec) && present()],
    template: spec.has("selector") && selectedBy(spec.get("selector")),
  },
  onCreate(untouchedSelector, hostNames),
];

/** What may change in the template of a Job that is suspended, and has not yet run. */
function mayChangeBeforeStart(field: Field): boolean {
  const place = placeOf(field, 2);
  if (place === "spec.affinity") return ["podAffinity", "podAntiAffinity"].every((key) => !isChanged(field.get(key)));
  if (place === "spec.containers.*.resources" || place === "spec.initContainers.*.resources")
    return field.run.release >= 36;
  return SCHEDULING.includes(place);
}

/** An earlier manifest does not tell the uid, so any may be the right one. */
const isRealUid = (label: Field): boolean => label.old.is(NEW_UID) && /^[-\da-f]{36}$/.test(label.text);

const changes: Check = (spec) => {
  const hasStarted = spec.root.old.get("status").has("startTime") && spec.run.release < 36;
  const isWaiting = spec.old.get("suspend").is(true) && !hasStarted;
  const isElastic = spec.get("completionMode").is("Indexed");
  const scalesTogether: Check = (completions) =>
    isChanged(completions) &&
    completions.number !== spec.get("parallelism").number &&
    invalid("may only change together with parallelism, to the same number");
  return [
    all(["completionMode", "podFailurePolicy", "backoffLimitPerIndex", "managedBy", "successPolicy"], immutable()),
    {
      completions: isElastic ? scalesTogether : immutable(),
      selector: immutable(invalid, isRealUid),
      template: immutable(invalid, (field) => isRealUid(field) || (isWaiting && mayChangeBeforeStart(field))),
    },
    !isManual(spec) &&
      inLabels(
        entry(
          "controller-uid",
          always(({ isSet }) => !isSet && missing("the Job finds its pods by this label")),
        ),
      ),
  ];
};

export const job: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: always(defaults) },
    name: subdomain,
    rules: { spec: rules },
    stored: { spec: asCreated },
    changes: { spec: changes },
    warnings: { metadata: hostName, spec: unlessKept(jobWarnings) },
  });
