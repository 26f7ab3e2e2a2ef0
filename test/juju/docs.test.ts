import { execFile, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project, writeFiles } from "../support/project.js";
import { sharedSuite } from "../support/shared.js";
import { bundle, load, mustCompile } from "../support/typescript.js";
import { selfSigned } from "./support/certificate.js";
import { connect } from "./support/client.js";
import { failure, PASSWORD, SILENCE, withController, withControllers } from "./support/controller.js";
import { delta } from "./support/deltas.js";
import { withIdentity } from "./support/identity.js";
import { recordedReplies } from "./support/replies.js";
import { corpus, RELEASES } from "./support/schema.js";

const argumentsOf = (command) => command.trim().split(" ").slice(2);

/** As much of a browser as the examples for one need. Its WebSocket already trusts the controller. */
const BROWSER = `import Socket from "ws"; import { readFileSync } from "node:fs";
  globalThis.window = globalThis;
  globalThis.location = { host: process.env.JUJU_HOST };
  globalThis.localStorage = { getItem: () => null, setItem() {} };
  globalThis.WebSocket = class extends Socket {
    constructor(url) { super(url, { ca: readFileSync("ca.pem"), servername: "juju-apiserver" }); }
  };
  globalThis.XMLHttpRequest = class extends EventTarget {
    open(method, url) { Object.assign(this, { method, url }); }
    setRequestHeader() {}
    async send(body) {
      this.responseText = await (await fetch(this.url, { method: this.method, body })).text();
      this.dispatchEvent(new Event("load"));
    }
  };`;

sharedSuite("the Juju pages", (test) => {
  const [model, status, jimm, jujulib] = codeBlocks("docs/juju.md", "ts");
  const [bakery, reconnecting, errors] = codeBlocks("docs/juju-client.md", "ts");
  const [watching] = codeBlocks("docs/juju-watching.md", "ts");
  const programs = { model, status, jimm, jujulib, bakery, reconnecting, errors, watching };
  const tls = selfSigned("juju-apiserver");
  const dir = project({
    "ca.pem": tls.cert,
    "browser.js": BROWSER,
    "schema.json": readFileSync(corpus("3.6.14")),
    "jimm.json": codeBlocks("docs/juju.md", "json")[0],
    ...Object.fromEntries(RELEASES.map((release) => [`juju-${release}.json`, readFileSync(corpus(release))])),
    ...Object.fromEntries(Object.entries(programs).map(([name, text]) => [`src/${name}.ts`, text])),
  });
  const bundled = (name) => bundle(dir, `import "./src/${name}.js";`, { platform: "node", packages: "external" });
  const settingsFor = (...controllers) => {
    const JUJU_HOST = controllers.map(({ origin }) => origin).join();
    return {
      cwd: dir,
      env: { ...process.env, JUJU_HOST, JUJU_MODEL_UUID: "0a1b", JUJU_PASSWORD: PASSWORD },
      timeout: 60_000,
    };
  };

  test("their commands run, and their examples compile", () => {
    const pages = ["juju", "juju-client", "juju-watching"];
    assert.equal(
      pages.flatMap((page) => codeBlocks(`docs/${page}.md`, "ts")),
      Object.values(programs),
    );
    for (const command of codeBlocks("docs/juju.md", "sh").toReversed()) {
      mustCodegen(dir, [...argumentsOf(command), "jimm.json"]);
      mustCompile(dir, { compilerOptions: { types: ["node"], skipLibCheck: true }, include: ["src/*.ts"] });
    }
  });

  test("the examples work", () => {
    const { response } = recordedReplies()[1];
    const deltas = [
      [delta("application"), delta("unit")],
      null,
      [delta("unit", {}, "remove"), delta("application", {}, "remove")],
    ];
    const calls = {
      "Client.FullStatus": ({ params }) =>
        params ? failure("permission denied", "unauthorized access") : { response },
      "Client.WatchAll": (_, { startWatcher }) => ({ response: { "watcher-id": startWatcher("AllWatcher") } }),
      "AllWatcher.Next": () => ({ response: { deltas: deltas.shift() } }),
      "AllWatcher.Stop": () => ({ response: {} }),
    };
    const expected = {
      status: Object.keys(response.applications)[0],
      watching: "db/0 change active\ndb/0 remove active\n",
      errors: "unauthorized access",
      jujulib: response.model.name,
      bakery: "logged in to 3.6.14",
    };
    return withIdentity((identity) =>
      withController({ tls, calls, identity }, async (controller) => {
        for (const [name, output] of Object.entries(expected)) {
          writeFiles(dir, { "run.js": bundled(name) });
          const args = [...(["jujulib", "bakery"].includes(name) ? ["--import", "./browser.js"] : []), "run.js"];
          assert.match((await promisify(execFile)(process.execPath, args, settingsFor(controller))).stdout, output);
        }
      }),
    );
  });

  test("a facade of one's own works from a schema and from a class", async () => {
    const own = await load(
      dir,
      `export { default as Written } from "./src/jimm.js"; export { default as Generated } from "./src/juju/facades/jimm/index.js";`,
    );
    const response = { controllers: [{ name: "prod" }] };
    await withController(
      { offered: { JIMM: [4] }, calls: { "JIMM.ListControllers": () => ({ response }) } },
      async (controller) => {
        for (const facade of [own.Written, own.Generated]) {
          assert.equal(
            await (await connect(controller, { facades: [facade] })).facades.jimM.listControllers(),
            response,
          );
        }
      },
    );
  });

  test("the reconnecting example outlasts a silent peer, and forgets what was removed meanwhile", () => {
    const snapshots = [
      ["db/0", "db/1"],
      ["db/1", "db/2"],
    ];
    const served = new Set();
    function next(_, { socket }) {
      if (served.has(socket)) return SILENCE;
      served.add(socket);
      return { response: { deltas: snapshots.shift().map((name) => delta("unit", { name })) } };
    }
    const calls = {
      "Client.WatchAll": () => ({ response: { "watcher-id": "1" } }),
      "AllWatcher.Next": next,
      "Pinger.Ping": () => (snapshots.length === 1 ? SILENCE : { response: {} }),
    };
    const hurried = reconnecting.replace("20_000", "20").replace("10_000", "500").replace("5_000", "5");
    writeFiles(dir, { "src/hurried.ts": hurried });
    writeFiles(dir, { "run.js": bundled("hurried") });
    return withControllers(
      [
        { tls, calls: { "Admin.Login": () => SILENCE } },
        { tls, calls },
      ],
      async (...controllers) => {
        const child = spawn(process.execPath, ["run.js"], {
          ...settingsFor(...controllers),
          stdio: ["ignore", "pipe", "inherit"],
        });
        const lines = [];
        for await (const line of createInterface(child.stdout)) if (lines.push(line) === 3) break;
        child.kill();
        assert.equal(lines, [
          "units: db/0 db/1",
          "reconnecting after ConnectionError: The connection to Juju timed out: a ping got no reply in 500 ms",
          "units: db/1 db/2",
        ]);
      },
    );
  });
});
