import { test } from "uvu";
import * as assert from "uvu/assert";
import { parseText } from "../../generator/reading/parsing/index.js";

const isOpenApi = (value) => typeof value === "object" && "openapi" in value;
const BODY = "v: [y, on, off, NO, 010, 0o10, 0x1F, 1e3, 2001-01-01, True, ~]";
const AS_12 = ["y", "on", "off", "NO", 10, 8, 31, 1000, "2001-01-01", true, null];
const AS_KUBECTL = [true, true, false, false, 8, 8, 31, 1000, "2001-01-01", true, null];

test("each document of a stream is read by its own version of YAML", async () => {
  const openApi = `openapi: 3.1.0\n${BODY}\n`;
  const other = `kind: Other\n${BODY}\n`;
  for (const [text, expected] of [
    [openApi, [AS_12]],
    [other, [AS_KUBECTL]],
    [`${other}---\n${openApi}---\n${other}`, [AS_KUBECTL, AS_12, AS_KUBECTL]],
    [`  openapi: 3.1.0\n  ${BODY}\n`, [AS_12]],
    [`{openapi: 3.1.0, ${BODY}}`, [AS_12]],
  ]) {
    const values = await parseText(text, "input.yaml", isOpenApi);
    assert.equal(
      values.map(({ v }) => v),
      expected,
      text,
    );
  }
});

test("in YAML 1.2 a key is its text, and << gives way to the map's own keys", async () => {
  const text = "keys: {1.10: a, null: b, True: c, 010: d, y: e}\nmerged:\n  a: 2\n  <<: {a: 1, b: 1}\n";
  assert.equal(await parseText(text, "input.yaml", true), [
    { keys: { "1.10": "a", null: "b", True: "c", "010": "d", y: "e" }, merged: { a: 2, b: 1 } },
  ]);
});

test.run();
