import { deepStrictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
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

test.run();
