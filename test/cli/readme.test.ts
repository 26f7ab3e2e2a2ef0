import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import WebSocket from "ws";
import { PASSWORD, withController } from "../juju/support/controller.js";
import { codeBlocks } from "../support/docs.js";
import { once } from "../support/once.js";
import { codegen, mustCodegen, project, writeFiles } from "../support/project.js";
import { readJson, ROOT, shared, sharedSuite } from "../support/shared.js";
import { bundle, load, mustCompile } from "../support/typescript.js";

const [api, model, juju] = codeBlocks("README.md", "ts");
const commands = codeBlocks("README.md", "sh").map((block) => /^npx codegen (.*)$/m.exec(block)?.[1].split(" "));
const sample = (name) => readFileSync(join(ROOT, "inputs", name));

/** The samples stand in for downloads. */
const examples = once(() => {
  const dir = project({
    "library-openapi.yaml": sample("library-openapi.yaml"),
    "crds/backup.yaml": sample("backup-crd.yaml"),
    "juju.json": sample("juju.json"),
    "api.ts": api,
    "model.ts": model,
    "juju.ts": juju,
  });
  for (const args of [commands[0], commands[1], commands[3].with(0, "juju.json")]) mustCodegen(dir, args);
  mustCompile(dir);
  return dir;
});

test("the README's call sends its token and prints the titles", () => {
  const server = `globalThis.fetch = async ({ url, headers }) =>
    Response.json([{ id: 1, title: url + " " + headers.get("authorization") }]);`;
  const dir = writeFiles(examples(), { "api.mjs": server + bundle(examples(), 'import "./api.js";') });
  const printed = execFileSync(process.execPath, ["api.mjs"], { cwd: dir, encoding: "utf8" });
  assert.match(printed, "https://library.example/v1/books?limit=10 Bearer my-token");
});

test("the README's model throws what it says", async () => {
  const error = await load(examples(), `import "./model.js";`).catch((thrown) => thrown);
  assert.is(error.name, "ValidationError");
  assert.match(error.message, /throws: (.*)/.exec(model)[1]);
});

test("the README's Juju program lists the applications", async () => {
  const { applicationsOf } = await load(examples(), 'export * from "./juju.js";');
  const calls = { "Client.FullStatus": () => ({ response: { applications: { mysql: {} } } }) };
  const own = globalThis.WebSocket;
  globalThis.WebSocket = WebSocket;
  try {
    await withController({ calls }, async ({ url }) => assert.equal(await applicationsOf(url, PASSWORD), ["mysql"]));
  } finally {
    globalThis.WebSocket = own;
  }
});

test("every link between the pages leads to a file and a heading, and every script exists", () => {
  const { scripts } = readJson(join(ROOT, "package.json"));
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]) {
    const text = readFileSync(join(ROOT, page), "utf8");
    for (const [link, path, anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsOf(readFileSync(target, "utf8")).includes(anchor), `${page}: ${link}`);
    }
    // The build-step page is about the reader's own scripts.
    if (page === "docs/build-step.md") continue;
    for (const [, name] of text.matchAll(/npm run ([\w:-]+)/g)) assert.ok(name in scripts, `${page}: ${name}`);
  }
});

test.run();

const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: www }
    spec:
      containers: [{ name: web, image: nginx }]
`;

sharedSuite("the README's check of manifests", (test) => {
  test("prints what it shows", () => {
    const args = commands[2].with(-1, shared("corpus", "kubernetes", "swagger-1.34.json"));
    const { status, stdout } = codegen(project({ "deploy/web.yaml": DEPLOYMENT }), args);
    assert.equal([status, stdout], [1, codeBlocks("README.md", "text")[0]]);
  });
});
