import type { KindCheck } from "../../schema.js";
import { judge } from "../engine/kind.js";
import { subdomain } from "../values/names.js";
import { atLeast, notNegative } from "../values/numbers.js";

/** The server drops `strategy` and `preferredHolder`, whose feature gate is off. */
export const lease: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    takesAnyFinalizer: true,
    rules: { spec: { leaseDurationSeconds: atLeast(1), leaseTransitions: notNegative } },
  });
