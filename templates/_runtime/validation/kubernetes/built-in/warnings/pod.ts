import { dnsLabel, labelValue } from "../../names.js";
import type { Field } from "../engine/field.js";
import { nameOf } from "../engine/object-name.js";
import { all, always, each, entry, onCreate, since, type Check, type Rule } from "../engine/rule.js";
import { deprecated, doubtful, once } from "../engine/verdicts.js";
import { annotationFor } from "../pod/annotations.js";
import {
  APP_ARMOR,
  CONTAINER_LISTS,
  CONTAINER_SECCOMP,
  containersOf,
  isDroppedVolume,
  POD_SECCOMP,
} from "../pod/parts.js";
import { oddAddress } from "./network.js";
import { oldLabelsInTerm, oldNodeLabel, oldNodeLabels } from "./node-labels.js";
import { volumeWarnings, wholeBytes } from "./storage.js";

/** For the `metadata` of a kind whose name ends up in the host names of pods. */
export const hostName: Check = (metadata) => {
  const isOdd = dnsLabel(nameOf(metadata)).length > 0;
  const warning = doubtful("The host names of pods are made from this, so keep it to 63 characters and no dots");
  return onCreate(since(27, isOdd && { [metadata.get("name").isEmpty ? "generateName" : "name"]: warning }));
};

const RETIRED_ANNOTATIONS = {
  "scheduler.alpha.kubernetes.io/critical-pod": "priorityClassName",
  "security.alpha.kubernetes.io/sysctls": "securityContext.sysctls",
  "security.alpha.kubernetes.io/unsafe-sysctls": "securityContext.sysctls",
};

function oldAnnotations(spec: Field): Rule {
  const seccomp = (key: string, holder: Field): Rule =>
    !holder.get("securityContext").has("seccompProfile") &&
    entry(key, deprecated("it does nothing from Kubernetes 1.27. Set securityContext.seccompProfile"));
  const appArmor =
    (container: Field): Check =>
    ({ text, root }) => {
      const isSaid =
        container.get("securityContext").has("appArmorProfile") ||
        text === annotationFor(spec.get("securityContext", "appArmorProfile"));
      // A Pod gets the warning as the server copies the annotation into the field, which it does not do for Windows.
      const isUnused = root.get("kind").is("Pod") && spec.get("os", "name").is("windows");
      return !isSaid && !isUnused && deprecated("set securityContext.appArmorProfile");
    };
  return [
    Object.entries(RETIRED_ANNOTATIONS).map(([key, field]) => entry(key, deprecated(`it does nothing. Set ${field}`))),
    seccomp(POD_SECCOMP, spec),
    containersOf(spec).map((container) => {
      const name = container.get("name").text;
      return [seccomp(CONTAINER_SECCOMP + name, container), since(30, entry(APP_ARMOR + name, appArmor(container)))];
    }),
  ];
}

const byteAmounts: Check = () => ["memory", "ephemeral-storage"].map((name) => entry(name, wholeBytes));

/** A variable may be set again to build on itself, as in `$(PATH):/opt/bin`. */
const hiddenVariables: Check = () => {
  const hides: Check = (variable) => {
    const [name, value] = [variable.get("name").text, variable.get("value").text];
    const buildsOn = value.includes(`$(${name})`) && value !== `$(${name})`;
    return !buildsOn && doubtful(`This hides an earlier variable named ${JSON.stringify(name)}`);
  };
  return each(once(hides, (variable) => variable.get("name").text));
};

/** Keeps the search linear where one container port is mapped to thousands of host ports. */
const MAX_COMPARED = 100;

/** For the ports of all of one pod's containers. */
function clashingPorts(): Rule {
  const seen = new Map<string, Field[]>();
  const clash: Check = (port) => {
    const id = `${port.get("containerPort").number}/${port.get("protocol").text}`;
    const earlier = seen.get(id) ?? [];
    const other = earlier.find((candidate) => overlaps(port, candidate));
    if (!other && earlier.length < MAX_COMPARED) seen.set(id, [...earlier, port]);
    return other && doubtful(`This overlaps with ${other.name}`);
  };
  const sameName = once(
    doubtful("An earlier container has a port of this name, which services and probes will use"),
    (port) => port.get("name").text,
  );
  return each(
    clash,
    (port) =>
      !port.get("hostIP").isEmpty && port.get("hostPort").isEmpty && doubtful("hostIP has no effect without hostPort"),
    (port) => !port.get("name").isEmpty && since(33, sameName),
  );
}

/** Two entries for one container port are distinct only by two host ports, or by two host addresses. */
function overlaps(one: Field, other: Field): boolean {
  const differIn = (key: string): boolean =>
    !one.get(key).isEmpty && !other.get(key).isEmpty && one.get(key).value !== other.get(key).value;
  return one.get("hostPort").isEmpty || other.get("hostPort").isEmpty || !(differIn("hostPort") || differIn("hostIP"));
}

const selectsNothing: Check = (holder) =>
  !holder.has("labelSelector") && { labelSelector: always(doubtful("Without a labelSelector, this matches no pod")) };

const affinity: Check = () => {
  const oddValue: Check = ({ text }) => labelValue(text).length > 0 && doubtful("No label can have this value");
  return {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: each(oldLabelsInTerm) },
      preferredDuringSchedulingIgnoredDuringExecution: each({
        preference: [oldLabelsInTerm, since(33, { matchExpressions: each({ values: each(oddValue) }) })],
      }),
    },
    ...all(["podAffinity", "podAntiAffinity"], {
      requiredDuringSchedulingIgnoredDuringExecution: each(selectsNothing),
      preferredDuringSchedulingIgnoredDuringExecution: each({ podAffinityTerm: selectsNothing }),
    }),
  };
};

const listedOnce = (): Rule => once(doubtful("This is listed twice"));

const containerWarnings: Check = () =>
  all(
    CONTAINER_LISTS,
    each({ env: hiddenVariables, ports: clashingPorts(), resources: all(["limits", "requests"], byteAmounts) }),
  );

const specWarnings: Check = () => ({
  nodeSelector: oldNodeLabels,
  affinity,
  topologySpreadConstraints: each({ topologyKey: oldNodeLabel }, selectsNothing),
  volumes: each((volume) => !isDroppedVolume(volume) && volumeWarnings),
  overhead: byteAmounts,
  hostAliases: each({ ip: always(listedOnce(), since(33, oddAddress)) }),
  dnsConfig: { nameservers: since(33, each(oddAddress)) },
  imagePullSecrets: each({ name: always(listedOnce(), ({ isEmpty }) => isEmpty && doubtful("This names no Secret")) }),
  terminationGracePeriodSeconds: ({ number }) => number < 0 && doubtful("A negative period counts as 1 second"),
});

/** For a Pod, or the template of one. Servers have given such warnings since 1.22. */
export const podWarnings: Check = (pod) =>
  since(22, {
    metadata: { annotations: () => oldAnnotations(pod.get("spec")) },
    spec: [containerWarnings, specWarnings],
  });
