import { cut } from "../../../text.js";
import { parseCidr, parseIp } from "../../formats/network.js";
import { all, each, entry, onCreate, since, unlessEmpty, type Check, type Rule } from "../engine/rule.js";
import { deprecated, doubtful } from "../engine/verdicts.js";
import { addressOf, hasHostBits, standardForm } from "../values/addresses.js";

/** For an address that the server takes in several spellings. */
export const oddAddress: Check = ({ text }) => {
  const standard = standardForm(text) ?? text;
  return standard !== text && doubtful(`Write ${standard}, since programs differ on how they read other spellings`);
};

export const oddRange: Check = (range) => {
  if (hasHostBits(range.text))
    return doubtful("This has bits set past its prefix, so it may mean a range or one address");
  return parseCidr(range.text, false) && oddAddress(range.holding(cut(range.text, "/")[0]));
};

/** Before 1.33 only a Service was warned of, by Go's strict parser, which has no quarrel with `::ffff:10.1.2.3`. */
function inService(rule: Check, parse: (text: string, strict: true) => unknown): Check {
  return (field) => {
    if (field.run.release >= 33) return rule;
    if (!parse(field.text, true)) return doubtful("A later release will refuse this as malformed");
    const [address] = cut(field.text, "/");
    return addressOf(address)?.length === 16 && oddAddress(field.holding(address));
  };
}

const ignored = (where: string): Rule => unlessEmpty(doubtful(`This has no effect ${where}`));

const serviceSpec: Check = (spec) => {
  const address = inService(oddAddress, parseIp);
  const isHeadless = spec.get("type").is("ClusterIP") && spec.get("clusterIP").is("None");
  const affinity = spec.get("sessionAffinity");
  return [
    {
      clusterIPs: !spec.get("clusterIP").is("None") && each(address),
      externalIPs: [each(address), since(36, unlessEmpty(deprecated("use a LoadBalancer Service or a gateway")))],
      loadBalancerIP: unlessEmpty(address),
      loadBalancerSourceRanges: each(inService(oddRange, parseCidr)),
    },
    spec.get("type").is("ExternalName")
      ? { externalIPs: ignored("with the type ExternalName") }
      : { externalName: ignored("unless the type is ExternalName") },
    isHeadless &&
      since(34, all(["loadBalancerIP", "externalIPs"], ignored("in a headless Service")), {
        sessionAffinity: affinity.is("ClientIP") && ignored("in a headless Service"),
      }),
  ];
};

export const serviceWarnings: Check = () => ({
  metadata: {
    annotations: since(
      27,
      entry("service.kubernetes.io/topology-aware-hints", deprecated("use service.kubernetes.io/topology-mode")),
    ),
  },
  spec: serviceSpec,
});

export const networkPolicyWarnings: Check = () => {
  const peers = each({ ipBlock: { cidr: oddRange, except: each(oddRange) } });
  return since(33, { spec: { ingress: each({ from: peers }), egress: each({ to: peers }) } });
};

export const endpointSliceWarnings: Check = (slice) => {
  if (slice.get("addressType").is("FQDN")) return { addressType: onCreate(deprecated("use IPv4 or IPv6")) };
  const manager = slice.get("metadata", "labels", "endpointslice.kubernetes.io/managed-by");
  const isGenerated = manager.is("endpointslice-controller.k8s.io", "endpointslicemirroring-controller.k8s.io");
  return !isGenerated && since(33, { endpoints: each({ addresses: each(oddAddress) }) });
};
