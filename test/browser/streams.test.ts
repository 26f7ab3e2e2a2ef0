import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { shop } from "../operations/support/shop.js";
import { launchChromium } from "../support/browser.js";
import { bundle } from "../support/typescript.js";

const SCRIPT = `
  import createClient from "openapi-fetch";
  import { authenticate, unwrap } from "./strict/_runtime/index.js";
  import { events, lines, together } from "./strict/operations/default.js";

  globalThis.run = async () => {
    const client = createClient({ baseUrl: "/v1" });
    client.use(authenticate({ Query: "q" }));
    const seen = [];
    for await (const { data } of await unwrap(events(client, { parseAs: "items" }))) {
      seen.push(String(data.id ?? data));
      if (seen.length === 2) break;
      await together(client, { body: { go: "on" } });
    }
    const controller = new AbortController();
    try {
      for await (const { id } of await unwrap(lines(client, { parseAs: "items", signal: controller.signal }))) {
        seen.push(typeof id);
        controller.abort();
      }
    } catch (error) {
      seen.push(error.name);
    }
    return seen;
  };
`;

test("Chromium gets items as they arrive, and cancels at a break or a signal", async () => {
  const smile = Buffer.from("😀");
  const closed = [];
  const posted = [];
  let events;
  const server = createServer(async (request, response) => {
    const open = (type) => (closed.push(once(response, "close")), response.writeHead(200, { "content-type": type }));
    if (request.url === "/v1/events") {
      events = open("text/event-stream");
      events.write('event: order\ndata: {"id":1400000000000000123}\n\nevent: note\ndata: ');
      events.write(smile.subarray(0, 2));
    } else if (request.url === "/v1/lines") {
      open("application/jsonl").write('{"id":1}\n');
    } else if (request.method === "POST") {
      // The rest of the character comes only when the page has had the first event.
      posted.push(request.url, await text(request));
      events.write(Buffer.concat([smile.subarray(2), Buffer.from("\n\n")]));
      response.writeHead(204).end();
    } else response.writeHead(200, { "content-type": "text/html" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.addScriptTag({ content: bundle(shop().dir, SCRIPT, { format: "iife" }) });
    assert.equal(await page.evaluate("run()"), ["1400000000000000123", "😀", "bigint", "AbortError"]);
    assert.equal(posted, ["/v1/together?key=q", '{"go":"on"}']);
    assert.is((await Promise.all(closed)).length, 2);
  } finally {
    await browser.close();
    server.close();
  }
});

test.run();
