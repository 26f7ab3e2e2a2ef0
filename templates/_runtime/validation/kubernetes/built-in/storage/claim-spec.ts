import type { Field } from "../engine/field.js";
import { always, each, entry, ifAbsent, since, unlessEmpty, unnamed, type Check } from "../engine/rule.js";
import { forbidden, invalid, missing, oneOf, required } from "../engine/verdicts.js";
import { dnsLabel, subdomain } from "../values/names.js";
import { positiveAmount } from "../values/quantities.js";
import { labelSelector } from "../values/selectors.js";

export const claimDefaults: Check = () => ({ volumeMode: ifAbsent("Filesystem") });

export const accessModes: Check = ({ texts }) => [
  each(unnamed(always(oneOf("ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod")))),
  texts.includes("ReadWriteOncePod") && new Set(texts).size > 1 && forbidden("ReadWriteOncePod must be the only mode"),
];

export const volumeMode: Check = () => oneOf("Block", "Filesystem");

const dataSource: Check = (source) => [
  { name: required(), kind: required(), apiGroup: unlessEmpty(subdomain) },
  source.get("apiGroup").isEmpty &&
    !source.get("kind").is("PersistentVolumeClaim") &&
    invalid("needs an apiGroup, unless its kind is PersistentVolumeClaim"),
];

const identity = (source: Field): string =>
  JSON.stringify(["apiGroup", "kind", "name"].map((key) => source.get(key).value));

export const claimSpec: Check = (spec) => {
  const [source, reference] = [spec.get("dataSource"), spec.get("dataSourceRef")];
  return [
    {
      accessModes: required(accessModes),
      resources: always({
        requests: unnamed(always((list) => entry("storage", list.has("storage") ? always(positiveAmount) : missing()))),
      }),
      selector: labelSelector,
      storageClassName: unlessEmpty(subdomain),
      volumeAttributesClassName: since(34, unlessEmpty(subdomain)),
      volumeMode,
      dataSource,
      dataSourceRef: [dataSource, { namespace: unlessEmpty(dnsLabel) }],
    },
    source.isSet &&
      reference.isSet &&
      (reference.get("namespace").isEmpty
        ? identity(source) !== identity(reference) && invalid("dataSource and dataSourceRef must be the same")
        : invalid("dataSource may not be set where dataSourceRef has a namespace")),
  ];
};
