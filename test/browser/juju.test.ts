import * as assert from "uvu/assert";
import { selfSigned } from "../juju/support/certificate.js";
import { failure, LOGIN, SILENCE, withController } from "../juju/support/controller.js";
import { withIdentity } from "../juju/support/identity.js";
import { recordedReplies } from "../juju/support/replies.js";
import { EVERYTHING, SAMPLE } from "../juju/support/sample.js";
import { generated } from "../juju/support/schema.js";
import { launchChromium } from "../support/browser.js";
import { sharedSuite } from "../support/shared.js";
import { bundle } from "../support/typescript.js";

sharedSuite("the Juju client in Chromium", (test) => {
  test("logs in, calls, watches, sees the socket close and uses Canonical's bakery, on the standard WebSocket", async () => {
    const source = `${EVERYTHING} export { Bakery } from "@canonical/macaroon-bakery";`;
    // The bakery reads this as it loads.
    const define = { "process.env": "{}" };
    const script = bundle(generated(SAMPLE), source, { define, format: "iife", globalName: "juju" });
    const status = recordedReplies()[1].response;
    const change = { deltas: [["unit", "change", { name: "db/0" }]] };
    const calls = {
      "Client.FullStatus": (_, { socket }) => (socket.send("not JSON"), { response: status }),
      "Client.WatchAll": (_, { socket }) => (socket.close(1012, "restarting"), SILENCE),
      "ModelManager.ModelInfo": () => failure("permission denied", "unauthorized access"),
      "AllWatcher.Next": () => ({ response: change }),
      "AllWatcher.Stop": () => ({ response: {} }),
    };
    const browser = await launchChromium();
    try {
      await withController({ calls, page: "<!doctype html>" }, async (controller) => {
        const page = await browser.newPage();
        await page.goto(`http://${controller.origin}/`);
        await page.addScriptTag({ content: script });
        const seen = await page.evaluate(`(async () => {
          const facades = [juju.AllWatcher, juju.Client, juju.ModelManager];
          const conn = await juju.connect("${controller.url}", { ...${JSON.stringify(LOGIN)}, facades });
          const { allWatcher, client, modelManager } = conn.facades;
          const seen = { version: modelManager.VERSION, status: await client.fullStatus() };
          for await (seen.change of juju.watch(allWatcher, "1")) break;
          seen.code = await modelManager.modelInfo().catch((error) => error.code);
          seen.closeCode = await client.watchAll().catch((error) => error.closeCode);
          return seen;
        })()`);
        assert.equal(seen, { version: 10, status, change, code: "unauthorized access", closeCode: 1012 });
        assert.is(controller.named("AllWatcher.Stop").length, 1);
      });

      await withIdentity((identity) =>
        withController({ identity, page: "<!doctype html>" }, async (controller) => {
          const page = await browser.newPage();
          await page.goto(`http://${controller.origin}/`);
          await page.addScriptTag({ content: script });
          const logIn = (url) =>
            page.evaluate(`juju.connect("${url}", { bakery: new juju.Bakery(), facades: [juju.Client] })
            .then(({ facades }) => facades.client.NAME, (error) => error.message)`);
          assert.equal([await logIn(controller.url), identity.discharges], ["Client", 1]);
          await withController({ tls: selfSigned("juju-apiserver") }, async ({ url }) =>
            assert.match(await logIn(url), "may be TLS"),
          );
        }),
      );
    } finally {
      await browser.close();
    }
  });
});
