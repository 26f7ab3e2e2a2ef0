import type { KindCheck } from "../../schema.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { always, each, type Check } from "../engine/rule.js";
import { required } from "../engine/verdicts.js";
import { subdomain } from "../values/names.js";
import { canonicalRange, onePerFamily } from "../values/ranges.js";

/** From 1.33 a range of the other family may be added. */
const changes: Check = (cidrs) =>
  cidrs.size === cidrs.old.size || (cidrs.run.release >= 33 && cidrs.size > cidrs.old.size)
    ? each(({ old }) => old.isSet && immutable())
    : immutable();

export const serviceCidr: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: { spec: always({ cidrs: required(onePerFamily, each(canonicalRange)) }) },
    changes: { spec: { cidrs: changes } },
  });
