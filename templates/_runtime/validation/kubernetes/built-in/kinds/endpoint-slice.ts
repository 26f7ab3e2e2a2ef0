import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { always, each, since, unlessEmpty, unnamed, type Check, type Rule } from "../engine/rule.js";
import { invalid, maxItems, once, oneOf, required } from "../engine/verdicts.js";
import { addressOf, routableAddress, standardForm } from "../values/addresses.js";
import { dnsLabel, labelValue, qualifiedName, subdomain } from "../values/names.js";
import { protocol } from "../values/numbers.js";
import { endpointSliceWarnings } from "../warnings/network.js";

const domainName: Check = (field) => {
  const name = field.text.replace(/\.$/, "");
  const isWhole = name.includes(".") && name.split(".").every(({ length }) => length <= 63);
  return required(
    isWhole ? subdomain(field.holding(name)) || false : invalid("use a full name, such as db.example.com"),
  );
};

const shortestForm: Check = ({ text }) => {
  const shortest = addressOf(text)?.length === 16 ? standardForm(text) : text;
  return text !== shortest && invalid(`write it as ${shortest}`);
};

function address(type: string): Rule {
  if (type === "FQDN") return domainName;
  const length = type === "IPv4" ? 4 : 16;
  return [
    routableAddress,
    since(33, shortestForm),
    ({ text }) => (addressOf(text)?.length ?? length) !== length && unnamed(invalid(`must be an ${type} address`)),
  ];
}

function hints(name: Rule): Check {
  return () => [maxItems(8), each({ name: always(name, once()) })];
}

const slice: Check = (object) => {
  const type = object.get("addressType");
  return {
    addressType: required(oneOf("FQDN", "IPv4", "IPv6")),
    endpoints: [
      maxItems(1000),
      each({
        addresses: required(maxItems(100), type.is("FQDN", "IPv4", "IPv6") && each(address(type.text))),
        hostname: dnsLabel,
        nodeName: subdomain,
        hints: { forZones: hints(labelValue), forNodes: since(34, hints(subdomain)) },
      }),
    ],
    ports: [
      maxItems(20_000),
      each({ name: [unlessEmpty(dnsLabel), always(once())], protocol, appProtocol: qualifiedName }),
    ],
  };
};

export const endpointSlice: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: slice,
    changes: { addressType: immutable() },
    warnings: endpointSliceWarnings,
  });
