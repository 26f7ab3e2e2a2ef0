import { join } from "node:path";
import { transformSync } from "esbuild";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { mustCodegen, project, readTree, writeFiles } from "../support/project.js";
import { bundle, COMPILERS, load, mustCompile } from "../support/typescript.js";
import { EVERYTHING, SAMPLE } from "./support/sample.js";
import { facade, generated, SAME } from "./support/schema.js";

const test = suite("Juju output");
const ECHO = { write: (request, resolve) => resolve(JSON.parse(JSON.stringify(request))) };

const USING_THE_CLIENT = `
  import { connect, watch } from "./juju/client.js";
  import AllWatcher, { type AllWatcherV3 } from "./juju/facades/all-watcher/index.js";
  import Jimm from "./juju/facades/jimm/index.js";
  import ModelManager, { type ModelManagerV9, type ModelManagerV10 } from "./juju/facades/model-manager/index.js";
  import SSHClient from "./juju/facades/sshclient/index.js";
  ${SAME}
  const login = { username: "u", password: "p", clientVersion: "3.6.14", openSocket: (url: string) => new WebSocket(url) };
  const { facades } = await connect("", { ...login, facades: [AllWatcher, Jimm, ModelManager, SSHClient] });
  same<keyof typeof facades, "allWatcher" | "jimM" | "modelManager" | "sshClient">(true);
  // @ts-expect-error: it may be absent
  facades.modelManager.VERSION;
  const models = facades.modelManager;
  if (models?.VERSION === 9) {
    const reply = await models.modelInfo({ entities: [] });
    same<typeof reply, ModelManagerV9.ModelInfoResults>(true);
  } else if (models) {
    const reply = await models.modelInfo({ entities: [] });
    same<typeof reply, ModelManagerV10.ModelInfoResults>(true);
  }
  if (facades.allWatcher) {
    for await (const change of watch(facades.allWatcher, "1")) same<typeof change, AllWatcherV3.AllWatcherNextResults>(true);
  }
  // @ts-expect-error: it is no watcher
  if (models) watch(models, "1");
`;
const WITH_FIXES = `
  import ClientV8 from "./juju/facades/client/ClientV8.js";
  const mixed = await connect("", { ...login, facades: [ClientV8, ...ModelManager.versions] });
  same<keyof typeof mixed.facades, "client" | "modelManager">(true);
  same<NonNullable<typeof mixed.facades.modelManager>["VERSION"], 9 | 10>(true);
  // @ts-expect-error: it needs an id
  facades.allWatcher?.next();
`;

test("conn.facades is typed and narrows by VERSION, with or without wire fixes and for any style of array", () => {
  const dir = project({ "schema.json": [...SAMPLE, facade("JIMM", 4), facade("SSHClient", 4)] });
  const modes = [[], ["--no-wire-fixes"], ["--arrays", "readonly"], ["--arrays", "iterable"]];
  for (const [n, args] of modes.entries()) {
    mustCodegen(dir, ["schema.json", "--out", `${n}/juju`, ...args]);
    writeFiles(dir, { [`${n}/use.ts`]: USING_THE_CLIENT + (args.includes("--no-wire-fixes") ? "" : WITH_FIXES) });
  }
  for (const compiler of COMPILERS) mustCompile(dir, { compiler });
  mustCompile(dir, { compilerOptions: { module: "esnext", moduleResolution: "bundler" } });
});

test("methods are bound, a subclass may override them, and a transport's failure is a rejection", async () => {
  const [ClientV8] = (await load(generated(SAMPLE), EVERYTHING)).Client.versions;
  const { watchAll } = new ClientV8(ECHO, {});
  assert.equal(await watchAll(), { type: "Client", version: 8, request: "WatchAll" });

  class Mine extends ClientV8 {
    watchAll() {
      return this.VERSION;
    }
  }
  const { watchAll: overridden, fullStatus } = new Mine({ write: (_, __, reject) => reject("refused") }, {});
  assert.is(overridden(), 8);
  assert.is(await fullStatus().catch((reason) => reason), "refused");
});

test("with --arrays iterable, any iterable is sent as an array", async () => {
  const { Application } = await load(generated(SAMPLE, ["--arrays", "iterable"]), EVERYTHING);
  const application = new Application.versions[0](ECHO, {});
  const constraints = { zones: new Set(["a", "b"]), arch: "amd64" };
  assert.equal((await application.setConstraints({ constraints })).params.constraints, {
    zones: ["a", "b"],
    arch: "amd64",
  });
  assert.equal((await application.getConstraints({ entities: [{ tag: "t" }].values() })).params, {
    entities: [{ tag: "t" }],
  });
  assert.instance(constraints.zones, Set);
});

test("--emit interfaces gives types alone", () => {
  const source = `import type { ClientV8 } from "./juju/facades/client/index.js"; ${SAME}
    same<ReturnType<ClientV8.default["fullStatus"]>, Promise<ClientV8.FullStatus>>(true);`;
  const dir = generated(SAMPLE, ["--emit", "interfaces"], { "use.ts": source });
  mustCompile(dir);
  const modules = Object.entries(readTree(join(dir, "juju"))).filter(([path]) => path.endsWith(".ts"));
  for (const [path, text] of modules) {
    assert.match(path, /^facades\//);
    assert.is(transformSync(text, { loader: "ts", minify: true }).code, "", path);
  }
});

test("a bundle holds only the facades that it imports, and the client needs none", () => {
  const dir = generated(SAMPLE);
  const source = `export * from "./juju/client.js"; export { default } from "./juju/facades/client/index.js";`;
  assert.equal(bundle(dir, source).match(/(?<=static NAME = ")\w+|(?<=V\d+, "NAME", ")\w+/g), ["Client"]);
  mustCodegen(dir, ["schema.json", "--out", "juju", "--include", "Client"]);
  assert.match(bundle(dir, source), "Login");
});

test.run();
