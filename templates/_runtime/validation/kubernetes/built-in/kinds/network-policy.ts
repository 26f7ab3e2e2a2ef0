import type { KindCheck } from "../../schema.js";
import { judge } from "../engine/kind.js";
import { each, type Check } from "../engine/rule.js";
import { forbidden, invalid, maxItems, missing, oneOf, required } from "../engine/verdicts.js";
import { cidr, isStrictlyInside } from "../values/addresses.js";
import { subdomain } from "../values/names.js";
import { between, portNumberOrName, protocol } from "../values/numbers.js";
import { labelSelector } from "../values/selectors.js";
import { networkPolicyWarnings } from "../warnings/network.js";

const port: Check = (given) => {
  const { value } = given.get("port");
  return {
    protocol,
    port: portNumberOrName,
    endPort: typeof value === "number" ? between(Math.max(value, 1), 65_535) : invalid("needs a port that is a number"),
  };
};

const ipBlock: Check = (block) => ({
  cidr: required(cidr),
  except: each(
    cidr,
    ({ text }) => !isStrictlyInside(text, block.get("cidr").text) && invalid("must be a smaller range within cidr"),
  ),
});

const peer: Check = (given) => [
  { podSelector: labelSelector, namespaceSelector: labelSelector, ipBlock },
  given.isEmpty && missing("set podSelector, namespaceSelector or ipBlock"),
  given.has("ipBlock") && given.size > 1 && forbidden("give ipBlock an item of its own"),
];

const policySpec: Check = () => ({
  podSelector: labelSelector,
  ingress: each({ ports: each(port), from: each(peer) }),
  egress: each({ ports: each(port), to: each(peer) }),
  policyTypes: [maxItems(2, invalid), each(oneOf("Ingress", "Egress"))],
});

export const networkPolicy: KindCheck = (request) =>
  judge(request, { name: subdomain, rules: { spec: policySpec }, warnings: networkPolicyWarnings });
