import { deepStrictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { test } from "uvu";
import * as assert from "uvu/assert";
import * as streams from "../manifests/streams.js";
import { awkwardObjects, loaded } from "../manifests/support.js";

/** The objects that kubectl finds in a stream. With `--local` it asks no server. */
function readByKubectl(input) {
  const args = ["label", "--local", "-f", "-", "none-", "-o", "jsonpath={@}{'\\n'}"];
  const { status, stdout, stderr } = spawnSync("kubectl", args, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
  assert.is(status, 0, stderr);
  const objects = stdout.trimEnd().split("\n");
  return objects
    .map((line) => JSON.parse(line))
    .map(({ metadata: { labels: _labels, ...metadata }, ...rest }) => ({ ...rest, metadata }));
}

test("whatever toYaml writes, kubectl reads back", async () => {
  const { toYaml } = await loaded();
  const objects = awkwardObjects(5000);
  const again = readByKubectl(toYaml(objects));
  assert.is(again.length, objects.length);
  for (const [index, object] of objects.entries()) deepStrictEqual(again[index], object);
});

test("parseManifests finds the objects that kubectl does", async () => {
  const { parseManifests } = await loaded();
  const pod = (name) => JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name } });
  for (const text of [
    `${pod("a")}${pod("b")}\n`,
    `---\n# none\n---\n${pod("a")}\n--- # next\n${pod("b")}\n`,
    `apiVersion: v1\nkind: List\nitems:\n- ${pod("a")}\n- ${pod("b")}\n`,
    "apiVersion: v1\nkind: PodList\nitems:\n- metadata: {name: a}\n",
  ])
    assert.equal(parseManifests(text), readByKubectl(text), text);
});

test("kubectl refuses or loses a part of the streams that we refuse, and reads the others as we do", () => {
  const refused = streams.REFUSED_STREAMS.map(([text]) => text);
  for (const [index, objects] of streams.readByKubectl(refused).entries()) {
    const text = refused[index];
    const isLoss = objects?.length < text.split("Probe").length - 1 || JSON.stringify(objects) === '[{"v":["b"]}]';
    assert.ok(objects === undefined || isLoss || "\uFEFFapiVersion" in objects[0], JSON.stringify(text));
  }
  assert.equal(
    streams.readByKubectl(streams.READ_STREAMS.map(([text]) => text)).map((objects) => objects?.map(({ v }) => v)),
    streams.READ_STREAMS.map(([, values]) => values),
  );
});

test("of streams with random edits, none that kubectl refuses is read", async () => {
  const { parseManifests } = await loaded();
  const texts = streams.editedStreams(2000);
  const theirs = streams.readByKubectl(texts);
  let agreed = 0;
  for (const [index, text] of texts.entries()) {
    const [ofCommand, ofOutput] = [await streams.readByCommand(text), streams.readByOutput(parseManifests, text)];
    if (theirs[index] === undefined) assert.equal([ofCommand, ofOutput], [undefined, undefined], JSON.stringify(text));
    if (isDeepStrictEqual(ofCommand, theirs[index])) agreed++;
  }
  // The rest are mostly those of which kubectl drops or changes a part without a word.
  assert.ok(agreed > 0.94 * texts.length, `${agreed} agree`);
});

test.run();
