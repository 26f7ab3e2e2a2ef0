import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connectAndLogin } from "@canonical/jujulib";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import WebSocket from "ws";
import { writeFiles } from "../support/project.js";
import { ROOT } from "../support/shared.js";
import { COMPILERS, load, mustCompile } from "../support/typescript.js";
import { LOGIN, withController } from "./support/controller.js";
import { EVERYTHING, SAMPLE } from "./support/sample.js";
import { facade, generated } from "./support/schema.js";

const test = suite("facades inside jujulib");
const JUJULIB = join(ROOT, "node_modules", "@canonical", "jujulib");

test("jujulib picks a version, calls methods and reads a watcher, under the keys that our client uses", async () => {
  const odd = ["SSHClient", "CAASAgent", "JIMM", "A", "K8sAPI", "lower"];
  const dir = generated([...SAMPLE, ...odd.map((name) => facade(name, 1))]);
  const folders = ["sshclient", "caasagent", "jimm", "a", "k8s-api", "lower"];
  const source = folders.map((folder, n) => `export { default as odd${n} } from "./juju/facades/${folder}/index.js";`);
  const juju = await load(dir, EVERYTHING + source.join("\n"));
  const facades = [juju.AllWatcher, ...juju.Client.versions, juju.ModelManager, ...odd.map((_, n) => juju[`odd${n}`])];

  const offered = {
    AllWatcher: [3],
    Client: [8],
    ModelManager: [9, 10],
    ...Object.fromEntries(odd.map((name) => [name, [1]])),
  };
  const calls = {
    "Client.FullStatus": ({ params }) => ({ response: params }),
    "AllWatcher.Next": ({ id }) => ({ response: { deltas: [["unit", "change", { id }]] } }),
    "AllWatcher.Stop": () => ({ response: {} }),
  };
  await withController({ offered, calls }, async (controller) => {
    const { conn, logout } = await connectAndLogin(controller.url, { facades, wsclass: WebSocket }, LOGIN);
    assert.is(conn.facades.modelManager.VERSION, 10);
    assert.equal(await conn.facades.client.fullStatus({ patterns: ["db"] }), { patterns: ["db"] });
    for await (const { deltas } of juju.watch(conn.facades.allWatcher, "4")) {
      assert.equal(deltas, [["unit", "change", { id: "4" }]]);
      break;
    }
    assert.is(controller.named("AllWatcher.Stop").length, 1);
    logout();

    const ours = await juju.connect(controller.url, { ...LOGIN, facades, openSocket: (url) => new WebSocket(url) });
    assert.equal(Object.keys(ours.facades).sort(), Object.keys(conn.facades).sort());
  });
});

for (const args of [[], ["--no-wire-fixes"]]) {
  test(`they need no cast, even with the declarations that the package leaves out [${args}]`, () => {
    const source = `
      import { connect } from "./jujulib/api/client.js";
      import ClientV8 from "./juju/facades/client/ClientV8.js";
      import ModelManager from "./juju/facades/model-manager/index.js";
      const client = await connect("", { facades: [ClientV8, ModelManager], closeCallback() {} });
      new ClientV8(client._transport, {})._transport.close();
      // @ts-expect-error: the declarations are in force
      await connect("", { facades: [Date], closeCallback() {} });`;
    const dir = generated(SAMPLE, args, { "use.ts": source });
    cpSync(join(JUJULIB, "dist"), join(dir, "jujulib"), {
      recursive: true,
      filter: (path) => !/\.(js|map)$/.test(path),
    });
    writeFiles(dir, { "jujulib/api/types.d.ts": readFileSync(join(JUJULIB, "api", "types.d.ts")) });
    const compilerOptions = { module: "esnext", moduleResolution: "bundler", skipLibCheck: true };
    for (const compiler of COMPILERS) mustCompile(dir, { compiler, compilerOptions, include: ["use.ts"] });
  });
}

test.run();
