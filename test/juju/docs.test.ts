import { execFile, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project, writeFiles } from "../support/project.js";
import { sharedSuite } from "../support/shared.js";
import { bundle, load, mustCompile } from "../support/typescript.js";
import { selfSigned } from "./support/certificate.js";
import { connect } from "./support/client.js";
import { failure, PASSWORD, SILENCE, withController } from "./support/controller.js";
import { delta } from "./support/deltas.js";
import { withIdentity } from "./support/identity.js";
import { recordedReplies } from "./support/replies.js";
import { corpus, facade } from "./support/schema.js";

/** The arguments of a block's `codegen`, with the corpus in place of downloads. */
const argumentsOf = (block) =>
  /^npx codegen (.*)$/m
    .exec(block)[1]
    .split(" ")
    .map((word) => word.replace(/^juju:(.*?)(\.0)?$/, (_, release) => corpus(release)));

const JIMM = facade(
  "JIMM",
  4,
  { ListControllers: [undefined, "Controllers"] },
  { Controllers: { controllers: "any[]" } },
);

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
  const [following, watching] = codeBlocks("docs/juju-watching.md", "ts");
  const [deploying] = codeBlocks("docs/juju-deploying.md", "ts");
  const programs = { model, status, jimm, jujulib, bakery, reconnecting, errors, following, watching, deploying };
  const tls = selfSigned("juju-apiserver");
  const dir = project({
    "ca.pem": tls.cert,
    "browser.js": BROWSER,
    "jimm.json": [JIMM],
    ...Object.fromEntries(Object.entries(programs).map(([name, text]) => [`src/${name}.ts`, text])),
  });
  const bundled = (name) => bundle(dir, `import "./src/${name}.js";`, { platform: "node", packages: "external" });
  const settingsFor = ({ origin: JUJU_HOST }) => {
    return {
      cwd: dir,
      env: { ...process.env, JUJU_HOST, JUJU_MODEL_UUID: "0a1b", JUJU_PASSWORD: PASSWORD },
      timeout: 60_000,
    };
  };

  test("their commands run, and their examples compile", () => {
    const pages = ["juju", "juju-client", "juju-watching", "juju-deploying"];
    assert.equal(
      pages.flatMap((page) => codeBlocks(`docs/${page}.md`, "ts")),
      Object.values(programs),
    );
    for (const command of codeBlocks("docs/juju.md", "sh").slice(0, 2).toReversed()) {
      mustCodegen(dir, [...argumentsOf(command), "jimm.json"]);
      mustCompile(dir, { compilerOptions: { types: ["node"], skipLibCheck: true }, include: ["src/*.ts"] });
    }
  });

  test("the examples work", () => {
    const { response } = recordedReplies()[1];
    response.applications.db = { status: { status: "active" } };
    const deltas = [
      [delta("application"), delta("unit")],
      null,
      [delta("unit", {}, "remove"), delta("application", {}, "remove")],
    ];
    const calls = {
      "Client.FullStatus": ({ params }) =>
        params?.patterns ? failure("permission denied", "unauthorized access") : { response },
      "Client.WatchAll": (_, { startWatcher }) => ({ response: { "watcher-id": startWatcher("AllWatcher") } }),
      "AllWatcher.Next": () => ({ response: { deltas: deltas.shift() } }),
      "AllWatcher.Stop": () => ({ response: {} }),
    };
    const expected = {
      status: Object.keys(response.applications)[0],
      following: "db is active",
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

  test("the reconnecting example outlasts a silent peer", () => {
    const served = new Map();
    function fullStatus(_, { socket }) {
      if (served.has(socket)) return SILENCE;
      served.set(socket, served.size === 0 ? "db" : "web");
      return { response: { applications: { [served.get(socket)]: {} } } };
    }
    const calls = {
      "Client.FullStatus": fullStatus,
      "Pinger.Ping": () => (served.size === 1 ? SILENCE : { response: {} }),
    };
    writeFiles(dir, { "src/hurried.ts": reconnecting.replace("10_000", "500").replace("5_000", "5") });
    writeFiles(dir, { "run.js": bundled("hurried") });
    return withController({ tls, calls }, async (controller) => {
      const child = spawn(process.execPath, ["run.js"], {
        ...settingsFor(controller),
        stdio: ["ignore", "pipe", "inherit"],
      });
      const lines = [];
      for await (const line of createInterface(child.stdout)) if (lines.push(line) === 3) break;
      child.kill();
      assert.equal(lines, [
        "applications: db",
        "reconnecting after ConnectionError: The connection to Juju timed out: a ping got no reply in 500 ms",
        "applications: web",
      ]);
    });
  });

  test("the deploying example waits for its unit, and then for its action", () => {
    const states = ["waiting", "active"];
    const tasks = [{ status: "running" }, { status: "completed", output: { primary: "db/0" } }];
    const action = { tag: "action-2", name: "get-primary", receiver: "unit-db-0" };
    const unit = () => ({ "workload-status": { status: states.shift() } });
    const calls = {
      "Application.DeployFromRepository": () => ({ response: { Results: [{ Errors: null, Info: { revision: 7 } }] } }),
      "Client.FullStatus": () => ({ response: { applications: { db: { units: { "db/0": unit() } } } } }),
      "Action.EnqueueOperation": () => ({
        response: { operation: "operation-1", actions: [{ action, status: "pending" }] },
      }),
      "Action.Actions": () => ({ response: { results: [{ action, ...tasks.shift() }] } }),
    };
    writeFiles(dir, { "src/hurried.ts": deploying.replaceAll("{ signal }", "{ signal, interval: 1 }") });
    writeFiles(dir, { "run.js": bundled("hurried") });
    return withController(
      { tls, calls, offered: { Action: [7], Application: [22], Client: [8] } },
      async (controller) => {
        const { stdout } = await promisify(execFile)(process.execPath, ["run.js"], settingsFor(controller));
        assert.equal([stdout, states], ["deployed revision 7\nthe primary is db/0\n", []]);
        assert.equal(controller.named("Action.EnqueueOperation")[0].params, {
          actions: [{ receiver: "unit-db-0", name: "get-primary" }],
        });
        assert.equal(controller.named("Action.Actions")[0].params, { entities: [{ tag: "action-2" }] });
      },
    );
  });
});
