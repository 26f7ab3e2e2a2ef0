// This is compiled and run beside what is generated from app.py's document. It has no cast.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import createClient from "openapi-fetch";
import { authenticate, HttpError, unwrap } from "./api/_runtime/index.js";
import * as api from "./api/operations/default.js";
import type { paths } from "./api/paths.js";

const ID = 1400000000000000123n;
const PNG = new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0xff, 0]);
const path = { id: ID };

async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export function checksOf(baseUrl: string): Record<string, () => Promise<void>> {
  const client = createClient<paths>({ baseUrl });
  const untilClosed = async (): Promise<void> => {
    while ((await unwrap(api.countStreams(client))) > 0) await sleep(10);
  };
  return {
    async "unions and 64-bit ids"() {
      const { id } = await unwrap(
        api.addOrder(client, { body: { payment: { kind: "card", number: ID + 2n }, note: "é😀" } }),
      );
      await api.addOrder(client, { body: { payment: { kind: "cash", number: 5 } } });
      const card = (await unwrap(api.getOrder(client, { path: { id } }))).payment;
      const cash = (await unwrap(api.getOrder(client, { path: { id: id + 1n } }))).payment;
      assert.ok(card.kind === "card" && cash.kind === "cash");
      assert.deepEqual(
        [id satisfies bigint, card.number satisfies bigint, cash.number satisfies number],
        [ID, ID + 2n, 5],
      );
    },

    async failures() {
      const missing = await api.getOrder(client, { path: { id: ID - 1n } });
      assert.ok(missing.status === 404);
      assert.equal(missing.error.id satisfies bigint, ID - 1n);
      const invalid = await api.addOrder(client, { body: { payment: { kind: "cash", number: 0.5 } } });
      assert.ok(invalid.status === 422);
      assert.deepEqual(invalid.error.detail?.[0]?.loc, ["body", "payment", "cash", "number"]);
      const refused = await api.deleteOrder(client, { path });
      assert.ok(refused.status === 409);
      // @ts-expect-error Only a 422 is known to have it.
      assert.equal(refused.error.detail, "It is paid");
      await assert.rejects(unwrap(api.crash(client)), {
        name: "HttpError",
        status: 500,
        body: "Internal Server Error",
      });
    },

    async "uploads and forms"() {
      const files = [new File([PNG], "a.png"), new File([], "b.txt")];
      const { title, sizes } = await unwrap(api.upload(client, { body: { title: "é", files } }));
      assert.deepEqual([title, sizes], ["é", { "a.png": 6, "b.txt": 0 }]);
      const tags = await unwrap(api.tag(client, { body: { names: ["a b", "c+d"] }, query: { more: ["e&f"] } }));
      assert.deepEqual(tags satisfies string[], ["a b", "c+d", "e&f"]);
    },

    async downloads() {
      const undeclared = await unwrap(api.attachment(client));
      assert.ok(undeclared instanceof Blob);
      for (const blob of [await unwrap(api.picture(client)), undeclared]) {
        assert.deepEqual(new Uint8Array(await blob.arrayBuffer()), PNG);
      }
      assert.equal((await unwrap(api.motto(client))) satisfies string, "Café");
    },

    async streams() {
      const parseAs = "items";
      const orders = await collect(await unwrap(api.exportOrders(client, { parseAs })));
      assert.deepEqual(orders.map(({ id }) => id) satisfies bigint[], [ID, ID + 1n]);
      const log = await collect(await unwrap(api.followLog(client, { parseAs })));
      assert.deepEqual(log, [{ event: "line", id: "1", data: "two\nlines" }]);
      await assert.rejects(collect(await unwrap(api.cut(client, { parseAs }))), HttpError);
    },

    async "the server sees a loop that is left, and a signal"() {
      for await (const { data } of await unwrap(api.followOrders(client, { parseAs: "items" }))) {
        assert.deepEqual([data.id satisfies bigint, data.note, await unwrap(api.countStreams(client))], [ID, "é😀", 1]);
        break;
      }
      await untilClosed();
      const controller = new AbortController();
      const events = await unwrap(api.followOrders(client, { parseAs: "items", signal: controller.signal }));
      await events.next();
      controller.abort();
      await assert.rejects(collect(events), { name: "AbortError" });
      await untilClosed();
    },

    async credentials() {
      assert.equal((await api.byToken(client)).status, 401);
      const known = createClient<paths>({ baseUrl });
      const Login = { username: "ann", password: "p:w" };
      known.use(authenticate({ OAuth: async () => "token", Login, Header: "h", Cookie: "c", Query: "secret&" }));
      const body = { payment: { kind: "cash", number: 1 }, note: "kept" } as const;
      const calls = [api.byToken, api.byLogin, api.byHeader, api.byCookie].map((call) => call(known));
      const said = await Promise.all([...calls, api.byQuery(known, { body })].map(unwrap));
      assert.deepEqual(said satisfies string[], ["token", "ann p:w", "h", "c", "secret& kept"]);
      assert.deepEqual(await unwrap(api.byNothing(known)), []);

      const refused = api.byQuery(known, { body: { payment: { kind: "cash", number: 0.5 } } });
      const error = await unwrap(refused).catch((thrown: unknown) => thrown);
      assert.ok(error instanceof HttpError && error.status === 422);
      assert.doesNotMatch(inspect(error, { showHidden: true }) + error.response.url, /secret/);
    },
  };
}
