import type { Field } from "../engine/field.js";
import {
  always,
  apply,
  each,
  eachValue,
  entry,
  ofKey,
  unlessEmpty,
  unnamed,
  type Check,
  type Rule,
} from "../engine/rule.js";
import { duplicate, forbidden, invalid, missing, notFound, once, required, unsupported } from "../engine/verdicts.js";
import { dnsLabel, isQualifiedName, qualifiedName } from "../values/names.js";
import { amountOf, resourceAmount, UNIT } from "../values/quantities.js";
import {
  containerResource,
  isHugePages,
  isNative,
  isQuotaResource,
  resourceQuantity,
} from "../values/resource-names.js";
import { isSidecar, type PodFacts } from "./parts.js";

const wholePages: Check = (amount) => {
  const name = String(amount.key);
  if (!isHugePages(name)) return false;
  const page = amountOf(amount.holding(name.slice("hugepages-".length)));
  const bytes = ((resourceAmount(amount) + UNIT - 1n) / UNIT) * UNIT;
  return (page <= 0n || page % UNIT !== 0n || bytes % page !== 0n) && invalid("must be a multiple of the page size");
};

const amounts = (name: Rule): Rule => eachValue(ofKey(name), resourceQuantity, wholePages);

function withinLimit(limits: Field): Check {
  return (request) => {
    const name = String(request.key);
    const limit = limits.get(name);
    // Only these can be promised to several pods at once.
    const isShared = isNative(name) && !isHugePages(name);
    if (!limits.has(name)) return apply(!isShared && missing(`${name} needs a limit equal to its request`), limits);
    const excess = resourceAmount(request) - resourceAmount(limit);
    const demand = `must be ${isShared ? "at most" : "equal to"} the ${name} limit of ${limit.value ?? 0}`;
    return (isShared ? excess > 0n : excess !== 0n) && unnamed(invalid(demand));
  };
}

function needsCpuOrMemory(names: readonly string[]): Rule {
  const isAlone = names.some(isHugePages) && !names.includes("cpu") && !names.includes("memory");
  return isAlone && forbidden("huge pages need an amount of cpu or memory beside them");
}

function requirements(name: Rule): Check {
  return (resources) => [
    { limits: amounts(name), requests: [amounts(name), eachValue(withinLimit(resources.get("limits")))] },
    needsCpuOrMemory([...resources.get("limits").keys, ...resources.get("requests").keys]),
  ];
}

const claims =
  ({ resourceClaims }: PodFacts): Check =>
  (list) => {
    const names = list.items.map((claim) => claim.get("name").text);
    const whole = new Set(names.filter((_, index) => list.get(index, "request").isEmpty));
    const [isNew, seen] = [
      once(duplicate(), (claim) => `${claim.get("name").text}/${claim.get("request").text}`),
      new Set(),
    ];
    return each((claim) => {
      const { text } = claim.get("name");
      const overlaps = seen.has(text) && whole.has(text);
      seen.add(text);
      return [
        overlaps ? duplicate("the whole claim is used already") : isNew,
        {
          name: unnamed(required(!resourceClaims.has(text) && notFound("name one of the pod's resourceClaims"))),
          request: unlessEmpty(dnsLabel),
        },
      ];
    });
  };

export function containerResources(pod: PodFacts): Check {
  return () => [requirements(containerResource), { claims: claims(pod) }];
}

export const overhead: Check = (list) => [
  // The server checks it as a container's limits, and names it so.
  (field) => apply(amounts(containerResource), field.spelled("overhead.limits")),
  needsCpuOrMemory(list.keys),
];

/** The most that the containers ask for at one time: sidecars run beside later init containers and the main ones. */
function peak(spec: Field, side: string, name: string): bigint {
  const amountIn = (container: Field): bigint => resourceAmount(container.get("resources", side, name));
  let [running, most] = [0n, 0n];
  for (const init of spec.get("initContainers").items) {
    const needed = running + amountIn(init);
    if (needed > most) most = needed;
    if (isSidecar(init)) running = needed;
  }
  for (const container of spec.get("containers").items) running += amountIn(container);
  return running > most ? running : most;
}

const podResource: Check = ({ text }) => {
  if (text === "cpu" || text === "memory" || isHugePages(text)) return qualifiedName;
  const isResource = isQualifiedName(text) && (text.includes("/") || text === "storage" || isQuotaResource(text));
  return (isResource ? unsupported : invalid)("use cpu, memory or hugepages-SIZE");
};

/** A Pod that has limits of its own requests what its containers do, or else those limits. */
export const podResourceDefaults: Check = (resources) => {
  const [spec, limits] = [resources.parent, resources.get("limits")];
  if (limits.isEmpty) return false;
  const fill = (name: string): Rule => {
    const asked = isHugePages(name) ? 0n : peak(spec, "requests", name);
    const amount = asked > 0n ? `${asked / 1_000_000n}m` : limits.get(name).value;
    return entry(
      name,
      always((request) => !request.isSet && amount !== undefined && request.set(amount)),
    );
  };
  return { requests: ["cpu", "memory", ...limits.keys.filter(isHugePages)].map(fill) };
};

/** The `resources` of a pod as a whole. */
export const podResources: Check = (resources) => {
  const spec = resources.parent;
  const covers =
    (side: string): Check =>
    (amount) =>
      resourceAmount(amount) < peak(spec, side, String(amount.key)) && invalid(`must cover the containers' ${side}`);
  const capped: Check = (limit) => {
    const cap = resources.get("limits", limit.key);
    const name = `/${resources.name}.containers[${limit.path.at(-4)}][${limit.key}].limits`;
    const isOver = cap.isSet && resourceAmount(limit) > resourceAmount(cap);
    apply(isOver && invalid(`must be at most the pod's limit of ${cap.value}`), limit.spelled(name));
  };
  apply({ containers: each({ resources: { limits: eachValue(capped) } }) }, spec);
  if (spec.get("os", "name").is("windows")) return forbidden("a Windows pod may not have this");
  return [
    requirements(podResource),

    {
      claims: forbidden("only a container may have claims"),
      requests: eachValue(covers("requests")),
      limits: eachValue((limit) => isHugePages(String(limit.key)) && covers("limits")),
    },
  ];
};
