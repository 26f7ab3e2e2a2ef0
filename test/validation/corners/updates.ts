import { array, integer, object, string } from "../../support/schemas.js";
import { crdOf, objectOf } from "../models.js";

const ruled = (schema, ...rules) => ({
  ...schema,
  "x-kubernetes-validations": rules.map((rule) => (typeof rule === "string" ? { rule } : rule)),
});
const keyed = (item, ...keys) => array(item, { "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": keys });
const small = { ...integer, maximum: 5 };
const fixed = ruled(integer, "self == oldSelf");
const even = ruled(integer, "self % 2 == 0");
const item = object({ name: string, zone: { ...string, default: "a" }, small, fixed, even }, { required: ["name"] });
const rises = { rule: "self > oldSelf.orValue(0) || self == oldSelf.orValue(1)", optionalOldSelf: true };

const spec = object({
  small,
  fixed,
  even,
  note: string,
  colour: { ...string, enum: ["red"] },
  rises: ruled(integer, rises),
  told: ruled(integer, { rule: "self >= oldSelf", messageExpression: "'it was %d'.format([oldSelf])" }),
  defaulted: { ...fixed, default: 1 },
  nullable: { ...fixed, nullable: true },
  pair: object({ a: integer, b: integer }, { required: ["a"] }),
  reads: ruled(object({ a: integer, b: integer }), "self.a >= 0"),
  either: object({ a: integer, b: integer }, { anyOf: [{ properties: { a: { maximum: 5 } } }] }),
  open: object({ small, b: integer }, { required: ["b"], "x-kubernetes-preserve-unknown-fields": true }),
  byName: { type: "object", additionalProperties: object({ small, fixed }) },
  keyed: { ...keyed(item, "name", "zone"), maxItems: 3 },
  listed: array(object({ small, even }), { maxItems: 3 }),
  set: ruled(array(small, { "x-kubernetes-list-type": "set", maxItems: 3 }), "oldSelf.all(x, x in self)"),
  replicas: integer,
});
const status = object({ small, fixed, even, replicas: integer, keyed: { ...keyed(item, "name"), maxItems: 3 } });
const scale = { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" };

/** A kind with rules on updates, and with limits that its stored objects may be older than. */
export const UPDATED = crdOf(
  "Update",
  { spec, status },
  {
    root: ruled(
      {},
      "self.?spec.?note.orValue('') != 'root'",
      "self.?status.?small.orValue(0) != self.?spec.?small.orValue(1) * 100 + 3",
    ),
    version: { subresources: { status: {}, scale } },
  },
);

const LIMITS = /^(maximum|maxItems|enum|required|anyOf|scale|x-kubernetes-(validations|list-.*))$/;

/** The same kind with no limits, under which any old object can be stored. */
export const UNLIMITED = JSON.parse(JSON.stringify(UPDATED, (key, value) => (LIMITS.test(key) ? undefined : value)));

const invalid = (...fields) => fields.map((field) => `${field} FieldValueInvalid`);
const change = (name, old, next, expected = []) => ({ name, old: { spec: old }, next: { spec: next }, expected });
const write = (name, old, next, expected = []) => ({ name, old, next, expected, subresource: "status" });
const [a, b] = [{ name: "a" }, { name: "b" }];

const CASES = [
  change("an immutable field changes", { fixed: 1 }, { fixed: 2 }, invalid("spec.fixed")),
  change("it is added", {}, { fixed: 2 }),
  change("it is removed", { fixed: 1 }, {}),
  change("it was null", { nullable: null }, { nullable: 2 }),
  change("its default is spelled out", {}, { defaulted: 1 }),
  change("it leaves its default", {}, { defaulted: 2 }, invalid("spec.defaulted")),
  change("it returns to its default", { defaulted: 2 }, {}, invalid("spec.defaulted")),
  change("a message reads the old value", { told: 2 }, { told: 1 }, invalid("spec.told")),
  change("an optional old value is there", { rises: 3 }, { rises: 2 }, invalid("spec.rises")),
  change("an optional old value is not", {}, { rises: -1 }, invalid("spec.rises")),
  change(
    "a map's values pair by key",
    { byName: { a: { fixed: 1 } } },
    { byName: { a: { fixed: 2 }, b: { fixed: 3 } } },
    invalid("spec.byName[a].fixed"),
  ),
  change(
    "items pair by key",
    {
      keyed: [
        { ...a, fixed: 1 },
        { ...b, fixed: 2 },
      ],
    },
    {
      keyed: [
        { ...b, fixed: 2 },
        { ...a, fixed: 3 },
      ],
    },
    invalid("spec.keyed[1].fixed"),
  ),
  change("another key is another item", { keyed: [{ ...a, fixed: 1 }] }, { keyed: [{ ...a, zone: "b", fixed: 2 }] }),
  change("a set loses an item", { set: [1, 2] }, { set: [2] }, invalid("spec.set")),

  change(
    "a fault that stays is let off",
    { small: 9, even: 1, colour: "blue" },
    { small: 9, even: 1, colour: "blue", note: "x" },
  ),
  change(
    "a fault that changes is not",
    { small: 9, even: 1 },
    { small: 8, even: 3 },
    invalid("spec.even", "spec.small"),
  ),
  change(
    "a fault that is let off does not stop the rules",
    { colour: "blue" },
    { colour: "blue", even: 1 },
    invalid("spec.even"),
  ),
  change("a field stays missing", { pair: { b: 1 } }, { pair: { b: 1 }, note: "x" }),
  change("it stays missing beside a change", { pair: { b: 1 } }, { pair: { b: 2 } }, [
    "spec.pair.a FieldValueRequired",
  ]),
  change("a rule that cannot be evaluated is not let off", { reads: {} }, { reads: {} }, invalid("spec.reads")),
  change("a combinator's value stays", { either: { a: 9 } }, { either: { a: 9 }, note: "x" }),
  change(
    "a fault in a branch stays",
    { either: { a: 9 } },
    { either: { a: 9, b: 1 } },
    invalid("<nil>", "spec.either.a"),
  ),
  change("an undeclared key counts as a change", { open: { x: 1, small: 9 } }, { open: { x: 1, small: 9 } }, [
    "spec.open.b FieldValueRequired",
  ]),
  change("a faulty item moves", { keyed: [{ ...a, small: 9 }] }, { keyed: [b, { ...a, small: 9, even: 2 }] }),
  change("an item without its key pairs with none", { keyed: [{}] }, { keyed: [{}] }, [
    "spec.keyed[0].name FieldValueRequired",
  ]),
  change("an unkeyed list stays", { listed: [{ small: 9, even: 1 }] }, { listed: [{ small: 9, even: 1 }], note: "x" }),
  change(
    "an unkeyed list grows",
    { listed: [{ small: 9, even: 1 }] },
    { listed: [{ small: 9, even: 1 }, {}] },
    invalid("spec.listed[0].even", "spec.listed[0].small"),
  ),
  change("a new repeat", { set: [1] }, { set: [1, 1] }, ["spec.set[1] FieldValueDuplicate"]),
  change("an old repeat lets off any other", { keyed: [a, a] }, { set: [1, 1] }),
  change("the root always counts as changed", { note: "root" }, { note: "root" }, invalid("<nil>")),
  change("the scale is not let off", { replicas: -1 }, { replicas: -1 }, invalid(".spec.replicas")),
  change("an unknown field", {}, { typo: 1 }, ["spec.typo UnknownField"]),

  {
    name: "an update cannot write the status",
    old: { status: { fixed: 1 } },
    next: { status: { fixed: 2, small: 9 } },
    expected: [],
  },
  {
    name: "it keeps the stored one",
    old: { status: { small: 3 } },
    next: { spec: { small: 0 } },
    expected: invalid("<nil>"),
  },
  write(
    "a status is held to its schema",
    {},
    { status: { small: 9, even: 1 } },
    invalid("status.even", "status.small"),
  ),
  write("and to its rules on updates", { status: { fixed: 1 } }, { status: { fixed: 2 } }, invalid("status.fixed")),
  write("and to its list types", {}, { status: { keyed: [a, a] } }, ["status.keyed[1] FieldValueDuplicate"]),
  write("and to the scale", {}, { status: { replicas: -1 } }, invalid(".status.replicas")),
  write(
    "and to the root's rules, with the stored spec",
    { spec: { small: 0 } },
    { status: { small: 3 } },
    invalid("<nil>"),
  ),
  write(
    "its old faults are let off",
    { status: { small: 9, even: 1 } },
    { status: { small: 9, even: 1, replicas: 1 } },
  ),
  write("it may be removed", { status: { fixed: 1 } }, {}),
  write("its spec is ignored", { spec: { fixed: 1, replicas: -1 } }, { spec: { fixed: 2, small: 9 }, status: {} }),
  write("but not an unknown field there", {}, { spec: { typo: 1 } }, ["spec.typo UnknownField"]),
];

/** Gives the bodies of a case their envelopes, under a name of its own. */
export function asObjects({ old, next, ...rest }, index) {
  const metadata = { name: `update-${index}` };
  return { ...rest, old: objectOf("Update", { metadata, ...old }), object: objectOf("Update", { metadata, ...next }) };
}

/** Updates, and what is wrong with each. Both validate() and a real server are held to them. */
export const UPDATES = CASES.map(asObjects);
