import { byteLength } from "../../../text.js";
import {
  all,
  eachValue,
  ifAbsent,
  ifEmpty,
  ofKey,
  spelled,
  unlessEmpty,
  type Check,
  type Rule,
} from "../engine/rule.js";
import { invalid, maxBytes, missing, oneOf, present, required, unsupported } from "../engine/verdicts.js";
import { dnsLabel, inAnyCase, matching, noBacksteps, subdomain } from "../values/names.js";
import { between } from "../values/numbers.js";

export const MISSPELLED = { cephfs: "cephFS" };

export const driverDefaults: Check = () => ({
  iscsi: { iscsiInterface: ifEmpty("default") },
  rbd: { pool: ifEmpty("rbd"), user: ifEmpty("admin"), keyring: ifEmpty("/etc/ceph/keyring") },
  scaleIO: { storageMode: ifEmpty("ThinProvisioned"), fsType: ifEmpty("xfs") },
  azureDisk: { cachingMode: ifAbsent("ReadWrite"), kind: ifAbsent("Shared"), fsType: ifAbsent("ext4") },
});

export const csiDriverName: Check = () => [maxBytes(63), inAnyCase(subdomain)];

const needs = (...members: string[]): Rule => all(members, required());

const iscsiName: Check = () =>
  matching(
    /^(?=iqn).*iqn\.\d{4}-\d\d\.[-.a-zA-Z\d]+:[^,;*&$|\s]+$|^eui.[a-zA-Z\d]{16}$|^naa.[a-zA-Z\d]{32}$/,
    "use a name such as iqn.2001-04.com.example:disk, or one that starts with eui. or naa.",
  );

const iscsi: Check = (source) => {
  const isInPod = typeof source.parent.key === "number";
  const name = (isInPod ? source.parent : source.root.get("metadata")).get("name").text;
  const isTooLong = source.has("initiatorName") && byteLength(`${name}:${source.get("targetPortal").text}`) > 64;
  return {
    targetPortal: required(
      isTooLong &&
        spelled(
          isInPod ? `/${source.parent.name}.name` : "targetportal",
          invalid("with the volume's name, may have at most 63 bytes"),
        ),
    ),
    iqn: required(iscsiName),
    initiatorName: spelled("initiatorname", iscsiName),
    lun: between(0, 255),
    secretRef: (source.get("chapAuthDiscovery").is(true) || source.get("chapAuthSession").is(true)) && present(),
  };
};

const fibreChannel: Check = (source) => {
  const [hasTargets, hasIds] = [!source.get("targetWWNs").isEmpty, !source.get("wwids").isEmpty];
  const detail = "set exactly one of targetWWNs and wwids";
  return {
    targetWWNs: hasTargets === hasIds && (hasIds ? invalid(detail) : missing(detail)),
    lun: hasTargets && present(between(0, 255)),
  };
};

const flocker: Check = (source) => {
  const [hasName, hasId] = [!source.get("datasetName").isEmpty, !source.get("datasetUUID").isEmpty];
  const detail = "set exactly one of datasetName and datasetUUID";
  return [
    hasName === hasId && (hasId ? invalid(detail) : missing(detail)),
    { datasetName: matching(/^[^/]*$/, 'may not contain "/"') },
  ];
};

const azureDisk: Check = (source) => {
  const start = source.get("kind").is("Managed") ? "/subscriptions/" : "https://";
  return {
    diskName: required(),
    diskURI: required(
      ({ text }) => !text.startsWith(start) && unsupported(`must start with ${start} for this kind of disk`),
    ),
    cachingMode: oneOf("None", "ReadOnly", "ReadWrite"),
    kind: oneOf("Shared", "Dedicated", "Managed"),
  };
};

const flexOption: Check = ({ text }) =>
  /^([^/]*\.)?(kubernetes|k8s)\.io(\/|$)/i.test(text) && invalid("kubernetes.io and k8s.io are reserved");

/** The sources that both a pod's volume and a PersistentVolume may have. */
export function drivers(): Record<string, Rule> {
  const partition = between(0, 255);
  return {
    hostPath: {
      path: required(noBacksteps),
      type: oneOf("", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"),
    },
    gcePersistentDisk: spelled("persistentDisk", { pdName: required(), partition }),
    awsElasticBlockStore: { volumeID: required(), partition },
    nfs: () => ({ server: required(), path: required(matching(/^\//, "must be absolute")) }),
    iscsi,
    glusterfs: () => needs("endpoints", "path"),
    flocker,
    rbd: () => needs("monitors", "image"),
    cinder: () => ({ volumeID: required(), secretRef: needs("name") }),
    cephfs: () => needs("monitors"),
    quobyte: () => ({
      registry: required(
        matching(
          /^(\[[^[\],]*\]|[^:[\],]*):[^:[\],]*(,(\[[^[\],]*\]|[^:[\],]*):[^:[\],]*)*$/,
          "use HOST:PORT, or several with commas",
        ),
      ),
      tenant: ({ text }) => byteLength(text) > 64 && missing("use a UUID of at most 64 characters"),
      volume: required(),
    }),
    fc: fibreChannel,
    flexVolume: () => ({ driver: required(), options: eachValue(ofKey(flexOption)) }),
    azureFile: () => needs("secretName", "shareName"),
    vsphereVolume: () => needs("volumePath"),
    photonPersistentDisk: () => needs("pdID"),
    portworxVolume: () => needs("volumeID"),
    azureDisk,
    storageos: () => ({
      volumeName: required(dnsLabel),
      volumeNamespace: unlessEmpty(dnsLabel),
      secretRef: needs("name"),
    }),
    scaleIO: () => needs("gateway", "system", "volumeName"),
  };
}
