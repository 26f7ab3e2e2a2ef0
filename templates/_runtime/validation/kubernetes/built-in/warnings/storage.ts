import type { Field } from "../engine/field.js";
import { all, each, entry, since, type Check, type Rule } from "../engine/rule.js";
import { deprecated, doubtful } from "../engine/verdicts.js";
import { resourceAmount, UNIT } from "../values/quantities.js";
import { oldLabelsInTerm } from "./node-labels.js";

export const CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class";
export const MOUNT_OPTIONS = "volume.beta.kubernetes.io/mount-options";

/** The drivers that have left Kubernetes, with the first release in which each does nothing. */
const REMOVED = {
  photonPersistentDisk: 16,
  scaleIO: 22,
  flocker: 25,
  quobyte: 25,
  storageos: 25,
  glusterfs: 26,
  cephfs: 31,
  rbd: 31,
};

export const wholeBytes: Check = (amount) => {
  const meant = /^\d+m$/.test(amount.text)
    ? `. "m" means thousandths: did you mean ${amount.text.replace("m", "Mi")}?`
    : "";
  return resourceAmount(amount) % UNIT !== 0n && doubtful(`${amount.value} is no whole number of bytes${meant}`);
};

export const classAnnotation: Check = () => entry(CLASS_ANNOTATION, deprecated("set storageClassName"));

/** For the spec of a claim. */
export const claimWarnings: Check = () => ({ resources: all(["limits", "requests"], entry("storage", wholeBytes)) });

function removedDrivers(...unmentioned: string[]): Rule {
  // Each was deprecated about three releases before it went.
  return Object.entries(REMOVED).map(([driver, release]) => ({
    [driver]:
      !unmentioned.includes(driver) &&
      since(release - 3, deprecated(`this driver does nothing from Kubernetes 1.${release}. Use a CSI driver`)),
  }));
}

/** Of two files with one path only one is written, and no file can lie inside another. */
function overlapping(paths: readonly string[]): Rule {
  // In this order, a path comes just before those that lie inside it.
  const sorted = paths.map((path) => path.replace(/(?<!\/)\/*$/, "/")).sort();
  const clash = sorted.find((path, index) => sorted[index + 1]?.startsWith(path));
  return (
    clash !== undefined &&
    doubtful(`The path ${JSON.stringify(clash.slice(0, -1))} is taken by two files, or by a file and a folder`)
  );
}

const pathsIn = (source: Field): string[] => source.get("items").items.map((item) => item.get("path").text);

const projectedFiles: Check = (projected) => {
  const sources = projected.get("sources").items;
  const paths = sources.flatMap((source) => [
    ...["configMap", "secret", "downwardAPI"].flatMap((key) => pathsIn(source.get(key))),
    ...["serviceAccountToken", "clusterTrustBundle"].flatMap((key) => source.get(key, "path").text || []),
  ]);
  return [
    overlapping(paths),
    { sources: sources.some(({ isEmpty }) => isEmpty) && doubtful("One of these projects nothing") },
  ];
};

/** For one of a pod's volumes. */
export const volumeWarnings: Check = () => [
  removedDrivers(),
  since(
    32,
    all(["configMap", "secret", "downwardAPI"], (source) => overlapping(pathsIn(source))),
    { projected: projectedFiles },
  ),
  {
    gitRepo: deprecated("it is off by default from Kubernetes 1.33. Clone the repository in an init container"),
    ephemeral: { volumeClaimTemplate: { spec: claimWarnings } },
  },
];

export const persistentVolumeWarnings: Check = () => ({
  metadata: {
    annotations: [classAnnotation, since(31, entry(MOUNT_OPTIONS, deprecated("set mountOptions")))],
  },
  spec: [
    removedDrivers("flocker", "quobyte"),
    {
      persistentVolumeReclaimPolicy: since(
        30,
        ({ text }) => text === "Recycle" && deprecated("provision volumes dynamically"),
      ),
      nodeAffinity: { required: { nodeSelectorTerms: each(oldLabelsInTerm) } },
    },
  ],
});
