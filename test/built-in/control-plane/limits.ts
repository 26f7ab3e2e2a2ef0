import { CONTROL_PLANE, edited } from "../cases.js";

const many = (make) => (length) => Array.from({ length }, (_, index) => make(`a${index}`));
const exactly = { deviceClassName: "a" };
const opaque = { driver: "a", parameters: {} };
const text = (length) => `'${"a".repeat(length - 2)}'`;

/** The limits that are too large to record: a base, a place, a value of a given size, and the largest size. */
const LIMITS = [
  ["validating-webhooks", "webhooks[0].matchConditions", many((name) => ({ name, expression: "true" })), 64],
  ["policy", "spec.auditAnnotations", many((key) => ({ key, valueExpression: "'a'" })), 20],
  ["policy", "spec.auditAnnotations[0].valueExpression", text, 5120],
  ["device-class", "spec.selectors", many(() => ({ cel: { expression: "true" } })), 32],
  ["device-class", "spec.selectors[0].cel.expression", (n) => `${text(n - 4)}==''`, 10_240],
  ["device-class", "spec.config", many(() => ({ opaque })), 32],
  ["device-class", "spec.config[0].opaque.parameters", (n) => ({ a: "a".repeat(n - '{"a":""}'.length) }), 10_240],
  ["device-claim-template", "spec.spec.devices.requests", many((name) => ({ name, exactly })), 32],
  ["device-claim", "spec.devices.constraints", many(() => ({ matchAttribute: "a/b" })), 32],
  ["device-claim", "spec.devices.config", many(() => ({ opaque })), 32],
  [
    "device-claim-template",
    "spec.spec.devices.requests[0]",
    (n) => ({ name: "a", firstAvailable: many((name) => ({ name, ...exactly }))(n) }),
    8,
  ],
  ["volume-attributes", "parameters", (n) => Object.fromEntries(many((key) => [key, "a"])(n)), 512],
  ["policy-plain", "spec.validations[0].expression", (n) => `${"(".repeat(n)}true${")".repeat(n)}`, 249],
  ["policy-plain", "spec.validations[0].expression", (n) => `${text(n - 4)}==''`, 100_000],
];

/** An object at each limit, and one just beyond it. */
export const limitCases = () =>
  LIMITS.flatMap(([base, place, make, limit]) =>
    [limit, limit + 1].map((size) => ({
      id: `${base} ${place} of ${size}`,
      object: edited(CONTROL_PLANE.bases[base], { [place]: make(size) }),
      accepted: size === limit,
      causes: [],
    })),
  );
