import type { Cause } from "../../../error.js";
import type { KindCheck } from "../../schema.js";
import { judge } from "../engine/kind.js";
import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";
import { ipAddress } from "../values/addresses.js";
import { dataKey, pathSegment, subdomain } from "../values/names.js";

function judgeName(request: Parameters<KindCheck>[0], name: Check): Cause[] {
  return judge(request, { name, takesAnyFinalizer: true });
}

export const namedAsSubdomain: KindCheck = (request) => judgeName(request, subdomain);
export const namedAsPathSegment: KindCheck = (request) => judgeName(request, pathSegment);
export const namedAsDataKey: KindCheck = (request) => judgeName(request, dataKey);
export const namedAsAddress: KindCheck = (request) => judgeName(request, ipAddress);

/** A name that must be the spec's value at these keys, a dot, and the spec's group. */
export function inGroup(key: string, ...deeper: string[]): Check {
  return ({ root, text }) => {
    const spec = root.get("spec");
    const expected = `${spec.get(key, ...deeper).text}.${spec.get("group").text}`;
    return text !== expected && invalid(`must be ${JSON.stringify(expected)}, as the spec has it`);
  };
}

export const namedAsDefinition: KindCheck = (request) =>
  judgeName(request, () => [subdomain, inGroup("names", "plural")]);

export const namedAsApiService: KindCheck = (request) => judgeName(request, inGroup("version"));
