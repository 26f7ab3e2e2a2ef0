import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { always, each, eachValue, entry, ifAbsent, onCreate, since, unnamed, type Check } from "../engine/rule.js";
import { among, deprecated, forbidden, invalid, oneOf, required } from "../engine/verdicts.js";
import { dnsLabel, finalizer, subdomain } from "../values/names.js";

/** Pod security admission is on by default, and refuses a label that it cannot read. */
const podSecurityLabel: Check = ({ key, text }) => {
  const [isOwn, ofVersion] = /^pod-security\.kubernetes\.io\/(?:enforce|audit|warn)(-version)?$/.exec(`${key}`) ?? [];
  if (!ofVersion) return isOwn !== undefined && among(["privileged", "baseline", "restricted"], invalid);
  return !/^(latest|v1\.(0|[1-9]\d*))$/.test(text) && invalid('must be "latest", or a release such as "v1.34"');
};

export const namespace: KindCheck = (request) =>
  judge(request, {
    name: dnsLabel,
    rules: {
      metadata: { labels: since(23, eachValue(podSecurityLabel)) },
      spec: { finalizers: onCreate(each(unnamed(always(finalizer)))) },
    },
  });

const mountableSecrets: Check = (annotation) =>
  !annotation.old.isSet && deprecated("use separate namespaces to keep Secrets apart");

export const serviceAccount: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    warnings: since(32, {
      metadata: { annotations: entry("kubernetes.io/enforce-mountable-secrets", mountableSecrets) },
    }),
  });

/** The classes that every cluster has. They alone may be above a billion. */
const SYSTEM_CLASSES: Readonly<Record<string, number>> = {
  "system-cluster-critical": 2_000_000_000,
  "system-node-critical": 2_000_001_000,
};

const priority: Check = (object) => {
  const [name, value] = [object.get("metadata", "name").text, object.get("value").number];
  if (!name.startsWith("system-")) return { value: value > 1_000_000_000 && forbidden("must be at most 1000000000") };
  const isOwn = SYSTEM_CLASSES[name] === value && !object.get("globalDefault").is(true);
  return { metadata: { name: !isOwn && forbidden('names that start with "system-" are reserved') } };
};

export const priorityClass: KindCheck = (request) =>
  judge(request, {
    defaults: { preemptionPolicy: ifAbsent("PreemptLowerPriority") },
    name: subdomain,
    rules: [priority, { preemptionPolicy: required(oneOf("PreemptLowerPriority", "Never")) }],
    changes: { value: immutable(forbidden), preemptionPolicy: immutable() },
  });
