import { cut } from "../../../text.js";
import { apply, unlessEmpty, unnamed, type Check, type Rule } from "../engine/rule.js";
import { choice, invalid, required, unsupported } from "../engine/verdicts.js";
import { inAnyCase, qualifiedName } from "../values/names.js";
import { amountOf, UNIT } from "../values/quantities.js";
import { isCompute } from "../values/resource-names.js";

const EVERYWHERE = ["metadata.name", "metadata.namespace", "metadata.uid"];
const IN_FILES = ["metadata.labels", "metadata.annotations"];
const IN_VARIABLES = [
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];
/** The server knows these, and offers them nowhere. */
const NOWHERE = ["spec.restartPolicy", "spec.schedulerName", "status.phase"];

function fieldPath(offered: readonly string[]): Check {
  return (field) => {
    const [, map, key = ""] = /^metadata\.(labels|annotations)\['(.*)'\]$/s.exec(field.text) ?? [];
    if (map) return apply(unnamed(map === "labels" ? qualifiedName : inAnyCase(qualifiedName)), field.holding(key));
    // An old name, which the server still reads.
    const path = field.text === "spec.host" ? "spec.nodeName" : field.text;
    if (offered.includes(path)) return false;
    const verdict = [...IN_FILES, ...IN_VARIABLES, ...NOWHERE].includes(path) ? unsupported : invalid;
    return verdict(`use ${choice([...offered, "metadata.labels['KEY']", "metadata.annotations['KEY']"])}`);
  };
}

function fieldRef(offered: readonly string[]): Check {
  return (ref): Rule => ({
    fieldPath: required(ref.get("apiVersion").is("v1") ? fieldPath(offered) : invalid("apiVersion must be v1")),
  });
}

export const envFieldRef: Check = () => fieldRef([...EVERYWHERE, ...IN_VARIABLES]);
export const fileFieldRef: Check = () => fieldRef([...EVERYWHERE, ...IN_FILES]);

function divisorOf(resource: string): Check {
  return (divisor) => {
    const amount = amountOf(divisor);
    if (amount === 0n) return false;
    if (resource === "cpu") return amount !== UNIT && amount !== UNIT / 1000n && invalid("use 1 or 1m");
    // The server compares the text that it would print, which keeps the kind of suffix.
    const base = divisor.text.endsWith("i") ? 1024n : 1000n;
    const isUnit = [0n, 1n, 2n, 3n, 4n, 5n, 6n].some((power) => amount === UNIT * base ** power);
    return !isUnit && invalid("use 1, or one unit such as 1k, 1M, 1Ki or 1Mi");
  };
}

export const resourceFieldRef: Check = (ref) => {
  const [side, name = ""] = cut(ref.get("resource").text, ".");
  const resource = (side === "limits" || side === "requests") && isCompute(name) ? name : undefined;
  return {
    resource: required(
      !resource && unsupported("use limits. or requests. and cpu, memory, ephemeral-storage or hugepages-SIZE"),
    ),
    divisor: resource !== undefined && unlessEmpty(divisorOf(resource)),
  };
};
