import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { compile } from "../../generator/pipeline/stages.js";
import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { project, writeFiles } from "../support/project.js";
import { COMPILERS, load, mustCompile } from "../support/typescript.js";
import { facade } from "./support/schema.js";

const test = suite("any name in a Juju schema");

const AWKWARD =
  `A a AV1 aV1 A-V1 AInput constructor Constructor __proto__ prototype NAME VERSION Name Version _transport
  _info then Then Then_ toString ToString hasOwnProperty ../x .. . / \\ index Index CON class Delete New new get default
  Promise Record Error Object Iterable ReadonlyArray globalThis Transport ConnectionInfo Sender call bindMethods
  AdditionalProperties Next Stop Watcher 1 1st é 名 */ " \` \${x} @ts-nocheck`.split(/\s+/);
const text = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...AWKWARD) },
  fc.string({ unit: "binary", minLength: 1 }),
);
const names = fc.uniqueArray(text, { minLength: 1, maxLength: 8 });

/** A facade whose types refer to one another, with each name also as a key, and whose methods send and receive them. */
function build(name, methods, types, description) {
  const pick = (n) => ({ $ref: `#/definitions/${types[n % types.length]}` });
  const member = (n) =>
    [pick(n), { type: "array", items: pick(n) }, { type: "object", additionalProperties: pick(n) }][n % 3];
  const struct = (offset) => ({
    type: "object",
    properties: Object.fromEntries(methods.map((key, n) => [key, member(n + offset)])),
    required: methods.slice(offset % 2),
  });
  const method = (n) => ({ description, properties: { Params: pick(n), Result: pick(n + 1) } });
  const Schema = {
    properties: Object.fromEntries(methods.map((key, n) => [key, method(n)])),
    definitions: Object.fromEntries(types.map((key, n) => [key, struct(n)])),
  };
  return { Name: name, Version: 1, Description: description, AvailableTo: [description], Schema };
}
const schemas = names.chain((facades) =>
  fc.tuple(...facades.map((name) => fc.tuple(names, names, text).map((parts) => build(name, ...parts)))),
);

const MODES = [{}, { wireFixes: false, arrays: "readonly" }, { arrays: "iterable" }, { emit: "interfaces" }];
const run = (value, options) =>
  compile(
    { schemas: [{ value, origin: { file: "s.json" }, named: true }], docsFrom: [] },
    { ...DEFAULT_OPTIONS, ...options },
  );

test("the output stays in its folder, compiles, and sends every name as it was written", async () => {
  const everyMember = [build("A", AWKWARD, AWKWARD.slice(0, 4), "*/"), build("a", ["M", "N", "O"], AWKWARD, "*/")];
  const everyFacade = AWKWARD.map((name) => build(name, ["M"], ["T"], name));
  const samples = [...MODES.map(() => everyMember), everyFacade, ...fc.sample(schemas, { seed: 5, numRuns: 12 })];
  const dir = project();
  for (const [n, schema] of samples.entries()) {
    const options = MODES[n % MODES.length];
    const { files } = await run(schema, { ...options, jujuSha: schema[0].Description });
    const paths = files.map(({ path }) => path);
    for (const path of paths) assert.match(path, /^(client|_runtime\/juju\/\w+|facades\/[\w-]+\/[\w-]+)\.ts$/);
    assert.is(new Set(paths.map((path) => path.toLowerCase())).size, paths.length);
    writeFiles(dir, Object.fromEntries(files.map(({ path, text }) => [`${n}/${path}`, text])));
    if (options.emit) continue;

    const indexes = paths.filter((path) => path.endsWith("/index.ts"));
    const source = indexes.map((path, i) => `export { default as f${i} } from "./${n}/${path}";`).join("\n");
    const loaded = Object.values(await load(dir, source));
    for (const { Name, Schema } of schema) {
      const [Class] = loaded.find(({ name }) => name === Name).versions;
      const instance = await new Class({ write: (request, resolve) => resolve(request) }, {});
      const methods = Object.getOwnPropertyNames(Class.prototype).filter((name) => name !== "constructor");
      const frames = await Promise.all(methods.map((name) => instance[name].call(undefined, {})));
      assert.equal(frames.map(({ request }) => request).sort(), Object.keys(Schema.properties).sort());
      assert.ok(frames.every(({ type }) => type === Name));
    }
  }
  for (const compiler of COMPILERS) mustCompile(dir, { compiler });
});

test("the schema's own spelling keeps a name, and the other is told of its new one", async () => {
  const methods = { Then: [], Get: ["Entity", "Entity"] };
  const schema = [
    facade("A", 1, methods, { entity: {}, Entity: { tag: "string" }, EntityInput: { own: "string" }, AV1: {} }),
  ];
  const { files, diagnostics } = await run(JSON.parse(JSON.stringify(schema)));
  const { text } = files.find(({ path }) => path === "facades/a/AV1.ts");
  assert.match(text, "get(params?: EntityInput_): Promise<Entity>");
  assert.match(text, "interface AV1 {");
  assert.equal(
    diagnostics.map(({ severity, message }) => `${severity} ${message.match(/called "(\w+)"/)[1]}`),
    ["warning Entity_", "warning EntityInput_", "warning then_"],
  );
});

test.run();
