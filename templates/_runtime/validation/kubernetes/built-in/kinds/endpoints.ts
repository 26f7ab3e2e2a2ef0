import type { KindCheck } from "../../schema.js";
import { judge } from "../engine/kind.js";
import { all, always, each, since, unlessEmpty, type Check } from "../engine/rule.js";
import { missing, required } from "../engine/verdicts.js";
import { routableAddress } from "../values/addresses.js";
import { dnsLabel, qualifiedName, subdomain } from "../values/names.js";
import { portNumber, protocol } from "../values/numbers.js";
import { oddAddress } from "../warnings/network.js";

const ADDRESSES = ["addresses", "notReadyAddresses"];

const subset: Check = (given) => [
  ADDRESSES.every((key) => given.get(key).isEmpty) && missing("set addresses or notReadyAddresses"),
  all(ADDRESSES, each({ ip: always(routableAddress), hostname: unlessEmpty(dnsLabel), nodeName: subdomain })),
  {
    ports: each({
      name: given.get("ports").size > 1 ? required(dnsLabel) : unlessEmpty(dnsLabel),
      port: always(portNumber),
      protocol: unlessEmpty(protocol),
      appProtocol: qualifiedName,
    }),
  },
];

export const endpoints: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: { subsets: each(subset) },
    warnings: since(33, { subsets: each(all(ADDRESSES, each({ ip: oddAddress }))) }),
  });
