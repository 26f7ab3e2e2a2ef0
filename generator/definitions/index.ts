import { capped, type Cause } from "../../templates/_runtime/validation/error.js";
import type { JsonObject } from "../support/json.js";
import { checkChanges } from "./changes.js";
import { checkConversion } from "./conversion.js";
import { decodingCauses } from "./decoding.js";
import { checkNames } from "./names.js";
import { Part } from "./part.js";
import { checkVersions } from "./versions.js";

export interface DefinitionOptions {
  /** The `34` of Kubernetes 1.34. */
  readonly minor: number;
  /** The CRD that is installed, or its manifest. With one, the verdict is that on an update. */
  readonly old?: JsonObject | undefined;
}

/** Why the API server would refuse a CRD. Only `apiextensions.k8s.io/v1` is judged, and doubt passes. */
export function judgeDefinition(value: JsonObject, { minor, old }: DefinitionOptions): readonly Cause[] {
  if (value.apiVersion !== "apiextensions.k8s.io/v1") return [];
  const causes = decodingCauses(value);
  if (causes.some(({ reason }) => reason === "BadRequest")) return capped(causes);

  const crd = new Part(value, causes);
  const spec = crd.childOrEmpty("spec");
  checkNames(crd);
  checkVersions(spec, minor);
  if (spec.has("conversion")) checkConversion(spec.childOrEmpty("conversion"));
  if (spec.isSet("preserveUnknownFields"))
    spec.refuse("preserveUnknownFields", "must be false. Use x-kubernetes-preserve-unknown-fields in the schema");
  if (!old) return capped(causes);

  // A manifest that the server refuses was never installed. A CRD that it holds may predate a rule, and stay as it is.
  const earlier = judgeDefinition(old, { minor });
  if (earlier.length > 0 && !isInstalled(old)) return capped(causes);
  const isNew = ({ field, message }: Cause): boolean =>
    !earlier.some((cause) => cause.field === field && cause.message === message);
  checkChanges(crd, new Part(old, []));
  return capped(causes.filter(isNew));
}

/** Whether the CRD was read from a server, which gives each a `uid` and its stored versions. */
export function isInstalled(value: JsonObject): boolean {
  const crd = new Part(value, []);
  return crd.childOrEmpty("metadata").isSet("uid") || crd.childOrEmpty("status").isSet("storedVersions");
}
