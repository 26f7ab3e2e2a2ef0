import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { launchChromium } from "../support/browser.js";
import { bundle } from "../support/typescript.js";
import { assertCorner, CORNERS, generateCorners } from "../validation/corners/index.js";

const POLICY = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";

/** The page does all the work as it loads, since a script that the test injects is exempt from the policy. */
const script = (objects) => `
  import * as models from "./out/example.com/v1/index.js";
  const attempt = (action) => { try { action(); } catch (error) { return error; } };
  const causes = JSON.parse(${JSON.stringify(JSON.stringify(objects))}).map((object) => {
    const error = attempt(() => models[object.kind].validate(object));
    return error ? (error.errors ?? String(error)) : [];
  });
  globalThis.outcome = { causes, ofEval: attempt(() => new Function("")).name };
`;

test("validate() judges every corner in Chromium, under a strict content security policy", async () => {
  const objects = Object.values(CORNERS).flatMap(({ samples }) => samples.map(({ object }) => object));
  const code = bundle(generateCorners().dir, script(objects), { minify: true });
  const server = createServer(({ url }, response) => {
    const [type, body] =
      url === "/main.js" ? ["javascript", code] : ["html", '<script type="module" src="/main.js"></script>'];
    response
      .writeHead(200, { "content-type": `text/${type}; charset=utf-8`, "content-security-policy": POLICY })
      .end(body);
  });
  const browser = await launchChromium();
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const { causes, ofEval } = await page.evaluate("outcome");
    assert.is(ofEval, "EvalError");
    for (const corner of Object.values(CORNERS))
      await assertCorner(corner, (object) => causes[objects.indexOf(object)]);
  } finally {
    await browser.close();
    server.close();
  }
});

test.run();
