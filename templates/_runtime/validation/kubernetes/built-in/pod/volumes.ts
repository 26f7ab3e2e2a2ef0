import {
  all,
  always,
  apply,
  each,
  since,
  spelled,
  unlessEmpty,
  unnamed,
  type Check,
  type Rule,
} from "../engine/rule.js";
import { forbidden, invalid, missing, once, onlyOne, present, required } from "../engine/verdicts.js";
import { claimSpec } from "../storage/claim-spec.js";
import { csiDriverName, drivers, MISSPELLED } from "../storage/drivers.js";
import { annotations, descendingPath, dnsLabel, labels, subdomain } from "../values/names.js";
import { between } from "../values/numbers.js";
import { amountOf } from "../values/quantities.js";
import { fileFieldRef, resourceFieldRef } from "./downward-api.js";
import { isDroppedVolume } from "./parts.js";

const mode: Check = ({ number }) =>
  (number < 0 || number > 0o777) && invalid("must be from 0 to 511, which is 0777 in octal");

const filePath: Check = ({ text }) => [descendingPath, text.startsWith("..") && invalid('may not start with ".."')];

const keyFiles: Check = () => each({ key: required(), path: required(filePath), mode });

const fieldFile: Check = (file) => [
  { path: required(filePath), mode, fieldRef: fileFieldRef },
  file.has("fieldRef")
    ? file.has("resourceFieldRef") && invalid("set only one of fieldRef and resourceFieldRef")
    : file.has("resourceFieldRef")
      ? { resourceFieldRef: [resourceFieldRef, { containerName: required() }] }
      : missing("set fieldRef or resourceFieldRef"),
];

const fieldFiles: Check = () => unnamed(each(unnamed(always(fieldFile))));

const projected: Check = (volume) => {
  const isFree = once(() => apply(invalid("two files have the same path"), volume));
  const files = each({ path: unlessEmpty(isFree) });
  return {
    defaultMode: mode,
    sources: each(
      {
        ...all(["secret", "configMap"], { name: required(), items: [keyFiles, files] }),
        downwardAPI: { items: [fieldFiles, files] },
        serviceAccountToken: { expirationSeconds: between(600, 2 ** 32) },
      },
      ({ size }) => size > 1 && forbidden("give each source an item of its own"),
      (source) =>
        apply(
          { path: spelled(`/${volume.name}.path`, required(since(30, filePath))) },
          source.get("serviceAccountToken"),
        ),
    ),
  };
};

const claimTemplate: Check = () => ({
  metadata: ({ keys }) => [
    all(
      keys.filter((key) => key !== "labels" && key !== "annotations"),
      unlessEmpty(forbidden("only labels and annotations may be set here")),
    ),
    { labels, annotations },
  ],
  spec: always(claimSpec),
});

/** The table is long, and the same for every volume. */
let sourceRule: Rule;

const source = (): Rule => {
  const { hostPath, gcePersistentDisk, awsElasticBlockStore, nfs, iscsi, glusterfs, flocker, ...later } = drivers();
  const { rbd, cinder, cephfs, quobyte, fc, flexVolume, scaleIO, ...last } = later;
  // Of two sources, the server refuses the one that is later in this order.
  const sources = {
    emptyDir: { sizeLimit: (size) => amountOf(size) < 0n && forbidden("may not be negative") },
    hostPath,
    gitRepo: { repository: required(), directory: descendingPath },
    gcePersistentDisk,
    awsElasticBlockStore,
    secret: { secretName: required(), defaultMode: mode, items: keyFiles },
    nfs,
    iscsi,
    glusterfs,
    flocker,
    persistentVolumeClaim: { claimName: required() },
    rbd,
    cinder,
    cephfs,
    quobyte,
    downwardAPI: { defaultMode: mode, items: fieldFiles },
    fc,
    flexVolume,
    configMap: { name: required(), defaultMode: mode, items: keyFiles },
    ...last,
    projected,
    scaleIO,
    csi: {
      driver: required(csiDriverName),
      nodePublishSecretRef: [{ name: required() }, unnamed({ name: unlessEmpty(subdomain) })],
    },
    ephemeral: { volumeClaimTemplate: present(claimTemplate) },
    image: {},
  } satisfies Rule;
  const none = missing("set a source, such as emptyDir");
  return onlyOne(sources, none, { ...MISSPELLED, downwardAPI: "downwarAPI" });
};

/** `replaced` has the names of the volumes that a StatefulSet's claims take the place of. */
export function volumes(replaced: ReadonlySet<string>): Check {
  return ({ items }) => {
    const own = [{ name: required(dnsLabel, once()) }, (sourceRule ??= source())];
    const rules: Check = (volume) => !isDroppedVolume(volume) && own;
    // The server lists those claims first, and counts on from there.
    items
      .filter((volume) => !replaced.has(volume.get("name").text))
      .forEach((volume, index) => apply(rules, volume.spelled(`[${replaced.size + index}]`), true));
  };
}
