import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { all, always, before, each, ifAbsent, ifEmpty, since, spelled, unnamed, type Check } from "../engine/rule.js";
import { forbidden, once, oneOf, required } from "../engine/verdicts.js";
import { inAnyCase, qualifiedName, subdomain } from "../values/names.js";
import { atLeast, between } from "../values/numbers.js";
import { parameters } from "./storage-class.js";

const driverSpec: Check = () => ({
  fsGroupPolicy: oneOf("File", "None", "ReadWriteOnceWithFSType"),
  nodeAllocatableUpdatePeriodSeconds: since(35, atLeast(10)),
  tokenRequests: each({ audience: always(once()), expirationSeconds: between(600, 2 ** 32) }),
  volumeLifecycleModes: each(unnamed(always(oneOf("Persistent", "Ephemeral")))),
});

export const csiDriver: KindCheck = (request) =>
  judge(request, {
    defaults: {
      spec: always({
        attachRequired: ifAbsent(true),
        fsGroupPolicy: ifAbsent("ReadWriteOnceWithFSType"),
        podInfoOnMount: ifAbsent(false),
        volumeLifecycleModes: ifEmpty(["Persistent"]),
      }),
    },
    name: subdomain,
    rules: { spec: driverSpec },
    changes: {
      spec: [
        { attachRequired: spelled("attachedRequired", immutable()), volumeLifecycleModes: immutable() },
        before(30, all(["fsGroupPolicy", "podInfoOnMount"], immutable())),
      ],
    },
  });

export const volumeAttributesClass: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: { driverName: required(inAnyCase(qualifiedName)), parameters: required(parameters) },
    changes: all(["driverName", "parameters"], immutable(forbidden)),
  });
