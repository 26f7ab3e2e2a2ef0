import type { KindCheck } from "../../schema.js";
import { unlessKept } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import {
  all,
  always,
  apply,
  each,
  ifAbsent,
  ifEmpty,
  onCreate,
  since,
  unlessEmpty,
  type Check,
} from "../engine/rule.js";
import { forbidden, invalid, required } from "../engine/verdicts.js";
import { podAnnotations } from "../pod/annotations.js";
import { annotationChanges, automaticTolerations, podChanges, withoutImageVolumes } from "../pod/changes.js";
import { podSpecDefaults, templateDefaults } from "../pod/defaults.js";
import { podResourceDefaults } from "../pod/resources.js";
import { podSpec } from "../pod/spec.js";
import { podTemplate as template } from "../pod/template.js";
import { matching, subdomain } from "../values/names.js";
import { hostName, podWarnings } from "../warnings/pod.js";

const requestsFromLimits: Check = (resources) =>
  resources
    .get("limits")
    .entries.forEach(({ key, value }) => apply(ifAbsent(value ?? 0), resources.get("requests", key)));

const portOnHost: Check = (port) => ({ hostPort: ifEmpty(port.get("containerPort").number) });

/** The defaults that a Pod gets, and a template does not. */
const defaults: Check = (spec) => [
  podSpecDefaults,
  all(
    ["containers", "initContainers"],
    each({ resources: requestsFromLimits, ports: spec.get("hostNetwork").is(true) && each(portOnHost) }),
  ),
  {
    resources: podResourceDefaults,
    enableServiceLinks: spec.run.isUpdate && ifAbsent(true),
    terminationGracePeriodSeconds: (grace) => grace.number < 0 && grace.set(1),
  },
];

const trimmedImages: Check = () => each({ image: matching(/^(?!\s).*(?<!\s)$/s, "may not start or end with a space") });

const onlyInPod: Check = (spec) => ({
  containers: trimmedImages,
  initContainers: trimmedImages,
  ephemeralContainers: onCreate(unlessEmpty(forbidden("add these to a running Pod, as kubectl debug does"))),
  nodeName:
    !spec.get("schedulingGates").isEmpty && unlessEmpty(forbidden("may not be set while there are schedulingGates")),
  volumes: since(35, each({ image: { reference: required() } })),
});

/** An ephemeral volume's claim is named after the Pod and the volume. */
const claimNames: Check = (pod) => {
  const prefix = pod.get("metadata", "name").text;
  const volumes = pod.get("spec", "volumes").items.filter((volume) => volume.has("ephemeral"));
  if (volumes.length === 0) return false;
  const claims = new Set(volumes.map((volume) => `${prefix}-${volume.get("name").text}`));
  const fits: Check = ({ text }) => `${prefix}-${text}`.length > 253 && invalid("is too long to follow the Pod's name");
  const isOther: Check = ({ text }) => claims.has(text) && invalid("is the claim of an ephemeral volume");
  return {
    spec: {
      volumes: each((volume) => ({
        name: volume.has("ephemeral") && fits,
        persistentVolumeClaim: { claimName: isOther },
      })),
    },
  };
};

export const pod: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: always(defaults) },
    name: subdomain,
    rules: (object) => [
      { metadata: { annotations: podAnnotations(object.get("spec")) }, spec: [podSpec(), onlyInPod] },
      claimNames,
    ],
    stored: { spec: [withoutImageVolumes, { tolerations: always(automaticTolerations) }] },
    changes: { metadata: { annotations: always(annotationChanges) }, spec: [withoutImageVolumes, podChanges] },
    warnings: onCreate({ metadata: hostName }, podWarnings),
  });

export const podTemplate: KindCheck = (request) =>
  judge(request, {
    defaults: templateDefaults,
    name: subdomain,
    rules: { template: template() },
    warnings: { template: unlessKept(podWarnings) },
  });
