import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project, writeFiles } from "../support/project.js";
import { sharedSuite } from "../support/shared.js";
import { bundle, mustCompile } from "../support/typescript.js";
import { selfSigned } from "./support/certificate.js";
import { failure, PASSWORD, withController } from "./support/controller.js";
import { recordedReplies } from "./support/replies.js";
import { corpus, RELEASES } from "./support/schema.js";

const PAGE = "docs/juju.md";
const argumentsOf = (command) => command.trim().split(" ").slice(2);

sharedSuite(PAGE, (test) => {
  test("its commands run, and its examples compile and work", async () => {
    const [model, ...programs] = codeBlocks(PAGE, "ts");
    const [oneRelease, severalReleases] = codeBlocks(PAGE, "sh");
    const tls = selfSigned("juju-apiserver");
    const dir = project({
      "ca.pem": tls.cert,
      "schema.json": readFileSync(corpus("3.6.14")),
      "src/model.ts": model,
      ...Object.fromEntries(RELEASES.map((release) => [`juju-${release}.json`, readFileSync(corpus(release))])),
      ...Object.fromEntries(programs.map((text, n) => [`src/${n}.ts`, text])),
    });
    for (const command of [severalReleases, oneRelease]) {
      mustCodegen(dir, argumentsOf(command));
      mustCompile(dir, { compilerOptions: { types: ["node"], skipLibCheck: true }, include: ["src/*.ts"] });
    }

    const status = recordedReplies()[1].response;
    const deltas = [[["unit", "change", { name: "db/0" }]], null, [["unit", "remove", { name: "db/1" }]]];
    const calls = {
      "Client.FullStatus": ({ params }) =>
        params ? failure("permission denied", "unauthorized access") : { response: status },
      "Client.WatchAll": () => ({ response: { "watcher-id": "1" } }),
      "AllWatcher.Next": () => ({ response: { deltas: deltas.shift() } }),
      "AllWatcher.Stop": () => ({ response: {} }),
    };
    const expected = [Object.keys(status.applications)[0], "removed db/1", "unauthorized access", status.model.name];
    assert.is(programs.length, expected.length);

    // The last example is for a browser, whose WebSocket already trusts the controller.
    const browser = `import Socket from "ws"; import { readFileSync } from "node:fs";
      globalThis.WebSocket = class extends Socket {
        constructor(url) { super(url, { ca: readFileSync("ca.pem"), servername: "juju-apiserver" }); }
      };`;
    writeFiles(dir, { "browser.js": browser });
    await withController({ tls, calls }, async ({ origin }) => {
      const env = { ...process.env, JUJU_HOST: origin, JUJU_MODEL_UUID: "0a1b", JUJU_PASSWORD: PASSWORD };
      for (const [n, output] of expected.entries()) {
        writeFiles(dir, {
          "run.js": bundle(dir, `import "./src/${n}.js";`, { platform: "node", packages: "external" }),
        });
        const args = [...(n === expected.length - 1 ? ["--import", "./browser.js"] : []), "run.js"];
        const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: dir, env, timeout: 60_000 });
        assert.match(stdout, output);
      }
    });
  });
});
