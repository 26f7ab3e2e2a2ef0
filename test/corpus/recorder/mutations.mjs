import {
  CEL,
  INT_OR_STRING,
  LIST_TYPE,
  PRESERVE,
  clone,
  isObject,
  pick,
  pickWeighted,
  random,
  shuffled,
} from "./basics.mjs";
import { judge } from "./judge.mjs";
import { dryRun } from "./server.mjs";
import { ENTRY, ITEM, childrenOf, missingSteps } from "./walking.mjs";
import { FORMATS, ODD_STRINGS, STRINGS, fits, invent, matches, reach } from "./values.mjs";

const remove = (site) => delete site.holder[site.key];
const setNull = (site) => site.set(null);
const has =
  (...keywords) =>
  (node) =>
    keywords.some((keyword) => node.schema[keyword] !== undefined);
const hasDefault = has("default");
const WRONG_TYPES = {
  string: [7, true, ["a"], { a: "b" }],
  integer: ["7", true, 1.5],
  number: ["7", true],
  boolean: ["true", 1],
  array: ["a", { a: "b" }],
  object: ["a", [], 7],
};

/** Sizes on a bound (offset 0) or just outside it (offset 1). */
const bounds = (schema, min, max, offset) =>
  [schema[min] - offset, schema[max] + offset].filter((n) => Math.abs(n) < 2 ** 53);
const setNumber =
  (offset) =>
  (site, { schema }) =>
    site.set(pick(bounds(schema, "minimum", "maximum", offset)));
const setLength =
  (offset) =>
  (site, { schema }) => {
    const length = pick(bounds(schema, "minLength", "maxLength", offset).filter((n) => n >= 0 && n <= 1100));
    return length !== undefined && site.set(pick(schema.pattern ? ["a"] : ["a", "a", "é", "😀"]).repeat(length));
  };
function setSize(site, { schema }) {
  const isArray = schema.type === "array";
  const size = pick(
    (isArray ? bounds(schema, "minItems", "maxItems", 1) : bounds(schema, "minProperties", "maxProperties", 1)).filter(
      (n) => n >= 0 && n <= 65,
    ),
  );
  if (size === undefined) return false;
  const distinct = (item, i) =>
    typeof item === "string" && !schema.items.enum ? item + i : item?.name ? { ...item, name: item.name + i } : item;
  if (isArray)
    return site.set(Array.from({ length: size }, (_, i) => distinct(site.value[0] ?? invent(schema.items), i)));
  const children = schema.properties
    ? shuffled(Object.entries(schema.properties))
    : Array.from({ length: size }, (_, i) => [`key${i}`, schema.additionalProperties ?? {}]);
  return site.set(
    Object.fromEntries(children.slice(0, size).map(([key, child]) => [key, site.value[key] ?? invent(child, key)])),
  );
}
const duplicateItem = (site) => site.value.length > 0 && site.value.push(clone(pick(site.value)));
const setMetadata =
  (...patches) =>
  (site) => {
    const patch = pick(patches);
    site.path = `metadata.${Object.keys(patch)[0]}`;
    return site.set(Object.assign(site.value, { metadata: { ...site.value.metadata, ...patch } }));
  };
const atRoot = (node) => !node.parent;

/** Changes, adds or removes one or two of the values that a CEL rule of this node mentions. */
function provokeRule(site, node) {
  const { rule } = pick(node.schema[CEL]);
  const words = new Set(rule.match(/\w+/g).map((word) => word.replace(/^__|__$/g, "")));
  const literals = [...rule.matchAll(/'([^']*)'|"([^"]*)"/g)].map((m) => m[1] ?? m[2]);
  const numbers = (rule.match(/\b\d+\b/g) ?? []).flatMap((n) => [n - 1, Number(n), Number(n) + 1]);
  const mentioned = (schema, chain) => [
    { schema, chain },
    ...childrenOf(schema).flatMap(([step, child]) =>
      (typeof step === "string" && (!words.has(step) || (atRoot(node) && ["metadata", "status"].includes(step)))) ||
      chain.length > 4
        ? []
        : mentioned(child, [...chain, [step, child]]),
    ),
  ];
  const targets = mentioned(node.schema, []).filter(({ schema, chain }) => chain.length || !schema.properties);
  const root = { value: site.value };
  for (let edits = pick([1, 1, 2, 2, 3]); edits > 0 && targets.length; edits--) {
    const { schema, chain } = pick(targets);
    const isNew = missingSteps(root.value, chain) > 0;
    const target = reach(root, [["value", node.schema], ...chain]);
    if (!target || (isNew && random() < 0.7)) continue;
    if (typeof chain.at(-1)?.[0] === "string" && random() < 0.4) remove(target);
    else if (schema.enum) target.set(pick(schema.enum));
    else if (schema.type === "boolean") target.set(!target.value);
    else if (schema.type === "string" || schema[INT_OR_STRING])
      target.set(pick(pick([literals, literals, STRINGS, ODD_STRINGS]).filter((text) => fits(schema, text))));
    else if (schema.type === "integer" || schema.type === "number") target.set(pick([0, 1, 100, ...numbers]));
    else if (Array.isArray(target.value))
      pick([duplicateItem, () => target.value.push(invent(schema.items)), () => target.set([])])(target);
    else if (isObject(schema.additionalProperties))
      target.set({ ...target.value, [pick([...literals, ...ODD_STRINGS])]: invent(schema.additionalProperties) });
    else target.set(invent(schema));
  }
  return site.set(root.value);
}

/** Adds or removes a property that a oneOf / anyOf / not of this node talks about. */
function provokeCombinator(site, { schema }) {
  const text = JSON.stringify([schema.oneOf, schema.anyOf, schema.allOf, schema.not]);
  const key = pick(Object.keys(schema.properties).filter((name) => text.includes(`"${name}"`)));
  if (key === undefined) return false;
  if (key in site.value) delete site.value[key];
  else site.value[key] = invent(schema.properties[key], key);
  return true;
}

// name: [weight, where it applies, the edit (falsy when it cannot be made)]
// A name says what was attempted, not what the server answered.
export const MUTATIONS = {
  "missing-required": [6, (n) => n.required && !hasDefault(n), remove],
  "wrong-type": [
    6,
    (n) => n.parent && WRONG_TYPES[n.schema.type],
    (site, n) => site.set(clone(pick(WRONG_TYPES[n.schema.type]))),
  ],
  "unknown-field": [4, (n) => n.schema.properties && !n.schema[PRESERVE], (site) => (site.value.notAField = "x")],
  "wrong-case-field": [
    1,
    (n) => n.named && !n.required && /^[a-z]/.test(n.step),
    (site) => remove(site) && ((site.holder[site.key[0].toUpperCase() + site.key.slice(1)] = site.value), true),
  ],
  "preserved-field": [
    1,
    (n) => n.schema[PRESERVE],
    (site) => isObject(site.value) && (site.value.notAField = { a: [1, null] }),
  ],
  "enum-bad": [
    5,
    has("enum"),
    (site) => site.set(pick(["NotInEnum", String(site.value).toLowerCase(), String(site.value).toUpperCase(), ""])),
  ],
  "enum-other": [1, has("enum"), (site, n) => site.set(pick(n.schema.enum))],
  "pattern-bad": [
    5,
    has("pattern"),
    (site, n) => site.set(pick([...ODD_STRINGS, ...STRINGS].filter((text) => !matches(n.schema, text)))),
  ],
  "pattern-other": [
    1,
    has("pattern"),
    (site, n) => site.set(pick([...ODD_STRINGS, ...STRINGS].filter((text) => fits(n.schema, text)))),
  ],
  "range-out": [4, has("minimum", "maximum"), setNumber(1)],
  "range-edge": [1, has("minimum", "maximum"), setNumber(0)],
  "length-out": [4, has("minLength", "maxLength"), setLength(1)],
  "length-edge": [1, has("minLength", "maxLength"), setLength(0)],
  "size-out": [3, has("minItems", "maxItems", "minProperties", "maxProperties"), setSize],
  "format-string": [
    3,
    (n) => n.schema.type === "string" && n.schema.format,
    (site, n) => site.set(pick(FORMATS[n.schema.format] ?? ODD_STRINGS)),
  ],
  "format-integer": [
    2,
    (n) => n.schema.type === "integer" && FORMATS[n.schema.format] && !has("maximum", "enum")(n),
    (site, n) => site.set(pick(FORMATS[n.schema.format])),
  ],
  "duplicate-map-key": [3, (n) => n.schema[LIST_TYPE] === "map", duplicateItem],
  "duplicate-set-item": [2, (n) => n.schema[LIST_TYPE] === "set", duplicateItem],
  "duplicate-atomic-item": [
    1,
    (n) => n.schema.type === "array" && (n.schema[LIST_TYPE] ?? "atomic") === "atomic",
    duplicateItem,
  ],
  "null-optional": [2, (n) => n.named && !n.required && !n.schema.nullable && !hasDefault(n), setNull],
  "null-required": [2, (n) => n.required && !n.schema.nullable && !hasDefault(n), setNull],
  "null-defaulted": [1, (n) => n.named && !n.schema.nullable && hasDefault(n), setNull],
  "null-nullable": [1, (n) => n.schema.nullable, setNull],
  "null-item": [1, (n) => n.step === ITEM, setNull],
  "null-map-value": [1, (n) => n.step === ENTRY, setNull],
  "int-or-string": [
    3,
    (n) => n.schema[INT_OR_STRING],
    (site) => site.set(clone(pick([8080, "8080", "http", "25%", "100Mi", 1.5, true, {}, -1]))),
  ],
  quantity: [
    5,
    (n) => n.schema.quantity,
    (site) => site.set(pick(["500m", "1.5Gi", "1e3", 2, 0.5, "1GB", "1gi", "1 Gi", "1K", "lots", "", true])),
  ],
  combinator: [3, (n) => n.schema.properties && has("oneOf", "anyOf", "allOf", "not")(n), provokeCombinator],
  "drop-defaulted": [1, (n) => n.named && !n.required && hasDefault(n), remove],
  "drop-required-defaulted": [1, (n) => n.required && hasDefault(n), remove],
  "drop-optional": [1, (n) => n.named && !n.required && !hasDefault(n), remove],
  "add-optional": [2, (n) => n.named && !n.required, () => true],
  "empty-value": [
    2,
    (n) => n.parent && ["string", "array", "object"].includes(n.schema.type),
    (site, n) => site.set({ string: "", array: [], object: {} }[n.schema.type]),
  ],
  "metadata-name": [
    2,
    atRoot,
    setMetadata(
      { name: "Upper" },
      { name: "under_score" },
      { name: "-dash" },
      { name: "a".repeat(254) },
      { name: "a:b" },
      { name: undefined },
      { name: "dotted.name" },
      { name: "a".repeat(64) },
      { name: undefined, generateName: "example-" },
    ),
  ],
  "metadata-labels": [
    2,
    atRoot,
    setMetadata(
      { labels: { "bad key": "a" } },
      { labels: { a: "bad value" } },
      { labels: { a: "a".repeat(64) } },
      { labels: { a: 1 } },
      { labels: { "a/b/c": "a" } },
      { labels: { "Example.com/a": "a" } },
      { labels: { "example.com/A_b": "" } },
      { labels: { a: null } },
    ),
  ],
  "metadata-other": [
    1,
    atRoot,
    setMetadata(
      { annotations: { "bad key": "a" } },
      { annotations: { a: true } },
      { annotations: { "Example.com/a": "any text!" } },
      { notAField: "x" },
      { finalizers: ["bad name"] },
      { creationTimestamp: null },
      { ownerReferences: [{ name: "a" }] },
    ),
  ],
};
const CEL_MUTATION = [0, has(CEL), provokeRule];

const SLIPPED_TEXT = [
  "",
  " ",
  "My_Name",
  "myName",
  "my.name",
  "my name",
  "-name",
  "name-",
  "1name",
  "8080",
  "a".repeat(16),
  "a".repeat(53),
  "a".repeat(64),
  "a".repeat(254),
  "name ",
  "a/b",
  "a/b/c",
  "a:b",
  "a=b",
  "/abs",
  "rel/path",
  "../up",
  "a/../b",
  "..data",
  "*",
  "*.example.com",
  "Example.com",
  "example.com",
  "https://example.com",
  "example.com:80",
  "10.0.0.1",
  "10.0.0.256",
  "10.0.0.0/8",
  "10.0.0.1/33",
  "::1",
  "None",
  "metadata.name",
  "metadata.nme",
  "limits.cpu",
  "* * * *",
  "61 * * * *",
  "*/5 * * * *",
  "@daily",
  "TZ=UTC 0 0 * * *",
  "Europe/Paris",
  "Mars/Base",
  "v1",
  "apps/v1",
  "Role",
  "User",
  "other",
];
const SLIPPED_KEYS = [
  "bad key",
  "a/b/c",
  "Example.com/a",
  "example.com/a",
  "a_b",
  "a.b",
  "-a",
  "..",
  "a".repeat(64),
  "cpu",
  "memory",
  "gpu",
  "example.com/gpu",
  "hugepages-2Mi",
  "storage",
];
const textsIn = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn));
const isText = (n) => n.schema.type === "string" && !n.schema.enum && !n.schema.format;
function copyItem(site) {
  if (!duplicateItem(site)) return false;
  const copy = site.value.at(-1);
  if (typeof copy?.name === "string" && random() < 0.5) copy.name += "2";
  return true;
}
function renameKey(site) {
  const [key] = shuffled(Object.keys(site.value));
  return key !== undefined && ((site.value[pick(SLIPPED_KEYS)] = site.value[key]), delete site.value[key]);
}
const changeText = (site) => site.set(`${site.value}2`);

// Edits that keep to the schema, so that only the server's own code, or a rule on updates, can object.
export const SLIPS = {
  "odd-text": [10, isText, (site) => site.set(pick(SLIPPED_TEXT))],
  "changed-text": [4, isText, changeText],
  "borrowed-text": [2, isText, (site, _, object) => site.set(pick(textsIn(object)))],
  "odd-number": [
    5,
    (n) => n.schema.type === "integer",
    (site) => site.set(pick([0, -1, 1, 2, 100, 101, 512, 65535, 65536, 70000, 2 ** 31 - 1])),
  ],
  "odd-quantity": [
    3,
    (n) => n.schema.quantity,
    (site) => site.set(pick(["-1", "0", "1m", "0.5", "100", "1500m", "64Gi", "3Mi", 2])),
  ],
  "odd-int-or-string": [
    3,
    (n) => n.schema[INT_OR_STRING],
    (site) => site.set(pick([0, -1, 1, 70000, "0%", "50%", "101%", "50", "http", "HTTP", "a-very-long-port-name", ""])),
  ],
  "odd-key": [3, (n) => isObject(n.schema.additionalProperties), renameKey],
  "other-enum": [4, has("enum"), (site, n) => site.set(pick(n.schema.enum))],
  flipped: [3, (n) => n.schema.type === "boolean", (site) => site.set(!site.value)],
  "copied-item": [4, (n) => n.schema.type === "array", copyItem],
  dropped: [6, (n) => n.parent && !n.required && n.step !== ITEM, remove],
  added: [8, (n) => n.named && !n.required, () => true],
  emptied: [
    2,
    (n) => n.parent && ["array", "object"].includes(n.schema.type),
    (site, n) => site.set(n.schema.type === "array" ? [] : {}),
  ],
  "odd-name": [
    2,
    atRoot,
    setMetadata(
      ...["My_Name", "my.name", "1name", "a:b", "a".repeat(53), "a".repeat(64), undefined].map((name) => ({ name })),
    ),
  ],
};

/** One mutated object, made from an accepted one. When the place had to be added first, that step must be accepted too. */
export async function mutate(types, name) {
  const [, applies, edit] = name === "cel" ? CEL_MUTATION : MUTATIONS[name];
  const nodesFor = (type) => (type.nodesByMutation[name] ??= type.nodes.filter(applies));
  const interest = (type) =>
    name === "cel" ? Math.sqrt(nodesFor(type).length) : nodesFor(type).length && Math.log2(2 + type.bases.length);
  const type = pickWeighted(types, interest);
  if (!type) return undefined;
  const base = pick(type.bases);
  const node = pickWeighted(nodesFor(type), (n) =>
    name === "cel" ? n.schema[CEL].length * 0.7 ** missingSteps(base, n.chain) : 0.15 ** missingSteps(base, n.chain),
  );
  const object = clone(base);
  const site = reach(object, node.chain);
  if (!site) return undefined;
  const mustCheck = missingSteps(base, node.chain) > 0 && name !== "cel" && name !== "add-optional";
  if (mustCheck && (await dryRun(type, object)).status !== 201) return undefined;
  const before = JSON.stringify(name === "add-optional" ? base : object);
  if (!edit(site, node) || JSON.stringify(object) === before) return undefined;
  const verdict = await judge(type, object);
  return verdict && { type, mutation: name, path: site.path, object, ...verdict };
}
