import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { all, always, apply, each, entry, onCreate, unlessEmpty, type Check } from "../engine/rule.js";
import { deprecated, forbidden, invalid, maxBytes, missing, oneOf, present, required } from "../engine/verdicts.js";
import { addressOf } from "../values/addresses.js";
import { dnsLabel, domainPath, matching, pathSegment, serviceName, subdomain } from "../values/names.js";
import { portName, portNumber } from "../values/numbers.js";

const CLASS_ANNOTATION = "kubernetes.io/ingress.class";

const reference: Check = () => ({ apiGroup: subdomain, ...all(["kind", "name"], required(pathSegment)) });

const host: Check = (field) => subdomain(field.holding(field.text.replace(/^\*\./, "a.")));

const backend: Check = (given) => {
  if (given.has("service") === given.has("resource")) return invalid("set exactly one of service and resource");
  const port = given.get("service", "port");
  const count = [port.get("name"), port.get("number")].filter(({ isEmpty }) => !isEmpty).length;
  const detail = "give the service's port either a name or a number";
  return [
    {
      resource: reference,
      service: { name: required(serviceName), port: { name: unlessEmpty(portName), number: unlessEmpty(portNumber) } },
    },
    given.has("service") && count !== 1 && (count ? invalid(detail) : missing(detail)),
  ];
};

const path: Check = (given) => {
  const absolute = matching(/^\//, 'must start with "/"');
  const plain = matching(
    /^(?!.*(\/\/|\/\.\.?(\/|$)|%2[fF]))/s,
    'may not contain "//", "%2F", or a part that is "." or ".."',
  );
  return {
    pathType: present(oneOf("Exact", "ImplementationSpecific", "Prefix")),
    path: given.get("pathType").is("Exact", "Prefix") ? always(absolute, plain) : unlessEmpty(absolute),
    backend: always(backend),
  };
};

const sameAsAnnotation: Check = (name) => {
  const annotation = name.root.get("metadata", "annotations", CLASS_ANNOTATION);
  const verdict = annotation.text !== name.text && invalid("must be the same as spec.ingressClassName");
  apply(verdict, annotation.spelled(`/annotations.${CLASS_ANNOTATION}`));
};

const ingressSpec: Check = (spec) => [
  spec.get("rules").isEmpty && !spec.has("defaultBackend") && invalid("set rules or a defaultBackend"),
  {
    ingressClassName: [subdomain, onCreate(sameAsAnnotation)],
    defaultBackend: backend,
    rules: each({
      host: unlessEmpty(({ text }) => (addressOf(text) ? invalid("must be a name, and no IP address") : host)),
      http: { paths: required(each(path)) },
    }),
    tls: each({ hosts: each(host), secretName: unlessEmpty(subdomain) }),
  },
];

const warnings: Check = (object) =>
  !object.get("spec").has("ingressClassName") && {
    metadata: { annotations: entry(CLASS_ANNOTATION, deprecated("set spec.ingressClassName")) },
  };

export const ingress: KindCheck = (request) =>
  judge(request, { name: subdomain, rules: { spec: always(ingressSpec) }, warnings: onCreate(warnings) });

const parameters: Check = (given) => [
  reference,
  {
    scope: oneOf("Cluster", "Namespace"),
    namespace: given.get("scope").is("Namespace") ? present(dnsLabel) : forbidden("needs scope: Namespace"),
  },
];

export const ingressClass: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: { spec: always({ controller: always(maxBytes(250), domainPath), parameters }) },
    changes: { spec: { controller: immutable() } },
  });
