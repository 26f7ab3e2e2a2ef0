import type { KindCheck } from "../../schema.js";
import { judge } from "../engine/kind.js";
import { always, unlessEmpty, type Check } from "../engine/rule.js";
import { invalid, missing, required } from "../engine/verdicts.js";
import { dns1035Label, subdomain } from "../values/names.js";
import { between, portNumber } from "../values/numbers.js";
import { inGroup } from "./names-only.js";

const serviceSpec: Check = (spec) => {
  const needsService = !spec.has("service") && unlessEmpty(invalid("needs a service"));
  return {
    group: spec.get("group").isEmpty ? !spec.get("version").is("v1") && missing() : subdomain,
    version: always(dns1035Label),
    groupPriorityMinimum: always(between(1, 20_000)),
    versionPriority: always(between(1, 1000)),
    service: { name: required(), namespace: required(), port: portNumber },
    caBundle: needsService,
    insecureSkipTLSVerify:
      needsService || (!spec.get("caBundle").isEmpty && unlessEmpty(invalid("may not be true with a caBundle"))),
  };
};

export const apiService: KindCheck = (request) =>
  judge(request, { name: inGroup("version"), takesAnyFinalizer: true, rules: { spec: always(serviceSpec) } });
