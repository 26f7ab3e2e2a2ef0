import { test } from "uvu";
import * as assert from "uvu/assert";
import { generated, widget } from "../manifests/support.js";
import { launchChromium } from "../support/browser.js";
import { bundle } from "../support/typescript.js";

test("manifests.ts reads, looks up and writes in Chromium", async () => {
  const script = `
    import { kindOf, parseManifests, toYaml } from "./out/manifests.js";
    const objects = parseManifests(${JSON.stringify(widget("size: 010\ndisk: !!binary b24="))});
    globalThis.outcome = [kindOf(objects[0]).kind, toYaml(objects)];
  `;
  const content = bundle(generated(), script, { format: "iife" });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    assert.equal(await page.evaluate("outcome"), ["Widget", widget('size: 8\ndisk: "on"')]);
  } finally {
    await browser.close();
  }
});

test.run();
