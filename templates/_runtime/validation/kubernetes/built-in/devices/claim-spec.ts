import type { Field } from "../engine/field.js";
import { always, apply, before, dropped, each, ifEmpty, unlessEmpty, type Check, type Rule } from "../engine/rule.js";
import { invalid, maxBytes, maxItems, missing, once, oneOf, required } from "../engine/verdicts.js";
import { csiDriverName } from "../storage/drivers.js";
import { dnsLabel, labelValue, matching, qualifiedName, subdomain } from "../values/names.js";
import { atLeast } from "../values/numbers.js";
import { configuration, MAX_ITEMS, selectors } from "./parts.js";

/** In v1beta1 a request itself has the fields that later versions keep under `exactly`. */
const isFlat = ({ root }: Field): boolean => root.get("apiVersion").text.endsWith("/v1beta1");

const demandDefaults: Check = (given) => [
  {
    allocationMode: ifEmpty("ExactCount"),
    capacity: before(36, dropped),
    tolerations: each({ operator: ifEmpty("Equal") }),
  },
  () => ({ count: given.get("allocationMode").is("ExactCount") && ifEmpty(1) }),
];

const exactDefaults: Check = () => [demandDefaults, { adminAccess: before(34, dropped) }];

const requestDefaults: Check = (request) => [
  { firstAvailable: [each(demandDefaults), before(34, dropped)] },
  isFlat(request) ? !request.get("deviceClassName").isEmpty && exactDefaults : { exactly: exactDefaults },
];

export const claimDefaults: Check = () => ({ devices: { requests: each(requestDefaults) } });

const toleration: Check = (given) => ({
  key: unlessEmpty(qualifiedName),
  operator: oneOf("Equal", "Exists"),
  value: given.get("operator").is("Exists") ? unlessEmpty(invalid("must be empty with Exists")) : labelValue,
  effect: unlessEmpty(oneOf("NoExecute", "NoSchedule", ...(given.run.release >= 35 ? ["None"] : []))),
});

/** Which devices are asked for, and how many. */
const demand: Check = (given) => ({
  deviceClassName: required(subdomain),
  selectors,
  allocationMode: oneOf("All", "ExactCount"),
  count: given.get("allocationMode").is("All") ? unlessEmpty(invalid("may not be set with All")) : atLeast(1),
  tolerations: each(toleration),
});

function namedList(limit: number, item: Rule): Check {
  return () => [maxItems(limit), each({ name: always(dnsLabel, once()) }, item)];
}

const FLAT_FIELDS = ["deviceClassName", "selectors", "allocationMode", "count", "adminAccess", "tolerations"];

const request: Check = (given) => {
  const isExact = isFlat(given) ? FLAT_FIELDS.some((key) => !given.get(key).isEmpty) : given.has("exactly");
  const either = `set exactly one of ${isFlat(given) ? "deviceClassName" : "exactly"} and firstAvailable`;
  if (isExact === !given.get("firstAvailable").isEmpty) return isExact ? invalid(either) : missing(either);
  if (!isExact) return { firstAvailable: namedList(8, demand) };
  return isFlat(given) ? demand : { exactly: demand };
};

/** The server looks no closer at a name with several slashes. */
const attribute: Check = (field) => {
  const [domain = "", name, ...more] = field.text.split("/");
  if (name === undefined) return invalid('needs a domain, as in "gpu.example.com/model"');
  if (more.length > 0) return false;
  apply(required(csiDriverName), field.holding(domain));
  return apply(required(maxBytes(32), matching(/^[a-z_]\w*$/i, 'use letters, digits and "_"')), field.holding(name));
};

const devices: Check = (claim) => {
  const names = claim.get("requests").items.flatMap((item) => {
    const name = item.get("name").text;
    return [name, ...item.get("firstAvailable").items.map((inner) => `${name}/${inner.get("name").text}`)];
  });
  const isKnown: Check = ({ text }) => !names.includes(text) && invalid("must name a request, or request/subrequest");
  const references = { requests: () => [maxItems(MAX_ITEMS), each(isKnown, once())] };
  const constraint: Check = (given) =>
    !given.has("matchAttribute") && given.has("distinctAttribute")
      ? { distinctAttribute: required(attribute) }
      : { matchAttribute: required(attribute) };
  return {
    requests: namedList(MAX_ITEMS, request),
    constraints: [maxItems(MAX_ITEMS), each(references, constraint)],
    config: [maxItems(MAX_ITEMS), each(references, configuration)],
  };
};

export const claimSpec: Check = () => ({ devices });
