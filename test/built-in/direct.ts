import { builtInCheck } from "../../generator/validation/built-in.js";
import { runtimeExport } from "../../generator/validation/runtime.js";

/** What Kubernetes' schema says of merging, for the fields that the recorded updates touch. */
const BY_NAME = ["containers", "initContainers", "ephemeralContainers", "env", "imagePullSecrets", "resourceClaims"];
const MERGE_KEYS = new Map([
  ...[...BY_NAME, "schedulingGates", "volumes", "webhooks", "matchConditions", "variables"].map((list) => [
    list,
    "name",
  ]),
  ...Object.entries({
    hostAliases: "ip",
    ports: "containerPort",
    volumeDevices: "devicePath",
    volumeMounts: "mountPath",
  }),
]);
const isAtomic = (key) => /^(nodeSelector|selector|dataSource|(?!dataSource).*Ref|required.*)$/.test(key);

/** Stands for a schema that has every field. */
export const anything = (key = "") => ({
  shape: { mergeKey: MERGE_KEYS.get(key), isAtomic: isAtomic(key) },
  child: anything,
  get children() {
    return { items: anything() };
  },
});

function checkOf({ apiVersion, kind }) {
  const [version, group = ""] = apiVersion.split("/").reverse();
  return builtInCheck(group, version, kind);
}

/** Only the rules of a complete kind must refuse all that the server does. A partial one leaves some to its schema. */
export const claimsAll = ({ object }) => checkOf(object).isComplete;

/** The causes that a kind's own rules give, with no schema at all. */
export function ruleCauses({ object, old, warnings }, release = 34) {
  return runtimeExport(checkOf(object))({ object, old, release, warnings, node: anything() });
}
