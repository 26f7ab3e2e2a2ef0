import { array, integer, object, string } from "../../support/schemas.js";
import { crdOf, objectOf } from "../models.js";

const mapOf = (additionalProperties) => ({ type: "object", additionalProperties });
const rules = (...list) => ({ "x-kubernetes-validations": list });
const PRESERVE = { "x-kubernetes-preserve-unknown-fields": true };
const EMBEDDED = { type: "object", "x-kubernetes-embedded-resource": true, ...PRESERVE };
const SET = { "x-kubernetes-list-type": "set" };
const pod = (more) => ({ apiVersion: "v1", kind: "Pod", ...more });

/** For each field: its schema, then values with their causes. `$` is the field, and reasons lack `FieldValue`. */
const FIELDS = {
  integer: [integer, [2 ** 62], [2 ** 63, "$ TypeInvalid"], [1.5, "$ TypeInvalid"]],
  cutBounds: [
    { type: "number", minimum: 0.5, maximum: 2.5, exclusiveMaximum: true },
    [0],
    [0.4, "$ Invalid"],
    [2, "$ Invalid"],
    [2.4],
  ],
  tenths: [{ type: "number", multipleOf: 0.1 }, [0.3], [1.1], [0.35, "$ Invalid"], [1, "$ Invalid"]],
  cents: [
    { type: "number", multipleOf: 0.01 },
    [0.07],
    [-0.07, "$ Invalid"],
    [0.29, "$ Invalid"],
    [19.99, "$ Invalid"],
  ],
  threes: [{ type: "integer", multipleOf: 3 }, [-9], [0], [10, "$ Invalid"]],
  numberEnum: [{ type: "number", enum: [1, 2.5] }, [1.5], [2.5], [2, "$ NotSupported"]],
  objectEnum: [
    { type: "object", enum: [{ a: 1, b: [2] }], ...PRESERVE },
    [{ b: [2], a: 1 }],
    [{ a: 1 }, "$ NotSupported"],
  ],
  formatted: [{ type: "string", format: "date" }, [[]], [1, "$ TypeInvalid"], [{}, "$ TypeInvalid"]],
  lengths: [
    { type: "string", minLength: 2, maxLength: 3, pattern: "^[^x]*$" },
    ["😀😀😀"],
    ["😀", "$ Invalid"],
    ["xxxx", "$ TooLong"],
  ],
  anyKeys: [mapOf(true), [{ a: 1, b: null, c: [{}] }], [{ a: [{ b: 1 }] }, "$.a[0].b UnknownField"]],
  noKeys: [mapOf(false), [{}], [{ a: 1 }, "$ Invalid"]],
  anyValues: [mapOf(PRESERVE), [{ a: { b: 1 } }]],
  preservedList: [
    array(object({ a: object({}) }), PRESERVE),
    [[{ b: 1 }]],
    [{ b: 1 }, "$ TypeInvalid"],
    [[{ a: { b: 1 } }], "$[0].a.b UnknownField"],
  ],
  typeless: [
    { properties: { a: integer }, maxProperties: 1, ...PRESERVE },
    ["x"],
    [{ a: "x" }, "$.a TypeInvalid"],
    [{ a: 1, b: 1 }, "$ TooMany"],
  ],
  typelessItems: [array({ properties: { a: integer }, ...PRESERVE }), [[null, 1]]],
  small: [
    object({ a: integer, b: integer }, { minProperties: 2, required: ["b"] }),
    [{ a: "x" }, "$ Invalid", "$.a TypeInvalid", "$.b Required"],
  ],
  nestedDefaults: [
    object({ a: object({ b: { ...integer, default: 1 } }, { default: {} }) }, rules({ rule: "self.a.b == 1" })),
    [{}],
    [{ a: null }],
  ],
  inherited: [
    object(
      { constructor: string, toJSON: string, ["__proto__"]: { ...string, default: "x" } },
      { required: ["constructor", "__proto__"] },
    ),
    [{ constructor: "a", toJSON: "b" }],
    [{ constructor: "a", ["__proto__"]: null }],
    [{ ["__proto__"]: 1 }, "$.__proto__ TypeInvalid", "$.constructor Required"],
    [{ constructor: "a", toString: "b" }, "$.toString UnknownField"],
  ],
  sets: [mapOf(array(integer, SET)), [{ a: [1, 1, 1, 2, 2] }, "$[a][1] Duplicate", "$[a][4] Duplicate"]],
  objectSet: [
    array(object({ a: integer, b: integer }, { "x-kubernetes-map-type": "atomic" }), SET),
    [
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
      "$[1] Duplicate",
    ],
  ],
  allOf: [{ ...integer, allOf: [{ minimum: 1 }, { maximum: 2 }] }, [1], [3, "$ Invalid", "<nil> Invalid"]],
  not: [{ ...string, not: { enum: ["a"] } }, ["b"], ["a", "<nil> Invalid"]],
  closestBranch: [
    object(
      { a: string, b: string, c: string },
      { anyOf: [{ required: ["c"] }, { properties: { a: { minLength: 2 } } }, { required: ["b"] }] },
    ),
    [{ a: "x" }, "$.a Invalid", "<nil> Invalid"],
  ],
  requiredInBranch: [
    object({ a: object({ b: string }) }, { oneOf: [{ properties: { a: { required: ["b"] } } }] }),
    [{ a: {} }, "$.a.b Required", "<nil> Invalid"],
  ],
  embedded: [
    mapOf(EMBEDDED),
    [{ a: pod({ metadata: { generateName: "Any.", creationTimestamp: null } }) }],
    [{ a: {} }, "$[a].apiVersion Required", "$[a].kind Required"],
    [{ a: { apiVersion: "a/b/c", kind: "a_b" } }, "$[a].apiVersion Invalid", "$[a].kind Invalid"],
    [{ a: pod({ kind: "" }) }, "$[a].kind Invalid"],
    [{ a: pod({ kind: 1 }) }, " BadRequest"],
    [{ a: pod({ metadata: { labels: [] } }) }, " BadRequest"],
    [{ a: pod({ metadata: { nmae: "a" } }) }, "$[a].metadata.nmae UnknownField"],
    [
      { a: pod({ metadata: { namespace: "A", generation: -1 } }) },
      "$[a].metadata.generation Invalid",
      "$[a].metadata.namespace Invalid",
    ],
  ],
  ruledValues: [mapOf({ ...integer, ...rules({ rule: "self > 0" }) }), [{ a: 1, "b.c": 0 }, "$[b.c] Invalid"]],
  reasons: [
    object(
      { a: integer, m: mapOf(integer), "x.y": integer },
      rules(
        { rule: "self.a != 1", reason: "FieldValueForbidden", fieldPath: ".a" },
        { rule: "self.a != 2", reason: "FieldValueRequired", fieldPath: ".m['k.l']" },
        { rule: "self.a != 3", reason: "FieldValueDuplicate", fieldPath: "['x.y']" },
      ),
    ),
    [{ a: 1 }, "$.a Forbidden"],
    [{ a: 2 }, "$.m[k.l] Required"],
    [{ a: 3 }, "$.x.y Duplicate"],
    [{}, "$ Invalid"],
  ],
  blocked: [
    object({ a: { ...string, maxLength: 2, pattern: "^a" } }, rules({ rule: "false" })),
    [{ a: "b" }, "$ Invalid", "$.a Invalid"],
    [{ a: "aaa" }, "$.a TooLong"],
  ],
  costly: [
    array(integer, { maxItems: 1200, ...rules({ rule: "self.all(a, self.all(b, true))" }) }),
    [Array(500).fill(1)],
    [Array(1200).fill(1), "$ Invalid"],
  ],
};

function sample(name, value, causes, field) {
  const spelled = causes.map((cause) => cause.replace("$", field).replace(/ (?!Unknown|Bad)/, " FieldValue"));
  return { name: `${name} ${JSON.stringify(value).slice(0, 300)}`, object: value, expected: spelled.sort() };
}

export const schemas = {
  crd: crdOf("Corner", Object.fromEntries(Object.entries(FIELDS).map(([field, [schema]]) => [field, schema]))),
  samples: Object.entries(FIELDS).flatMap(([field, [, ...values]]) =>
    values.map(([value, ...causes]) => sample(field, objectOf("Corner", { [field]: value }), causes, field)),
  ),
};

const owner = (more) => ({ apiVersion: "v1", kind: "Pod", name: "a", uid: "1", ...more });
const named = (more) => ({ metadata: { name: "a", ...more } });

const ROOTS = [
  [{ metadata: { generateName: "a-" } }],
  [{ metadata: { generateName: "A-" } }, "metadata.name Invalid"],
  [{ metadata: { generateName: "Aa-" } }, "metadata.generateName Invalid", "metadata.name Invalid"],
  [{ metadata: { generateName: "abcdefgh" } }, "metadata.name TooLong"],
  [{ metadata: null }, "metadata.name Required"],
  [{ metadata: "a" }, " BadRequest"],
  [named({ name: "root" }), "<nil> Invalid"],
  [named({ name: "path" }), "spec Invalid"],
  [named({ namespace: "Dropped!", generation: -1, uid: "any" })],
  [named({ generation: 1.5 }), " BadRequest"],
  [named({ labels: { "bad key": null } }), "metadata.labels Invalid"],
  [named({ annotations: { a: "é".repeat(131_072) } }), "metadata.annotations TooLong"],
  [named({ finalizers: [null] }), "metadata.finalizers Invalid"],
  [named({ finalizers: ["orphan", "foregroundDeletion"] }), "metadata.finalizers Invalid"],
  [named({ ownerReferences: [owner({ controller: true }), owner({ controller: true })] })],
  [
    named({ ownerReferences: [owner({ controller: true }), owner({ controller: true, uid: "2" })] }),
    "metadata.ownerReferences Invalid",
  ],
  [named({ ownerReferences: [owner({ kind: "Event" })] }), "metadata.ownerReferences Invalid"],
  [named({ ownerReferences: [owner({ apiVersion: "a/" })] }), "metadata.ownerReferences.apiVersion Invalid"],
  [named({ ownerReferences: [owner({ extra: 1 })] }), "metadata.ownerReferences[0].extra UnknownField"],
  [{ spec: { replicas: -1 } }, ".spec.replicas Invalid"],
  [{ spec: { replicas: 2 ** 31 } }, ".spec.replicas Invalid"],
  [{ status: { replicas: -1, selector: 1 } }, ".status.replicas Invalid", ".status.selector Invalid"],
];

/** A cluster-scoped kind with the scale subresource, a limit on its name, and rules at its root. */
export const roots = {
  crd: crdOf(
    "Root",
    {
      metadata: object({ name: { ...string, maxLength: 12 } }),
      spec: object({ replicas: integer }),
      status: object({ replicas: integer }, PRESERVE),
    },
    {
      scope: "Cluster",
      root: rules(
        { rule: "self.metadata.name != 'root' && self.kind == 'Root'" },
        { rule: "self.metadata.name != 'path'", fieldPath: ".spec" },
      ),
      version: {
        subresources: {
          scale: {
            specReplicasPath: ".spec.replicas",
            statusReplicasPath: ".status.replicas",
            labelSelectorPath: ".status.selector",
          },
        },
      },
    },
  ),
  samples: ROOTS.map(([body, ...causes]) => sample("root", objectOf("Root", body), causes)),
};

const MESSAGES = [
  [{ message: " plain " }, "plain"],
  [{}, "failed rule: self == 'good'"],
  [{ message: "plain", messageExpression: "' got ' + self" }, "got bad"],
  [{ message: "plain", messageExpression: "' '" }, "plain"],
  [{ message: "plain", messageExpression: "'a\\nb'" }, "plain"],
  [{ messageExpression: "self.substring(9)" }, "failed rule: self == 'good'"],
];

export const messages = {
  crd: crdOf(
    "Message",
    Object.fromEntries(
      MESSAGES.map(([rule], n) => [
        `m${n}`,
        { ...string, maxLength: 9, ...rules({ rule: "self == 'good'", ...rule }) },
      ]),
    ),
  ),
  samples: MESSAGES.map(([rule, message], n) => ({
    name: JSON.stringify(rule),
    object: objectOf("Message", { [`m${n}`]: "bad" }),
    expected: [`Invalid value: "string": ${message}`],
  })),
  summarize: (causes) => causes.map(({ message }) => message),
};
