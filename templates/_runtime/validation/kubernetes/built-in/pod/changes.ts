import { difference, immutable, isChanged, placeOf } from "../engine/changes.js";
import type { Field } from "../engine/field.js";
import { all, always, each, entry, type Check } from "../engine/rule.js";
import { forbidden, invalid } from "../engine/verdicts.js";
import { APP_ARMOR, CONTAINER_LISTS, MIRROR, valuesOf } from "./parts.js";

const REQUIRED_NODES = "requiredDuringSchedulingIgnoredDuringExecution";
const MAY_CHANGE = [
  "activeDeadlineSeconds",
  "tolerations",
  "schedulingGates",
  "containers.*.image",
  "initContainers.*.image",
];

const deadline: Check = (field) =>
  field.old.isSet &&
  (!field.isSet || field.number > field.old.number) &&
  invalid(`may only be lowered from ${field.old.number}`);

/** Admission lets every Pod stay on a lost node for a while, unless the Pod has its own toleration for that. */
export const automaticTolerations: Check = (list) => {
  const covers = (item: Field, key: string): boolean =>
    [key, ""].includes(item.get("key").text) && ["NoExecute", ""].includes(item.get("effect").text);
  const added = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"]
    .filter((key) => !list.items.some((item) => covers(item, key)))
    .map((key) => ({ key, operator: "Exists", effect: "NoExecute" }));
  list.set([...list.items.map(({ value }) => value ?? null), ...added]);
};

const tolerations: Check = (list) => {
  const idOf = (item: Field): string =>
    ["key", "operator", "value", "effect"].map((key) => item.get(key).text).join("\n");
  const kept = new Set(list.items.map(idOf));
  const isLost = list.old.items.some((item) => !kept.has(idOf(item)));
  return isLost && forbidden("may only be added to, apart from a change of tolerationSeconds");
};

const schedulingGates: Check = (list) => {
  const known = valuesOf(list.old, "name");
  return each({ name: ({ text }) => !known.has(text) && forbidden("a gate may only be removed") });
};

const onlyMoreLabels: Check = (selector) =>
  selector.old.keys.some((key) => selector.get(key).value !== selector.old.get(key).value) &&
  invalid("may only be added to");

const onlyNarrowerTerms: Check = (terms) => {
  if (terms.old.isEmpty) return false;
  if (terms.size !== terms.old.size) return invalid("terms may not be added or removed");
  return each((term) => {
    const before = ["matchExpressions", "matchFields"].flatMap((list) =>
      term.old.get(list).items.map((item) => [term.get(list, item.key), item] as const),
    );
    return before.some(([now, was]) => difference(now, was)) && invalid("may only be added to");
  });
};

/** Where their gate is off, the server drops image volumes and their mounts. A Pod that has one shows that it is on. */
export const withoutImageVolumes: Check = (spec) => {
  const imagesIn = (holder: Field): Field[] => holder.get("volumes").items.filter((volume) => volume.has("image"));
  const names = new Set(imagesIn(spec).map((volume) => volume.get("name").text));
  if (names.size === 0 || spec.run.release >= 35 || imagesIn(spec.old).length > 0) return false;
  const others: Check = (list) =>
    list.set(list.items.filter((item) => !names.has(item.get("name").text)).map(({ value }) => value ?? null));
  return { volumes: others, ...all(CONTAINER_LISTS, each({ volumeMounts: others })) };
};

/** The annotations that stand for parts of the spec, and are as fixed. */
export const annotationChanges: Check = (map) =>
  [...map.keys, ...map.old.keys]
    .filter((key) => key.startsWith(APP_ARMOR) || key === MIRROR)
    .map((key) => entry(key, immutable(forbidden)));

/** What an update may do to a Pod's spec, which is little. */
export const podChanges: Check = (spec) => {
  const isGated = !spec.old.get("schedulingGates").isEmpty;
  const mayChange = (field: Field): boolean => {
    const place = placeOf(field, 1);
    if (MAY_CHANGE.includes(place)) return true;
    // Admission fills these in, so a manifest may spell out what the Pod has had all along.
    if (["priority", "preemptionPolicy", "overhead"].includes(place)) return !field.isSet || !field.old.isSet;
    if (place === "serviceAccount" || place === "serviceAccountName") return field.is("default") && field.old.isEmpty;
    if (place === "affinity")
      return isGated && ["podAffinity", "podAntiAffinity"].every((key) => !isChanged(field.get(key)));
    return isGated && place === "nodeSelector";
  };
  const resized = ["containers", "initContainers"].find((list) => spec.get(list).size !== spec.old.get(list).size);
  if (resized) return { [resized]: always(forbidden("containers may not be added or removed")) };
  return [
    immutable(forbidden, mayChange),
    {
      activeDeadlineSeconds: always(deadline),
      tolerations: always(automaticTolerations, tolerations),
      schedulingGates,
    },
    isGated && {
      nodeSelector: always(onlyMoreLabels),
      affinity: always({
        nodeAffinity: always({ [REQUIRED_NODES]: always({ nodeSelectorTerms: always(onlyNarrowerTerms) }) }),
      }),
    },
  ];
};
