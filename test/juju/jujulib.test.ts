import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connectAndLogin } from "@canonical/jujulib";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import WebSocket from "ws";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project, readTree, writeFiles } from "../support/project.js";
import { ROOT } from "../support/shared.js";
import { COMPILERS, load, mustCompile } from "../support/typescript.js";
import { LOGIN, withController } from "./support/controller.js";
import { EVERYTHING, SAMPLE } from "./support/sample.js";
import { facade, generated, SAME } from "./support/schema.js";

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

/** A facade as jujulib's users write one. */
const JIMM = `
  import type { ConnectionInfo, Transport } from "./jujulib/api/client.js";
  export default class JIMMV4 {
    static NAME = "JIMM";
    static VERSION = 4;
    _transport: Transport;
    _info: ConnectionInfo;
    constructor(transport: Transport, info: ConnectionInfo) {
      this._transport = transport;
      this._info = info;
    }
    listControllers(): Promise<{ controllers: string[] }> {
      const request = { type: "JIMM", request: "ListControllers", version: 4, params: {} };
      return new Promise((resolve, reject) => this._transport.write(request, resolve, reject));
    }
  }`;

const WITH_OUR_CLIENT = `
  import { Bakery } from "@canonical/macaroon-bakery";
  import JIMMV4 from "./jimm.js";
  import { connect, requireFacade, type ConnectOptions, type FacadeChoice, type Facades, type TokenLogin } from "./juju/client.js";
  import AllWatcher from "./juju/facades/all-watcher/index.js";
  import Client from "./juju/facades/client/index.js";
  import Pinger from "./juju/facades/pinger/index.js";
  ${SAME}
  const joined = await connect("", { bakery: new Bakery(), facades: [AllWatcher, Client].concat(Math.random() ? Pinger : []) });
  same<keyof typeof joined.facades, "allWatcher" | "client" | "pinger">(true);
  // @ts-expect-error: other lists are as they were
  ["a"].concat(Pinger);
  [].concat([]) satisfies string[];
  ({ facades: [Client, JIMMV4].concat([Pinger, AllWatcher]) }) satisfies { facades: FacadeChoice[] };
  ({ facades: [JIMMV4].concat(Pinger.versions) }) satisfies { facades: FacadeChoice[] };
  declare const charts: { name: string; versions: any[]; url: string }[];
  // @ts-expect-error: a chart is no facade, and this one has no url
  charts.concat({ name: "x", versions: [] });
  // @ts-expect-error: a misspelt field
  charts.concat(JSON.parse("[]")).map((chart) => chart.ulr);
  // @ts-expect-error: neither is generated
  [JIMMV4].concat({ name: "x", versions: [] });
  // @ts-expect-error: it is no facade
  [Client].concat("a");
  declare const letters: ("a" | "b")[];
  letters.concat([1].map(() => "a"));
  Array.prototype.concat.apply([], [[1]]) satisfies number[];
  Array.prototype.concat.call([], 1) satisfies number[];
  export class Names extends Array<string> {
    override concat(...items: (string | ConcatArray<string>)[]): string[] { return super.concat(...items); }
  }

  declare const own: Facades<typeof JIMMV4 | typeof Client>;
  (await own.jimM?.listControllers())?.controllers satisfies string[] | undefined;
  (await own.client?.fullStatus({ patterns: [] }))?.model.name satisfies string | undefined;
  const conn = await connect([""], { token: "", facades: [Client, JIMMV4] });
  (await requireFacade(conn, JIMMV4).listControllers()).controllers satisfies string[];
  // @ts-expect-error: it was not asked for
  requireFacade(conn, Pinger);

  // @ts-expect-error: it has no secret
  await connect("", { username: "admin", facades: [] });
  ({ token: "", facades: [Client] }) satisfies ConnectOptions<typeof Client, TokenLogin>;
  interface Mine extends ConnectOptions<typeof Client> { retries: number }
  same<Mine["password"], string>(true);`;

test("a class that was written for jujulib's transport works on this client's", async () => {
  const dir = generated(SAMPLE, [], { "jimm.ts": JIMM });
  const juju = await load(dir, `${EVERYTHING} export { default as JIMM } from "./jimm.js";`);
  const calls = { "JIMM.ListControllers": () => ({ response: { controllers: ["a"] } }) };
  await withController({ offered: { JIMM: [3, 4] }, calls }, async ({ url }) => {
    const conn = await juju.connect(url, { ...LOGIN, facades: [juju.JIMM], openSocket: (url) => new WebSocket(url) });
    assert.equal(await conn.facades.jimM.listControllers(), { controllers: ["a"] });
  });
});

for (const args of [[], ["--no-wire-fixes"]]) {
  test(`they need no cast, even with the declarations that the package leaves out [${args}]`, () => {
    const source = `
      import { connect } from "./jujulib/api/client.js";
      import ClientV8 from "./juju/facades/client/ClientV8.js";
      import AllWatcher from "./juju/facades/all-watcher/index.js";
      import Pinger from "./juju/facades/pinger/index.js";
      import ModelManager from "./juju/facades/model-manager/index.js";
      const client = await connect("", { facades: [ClientV8, ModelManager], closeCallback() {} });
      new ClientV8(client._transport, {})._transport.close();
      // @ts-expect-error: the declarations are in force
      await connect("", { facades: [Date], closeCallback() {} });
      await connect("", { facades: [AllWatcher, ModelManager].concat(Math.random() ? Pinger : []), closeCallback() {} });`;
    const dir = generated(SAMPLE, args, { "use.ts": source, "jimm.ts": JIMM, "ours.ts": WITH_OUR_CLIENT });
    cpSync(join(JUJULIB, "dist"), join(dir, "jujulib"), {
      recursive: true,
      filter: (path) => !/\.(js|map)$/.test(path),
    });
    writeFiles(dir, { "jujulib/api/types.d.ts": readFileSync(join(JUJULIB, "api", "types.d.ts")) });
    const compilerOptions = { module: "esnext", moduleResolution: "bundler", skipLibCheck: true };
    for (const compiler of COMPILERS) mustCompile(dir, { compiler, compilerOptions, include: ["use.ts", "ours.ts"] });
  });
}

test("--no-client drops into jujulib's own sources, on its compiler and its settings", async () => {
  const dir = project({
    "next.ts": `
      import ClientV8 from "./fixed/facades/client/ClientV8.js";
      export class ClientV9 extends ClientV8 { static VERSION = 9; VERSION = 9; }`,
    "mine.ts": `
      import Pinger from "./fixed/facades/pinger/index.js";
      import Client from "./fixed/facades/client/index.js";
      import { connect } from "./api/client.js";
      export const join = () => {
        connect("", { facades: [Client, Pinger], closeCallback() {} });
        // @ts-expect-error: nothing is global
        [Client].concat(Pinger);
      };`,
    "schema.json": SAMPLE,
    "tsconfig.json": {
      compilerOptions: {
        target: "es2019",
        module: "es2020",
        moduleResolution: "node",
        strict: true,
        noEmit: true,
        types: [],
        skipLibCheck: true,
      },
      include: ["*.ts", "fixed", "api/facades"],
    },
  });
  for (const folder of ["api", "generator"])
    cpSync(join(JUJULIB, folder), join(dir, folder), { recursive: true, filter: (path) => !/api.facades$/.test(path) });
  mustCodegen(dir, codeBlocks("docs/juju.md", "sh").at(-1).trim().split(" ").slice(2));
  mustCodegen(dir, ["schema.json", "--out", "fixed", "--no-client", "--arrays", "iterable"]);
  const tsc = spawnSync(process.execPath, [join(ROOT, "node_modules/typescript-4.9/bin/tsc")], {
    cwd: dir,
    encoding: "utf8",
  });
  assert.is(tsc.status, 0, tsc.stdout);
  assert.equal(
    Object.keys(readTree(join(dir, "fixed"))).filter((path) => path.endsWith(".ts") && !path.startsWith("facades/")),
    ["_runtime/juju/call.ts", "_runtime/juju/iterables.ts"],
  );
  mustCompile(dir, { include: ["fixed"] });

  const own = await load(dir, `export * from "./next.js";`);
  const calls = { "Client.FullStatus": ({ version }) => ({ response: { version } }) };
  await withController({ offered: { Client: [8, 9] }, calls }, async ({ url }) => {
    const { conn } = await connectAndLogin(url, { facades: [own.ClientV9], wsclass: WebSocket }, LOGIN);
    assert.equal(await conn.facades.client.fullStatus(), { version: 9 });
  });
});

test.run();
