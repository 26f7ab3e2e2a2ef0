import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { SCHEMAS } from "../../generator/front-ends/index.js";
import { parseSources } from "../../generator/reading/parsing/index.js";
import { READ, REFUSED } from "./yaml-cases.js";

const test = suite("parsing");

async function parse(text, name = "in.yaml") {
  const problems = [];
  const source = { name, input: name, named: true, bytes: Buffer.from(text) };
  const documents = await parseSources([source], (problem) => problems.push(problem), SCHEMAS);
  return { values: documents.map(({ value }) => value), documents, problems };
}

async function faultIn(text, name) {
  const [{ code, at }] = (await parse(text, name)).problems;
  return `${code} ${at.line}:${at.column}`;
}

test("YAML means what it means to kubectl", async () => {
  for (const [yaml, value] of READ) {
    assert.is(JSON.stringify((await parse(`v: ${yaml}\n`)).values), JSON.stringify([{ v: value }]), yaml);
  }
  for (const yaml of REFUSED) assert.is((await parse(`v: ${yaml}\n`)).problems[0]?.severity, "error", yaml);
});

test("documents are numbered only in a stream, which may be files joined with their byte-order marks", async () => {
  const { documents } = await parse("\uFEFFa: 1\n---\n# nothing\n---\n\uFEFFb: 2\n\uFEFF---\nc: 3\n");
  assert.equal(
    documents.map(({ value, origin }) => [origin.document, value]),
    [
      [1, { a: 1 }],
      [2, null],
      [3, { b: 2 }],
      [4, { c: 3 }],
    ],
  );
  assert.is((await parse("---\na: 1\n")).documents[0].origin.document, undefined);
});

test("the content, not the name, tells JSON from YAML", async () => {
  const forms = ['{"a": 1}', "a: 1", "{a: 1}", '---\n{"a": 1}', '# note\n{"a": 1}', '// note\n{/* it */"a": 1} // end'];
  for (const text of forms) {
    for (const name of ["in.yaml", "<stdin>"]) assert.equal((await parse(text, name)).values, [{ a: 1 }], text);
  }
  assert.equal((await parse("a: 1", "in.json")).values, [{ a: 1 }]);
  assert.equal((await parse('{"a": 1}\n---\n{"b": 2}', "<stdin>")).values, [{ a: 1 }, { b: 2 }]);
});

test("JSON may have comments and several values, and its strings and keys are left alone", async () => {
  const { values } = await parse('/* a */ {"__proto__": "// b /* c */"}\n{"d": 1} // e', "in.json");
  assert.is(JSON.stringify(values), '[{"__proto__":"// b /* c */"},{"d":1}]');
});

test("a syntax error has its line and column", async () => {
  assert.is(await faultIn('{\n  "a": 1\n  "b": 2\n}', "in.json"), "bad-json 3:3");
  assert.is(await faultIn('{\r\n  "a": tru\r\n}', "<stdin>"), "bad-json 2:8");
  assert.is(await faultIn('{\n  "a": [1,]\n}', "in.json"), "bad-json 2:11");
  assert.is(await faultIn('{"a": 1}\n{"b":', "in.json"), "bad-json 2:6");
  assert.is(await faultIn('{"a": 1}}', "in.json"), "bad-json 1:9");
  assert.is(await faultIn("a:\n  b: 1\n c: 2\n"), "bad-yaml 3:2");
});

test("a slip that is hard to see is named", async () => {
  const said = async (text, name) => (await parse(text, name)).problems[0].message;
  assert.match(await said('{"a": 1,\n}', "in.json"), "trailing comma");
  assert.match(await said('{"a":\xa01}', "in.json"), "no-break space");
  assert.match(await said("a:\xa01\nb: 2\n"), "line 1 has a no-break space");
});

test("Helm templating is told from a syntax error, and from braces in a description", async () => {
  assert.is(await faultIn("{{- if .Values.installCRDs }}\na: 1\n{{- end }}\n"), "helm-template 1:1");
  assert.is(await faultIn("a: 1\nname: {{ .Values.name }}\n"), "helm-template 2:7");
  assert.is(await faultIn('a:\n  b: 1\n  {{- include "labels" . | nindent 2 }}\n'), "helm-template 3:3");
  assert.match(await faultIn('a: "{{ template "name" . }}"\n'), "helm-template 1:");
  const named = await parse("kind: CustomResourceDefinition\nspec:\n  group: a.{{ .Values.domain }}\n");
  assert.match(named.problems[0].hint, "helm template");
  assert.is(await faultIn("a: |\n  {{ .Values.name }}\nb: 1\nc: 1\nd: @\n"), "bad-yaml 5:4");
});

test("bytes that are not UTF-8 are a warning with their place", async () => {
  const { values, problems } = await parse(Buffer.from("a: 1\n# caf\xe9\n", "latin1"));
  assert.equal(values, [{ a: 1 }]);
  assert.equal([problems[0].severity, problems[0].at.line], ["warning", 2]);
  assert.equal((await parse("a: \uFFFD")).problems, []);
});

test("any value survives being saved as JSON or as YAML 1.1", () => {
  const survives = async (v) => {
    const texts = [JSON.stringify({ v }), `// note\n${JSON.stringify({ v })}`, stringify({ v }, { version: "1.1" })];
    for (const text of texts) assert.is(JSON.stringify((await parse(text)).values), JSON.stringify([{ v }]));
  };
  return fc.assert(fc.asyncProperty(fc.jsonValue(), survives), { seed: 1, numRuns: 300 });
});

test("any text is either read or refused with a way out", () => {
  const pieces = fc.constantFrom(..."{}[]:,\"'\n -?&*!|>#/\\%a1", "<<: ", "---\n", "//", "/*", "*/", "\0", "\t");
  const readOrRefused = async (text, name) => {
    const { values, problems } = await parse(text, name);
    assert.ok(values.length > 0 || (problems[0].hint && problems[0].at.file === name));
  };
  const names = fc.constantFrom("in.json", "in.yaml");
  return fc.assert(fc.asyncProperty(fc.string({ unit: pieces }), names, readOrRefused), { seed: 1, numRuns: 3000 });
});

test.run();
