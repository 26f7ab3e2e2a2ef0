import { always, each, unlessEmpty, type Check, type Rule } from "../engine/rule.js";
import { invalid, maxItems, missing, once, oneOf, required } from "../engine/verdicts.js";
import { ipAddress } from "../values/addresses.js";
import { dnsLabel, isSubdomain, qualifiedName, subdomain } from "../values/names.js";
import { between, MAX_INT32 } from "../values/numbers.js";
import { containers } from "./containers.js";
import { host } from "./host.js";
import { valuesOf, type PodFacts } from "./parts.js";
import { overhead, podResources } from "./resources.js";
import { scheduling } from "./scheduling.js";
import { podSecurity } from "./security.js";
import { volumes } from "./volumes.js";

/** From 1.33 a search domain may be ".", and its labels may hold "_" anywhere but at the end. */
const searchDomain: Check = (field) => {
  const name = field.text.replace(/\.$/, "");
  const relaxed = name.replace(/(^|\.)_(?=[a-z\d])/g, "$1a").replace(/(?<=[^.])_/g, "-");
  return !(field.run.release >= 33 && (field.text === "." || isSubdomain(relaxed))) && subdomain(field.holding(name));
};

const dnsConfig: Check = ({ parent: spec }) => ({
  nameservers: [spec.get("dnsPolicy").is("None") && required(), maxItems(3, invalid), each(ipAddress)],
  searches: [
    maxItems(32, invalid),
    ({ texts }) => texts.join(" ").length > 2048 && invalid("may have at most 2048 characters in all"),
    each(searchDomain),
  ],
  options: each((option) => option.get("name").isEmpty && missing("give the option a name")),
});

const resourceClaims: Check = () =>
  each(
    { name: required(dnsLabel, once()), resourceClaimName: subdomain, resourceClaimTemplateName: subdomain },
    (claim) =>
      claim.has("resourceClaimName") === claim.has("resourceClaimTemplateName") &&
      always(invalid("set exactly one of resourceClaimName and resourceClaimTemplateName")),
  );

/** `claims` are the names of the volumes that a StatefulSet adds. */
export function podSpec(claims: ReadonlySet<string> = new Set()): Rule {
  return always((spec) => {
    const own = spec
      .get("volumes")
      .items.map(
        (volume) => [volume.get("name").text, volume.has("persistentVolumeClaim") || volume.has("ephemeral")] as const,
      );
    const pod: PodFacts = {
      spec,
      volumes: new Map([...own, ...[...claims].map((name) => [name, true] as const)]),
      resourceClaims: valuesOf(spec.get("resourceClaims"), "name"),
    };
    return [
      containers(pod),
      {
        volumes: volumes(claims),
        resourceClaims,
        resources: podResources,
        overhead,
        securityContext: podSecurity,
        restartPolicy: oneOf("Always", "OnFailure", "Never"),
        activeDeadlineSeconds: between(1, MAX_INT32),
        dnsPolicy: oneOf("ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"),
        dnsConfig: [
          dnsConfig,
          spec.get("dnsPolicy").is("None") && !spec.has("dnsConfig") && missing("dnsPolicy None needs this"),
        ],
        hostname: unlessEmpty(dnsLabel),
        subdomain: unlessEmpty(dnsLabel),
        hostAliases: () => each({ ip: always(ipAddress), hostnames: each(subdomain) }),
        serviceAccountName: unlessEmpty(subdomain),
        nodeName: unlessEmpty(subdomain),
        priorityClassName: unlessEmpty(subdomain),
        runtimeClassName: subdomain,
        preemptionPolicy: () => required(oneOf("PreemptLowerPriority", "Never")),
        readinessGates: () => each({ conditionType: always(qualifiedName) }),
      },
      scheduling,
      host,
    ];
  });
}
