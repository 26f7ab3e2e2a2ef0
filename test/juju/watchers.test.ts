import { join } from "node:path";
import * as assert from "uvu/assert";
import WebSocket from "ws";
import { describeModule } from "../support/declarations.js";
import { mustCodegen, project, readTree, writeFiles } from "../support/project.js";
import { sharedSuite } from "../support/shared.js";
import { COMPILERS, load, mustCompile } from "../support/typescript.js";
import { LOGIN, rejection, withController } from "./support/controller.js";
import { corpus, RELEASES } from "./support/schema.js";

const FACADES = `
  import { connect, requireFacade, watch } from "./3.6.14/client.js";
  import Action from "./3.6.14/facades/action/index.js";
  import AllModelWatcher from "./3.6.14/facades/all-model-watcher/index.js";
  import AllWatcher from "./3.6.14/facades/all-watcher/index.js";
  import Client from "./3.6.14/facades/client/index.js";
  import Controller from "./3.6.14/facades/controller/index.js";
  import ModelSummaryWatcher from "./3.6.14/facades/model-summary-watcher/index.js";
  import NotifyWatcher from "./3.6.14/facades/notify-watcher/index.js";
  import StringsWatcher from "./3.6.14/facades/strings-watcher/index.js";
  export { connect, watch };
  export const facades = [Action, AllModelWatcher, AllWatcher, Client, Controller, ModelSummaryWatcher, NotifyWatcher, StringsWatcher];
`;

const PAIRINGS = `${FACADES}
  const conn = await connect("", { token: "", facades });
  const controller = requireFacade(conn, Controller);
  const ids = {
    all: (await requireFacade(conn, Client).watchAll())["watcher-id"],
    allModels: (await controller.watchAllModels())["watcher-id"],
    summaries: (await controller.watchModelSummaries())["watcher-id"],
    notify: (await controller.watchCloudSpecsChanges()).results![0]!.NotifyWatcherId,
    strings: (await requireFacade(conn, Action).watchActionsProgress()).results![0]!["watcher-id"],
  };
  const watchers = {
    all: requireFacade(conn, AllWatcher),
    allModels: requireFacade(conn, AllModelWatcher),
    summaries: requireFacade(conn, ModelSummaryWatcher),
    notify: requireFacade(conn, NotifyWatcher),
    strings: requireFacade(conn, StringsWatcher),
  };
  const plain: string = ids.all;
  watch(watchers.strings, plain);
  watchers.strings.stop({ id: "1" });
  ({ [ids.all]: ids.all.length, same: ids.all === "1" }) satisfies object;
  ({ "watcher-id": "1" }) satisfies Awaited<ReturnType<typeof controller.watchAllModels>>;
`;

sharedSuite("Juju watchers", (test) => {
  const dir = project();
  for (const release of RELEASES) {
    mustCodegen(dir, [corpus(release), "--out", release, "--emit", release === "3.6.14" ? "models" : "interfaces"]);
  }
  const modulesOf = (folder) =>
    Object.entries(readTree(join(dir, folder, "facades"))).filter(([path]) => /V\d+\.ts$/.test(path));
  const watchersOf = (folder) => modulesOf(folder).flatMap(([path]) => /(\w+Watcher)V/.exec(path)?.[1] ?? []);

  test("every watch method names its watcher, which exists unless Juju has dropped it", () => {
    for (const release of RELEASES) {
      const available = watchersOf(release);
      const text = modulesOf(release)
        .map(([, text]) => text)
        .join("\n");
      const methods = [...text.matchAll(/(?:is for the (\w+) facade\.[^/]*\/\s+)?\b(watch\w*)\(params/g)];
      const lacking = methods.filter(([, watcher]) => !available.includes(watcher)).map(([, , method]) => method);
      assert.ok(methods.length >= 5);
      assert.equal(lacking, release === "4.0.12" ? ["watchAll", "watchAllModels"] : [], release);
    }
    const [, minion] = modulesOf("3.3").find(([path]) => path.includes("MigrationMinion"));
    assert.match(minion, "is for the MigrationStatusWatcher facade");
  });

  test("a supplied watcher has the types that it had in the last schema to hold it", () => {
    const typesOf = (release, name) => {
      const [, text] = modulesOf(release).find(([path]) => path.endsWith(`/${name}V1.ts`));
      return JSON.stringify(describeModule(text).exports, (key, value) => (key === "doc" ? undefined : value));
    };
    for (const name of ["ModelSummaryWatcher", "StringsWatcher"])
      assert.equal(typesOf("4.0.12", name), typesOf("3.3", name));
  });

  test("globs choose among supplied watchers too, and none is supplied without wire fixes", () => {
    mustCodegen(dir, [corpus("4.0.12"), "--out", "chosen", "--include", "Action", "--include", "ModelSummaryWatcher"]);
    assert.equal(watchersOf("chosen"), ["ModelSummaryWatcher"]);
    mustCodegen(dir, [corpus("4.0.12"), "--out", "plain", "--no-wire-fixes"]);
    assert.equal(watchersOf("plain"), []);
  });

  test("an id compiles with its own watcher alone, and a plain string with any", () => {
    const names = ["all", "allModels", "summaries", "notify", "strings"];
    const pairs = names.flatMap((watcher) =>
      names.flatMap((id) =>
        [`watch(watchers.${watcher}, ids.${id});`, `watchers.${watcher}.next({ id: ids.${id} });`].map((call) =>
          watcher === id ? call : `// @ts-expect-error\n${call}`,
        ),
      ),
    );
    writeFiles(dir, { "pairings.ts": PAIRINGS + pairs.join("\n") });
    for (const compiler of COMPILERS) mustCompile(dir, { compiler, include: ["pairings.ts"] });
  });

  test("a supplied watcher follows what the controller started, and another's does not", async () => {
    const juju = await load(dir, FACADES);
    const change = { models: [{ uuid: "0a1b", removed: true }] };
    const offered = { Controller: [12], ModelSummaryWatcher: [1], NotifyWatcher: [1] };
    const calls = {
      "Controller.WatchModelSummaries": (_, { startWatcher }) => ({
        response: { "watcher-id": startWatcher("ModelSummaryWatcher") },
      }),
      "ModelSummaryWatcher.Next": () => ({ response: change }),
      "NotifyWatcher.Next": () => ({ response: {} }),
    };
    await withController({ offered, calls }, async ({ url }) => {
      const { facades } = await juju.connect(url, {
        ...LOGIN,
        facades: juju.facades,
        openSocket: (url) => new WebSocket(url),
      });
      const { "watcher-id": id } = await facades.controller.watchModelSummaries();
      assert.equal((await juju.watch(facades.modelSummaryWatcher, id).next()).value, change);
      assert.is((await rejection(facades.notifyWatcher.next({ id }))).code, "not found");
    });
  });

  test("fields whose meaning surprises say so", () => {
    const text = modulesOf("3.6.14")
      .map(([, text]) => text)
      .join("\n");
    assert.match(text, /The scale[^/]*\/\s+int\?: number/);
    for (const field of ["stored", "finished"]) assert.match(text, new RegExp(`0001-01-01[^/]*/\\s+${field}: string`));
  });
});
