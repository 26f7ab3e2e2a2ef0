import { test } from "uvu";
import * as assert from "uvu/assert";
import { readParts } from "../../generator/manifests/documents.js";
import { parseText } from "../../generator/reading/parsing/index.js";
import { parseManifests } from "../../templates/_runtime/manifests/parse.js";
import { Scan } from "../../templates/_runtime/manifests/scan.js";
import { splitYaml } from "../../templates/_runtime/manifests/split.js";
import { editedStreams, probe, READ_STREAMS, readByCommand, REFUSED_STREAMS } from "./streams.js";

// A test beside the cluster tests asks kubectl itself about the same streams.

test("what kubectl refuses or drops is refused at its line, by the command and by parseManifests", async () => {
  for (const [text, line] of REFUSED_STREAMS) {
    const errors = (await readParts(text, "in.yaml")).flatMap(({ error }) => error ?? []);
    assert.is(errors[0]?.at.line, line, JSON.stringify(text));
    assert.throws(() => parseManifests(text), SyntaxError, JSON.stringify(text));
    if (!/\/[/*] note/.test(text)) assert.throws(() => parseManifests(text), new RegExp(`at line ${line},`));
  }
});

test("what only looks as doubtful is read", async () => {
  for (const [text, values] of READ_STREAMS) {
    for (const objects of [await readByCommand(text), parseManifests(text)])
      assert.equal(
        objects?.map(({ v }) => v),
        values,
        JSON.stringify(text),
      );
  }
});

test("the quick look lets through nothing that the closer one finds", () => {
  for (const stream of editedStreams(1000)) {
    for (const { text, refusal } of splitYaml(stream)) {
      // A library finds errors of ordinary syntax, such as a second colon on a line.
      if (!refusal && new Scan(text).refusal)
        assert.throws(() => parseManifests(text), SyntaxError, JSON.stringify(text));
    }
  }
});

test("a schema need not be YAML that kubectl reads", async () => {
  const [{ v }] = await parseText(`%YAML 1.2\n---\n${probe("[http://a/b?c=d]\n\t")}`, "crd.yaml", false);
  assert.equal(v, ["http://a/b?c=d"]);
});

test.run();
