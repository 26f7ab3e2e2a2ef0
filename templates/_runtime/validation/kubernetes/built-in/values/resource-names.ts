import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";
import { isQualifiedName, qualifiedName } from "./names.js";
import { notNegativeAmount, resourceAmount, UNIT } from "./quantities.js";

const COMPUTE = /^(cpu|memory|ephemeral-storage|hugepages-.*)$/;
const COMPUTE_QUOTA = /^((requests|limits)\.(cpu|memory|ephemeral-storage)|requests\.(storage|hugepages-.*))$/;
const OBJECT_COUNT =
  /^(pods|resourcequotas|services(\.nodeports|\.loadbalancers)?|replicationcontrollers|secrets|configmaps|persistentvolumeclaims)$/;

export const isHugePages = (name: string): boolean => name.startsWith("hugepages-");
export const isNative = (name: string): boolean => !name.includes("/") || name.includes("kubernetes.io/");

/** A resource of a device or a vendor, such as `example.com/gpu`. */
function isExtended(name: string): boolean {
  return !isNative(name) && !name.startsWith("requests.") && isQualifiedName(`requests.${name}`);
}

export function isQuotaResource(name: string): boolean {
  return COMPUTE.test(name) || COMPUTE_QUOTA.test(name) || OBJECT_COUNT.test(name);
}

function resourceName(name: string, isKnown: boolean, examples: string): Check {
  if (!isQualifiedName(name)) return qualifiedName;
  return () => !isKnown && invalid(`use ${examples}, or a name with a domain such as "example.com/gpu"`);
}

export const containerResource: Check = ({ text }) =>
  resourceName(
    text,
    text.includes("/") ? isNative(text) || isExtended(text) : COMPUTE.test(text),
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
  return [notNegativeAmount, isFraction && (OBJECT_COUNT.test(name) || isExtended(name)) && invalid("must be whole")];
};
