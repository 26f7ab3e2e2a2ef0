import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import {
  all,
  always,
  apply,
  before,
  dropped,
  eachValue,
  ifAbsent,
  ifEmpty,
  since,
  spelled,
  unlessEmpty,
  type Check,
  type Table,
} from "../engine/rule.js";
import { forbidden, missing, oneOf, onlyOne, present, required, unsupported } from "../engine/verdicts.js";
import { accessModes, volumeMode } from "../storage/claim-spec.js";
import { csiDriverName, driverDefaults, drivers, MISSPELLED } from "../storage/drivers.js";
import { dnsLabel, noBacksteps, subdomain } from "../values/names.js";
import { positiveAmount } from "../values/quantities.js";
import { nodeSelector } from "../values/selectors.js";
import { MOUNT_OPTIONS, persistentVolumeWarnings } from "../warnings/storage.js";

const CSI_SECRETS = [
  "controllerPublishSecretRef",
  "controllerExpandSecretRef",
  "nodePublishSecretRef",
  "nodeExpandSecretRef",
];

/** Of two sources, the server refuses the one that is later in this order. */
function sources(): Table {
  const { hostPath, gcePersistentDisk, awsElasticBlockStore, glusterfs, flocker, nfs, rbd, quobyte, cephfs, ...later } =
    drivers();
  const { iscsi, cinder, fc, flexVolume, azureFile, vsphereVolume, photonPersistentDisk, portworxVolume, azureDisk } =
    later;
  const inNamespace = { secretRef: { namespace: required() } };
  return {
    hostPath,
    gcePersistentDisk,
    awsElasticBlockStore,
    glusterfs: [glusterfs, { endpointsNamespace: dnsLabel }],
    flocker,
    nfs,
    rbd,
    quobyte,
    cephfs,
    iscsi: [iscsi, { secretRef: { name: required() } }],
    cinder: [cinder, inNamespace],
    fc,
    flexVolume,
    azureFile: [azureFile, { secretNamespace: () => required() }],
    vsphereVolume,
    photonPersistentDisk,
    portworxVolume,
    azureDisk,
    scaleIO: later["scaleIO"],
    local: { path: required(noBacksteps) },
    storageos: [later["storageos"], inNamespace],
    csi: {
      driver: required(csiDriverName),
      volumeHandle: required(),
      ...all(CSI_SECRETS, { name: required(subdomain), namespace: required(dnsLabel) }),
    },
  };
}

/** The server lets a `flexVolume` stand beside a source that comes before it. */
const source: Check = (spec) => {
  const table = sources();
  const { flexVolume, ...others } = table;
  const isFirst = Object.keys(table).find((key) => spec.has(key)) === "flexVolume";
  return [
    onlyOne(isFirst ? table : others, missing("set a source, such as csi"), MISSPELLED),
    !isFirst && { flexVolume },
  ];
};

const volumeSpec: Check = (spec) => [
  source,
  {
    accessModes: required(accessModes),
    capacity: required(
      ({ keys }) => keys.join() !== "storage" && unsupported("give storage, and nothing else"),
      eachValue(positiveAmount),
    ),
    persistentVolumeReclaimPolicy: [
      oneOf("Delete", "Recycle", "Retain"),
      ({ text }) =>
        text === "Recycle" &&
        /^\/[/.]*$/.test(spec.get("hostPath", "path").text) &&
        forbidden("would erase the host's root"),
    ],
    nodeAffinity: [
      { required: present(nodeSelector) },
      spec.has("local") && !spec.has("nodeAffinity") && missing("a local volume needs this"),
    ],
    storageClassName: unlessEmpty(subdomain),
    volumeMode,
    volumeAttributesClassName: since(34, () => required(subdomain)),
    csi:
      spec.has("volumeAttributesClassName") &&
      !spec.has("csi") &&
      since(34, missing("volumeAttributesClassName needs this")),
  },
];

const WITHOUT_MOUNT_OPTIONS = [
  "csi",
  "fc",
  "flexVolume",
  "flocker",
  "hostPath",
  "local",
  "portworxVolume",
  "scaleIO",
  "storageos",
];

const mountOptions: Check = (volume) =>
  WITHOUT_MOUNT_OPTIONS.some((name) => volume.get("spec").has(name)) && {
    metadata: { annotations: { [MOUNT_OPTIONS]: forbidden("this source takes spec.mountOptions alone") } },
  };

const changes: Check = (spec) => {
  const names = Object.keys(sources());
  const mayChange = (field: Field): boolean =>
    field.path.length === 2
      ? !names.includes(String(field.key))
      : field.key === "controllerExpandSecretRef" && !field.old.isSet;
  apply(immutable(forbidden, mayChange), spec.spelled("spec.persistentvolumesource"));
  return {
    volumeMode: spelled("/volumeMode", immutable()),
    nodeAffinity: spec.old.has("nodeAffinity") && spelled("/nodeAffinity", immutable()),
    volumeAttributesClassName: [
      before(31, immutable(forbidden)),
      always(({ isSet, old }) => old.isSet && !isSet && forbidden("cannot be removed")),
    ],
  };
};

export const persistentVolume: KindCheck = (request) =>
  judge(request, {
    defaults: {
      spec: always(driverDefaults, {
        persistentVolumeReclaimPolicy: ifEmpty("Retain"),
        volumeMode: ifAbsent("Filesystem"),
        // Before 1.31 the server keeps it, unchecked, although its gate is off.
        volumeAttributesClassName: since(31, before(34, dropped)),
      }),
    },
    name: subdomain,
    rules: [{ spec: volumeSpec }, mountOptions],
    changes: { spec: changes },
    warnings: persistentVolumeWarnings,
  });
