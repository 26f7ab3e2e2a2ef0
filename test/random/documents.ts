import { randomDocument } from "../openapi/support/random-schemas.js";
import { randomOf } from "../openapi/support/random.js";
import { ref } from "../operations/support/documents.js";

/** Names that meet each other, the globals, our own helpers, or the members of every object. */
const NAMES = [
  "Object",
  "Array",
  "Blob",
  "Promise",
  "NonNullable",
  "Model",
  "Validator",
  "Response",
  "Client",
  "index",
].concat(["Page_Order_", "PageOrder", "page-order", "a.b.Page", "2fa", "IModel", "S0Input", "members", "paths", "名"]);
const KEYS = ["a", "b", "id", "constructor", "toString", "valueOf", "__proto__", "validate", "toJSON", "x-y", "body"];
const IDS = [
  "list",
  "List",
  "list_all",
  "listAll",
  "delete",
  "new",
  "call",
  "then",
  "default",
  "fetch",
  "unwrap",
  "1st",
];
const MEDIA_TYPES = ["application/json", "application/json", "application/json", "application/problem+json", "*/*"]
  .concat([
    "application/xml",
    "text/plain",
    "application/octet-stream",
    "multipart/form-data",
    "image/*",
    "constructor",
  ])
  .concat(["application/x-www-form-urlencoded", "text/event-stream", "application/x-ndjson", "application/json; v=2"]);
const STATUSES = ["200", "200", "201", "204", "2XX", "304", "404", "4XX", "500", "default"];
const SCHEMES = {
  key: { type: "apiKey", in: "header", name: "X-Key" },
  "o-auth": { type: "oauth2", flows: {} },
  constructor: { type: "http", scheme: "basic" },
};

/** An OpenAPI document with random schemas and operations, and random settings to generate it with. */
export function randomCase(seed) {
  // Neighbouring seeds would start with nearly the same choices.
  const { between, chance, pick, sample } = randomOf(Math.imul(seed, 0x9e3779b1));
  const version = pick(["3.0.3", "3.1.0", "3.2.0"]);
  const isModern = version !== "3.0.3";
  const some = (low, high, make) => Array.from({ length: between(low, high) }, make);
  const maybe = (odds, make) => (chance(odds) ? make() : {});
  const tableOf = (keys, make) => Object.fromEntries(keys.map((key) => [key, make(key)]));

  const document = randomDocument(seed, 10, version, chance(0.3));
  const [plain, awkward] = [Object.keys(document.components.schemas), sample(NAMES, 6)];

  const scalar = () =>
    pick([
      { type: "string", pattern: "^a*/$", title: "A" },
      { type: "string", format: "binary" },
      { type: "integer", format: "int64", minimum: 0, default: 1 },
      { type: "integer", enum: [1, 2, 3], "x-enum-varnames": sample([...KEYS, "values"], 3) },
      { type: "string", enum: ["a", "b"] },
      { type: "string", [pick(["readOnly", "writeOnly"])]: true },
      {},
    ]);

  /** A schema may refer to itself only through a member or an item, so elsewhere it keeps to the `earlier` ones. */
  function schema(earlier = [...plain, ...awkward], depth = 0) {
    const inner = () => schema(undefined, depth + 1);
    const reference = () => ref(encodeURIComponent(pick(earlier)));
    const object = () => {
      const keys = sample(KEYS, between(1, 3));
      return { type: "object", properties: tableOf(keys, inner), ...maybe(0.5, () => ({ required: [keys[0]] })) };
    };
    const hiding = () => ({ properties: { [pick(KEYS.slice(0, 3))]: { [pick(["readOnly", "writeOnly"])]: true } } });
    const composed = [
      object,
      object,
      () => ({ type: "array", items: inner() }),
      () => ({ type: "object", [isModern && chance(0.3) ? "unevaluatedProperties" : "additionalProperties"]: inner() }),
      () => ({ allOf: [reference(), pick([object, hiding, scalar])()] }),
      () => ({ oneOf: some(2, 3, () => schema(earlier, depth + 1)) }),
      ...(isModern
        ? [() => ({ type: "array", prefixItems: some(1, 2, inner), ...maybe(0.5, () => ({ items: inner() })) })]
        : []),
    ];
    const made = pick([scalar, reference, reference, ...(depth < 3 && chance(1 - depth / 4) ? composed : [])])();
    if (!chance(0.12)) return made;
    return isModern ? { anyOf: [made, { type: "null" }] } : { ...made, nullable: true };
  }

  const media = () => ({
    ...maybe(0.9, () => ({ schema: schema() })),
    ...maybe(version === "3.2.0" ? 0.2 : 0, () => ({ itemSchema: schema() })),
  });
  const content = () => tableOf(sample(MEDIA_TYPES, pick([1, 1, 1, 2, 3])), media);
  const response = () => ({ description: "A reply.", ...maybe(0.8, () => ({ content: content() })) });
  const parameter = (place = pick(["query", "query", "header", "cookie"]), name = pick(KEYS)) => ({
    in: place,
    name,
    required: place === "path" || chance(0.3),
    ...(chance(0.1) ? { content: { "application/json": { schema: schema() } } } : { schema: schema() }),
    ...maybe(place === "query" ? 0.3 : 0, () => ({
      style: pick(["deepObject", "pipeDelimited"]),
      explode: chance(0.5),
    })),
  });
  const shared = (section, make) => (chance(0.2) ? ref(pick(["List", "list-all"]), section) : make());
  const requestBody = () => ({ required: chance(0.5), content: content() });
  const operation = (verb, variables) => ({
    ...maybe(0.8, () => ({ operationId: pick(IDS) })),
    ...maybe(0.6, () => ({ tags: [pick(["pets", "Pets", "index", "1", "Http"])] })),
    ...maybe(0.3, () => ({
      security: some(0, 2, () => tableOf(sample(Object.keys(SCHEMES), between(0, 2)), () => [])),
    })),
    ...maybe(0.1, () => ({ servers: [{ url: "/other" }] })),
    ...maybe(verb === "get" ? 0 : 0.8, () => ({ requestBody: shared("requestBodies", requestBody) })),
    parameters: [
      ...variables.map((name) => parameter("path", name)),
      ...some(0, 2, () => shared("parameters", parameter)),
    ],
    responses: tableOf(sample(STATUSES, between(0, 3)), () => shared("responses", response)),
  });
  const item = (variables) =>
    tableOf(sample(["get", "post", "put", "delete"], between(1, 2)), (verb) => operation(verb, variables));

  for (const [index, name] of awkward.entries())
    document.components.schemas[name] = schema([...plain, ...awkward.slice(0, index)]);
  for (const [section, make] of Object.entries({
    responses: response,
    requestBodies: requestBody,
    parameters: () => parameter(),
  }))
    document.components[section] = tableOf(["List", "list-all"], make);
  if (chance(0.6)) document.components.securitySchemes = SCHEMES;
  for (const [index, variables] of some(4, 4, () => sample(KEYS, between(0, 1))).entries())
    document.paths[`/p${index}${variables.map((name) => `/{${name}}`).join("")}`] = item(variables);
  if (isModern && chance(0.3)) document.webhooks = { list: item([]) };

  const operations = chance(0.85);
  const emit = chance(0.25) ? "interfaces" : "models";
  const validate = chance(0.7);
  const settings = {
    operations,
    emit,
    validate,
    arrays: pick(["array", "array", "readonly", "iterable"]),
    int64: pick(["number", "bigint"]),
    optionalNulls: chance(0.3),
    functions: operations && emit === "models" && chance(0.5),
    validateReplies: operations && emit === "models" && validate && chance(0.4),
  };
  return { document, settings };
}
