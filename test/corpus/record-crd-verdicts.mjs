#!/usr/bin/env node
// Records what a real API server says about CustomResourceDefinitions themselves: real ones, and seeded edits of the kind
// that their authors make by mistake. Every request is a dry run, so nothing is installed.
//
//   record-crd-verdicts.mjs --kubeconfig FILE --crds DIR [--crds DIR ...] --out NAME.jsonl [--count 600] [--seed 1]
//
// Use a throwaway server (test/support/apiserver); anything but loopback is refused.
// The output format is described in README.md.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import https from "node:https";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import YAML from "yaml";

const text = { type: "string" };
const { values: args } = parseArgs({
  options: {
    kubeconfig: text,
    out: text,
    crds: { ...text, multiple: true },
    count: { ...text, default: "600" },
    seed: { ...text, default: "1" },
  },
});
if (!args.kubeconfig || !args.crds || !args.out) {
  console.error("usage: record-crd-verdicts.mjs --kubeconfig FILE --crds DIR --out FILE [--count N] [--seed N]");
  process.exit(2);
}

let state = Number(args.seed) | 0;
function random() {
  state = (state + 0x6d2b79f5) | 0;
  let t = Math.imul(state ^ (state >>> 15), 1 | state);
  t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
}
const pick = (list) => list[Math.floor(random() * list.length)];

// The server

const kubeconfig = YAML.parse(readFileSync(args.kubeconfig, "utf8"));
const { cluster } = kubeconfig.clusters[0];
if (new URL(cluster.server).hostname !== "127.0.0.1") throw new Error(`not a loopback server: ${cluster.server}`);
const agent = new https.Agent({ keepAlive: true, ca: Buffer.from(cluster["certificate-authority-data"], "base64") });

/** The verdict, or undefined when the answer is not about the object. */
function judge(crd) {
  const url = `${cluster.server}/apis/apiextensions.k8s.io/v1/customresourcedefinitions?dryRun=All&fieldValidation=Strict`;
  const headers = { authorization: `Bearer ${kubeconfig.users[0].user.token}`, "content-type": "application/json" };
  return new Promise((resolve, reject) => {
    https
      .request(url, { method: "POST", agent, headers }, async (response) => {
        const { details, reason, message } = JSON.parse(Buffer.concat(await response.toArray()).toString());
        if (response.statusCode === 201) return resolve({ accepted: true, causes: [] });
        if (![400, 422].includes(response.statusCode)) return resolve(undefined);
        const causes = (details?.causes ?? [{ reason, message }]).slice(0, 6);
        // The server repeats the whole rule or schema before it says what is wrong, so the end is kept.
        resolve({
          accepted: false,
          causes: causes.map((c) => ({ field: c.field ?? "", reason: c.reason ?? "", message: c.message.slice(-260) })),
        });
      })
      .on("error", reject)
      .end(JSON.stringify(crd));
  });
}

// Real CRDs, cut down

const RULES = "x-kubernetes-validations";
const LIST_TYPE = "x-kubernetes-list-type";
const MAP_KEYS = "x-kubernetes-list-map-keys";

/** Every schema below a root, the root included. */
function placesIn(schema, path = "") {
  const children = Object.entries(schema.properties ?? {}).map(([key, child]) => [`${path}.${key}`, child]);
  for (const key of ["items", "additionalProperties"])
    if (typeof schema[key] === "object") children.push([`${path}[*]`, schema[key]]);
  return [{ schema, path }, ...children.flatMap(([at, child]) => placesIn(child, at))];
}
const rootOf = (crd) => crd.spec.versions[0].schema.openAPIV3Schema;

/** One version with no descriptions, less its largest optional parts until it is small. */
function cutDown({ apiVersion, kind, metadata, spec: { conversion: _conversion, versions, ...spec } }) {
  const approval = metadata.annotations?.["api-approved.kubernetes.io"];
  const annotations = approval && { "api-approved.kubernetes.io": approval };
  const crd = {
    apiVersion,
    kind,
    metadata: { name: metadata.name, annotations },
    spec: { ...spec, versions: [versions.find((v) => v.storage)] },
  };
  for (const { schema } of placesIn(rootOf(crd))) delete schema.description;
  const size = (value) => JSON.stringify(value).length;
  while (size(crd) > 5000) {
    const spare = placesIn(rootOf(crd)).flatMap(({ schema }) =>
      Object.keys(schema.properties ?? {})
        .filter(
          (key) =>
            key !== "spec" && !schema.required?.includes(key) && !JSON.stringify(schema[RULES] ?? "").includes(key),
        )
        .map((key) => ({ schema, key, size: size(schema.properties[key]) })),
    );
    const [largest] = spare.filter((part) => part.size < size(crd) - 2500).sort((a, b) => b.size - a.size);
    if (!largest) break;
    delete largest.schema.properties[largest.key];
  }
  return size(crd) < 9000 ? [JSON.parse(JSON.stringify(crd))] : [];
}

const originals = args.crds
  .flatMap((dir) =>
    readdirSync(dir, { recursive: true })
      .filter((file) => /\.ya?ml$/.test(file))
      .sort()
      .map((file) => join(dir, file)),
  )
  .flatMap((file) => YAML.parseAllDocuments(readFileSync(file, "utf8"), { logLevel: "silent" }))
  .map((document) =>
    document.errors.length ? undefined : JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: -1 }))),
  )
  .filter((crd) => crd?.apiVersion === "apiextensions.k8s.io/v1" && crd.spec.versions.find((v) => v.storage)?.schema);

// Edits

const typed =
  (...types) =>
  (schema) =>
    types.includes(schema.type);
const having = (key) => (schema) => schema[key] !== undefined;
const anywhere = () => true;
const set =
  (...changes) =>
  (schema) =>
    Object.assign(schema, structuredClone(pick(changes)));
const drop =
  (...keys) =>
  (schema) =>
    keys.forEach((key) => delete schema[key]);
const addRule = (make) => (schema) => (schema[RULES] ??= []).push({ rule: make(schema) });
const fieldOf = (schema) => pick(Object.keys(schema.properties));
const editRule = (edit) => (schema) => edit(pick(schema[RULES]));
const replaceIn = (...pairs) => editRule((rule) => (rule.rule = rule.rule.replace(...pick(pairs))));

const SCALAR_RULES = [
  "self > 0",
  "self >= 0.5",
  "self != ''",
  "self.size() < 20",
  "size(self) > 0",
  "self.startsWith('a')",
  "self.matches('^[a-z]+$')",
  "self.matches('(')",
  "self == true",
  "self",
  "self in ['a', 'b']",
  "self in [1, 2]",
  "self == oldSelf",
  "self >= oldSelf",
  "duration(self) > duration('1s')",
  "self.lowerAscii() == self",
  "self.length > 0",
  "self.contains(1)",
  "isURL(self)",
  "int(self) % 2 == 0",
  "self + 1 > 2",
  "self.split(',').all(x, x != '')",
  "self === 'a'",
  "quantity(self).isInteger()",
  "self != null",
  "type(self) == string",
];
const LIST_RULES = [
  "self.size() <= 4",
  "self.all(x, x != '')",
  "self.all(x, has(x.name))",
  "self.all(x, self.exists_one(y, x == y))",
  "self.exists(x, x > 0)",
  "self.all(x, x.matches('^[a-z]+$'))",
  "self.all(x, x.name.matches('^[a-z]+$'))",
  "self.all(x, self.filter(y, y.name == x.name).size() == 1)",
  "'a' in self",
  "self.map(x, x)",
  "self[0] != ''",
  "oldSelf.all(x, x in self)",
  "self.all(k, self[k] != '')",
  "self.isSorted()",
  "self.every(x, x != '')",
];
function objectRule(schema) {
  const [a, b] = [fieldOf(schema), fieldOf(schema)];
  return pick([
    `has(self.${a})`,
    `has(self.${a}x)`,
    `!has(self.${a}) || has(self.${b})`,
    `self.${a} == self.${b}`,
    `self.${a} <= self.${b}`,
    `self.${a} != ''`,
    `self.${a} > 0`,
    `self.${a}`,
    `size(self.${a}) > 0`,
    `has(${a})`,
    `self.${a} == oldSelf.${a}`,
    `self.?${a}.orValue('') != 'x'`,
    `self.spec.${a} != ''`,
    `has(self.${a}) ? true : 'no'`,
    `self.metadata.name != ''`,
    `has(self.metadata.labels)`,
  ]);
}

/** Each is [weight, the places that it fits, the edit]. */
const SCHEMA_EDITS = {
  "no-type": [2, having("type"), drop("type")],
  "other-type": [
    2,
    having("type"),
    set(
      ...["string", "integer", "object", "array", "null", "int", "map", ["string", "null"]].map((type) => ({ type })),
    ),
  ],
  "no-items": [1, typed("array"), drop("items")],
  "foreign-keyword": [
    3,
    anywhere,
    set(
      { $ref: "#/definitions/A" },
      { const: "a" },
      { uniqueItems: true },
      { readOnly: true },
      { definitions: { A: { type: "string" } } },
      { patternProperties: { "^a": { type: "string" } } },
      { example: "a" },
      { title: "A" },
      { id: "a" },
      { deprecated: true },
      { exclusiveMinimum: 0 },
      { required: true },
    ),
  ],
  "more-properties": [
    2,
    typed("object"),
    set({ additionalProperties: false }, { additionalProperties: true }, { additionalProperties: { type: "string" } }),
  ],
  default: [
    6,
    anywhere,
    set(...["a", "", 0, 1, -1, 1.5, true, {}, [], ["a"], { unknown: 1 }, "10s"].map((value) => ({ default: value }))),
  ],
  "bound-on-default": [
    2,
    having("default"),
    set(
      { minimum: 1000 },
      { maxLength: 1 },
      { enum: ["other"] },
      { pattern: "^[0-9]+$" },
      { minItems: 3 },
      { format: "date" },
    ),
  ],
  pattern: [
    2,
    typed("string"),
    set(
      ...["^[a-z]+$", "(?=a)", "[a-", "^\\d+$", "(a)\\1", "^\\p{L}+$", "a{1001}", "(?i)a"].map((pattern) => ({
        pattern,
      })),
    ),
  ],
  combinator: [
    3,
    anywhere,
    set(
      { oneOf: [{ type: "string" }, { type: "integer" }] },
      { anyOf: [{ required: ["a"] }, { required: ["b"] }] },
      { allOf: [{ description: "a" }] },
      { not: { properties: { unlisted: { minLength: 1 } } } },
      { anyOf: [{ minLength: 1 }, { default: "a" }] },
      { oneOf: [{ nullable: true }] },
      { allOf: [{ maxLength: 9 }] },
    ),
  ],
  "list-type": [
    4,
    typed("array"),
    set(
      { [LIST_TYPE]: "set" },
      { [LIST_TYPE]: "map" },
      { [LIST_TYPE]: "map", [MAP_KEYS]: ["name"] },
      { [LIST_TYPE]: "map", [MAP_KEYS]: ["type"] },
      { [MAP_KEYS]: ["name"] },
      { [LIST_TYPE]: "atomic" },
      { [LIST_TYPE]: "list" },
    ),
  ],
  extension: [
    3,
    anywhere,
    set(
      { "x-kubernetes-preserve-unknown-fields": false },
      { "x-kubernetes-preserve-unknown-fields": true },
      { "x-kubernetes-int-or-string": true },
      { "x-kubernetes-embedded-resource": true },
      { "x-kubernetes-map-type": "atomic" },
      { [LIST_TYPE]: "atomic" },
      { nullable: true },
    ),
  ],
  "no-required": [1, having("required"), drop("required")],
  "no-bound": [
    5,
    (schema) => schema.maxItems || schema.maxLength || schema.maxProperties,
    drop("maxItems", "maxLength", "maxProperties"),
  ],
  "wider-bound": [3, having("maxItems"), (schema) => (schema.maxItems *= pick([4, 16, 100, 1000]))],
  "scalar-rule": [10, typed("string", "integer", "number", "boolean"), addRule(() => pick(SCALAR_RULES))],
  "list-rule": [10, (schema) => schema.items || schema.additionalProperties, addRule(() => pick(LIST_RULES))],
  "object-rule": [10, (schema) => Object.keys(schema.properties ?? {}).length, addRule(objectRule)],
  "rule-typo": [
    6,
    having(RULES),
    replaceIn(
      [/self\.(\w+)/, "self.$1s"],
      ["==", "="],
      ["&&", "and"],
      [/\)$/, ""],
      [/'[^']*'/, "1"],
      ["self", "this"],
      [/has\((.*?)\)/, "$1"],
      ["==", "!="],
      ["||", "&&"],
    ),
  ],
  "rule-key": [
    4,
    having(RULES),
    editRule(
      set(
        { message: "two\nlines" },
        { message: " " },
        { messageExpression: "'got ' + string(size(self))" },
        { messageExpression: "1" },
        { messageExpression: "'bad'" },
        { reason: "FieldValueForbidden" },
        { reason: "Bad" },
        { fieldPath: ".missing" },
        { fieldPath: "name" },
        { optionalOldSelf: true },
      ),
    ),
  ],
  "renamed-field": [
    3,
    (schema) => schema[RULES] && schema.properties,
    (schema) => {
      const key = fieldOf(schema);
      schema.properties[`${key}New`] = schema.properties[key];
      delete schema.properties[key];
    },
  ],
};

const version = (crd) => crd.spec.versions[0];
const column = (change) => (crd) =>
  (version(crd).additionalPrinterColumns ??= []).push({
    name: "Size",
    type: "string",
    jsonPath: ".spec.size",
    ...change,
  });
const HEAD_EDITS = [
  ...[
    { plural: "Widgets" },
    { plural: "others" },
    { singular: "a.b" },
    { kind: "my-kind" },
    { kind: "1Kind" },
    { shortNames: ["W"] },
    { shortNames: ["w"] },
    { categories: ["a b"] },
  ].map((change) => (crd) => Object.assign(crd.spec.names, change)),
  ...[
    { scope: "Namespace" },
    { scope: "Cluster" },
    { preserveUnknownFields: true },
    { versions: [] },
    { conversion: { strategy: "Webhook" } },
    { conversion: { strategy: "None" } },
  ].map((change) => (crd) => Object.assign(crd.spec, change)),
  ...["example", "Example.com", "widgets.k8s.io", "widgets.x-k8s.io"].map((group) => (crd) => {
    crd.spec.group = group;
    crd.metadata = { name: `${crd.spec.names.plural}.${group}` };
  }),
  ...[
    { storage: false },
    { served: false },
    { name: "V1" },
    { name: "1.0" },
    { name: "next" },
    { schema: undefined },
    { deprecationWarning: "old" },
    { deprecated: true, deprecationWarning: "old" },
    { selectableFields: [{ jsonPath: ".spec" }] },
    { selectableFields: [{ jsonPath: ".spec.missing" }] },
    { subresources: { scale: { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" } } },
    { subresources: { scale: { specReplicasPath: "spec.replicas", statusReplicasPath: ".spec.ready" } } },
  ].map((change) => (crd) => Object.assign(version(crd), change)),
  ...[{}, { type: "int" }, { jsonPath: "spec.size" }, { name: "" }, { format: "pretty" }].map(column),
  ...[{}, { name: "v9" }, { name: "v9", storage: false }].map(
    (change) => (crd) => crd.spec.versions.push({ ...structuredClone(version(crd)), ...change }),
  ),
  ...["name", "labels"].map(
    (key) => (crd) =>
      (rootOf(crd).properties.metadata = {
        type: "object",
        properties: { [key]: { type: key === "name" ? "string" : "object" } },
      }),
  ),
  (crd) => (crd.metadata.name = crd.spec.names.plural),
  (crd) => (crd.spec.names.listKind = crd.spec.names.kind),
];

function edited(base) {
  const object = structuredClone(base);
  if (random() < 0.12) return (pick(HEAD_EDITS)(object), { mutation: "head", path: "", object });
  const [mutation, [, fits, edit]] = pick(
    Object.entries(SCHEMA_EDITS).flatMap((entry) => Array(entry[1][0]).fill(entry)),
  );
  const place = pick(placesIn(rootOf(object)).filter(({ schema }) => fits(schema)));
  return place && (edit(place.schema), { mutation, path: place.path, object });
}

// Recording

const cases = [];
for (const object of originals.flatMap(cutDown)) {
  const verdict = await judge(object);
  if (verdict?.accepted) cases.push({ mutation: "example", path: "", object, ...verdict });
}
const plain = cases.map(({ object }) => object);
const bases = [
  ...plain,
  ...Array(3)
    .fill(plain.filter((crd) => JSON.stringify(crd).includes(RULES)))
    .flat(),
];
const seen = new Set(plain.map((crd) => JSON.stringify(crd)));
let [accepted, refused] = [0, 0];
for (let tries = 0; tries < args.count * 10 && accepted + refused < args.count; tries++) {
  const found = edited(pick(bases));
  if (!found || seen.has(JSON.stringify(found.object))) continue;
  seen.add(JSON.stringify(found.object));
  const verdict = await judge(found.object);
  if (!verdict || (verdict.accepted && accepted > refused * 0.7)) continue;
  if (verdict.accepted) accepted++;
  else refused++;
  cases.push({ ...found, ...verdict });
}
agent.destroy();

const name = basename(args.out, ".jsonl");
mkdirSync(dirname(args.out), { recursive: true });
writeFileSync(
  args.out,
  cases
    .map((found, i) => `${JSON.stringify({ id: `${name}-${String(i + 1).padStart(4, "0")}`, ...found })}\n`)
    .join(""),
);
console.log(`${name}: ${plain.length} CRDs, and ${accepted + refused} edits of which ${accepted} were accepted`);
