import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";
import { isQualifiedName, qualifiedName } from "./names.js";
import { notNegativeAmount, resourceAmount, UNIT } from "./quantities.js";

const COMPUTE = ["cpu", "memory", "ephemeral-storage"];
const OBJECT_COUNTS = [
  "configmaps",
  "persistentvolumeclaims",
  "pods",
  "replicationcontrollers",
  "resourcequotas",
  "secrets",
  "services",
  "services.loadbalancers",
  "services.nodeports",
];

export const isHugePages = (name: string): boolean => name.startsWith("hugepages-");
export const isCompute = (name: string): boolean => COMPUTE.includes(name) || isHugePages(name);
export const isNative = (name: string): boolean => !name.includes("/") || name.includes("kubernetes.io/");

/** A resource of a device or a vendor, such as `example.com/gpu`. */
function isExtended(name: string): boolean {
  return !isNative(name) && !name.startsWith("requests.") && isQualifiedName(`requests.${name}`);
}

export function isQuotaResource(name: string): boolean {
  if (name.startsWith("limits.")) return COMPUTE.includes(name.slice("limits.".length));
  return isCompute(name.replace(/^requests\./, "")) || name === "requests.storage" || OBJECT_COUNTS.includes(name);
}

function resourceName(name: string, isKnown: boolean, examples: string): Check {
  if (!isQualifiedName(name)) return qualifiedName;
  return () => !isKnown && invalid(`use ${examples}, or a name with a domain such as "example.com/gpu"`);
}

export const containerResource: Check = ({ text }) =>
  resourceName(
    text,
    text.includes("/") ? isNative(text) || isExtended(text) : isCompute(text),
    "cpu, memory, ephemeral-storage, hugepages-SIZE",
  );

export const quotaResource: Check = ({ text }) =>
  resourceName(text, text.includes("/") || isQuotaResource(text), "a resource such as requests.cpu or pods");

export const anyResource: Check = ({ text }) =>
  resourceName(text, text.includes("/") || text === "storage" || isQuotaResource(text), "a resource such as storage");

/** The amount of the resource that the entry's key names. */
export const resourceQuantity: Check = (entry) => {
  const name = String(entry.key);
  const isFraction = resourceAmount(entry) % UNIT !== 0n;
  return [
    notNegativeAmount,
    isFraction && (OBJECT_COUNTS.includes(name) || isExtended(name)) && invalid("must be whole"),
  ];
};
