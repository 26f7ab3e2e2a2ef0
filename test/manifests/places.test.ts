import { test } from "uvu";
import * as assert from "uvu/assert";
import { isMap, isSeq, LineCounter, parseDocument, stringify } from "yaml";
import { readParts } from "../../generator/manifests/documents.js";
import { placeAt } from "../../generator/manifests/places.js";
import fc from "fast-check";

const word = fc.stringMatching(/^k[a-z #\n]{0,5}$/);
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(word, fc.nat(), fc.constant(null)),
    fc.array(tie("tree"), { maxLength: 3 }),
    fc.dictionary(fc.stringMatching(/^k[a-z. ]{0,3}$/), tie("tree"), { maxKeys: 3 }),
  ),
}));

/** The path and the offset of every key and item, as another parser finds them. */
function* offsetsIn(node, path = []) {
  const members = isMap(node)
    ? node.items.map(({ key, value }) => [key.value, key, value])
    : isSeq(node)
      ? node.items.map((item, index) => [index, item, item])
      : [];
  for (const [step, start, value] of members) {
    yield [[...path, step], start.range[0]];
    yield* offsetsIn(value, [...path, step]);
  }
}

test("every key and item is placed where another parser places it, in any style", async () => {
  let compared = 0;
  for (const value of fc.sample(fc.record({ a: tree, b: tree }), { seed: 1, numRuns: 150 })) {
    const styles = [{}, { indentSeq: false, indent: 4 }, { collectionStyle: "flow", lineWidth: 30 }];
    const texts = [...styles.map((style) => `# note\n${stringify(value, style)}`), JSON.stringify(value, null, 1)];
    for (const text of texts) {
      const lineCounter = new LineCounter();
      const [{ fault, places }] = await readParts(text, "text");
      assert.is(fault, undefined, text);
      const [root] = places();
      for (const [path, offset] of offsetsIn(parseDocument(text, { lineCounter }).contents)) {
        const { line, column } = placeAt(root, path);
        assert.equal({ line, col: column }, lineCounter.linePos(offset), `${path} in\n${text}`);
        compared++;
      }
    }
  }
  assert.ok(compared > 3000);
});

test.run();
