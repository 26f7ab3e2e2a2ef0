import * as assert from "uvu/assert";
import { failure, LOGIN, SILENCE, withController } from "../juju/support/controller.js";
import { recordedReplies } from "../juju/support/replies.js";
import { EVERYTHING, SAMPLE } from "../juju/support/sample.js";
import { generated } from "../juju/support/schema.js";
import { launchChromium } from "../support/browser.js";
import { sharedSuite } from "../support/shared.js";
import { bundle } from "../support/typescript.js";

sharedSuite("the Juju client in Chromium", (test) => {
  test("logs in, calls, watches and sees the socket close, on the standard WebSocket", async () => {
    const script = bundle(generated(SAMPLE), EVERYTHING, { format: "iife", globalName: "juju" });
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
    } finally {
      await browser.close();
    }
  });
});
