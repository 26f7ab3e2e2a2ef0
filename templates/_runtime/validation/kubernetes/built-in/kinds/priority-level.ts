import type { KindCheck } from "../../schema.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import { always, unlessEmpty, type Check } from "../engine/rule.js";
import { forbidden, invalid, oneOf, present } from "../engine/verdicts.js";
import { subdomain } from "../values/names.js";
import { atLeast, between, notNegative } from "../values/numbers.js";

/** The server picks a request's hand of queues with this many bits of a hash. */
const HASH_BITS = 60;

const queuing: Check = (given) => {
  const [queues, hand] = [given.get("queues").number || 64, given.get("handSize").number || 8];
  const most = Math.min(queues, Math.floor(HASH_BITS / Math.log2(queues)));
  return {
    queues: unlessEmpty(between(1, 10_000_000)),
    queueLengthLimit: unlessEmpty(atLeast(1)),
    handSize: (hand < 1 || hand > most) && always(invalid(`must be from 1 to ${most} for ${queues} queues`)),
  };
};

const limitResponse: Check = (response) => ({
  type: always(oneOf("Queue", "Reject")),
  queuing: response.get("type").is("Queue") ? present(queuing) : forbidden("is only for the type Queue"),
});

const isV1 = ({ root }: Field): boolean => root.get("apiVersion").text.endsWith("/v1");

const limited: Check = (given) => ({
  // In v1beta3, 0 stands for the default.
  nominalConcurrencyShares: atLeast(given.run.release < 30 && isV1(given) ? 1 : 0),
  lendablePercent: between(0, 100),
  borrowingLimitPercent: notNegative,
  limitResponse: always(limitResponse),
});

const levelSpec: Check = (spec) => {
  const type = spec.get("type");
  const isExempt = spec.root.get("metadata", "name").is("exempt");
  return {
    type: always(
      oneOf("Exempt", "Limited"),
      type.is("Exempt") !== isExempt && invalid('the level named "exempt", and no other, has the type Exempt'),
    ),
    limited: type.is("Limited") ? present(limited) : forbidden("is only for the type Limited"),
    exempt: type.is("Exempt")
      ? { nominalConcurrencyShares: notNegative, lendablePercent: between(0, 100) }
      : forbidden("is only for the type Exempt"),
  };
};

/** It lets v1beta3 tell 0 shares from the default. */
const KEEPS_ZERO = "flowcontrol.k8s.io/v1beta3-preserve-zero-concurrency-shares";

const annotations: Check = (map) =>
  map.keys.includes(KEEPS_ZERO) && isV1(map) && forbidden(`${KEEPS_ZERO} is only for v1beta3`);

export const priorityLevel: KindCheck = (request) =>
  judge(request, { name: subdomain, rules: { metadata: { annotations }, spec: always(levelSpec) } });
