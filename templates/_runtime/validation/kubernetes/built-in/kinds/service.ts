import type { KindCheck } from "../../schema.js";
import { trimSpace } from "../../../text.js";
import { isChanged } from "../engine/changes.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import {
  all,
  always,
  apply,
  dropped,
  each,
  entry,
  ifEmpty,
  since,
  spelled,
  unlessEmpty,
  unnamed,
  type Check,
  type Rule,
} from "../engine/rule.js";
import { duplicate, forbidden, invalid, maxItems, once, oneOf, required } from "../engine/verdicts.js";
import { addressOf, cidr, ipAddress, routableAddress } from "../values/addresses.js";
import { dnsLabel, labels, qualifiedName, serviceName, subdomain } from "../values/names.js";
import { between, portNumber, portNumberOrName, protocol } from "../values/numbers.js";
import { serviceWarnings } from "../warnings/network.js";

const SOURCE_RANGES = "service.beta.kubernetes.io/load-balancer-source-ranges";

const hasType = (spec: Field, ...types: string[]): boolean => spec.get("type").is(...types);
const isBalanced = (spec: Field): boolean => hasType(spec, "LoadBalancer");
const hasNodePorts = (spec: Field): boolean => hasType(spec, "NodePort", "LoadBalancer");
const hasAddress = (spec: Field): boolean => !hasType(spec, "ExternalName");
const isExposed = (spec: Field): boolean =>
  hasNodePorts(spec) || (hasAddress(spec) && !spec.get("externalIPs").isEmpty);
const hasHealthCheck = (spec: Field): boolean => isBalanced(spec) && spec.get("externalTrafficPolicy").is("Local");

/** When an update changes the type, the server clears what only the old type needed, unless that changes too. */
const leftovers: Check = (spec) => {
  const clear = (isNeeded: (spec: Field) => boolean, members: readonly string[]): Rule =>
    isNeeded(spec.old) && !isNeeded(spec) && all(members, (field) => !isChanged(field) && dropped);
  const oldPorts = new Set(spec.old.get("ports").items.map((port) => port.get("nodePort").number));
  return [
    clear(hasAddress, ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"]),
    clear(hasHealthCheck, ["healthCheckNodePort"]),
    clear(isBalanced, ["allocateLoadBalancerNodePorts", "loadBalancerClass"]),
    clear(isExposed, ["externalTrafficPolicy"]),
    !hasNodePorts(spec) && { ports: each({ nodePort: ({ number }) => oldPorts.has(number) && dropped }) },
  ];
};

const defaults: Check = (spec) => [
  {
    type: ifEmpty("ClusterIP"),
    // An update that leaves it out stays headless.
    clusterIP: hasAddress(spec) && spec.old.get("clusterIP").is("None") && ifEmpty("None"),
    ports: each({ protocol: ifEmpty("TCP") }),
  },
  () => ({ clusterIPs: !spec.get("clusterIP").isEmpty && ifEmpty([spec.get("clusterIP").text]) }),
  spec.old.isSet && leftovers,
];

function ports(spec: Field): Rule {
  const distinct = (key: string): Rule =>
    once(duplicate("is listed twice for one protocol"), (field) => {
      const port = key === "port" ? field : field.parent;
      return `${port.get("protocol").text}/${port.get(key).number}`;
    });
  return each(distinct("port"), {
    name: (spec.get("ports").size > 1 ? required : unlessEmpty)(dnsLabel, once()),
    port: always(portNumber),
    protocol,
    targetPort: unlessEmpty(portNumberOrName),
    appProtocol: qualifiedName,
    nodePort: unlessEmpty(
      hasType(spec, "ClusterIP") && forbidden("needs the type NodePort or LoadBalancer"),
      distinct("nodePort"),
    ),
  });
}

const clusterAddresses: Check = (spec) => {
  const [first, list] = [spec.get("clusterIP"), spec.get("clusterIPs")];
  const familyOf = (address: Field): string =>
    address.text.includes(":") && addressOf(address.text)?.length !== 4 ? "IPv6" : "IPv4";
  // An update that leaves out clusterIP gets the old one back, and one that goes to a single family loses the second.
  const keepsAddress = spec.run.isUpdate && first.isEmpty && list.get(0).is("None") === first.old.is("None");
  const isDual = (of: Field): boolean => of.get("clusterIPs").size === 2 || of.get("ipFamilies").size === 2;
  const headless = [
    list.size > 1 && invalid("None must be the only address"),
    hasNodePorts(spec) && invalid(`a ${spec.get("type").text} Service cannot be headless`),
  ];
  const address: Check = (item) => {
    const family = spec.get("ipFamilies", item.key);
    if (item.key === 0 && item.is("None")) return headless;
    if (!addressOf(item.text)) return ipAddress;
    return [
      ipAddress,
      family.isSet && !family.is(familyOf(item)) && invalid(`must be an ${family.text} address, as ipFamilies says`),
      item.key === 1 && familyOf(item) === familyOf(list.get(0)) && unnamed(invalid("give one address of each family")),
    ];
  };
  return {
    clusterIPs: unlessEmpty(
      !list.get(0).is(first.text) && !keepsAddress && invalid("must start with clusterIP"),
      maxItems(2, invalid),
      each(address),
    ),
    ipFamilies: each(oneOf("IPv4", "IPv6"), once()),
    ipFamilyPolicy: [
      oneOf("SingleStack", "PreferDualStack", "RequireDualStack"),
      ({ text }) =>
        text === "SingleStack" && isDual(spec) && !isDual(spec.old) && invalid("two families need a dual-stack policy"),
    ],
  };
};

const externalName: Check = () => {
  const refused = forbidden("an ExternalName Service may not have this");
  return {
    externalName: always((name) => apply(required(subdomain), name.holding(name.text.replace(/\.$/, "")))),
    ...all(["clusterIPs", "ipFamilies"], unlessEmpty(refused)),
    ipFamilyPolicy: refused,
  };
};

const paddedRange: Check = (range) => cidr(range.holding(trimSpace(range.text)));

const loadBalancer: Check = (spec) => {
  const balancedOnly = !isBalanced(spec) && forbidden("needs the type LoadBalancer");
  const annotated: Check = (annotation) => [
    balancedOnly,
    trimSpace(annotation.text) !== "" &&
      annotation.text.split(",").map((range) => paddedRange(annotation.holding(range)) || false),
  ];
  if (spec.get("loadBalancerSourceRanges").isEmpty)
    apply(entry(SOURCE_RANGES, annotated), spec.root.get("metadata", "annotations"));
  return {
    loadBalancerSourceRanges: spelled("LoadBalancerSourceRanges", unlessEmpty(balancedOnly, each(paddedRange))),
    allocateLoadBalancerNodePorts: balancedOnly,
    loadBalancerClass: balancedOnly || qualifiedName,
    healthCheckNodePort: unlessEmpty(
      hasHealthCheck(spec) ? portNumber : invalid("needs the type LoadBalancer and externalTrafficPolicy: Local"),
    ),
  };
};

const serviceSpec: Check = (spec) => [
  hasAddress(spec) ? clusterAddresses : externalName,
  loadBalancer,
  {
    type: oneOf("ClusterIP", "ExternalName", "LoadBalancer", "NodePort"),
    ports: hasAddress(spec) && !spec.get("clusterIP").is("None") ? required(ports(spec)) : ports(spec),
    selector: labels,
    externalIPs: each(routableAddress),
    sessionAffinity: unlessEmpty(oneOf("ClientIP", "None")),
    sessionAffinityConfig: spec.get("sessionAffinity").is("ClientIP") && {
      clientIP: { timeoutSeconds: between(1, 86_400) },
    },
    externalTrafficPolicy: unlessEmpty(
      isExposed(spec) ? oneOf("Cluster", "Local") : invalid("needs externalIPs, or the type NodePort or LoadBalancer"),
    ),
    internalTrafficPolicy: oneOf("Cluster", "Local"),
    trafficDistribution: since(31, ({ run }) =>
      oneOf("PreferClose", ...(run.release >= 34 ? ["PreferSameZone", "PreferSameNode"] : [])),
    ),
  },
];

/** What the server has allocated stays, and a manifest that leaves it out gets it back. */
const changes: Check = (spec) => {
  const both = (test: (spec: Field) => boolean): boolean => test(spec) && test(spec.old);
  const fixed = invalid("cannot be changed once it is set");
  const [address, oldAddress] = [spec.get("clusterIP").text, spec.old.get("clusterIP").text];
  const isHeadless = address === "None" && oldAddress === "None";
  // An earlier manifest does not say which address it was given, but it was given one.
  const isMoved = address !== "" && (oldAddress ? address !== oldAddress : address === "None");
  if (both(hasAddress) && isMoved) apply(fixed, spec.get("clusterIP").spelled("clusterIPs[0]"));
  const keeps: Check = (field) => !field.isEmpty && !field.old.isEmpty && isChanged(field) && fixed;
  return {
    ipFamilies: both(hasAddress) && !isHeadless && each(keeps),
    loadBalancerClass: both(isBalanced) && always((field) => isChanged(field) && fixed),
    healthCheckNodePort:
      both(hasHealthCheck) && ((port) => keeps(port) && forbidden("cannot be changed once it is set")),
  };
};

export const service: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: always(defaults) },
    name: serviceName,
    rules: { spec: serviceSpec },
    changes: { spec: changes },
    warnings: serviceWarnings,
  });
