import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import WebSocket from "ws";
import { describeModule } from "../support/declarations.js";
import { mustCodegen, project, readTree, writeFiles } from "../support/project.js";
import { readJson, ROOT, shared, sharedSuite } from "../support/shared.js";
import { COMPILERS, load, mustCompile, typeErrors } from "../support/typescript.js";
import { LOGIN, withController } from "./support/controller.js";
import { recordedReplies } from "./support/replies.js";
import { corpus, RELEASES } from "./support/schema.js";

const JUJULIB_FACADES = join(ROOT, "node_modules", "@canonical", "jujulib", "dist", "api", "facades");

/** The methods whose argument or result in `One` is not one in `All`. */
const MISFITS = `
  declare function none<_ extends never>(): void;
  type Ends<M> = M extends (params: infer P) => Promise<infer R> ? [P, unknown extends R ? never : R] : [];
  type Misfits<One, All> = {
    [M in keyof One]: M extends keyof All ? (Ends<One[M]> extends Ends<All[M]> ? never : M) : M;
  }[keyof One];
`;

sharedSuite("real Juju schemas", (test) => {
  const dir = project();
  const tree = (folder) => readTree(join(dir, folder));
  for (const release of RELEASES) mustCodegen(dir, [corpus(release), "--out", `models/${release}`]);
  mustCodegen(dir, [...RELEASES.map(corpus), "--out", "models/all"]);
  const header = ["--juju-version", "3.3", "--juju-sha", "65fa4c1ee5"];
  mustCodegen(dir, [corpus("3.3"), "--out", "plain", "--no-wire-fixes", ...header]);

  test("every release compiles, and the types of all together fit whatever each alone sends or receives", () => {
    const checks = RELEASES.flatMap((release) =>
      Object.keys(tree(`models/${release}`))
        .filter((path) => /V\d+\.ts$/.test(path))
        .map((path) => [release, "all"].map((folder) => `import("./${folder}/${path.replace(/ts$/, "js")}").default`))
        .map(([one, all]) => `none<Misfits<${one}, ${all}>>();`),
    );
    writeFiles(dir, { "models/together.ts": MISFITS + checks.join("\n") });
    mustCodegen(dir, [...RELEASES.map(corpus), "--out", "interfaces", "--emit", "interfaces"]);
    mustCompile(dir, { include: ["models", "interfaces", "plain"] });
    mustCompile(dir, { include: ["models/all"], compiler: COMPILERS[0] });
  });

  test("without wire fixes, a module declares what the reference does", () => {
    const text = tree("plain")["facades/caasapplication-provisioner/CAASApplicationProvisionerV1.ts"];
    const reference = readFileSync(shared("reference", "juju-facade.d.ts"), "utf8")
      .replaceAll("params: any", "params?: unknown")
      .replace("[key: string]: any", "[key: string]: unknown");
    // uvu's comparison takes a member called `constructor` for the object's class.
    deepStrictEqual(describeModule(text).exports, describeModule(reference).exports);
    const header = text.slice(0, text.indexOf("*/"));
    for (const part of ["CAASApplicationProvisioner version 1", "Unit-agent", "Models", "Juju 3.3", "SHA 65fa4c1ee5"]) {
      assert.match(header, part);
    }
  });

  test("folders, modules and methods are spelled as in jujulib", async () => {
    const theirs = readTree(JUJULIB_FACADES);
    const ours = tree("models/all/facades");
    const methodsIn = (text) => [...text.matchAll(/^ +(\w+)\(params/gm)].map(([, name]) => name);
    let compared = 0;
    for (const [path, text] of Object.entries(ours)) {
      assert.ok(theirs[path.replace(/\/.*/, "/index.js")], `jujulib has no folder for ${path}`);
      const published = theirs[path.replace(/\.ts$/, ".js")];
      if (!published || path.endsWith("index.ts")) continue;
      const spelled = new Map(
        [...published.matchAll(/^ +(\w+)\(params\) \{[^]*?request: "(\w+)"/gm)].map(([, name, wire]) => [wire, name]),
      );
      const wireNames = [...text.matchAll(/call\(this, "(\w+)"/g)].map(([, wire]) => wire);
      for (const [index, name] of methodsIn(text).entries()) {
        if (!spelled.has(wireNames[index])) continue;
        assert.is(name, spelled.get(wireNames[index]), path);
        compared++;
      }
    }
    assert.ok(compared > 1000, `only ${compared} methods were compared`);
  });

  test("every method of 3.3 sends its own frame, and all 17 watchers send their id", async () => {
    const paths = Object.keys(tree("models/3.3")).filter((path) => /V\d+\.ts$/.test(path));
    const source = paths.map((path, n) => `export { default as F${n} } from "./models/3.3/${path}";`).join("\n");
    const classes = Object.values(await load(dir, source));
    const watchers = new Set();
    for (const { Name, Version, Schema } of readJson(corpus("3.3"))) {
      const Class = classes.find(({ NAME, VERSION }) => NAME === Name && VERSION === Version);
      const facade = new Class({ write: (request, resolve) => resolve(request) }, {});
      for (const request of Object.keys(Schema.properties ?? {})) {
        const { id, ...frame } = await facade[request[0].toLowerCase() + request.slice(1)]({ id: "1" });
        if (id === "1") watchers.add(`${Name}.${request}`);
        assert.equal(frame, { type: Name, version: Version, request, ...(id ? {} : { params: { id: "1" } }) });
      }
    }
    assert.is(watchers.size, 2 * 17);
    assert.ok([...watchers].every((name) => /Watcher\.(Next|Stop)$/.test(name)));
  });

  test("no embedded struct is left as a property, and only real lists of integers are left in results", () => {
    const text = Object.values(tree("models/all")).join("\n");
    const namesOf = (pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
    assert.equal(namesOf(/^ {2}(\w+)\??: \1(?:Input)?[; ]/gm), ["Error"]);
    const lists = ["departed-units", "relation-ids", "revisions", "versions"];
    assert.equal(namesOf(/^ {2}"?([\w-]+)"?\??: number\[\]/gm), lists);
  });

  test("the recorded replies type-check, and stop when any kind of field has a wrong type", () => {
    const files = {};
    for (const { name, release, module, type, response } of recordedReplies()) {
      const declare = (value) => `export const reply: ${type} = ${JSON.stringify(value)};`;
      const header = (folder) => `import type { ${type} } from "../${folder}/facades/${module}.js";\n`;
      files[`replies/${name}.ts`] = header(`models/${release}`) + declare(response);
      for (const [n, spoiled] of [...spoil(response)].entries()) {
        files[`replies/wrong-${name}-${n}.ts`] = header(`models/${release}`) + declare(spoiled);
      }
      if (release === "3.3") files["replies/wrong-without-fixes.ts"] = header("plain") + declare(response);
    }
    const errors = typeErrors(writeFiles(dir, files), { include: ["replies"] });
    const failing = [...new Set(errors.map((error) => error.slice(0, error.indexOf("("))))];
    const wrong = Object.keys(files).filter((path) => path.includes("wrong-"));
    assert.ok(wrong.length > 100);
    assert.equal(failing.sort(), wrong.sort());
  });

  test("the client replays the recorded replies", async () => {
    const { connect, Action, Client } = await load(
      dir,
      `export { connect } from "./models/all/client.js";
       export { default as Action } from "./models/all/facades/action/index.js";
       export { default as Client } from "./models/all/facades/client/index.js";`,
    );
    for (const { facade, version, method, response } of recordedReplies()) {
      const options = { offered: { [facade]: [1, version] }, calls: { [`${facade}.${method}`]: () => ({ response }) } };
      await withController(options, async ({ url }) => {
        const conn = await connect(url, {
          ...LOGIN,
          facades: [Action, Client],
          openSocket: (url) => new WebSocket(url),
        });
        const { action, client } = conn.facades;
        assert.equal(await (action?.applicationsCharmsActions ?? client.fullStatus)(), response);
      });
    }
  });

  test("the order of the releases changes nothing", () => {
    mustCodegen(dir, [...RELEASES.toReversed().map(corpus), "--out", "reversed"]);
    assert.equal(tree("reversed"), tree("models/all"));
    assert.match(tree("reversed")["facades/client/ClientV8.ts"], "Not in juju-4.0.12.json.");
  });

  test("only real deprecations are marked", () => {
    const text = Object.values(tree("models/2.9.43")).join("\n");
    const marked = [...text.matchAll(/@deprecated\s+\*\/\s+(\w+)\(/g)].map(([, name]) => name).sort();
    assert.equal(marked, [
      "addCharm",
      "addCharmWithAuthorization",
      "allMachinePorts",
      "getBundleChanges",
      "resolveCharms",
    ]);
  });
});

/** Copies of a reply with one string, number or boolean given another type: one for each key, outside open maps. */
function* spoil(value, seen = new Set(), key = "") {
  if (value === null || key === "data" || key === "params") return;
  if (typeof value !== "object") {
    if (!seen.has(key)) yield typeof value === "string" ? 1 : "wrong";
    seen.add(key);
    return;
  }
  for (const [child, member] of Object.entries(value)) {
    for (const spoiled of spoil(member, seen, Array.isArray(value) ? key : child)) {
      yield Array.isArray(value) ? value.with(child, spoiled) : { ...value, [child]: spoiled };
    }
  }
}
