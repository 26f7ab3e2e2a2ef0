import { closest, distance } from "fastest-levenshtein";
import { inside } from "../../support/diagnostics.js";
import type { Schema } from "../json-schema/dialect.js";

/** The fields of Kubernetes' JSONSchemaProps. */
const CRD_KEYWORDS = new Set(
  `$ref $schema additionalItems additionalProperties allOf anyOf default definitions dependencies description enum example
  exclusiveMaximum exclusiveMinimum externalDocs format id items maxItems maxLength maxProperties maximum minItems minLength
  minProperties minimum multipleOf not nullable oneOf pattern patternProperties properties required title type uniqueItems
  x-kubernetes-embedded-resource x-kubernetes-int-or-string x-kubernetes-list-map-keys x-kubernetes-list-type
  x-kubernetes-map-type x-kubernetes-preserve-unknown-fields x-kubernetes-validations`.split(/\s+/),
);

const MAX_TYPOS = 4;

export function warnOfUnknownKeywords({ value, origin, report }: Schema): void {
  for (const key in value) {
    if (CRD_KEYWORDS.has(key)) continue;
    const meant = closest(key, [...CRD_KEYWORDS]);
    // Other tools have extensions of their own.
    if (key.startsWith("x-") && distance(key, meant) > MAX_TYPOS) continue;
    report({
      severity: "warning",
      code: "unknown-keyword",
      message: `a CRD's schema has no keyword ${JSON.stringify(key)}`,
      at: inside(origin, key),
      hint: `The nearest is "${meant}". If it is a field, it belongs under "properties".`,
    });
  }
}
