import { join } from "node:path";
import { QueryClient } from "@tanstack/react-query";
import { reactive } from "@vue/reactivity";
import ts from "typescript-5.8";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { writeFiles } from "../support/project.js";
import { bundle, COMPILERS, mustCompile } from "../support/typescript.js";
import { BASE, rejection } from "./support/apis.js";
import { answering, functions, listening, loadShop, shop, strict } from "./support/shop.js";

const test = suite("operations: functions, classes and queries");

const JSON_TYPE = "application/json";

const PROGRAM = `
import { useQuery } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import { DefaultApi } from "./classes/operations/default.js";
import { asQuery, authenticate, HttpError, unwrap } from "./functions/_runtime/index.js";
import type { ICash } from "./functions/definitions/Cash.js";
import type { IOrder } from "./functions/definitions/Order.js";
import * as api from "./functions/operations/default.js";
import type { paths } from "./functions/paths.js";
import * as exact from "./strict/operations/default.js";
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
const is = <Expected>() => <Actual>(_: Actual, ..._same: Same<Actual, Expected> extends true ? [] : [never]) => {};
const client = createClient<paths>();
const path = { id: 1 };

const reply = await api.getOrder(client, { path });
if (reply.ok) is<IOrder>()(reply.data);
else if (reply.status === 422) is<string[]>()(reply.error.detail);
else is<unknown>()(reply.error);
const versions = await api.versions(client);
if (versions.status === 400) is<ICash | string>()(versions.error);
is<bigint>()((await unwrap(exact.getOrder(createClient(), { path: { id: 1n } }))).id);
is<undefined>()(await unwrap(api.delete(client, { path })));

is<Blob>()(await unwrap(api.getOrder(client, { path, parseAs: "blob" })));
is<IOrder>()(await unwrap(api.getOrder(client, { path, parseAs: "json" })));
is<unknown>()(await unwrap(api.text(client, { parseAs: "json" })));
for await (const item of await unwrap(api.lines(client, { parseAs: "items" }))) is<IOrder>()(item);
for await (const item of await unwrap(api.flux(client, { parseAs: "items" }))) is<ICash>()(item);
for await (const item of await unwrap(api.gateway(client, { parseAs: "items" }))) is<ICash>()(item);
for await (const item of await unwrap(api.chat(client, { parseAs: "items" }))) is<ICash>()(item.data);
for await (const { event, data } of await unwrap(api.events(client, { parseAs: "items" }))) {
  if (event === "order") is<IOrder>()(data);
  else is<string>()(data);
}
await api.badge(client, { body: { picture: new Blob([]) } });
await api.search(client, { query: { near: { x: 1 } } });
await api.inherited(client, { query: {} });

client.use(authenticate({ Bearer: "a", OAuth: async () => "b", Basic: { username: "c", password: "d" } }));
// @ts-expect-error
authenticate({ bearer: "a" });
// @ts-expect-error
authenticate({ Basic: "a" });

is<IOrder | undefined>()(useQuery(asQuery(api.getOrder, client, { path })).data);
is<IOrder[] | undefined>()(useQuery({ ...asQuery(api.listOrders, client), enabled: false }).data);
// @ts-expect-error
asQuery(api.getOrder, client);
// @ts-expect-error
asQuery(api.getOrder, client, { path, query: { aftr: 1 } });
// @ts-expect-error
asQuery(api.listOrders, client, { qurey: {} });
// @ts-expect-error
asQuery(api.listOrders, client, { parseAs: "blob" });
export const statusOf = (error: unknown) => (error instanceof HttpError ? is<number>()(error.status) : undefined);

declare const others: Omit<DefaultApi, "listOrders">;
export const fake: DefaultApi = {
  ...others,
  listOrders: async () => ({ ok: true, status: 200, data: [{ id: 1 }], error: undefined, response: new Response() }),
};
export const part: Pick<DefaultApi, "getOrder"> = {
  getOrder: async ({ path }) => ({ ok: false, status: 404, error: path.id, response: new Response() }),
};
`;

for (const compiler of COMPILERS) {
  test(`on ${compiler}, each value has its type`, () => {
    mustCompile(writeFiles(shop().dir, { "program.ts": PROGRAM }), {
      compiler,
      compilerOptions: { skipLibCheck: true },
    });
  });
}

test("the hover on a failed status is short", () => {
  const text =
    'declare const reply: import("./functions/operations/default.js").GetOrderReply;\nif (!reply.ok) reply.status;';
  const file = join(writeFiles(shop().dir, { "hover.mts": text }), "hover.mts");
  const program = ts.createProgram([file], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
    lib: ["lib.es5.d.ts"],
  });
  const checker = program.getTypeChecker();
  const type = checker.getTypeAtLocation(program.getSourceFile(file).statements[1].thenStatement.expression);
  assert.equal(checker.typeToString(type).match(/\w+/g).sort(), [
    "3",
    "4",
    "404",
    "404",
    "422",
    "422",
    "5",
    "HttpStatus",
  ]);
});

test("a bundle holds only what its calls need", () => {
  const entry = `export { listOrders } from "./functions/operations/default.js";
    export { unwrap } from "./functions/_runtime/index.js";`;
  const text = bundle(shop().dir, entry, { minify: true });
  for (const absent of ["/orders/", "FormData", "deepObject", "[DONE]", "Bearer", "ValidationError", "BigInt"]) {
    assert.not.match(text, absent);
  }
  // openapi-fetch has 6.6 kB, and the two should stay below 12.
  assert.ok(text.length < 5400, `${text.length} bytes`);
});

test("a class works behind a Proxy", async () => {
  const { DefaultApi } = await loadShop("classes");
  const api = new DefaultApi(answering(JSON_TYPE, "[]"));
  for (const proxy of [new Proxy(api, {}), reactive({ api }).api]) assert.equal((await proxy.listOrders()).data, []);
});

test("a query is fetched once, fails with an HttpError, and can be cancelled", async () => {
  const { asQuery, getOrder, HttpError, open } = await functions();
  const queries = new QueryClient({ defaultOptions: { queries: { staleTime: Infinity } } });
  const client = answering(JSON_TYPE, '{"id":1}');
  for (const id of [1, 1, 2])
    assert.equal(await queries.fetchQuery(asQuery(getOrder, client, { path: { id } })), { id: 1 });
  assert.is(client.sent.length, 2);
  assert.is(await queries.fetchQuery(asQuery(open, listening())), null);
  const failing = asQuery(getOrder, answering(JSON_TYPE, "{}", 404), { path: { id: 3 } });
  assert.instance(await rejection(queries.fetchQuery(failing)), HttpError);

  const { promise, resolve } = withResolvers();
  const silent = asQuery(getOrder, listening({ fetch: (request) => (resolve(request), new Promise(() => {})) }), {
    path: { id: 4 },
  });
  const fetching = rejection(queries.fetchQuery(silent));
  const { signal } = await promise;
  await Promise.all([queries.cancelQueries({ queryKey: ["GET", "/orders/{id}"] }), fetching]);
  assert.ok(signal.aborted);
  queries.clear();
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

test("a key tells calls apart, holds no credential, and sends nothing", async () => {
  const { asQuery, authenticate, getOrder } = await strict();
  const client = listening({ headers: { authorization: "secret" } });
  client.use(authenticate({ Bearer: () => assert.unreachable("a key needs no token") }));
  const keyOf = (request, by = client) => asQuery(getOrder, by, { path: { id: 1n }, ...request }).queryKey;
  assert.equal(keyOf({}), ["GET", "/orders/{id}", { baseUrl: BASE, path: { id: "1" } }]);
  const secrets = {
    query: { key: "secret" },
    headers: { authorization: "secret", "x-key": "secret", "x-own": "secret" },
  };
  assert.not.match(JSON.stringify(keyOf(secrets)), "secret");
  const others = [
    ...["a", "b"].map((tenant) => keyOf({ header: { "X-Tenant": tenant } })),
    keyOf({ query: { after: 2n } }),
    keyOf({}, listening({ baseUrl: "http://127.0.0.1/other" })),
  ];
  assert.is(new Set([keyOf({}), ...others].map((key) => JSON.stringify(key))).size, 5);
  assert.is(client.sent.length, 0);
});

test("a key holds no body, but tells bodies and files apart", async () => {
  const { asQuery, badge } = await functions();
  const keyOf = (body) => JSON.stringify(asQuery(badge, listening(), { body }).queryKey);
  const [one, other] = [new Blob(["a"]), new Blob(["b"])];
  const keys = [{ name: "secret" }, { name: "secrets" }, { picture: one }, { picture: other }].map(keyOf);
  assert.is(new Set(keys).size, 4);
  assert.not.match(keys.join(), "secret");
  assert.is(keyOf({ name: "a", picture: one }), keyOf({ picture: one, name: "a" }));
});

test("a query that is not ready has a key, and fails only when it is fetched", async () => {
  const { asQuery, getOrder } = await functions();
  const { queryKey, queryFn } = asQuery(getOrder, listening(), { path: { id: NaN } });
  assert.equal(queryKey[2].path, { id: "NaN" });
  assert.match((await rejection(queryFn())).message, '"id" is NaN');
});

test("a wrapper is refused, since its key would not tell its calls apart", async () => {
  const { asQuery, getOrder } = await functions();
  const path = { id: 1 };
  for (const wrapper of [
    (client) => getOrder(client, { path }),
    (client, request) => getOrder(client, { ...request, path }),
    async (client, request) => getOrder(await client, request),
  ]) {
    assert.throws(() => asQuery(wrapper, listening()), /a generated function itself/);
  }
});

test("a key tells apart a client's headers, and a parameter that only has a scheme's name", async () => {
  const { asQuery, getOrder, together } = await functions();
  const keyOf = (request, headers) =>
    JSON.stringify(asQuery(getOrder, listening({ headers }), { path: { id: 1 }, ...request }).queryKey);
  const keys = ["alpha", "beta"].flatMap((value) => [
    keyOf({ query: { key: value } }),
    keyOf({ headers: { "X-Key": value } }),
    keyOf({}, { "X-Tenant": value }),
  ]);
  assert.is(new Set(keys).size, 6);
  assert.not.match(keys.join(), /alpha|beta/);
  const withKey = (value) => asQuery(together, listening({ headers: { "X-Key": value } })).queryKey;
  assert.equal(withKey("alpha"), withKey("beta"));
});

test.run();
