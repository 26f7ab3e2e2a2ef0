import type { Field } from "../engine/field.js";
import { all, always, before, dropped, each, ifAbsent, ifEmpty, type Check } from "../engine/rule.js";
import { claimDefaults } from "../storage/claim-spec.js";
import { driverDefaults } from "../storage/drivers.js";

const READABLE_BY_ALL = 0o644;

/** An image is pulled every time if its tag is `latest`, or if it has neither a tag nor a digest. */
function pullPolicyFor({ text }: Field): string {
  const isLatest = /:latest(@|$)/.test(text) || /^([^/]+\/)?[a-z\d][-a-z\d._/]*$/.test(text);
  return isLatest ? "Always" : "IfNotPresent";
}

const handler: Check = () => ({ httpGet: { path: ifEmpty("/"), scheme: ifEmpty("HTTP") } });
const hook: Check = () => [handler, { sleep: before(30, dropped) }];
const fieldSource: Check = () => ({ fieldRef: { apiVersion: ifEmpty("v1") } });

const probe: Check = () => [
  handler,
  {
    timeoutSeconds: ifEmpty(1),
    periodSeconds: ifEmpty(10),
    successThreshold: ifEmpty(1),
    failureThreshold: ifEmpty(3),
  },
];

/** These matter only where an update compares one container with another. */
const comparedDefaults: Check = (given) =>
  given.run.isUpdate && {
    imagePullPolicy: ifEmpty(pullPolicyFor(given.get("image"))),
    terminationMessagePath: ifEmpty("/dev/termination-log"),
    terminationMessagePolicy: ifEmpty("File"),
  };

const container: Check = () => ({
  ports: () => each({ protocol: ifEmpty("TCP") }),
  env: () => each({ valueFrom: [fieldSource, { fileKeyRef: before(35, dropped) }] }),
  livenessProbe: probe,
  readinessProbe: probe,
  startupProbe: probe,
  lifecycle: ({ keys }) =>
    keys.join() === "stopSignal" ? dropped : { postStart: hook, preStop: hook, stopSignal: dropped },
  restartPolicyRules: before(35, dropped),
  resizePolicy: before(33, dropped),
  resources: before(34, { claims: dropped }),
  securityContext: before(33, { procMount: (field) => field.set("Default") }),
  volumeMounts: before(31, each({ recursiveReadOnly: dropped })),
});

const affinityBeforeLabelKeys: Check = () => {
  const term = all(["matchLabelKeys", "mismatchLabelKeys"], dropped);
  return all(["podAffinity", "podAntiAffinity"], {
    requiredDuringSchedulingIgnoredDuringExecution: each(term),
    preferredDuringSchedulingIgnoredDuringExecution: each({ podAffinityTerm: term }),
  });
};

const volume: Check = ({ keys }) => [
  driverDefaults,
  all(["configMap", "secret", "downwardAPI", "projected"], { defaultMode: ifAbsent(READABLE_BY_ALL) }),
  {
    emptyDir: keys.every((key) => key === "name") && ifAbsent({}),
    downwardAPI: { items: each(fieldSource) },
    projected: {
      sources: each({
        downwardAPI: { items: each(fieldSource) },
        serviceAccountToken: { expirationSeconds: ifAbsent(3600) },
        ...all(["clusterTrustBundle", "podCertificate"], before(37, dropped)),
      }),
    },
    ephemeral: { volumeClaimTemplate: { spec: always(claimDefaults) } },
  },
];

/** `before(N, dropped)` stands for a feature gate that is on by default from 1.N. */
export const podSpecDefaults: Check = (spec) => {
  const account = spec.get("serviceAccountName").text || spec.get("serviceAccount").text;
  const sameAccount = account !== "" && always((field) => field.set(account));
  const { isUpdate } = spec.run;
  return {
    ephemeralContainers: each(comparedDefaults, container),
    // 1.34 knows a restart policy for any container, behind a gate that is off.
    containers: each(comparedDefaults, container, { restartPolicy: spec.run.release === 34 && dropped }),
    initContainers: each(comparedDefaults, container, {
      restartPolicy: ({ text }) => spec.run.release === 34 && text !== "Always" && dropped,
    }),
    serviceAccountName: sameAccount,
    serviceAccount: sameAccount,
    volumes: each(volume),
    dnsPolicy: ifEmpty("ClusterFirst"),
    restartPolicy: ifEmpty("Always"),
    schedulerName: isUpdate && ifEmpty("default-scheduler"),
    securityContext: [
      isUpdate && ifAbsent({}),
      before(33, all(["supplementalGroupsPolicy", "seLinuxChangePolicy"], dropped)),
    ],
    terminationGracePeriodSeconds: ifAbsent(30),
    hostnameOverride: before(35, dropped),
    resources: before(34, dropped),
    resourceClaims: before(34, dropped),
    hostUsers: before(33, dropped),
    affinity: before(31, affinityBeforeLabelKeys),
  };
};

/** For the `spec` of a kind that has a pod template. */
export const templateDefaults: Check = () => ({ template: always({ spec: always(podSpecDefaults) }) });
