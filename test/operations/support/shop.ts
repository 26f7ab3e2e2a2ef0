import { readdirSync } from "node:fs";
import { join } from "node:path";
import createClient from "openapi-fetch";
import { once } from "../../support/once.js";
import { codegen, project } from "../../support/project.js";
import { load } from "../../support/typescript.js";
import { BASE } from "./apis.js";
import {
  body,
  FILE,
  INTEGER,
  listOf,
  objectOf,
  openApi,
  operation,
  parameter,
  ref,
  reply,
  STRING,
} from "./documents.js";

const INT64 = { type: "integer", format: "int64" };
const media = (content) => ({ description: "A reply.", content });
const get = (name, responses, rest) => [`/${name}`, { get: operation(name, { responses, ...rest }) }];
const post = (name, rest) => [`/${name}`, { post: operation(name, rest) }];
const secured = (name, ...security) => post(name, { security, requestBody: { content: { "application/json": {} } } });
const stream = (name, mediaType, rest) => get(name, { 200: media({ [mediaType]: rest }) });
const asJson = (contentSchema) => ({ type: "string", contentMediaType: "application/json", contentSchema });
const EVENTS = "text/event-stream";
const FORM = "application/x-www-form-urlencoded";
const BADGE = objectOf({ name: STRING, picture: FILE });

/** One document with every kind of reply, stream and credential. */
const SHOP = {
  ...openApi(
    Object.fromEntries([
      [
        "/orders/{id}",
        {
          parameters: [parameter("path", "id", INT64)],
          get: operation("getOrder", {
            parameters: [
              parameter("query", "key"),
              parameter("header", "X-Tenant"),
              parameter("query", "after", INT64),
            ],
            responses: {
              200: reply(ref("Order")),
              404: reply(),
              422: reply(objectOf({ detail: listOf(STRING) }, ["detail"])),
            },
          }),
          put: operation("putOrder", { ...body(ref("Order")), responses: { 200: reply(ref("Order")), 204: reply() } }),
          delete: operation("delete"),
        },
      ],
      get("listOrders", { 200: reply(listOf(ref("Order"))) }),
      get("payments", { 200: reply(listOf({ oneOf: [ref("Card"), ref("Cash")] })) }),
      get("anything", { 200: reply({}) }),
      get("springObject", { 200: reply({ type: "object" }, "*/*") }),
      get("spring", { 200: reply(STRING, "*/*") }),
      get("greeting", { 200: reply(STRING) }),
      get("nickname", { 200: reply(ref("Nickname")) }),
      get("motto", { 200: reply({ anyOf: [STRING, { type: "null" }] }) }),
      get("pets", { 200: reply({ anyOf: [listOf(ref("Cat")), listOf(ref("Dog")), INT64, { type: "number" }] }) }),
      get("text", { 200: reply(STRING, "text/plain") }),
      get("versions", {
        200: media({ "application/json": { schema: ref("Order") }, "application/v2+json": { schema: ref("Cash") } }),
        400: media({ "application/json": { schema: ref("Cash") }, "text/html": { schema: STRING } }),
      }),
      get("revisions", {
        200: media({
          "application/json; v=1": { schema: ref("Order") },
          "application/json; v=2": { schema: ref("Cash") },
        }),
      }),
      get("chat", { 200: media({ "application/json": { schema: ref("Order") }, [EVENTS]: { schema: ref("Cash") } }) }),
      get("gateway", { 200: { ...reply(ref("Cash")), description: "A successful response.(streaming responses)" } }),
      stream("lines", "application/jsonl", { itemSchema: ref("Order") }),
      stream("flux", "application/x-ndjson", { schema: listOf(ref("Cash")) }),
      stream("sequence", "application/json-seq", { itemSchema: {} }),
      stream("ticks", EVENTS, { schema: STRING }),
      stream("events", EVENTS, {
        itemSchema: {
          required: ["event", "data"],
          oneOf: [
            objectOf({ event: { const: "order" }, data: asJson(ref("Order")) }),
            objectOf({ event: { enum: ["note", "hint"] }, data: STRING }),
            objectOf({ data: { const: "[DONE]" } }),
          ],
        },
      }),
      post("badge", {
        requestBody: { content: { "application/json": { schema: BADGE }, "multipart/form-data": { schema: BADGE } } },
      }),
      post("upload", {
        ...body(BADGE, "multipart/form-data"),
        parameters: [parameter("header", "Content-Type", STRING, { required: true })],
      }),
      post(
        "form",
        body(objectOf({ tags: listOf(STRING) }), FORM, { encoding: { tags: { contentType: "text/plain" } } }),
      ),
      post("search", {
        parameters: [{ in: "querystring", name: "q", content: { [FORM]: ref("Search", "mediaTypes") } }],
      }),
      post("inherited", {
        parameters: ["constructor", "toString"].map((name) =>
          parameter("query", name, listOf(STRING), { style: "pipeDelimited" }),
        ),
        requestBody: { content: { constructor: { schema: STRING }, valueOf: {} } },
      }),
      [
        "/files/{name}",
        {
          parameters: ["path", "cookie"].map((place) => parameter(place, "name", STRING, { allowReserved: true })),
          additionalOperations: { Purge: operation("purge"), PURGE: operation("purgeAll") },
        },
      ],
      post("near", { servers: [{ url: "https://shop.example/{version}", variables: { version: { default: "v2" } } }] }),
      post("far", { servers: [{ url: "https://uploads.example/v1" }] }),
      secured("open"),
      secured("either", {}, { OAuth: ["read"] }, { Basic: [] }),
      secured("together", { Header: [], Cookie: [] }, { Query: [] }),
    ]),
    {
      schemas: {
        Order: objectOf(
          {
            id: INT64,
            count: INTEGER,
            total: { type: "number" },
            parts: listOf(ref("Order")),
            parent: { anyOf: [INTEGER, { type: "null" }], format: "int64" },
            byName: { type: "object", additionalProperties: INT64 },
          },
          ["id"],
        ),
        Nickname: { type: ["string", "null"] },
        // FastAPI does not require a tag that has a default.
        Cat: objectOf({ kind: { const: "cat" }, id: INT64 }, ["id"]),
        Dog: objectOf({ kind: { const: "dog" }, id: INTEGER }, ["id"]),
        Card: objectOf({ kind: { const: "card" }, number: INT64 }, ["kind", "number"]),
        Cash: objectOf({ kind: { const: "cash" }, number: INTEGER }, ["kind"]),
      },
      mediaTypes: { Search: { schema: objectOf({ tags: listOf(STRING), near: objectOf({ x: INTEGER }) }) } },
      securitySchemes: {
        Bearer: { type: "http", scheme: "bearer" },
        Basic: { type: "http", scheme: "basic" },
        OAuth: { type: "oauth2", flows: {} },
        Header: { type: "apiKey", in: "header", name: "X-Key" },
        Cookie: { type: "apiKey", in: "cookie", name: "session" },
        Query: { type: "apiKey", in: "query", name: "key" },
      },
    },
    "3.2.0",
  ),
  servers: [{ url: "https://shop.example/v1" }],
  security: [{ Bearer: [] }],
};

const OUTPUTS = {
  classes: {},
  functions: { functions: true },
  strict: { functions: true, int64: "bigint", validateReplies: true },
};

/** A project with a folder for each of `OUTPUTS`, and what the command said. */
export const shop = once(() => {
  const targets = Object.entries(OUTPUTS).map(([out, rest]) => ({
    input: ["shop.json"],
    out,
    operations: true,
    ...rest,
  }));
  const dir = project({ "shop.json": SHOP, "jukegen.config.json": { targets } });
  const { status, stderr } = codegen(dir, []);
  if (status !== 0) throw new Error(stderr);
  return { dir, stderr };
});

/** The exports of an output's operations and runtime. Each call gives a copy with its own state. */
export function loadShop(out) {
  const { dir } = shop();
  const modules = [
    ...readdirSync(join(dir, out, "operations")).map((file) => `operations/${file}`),
    "_runtime/index.ts",
  ];
  return load(dir, modules.map((module) => `export * from "./${out}/${module}";`).join("\n"));
}

export const functions = once(() => loadShop("functions"));
export const strict = once(() => loadShop("strict"));

/** A client that gets one answer to everything. Its requests are kept in `sent`. */
export function answering(type, content, status = 200, options = {}) {
  const sent = [];
  const fetch = async (request) => {
    sent.push(request);
    return new Response(content, { status, headers: type ? { "content-type": type } : {} });
  };
  return Object.assign(createClient({ baseUrl: BASE, fetch, ...options }), { sent });
}

export const listening = (options) => answering(undefined, null, 204, options);
