import { test } from "uvu";
import * as assert from "uvu/assert";
import { BASES, recordedCases } from "../built-in/cases.js";
import { ruleCauses } from "../built-in/direct.js";
import { describe, score } from "../built-in/score.js";
import { connect } from "../built-in/server.js";

test("with the stored object as old, updates get the verdicts that were recorded for an apply", async () => {
  const stored = new Map();
  for (const [name, base] of Object.entries(BASES)) {
    const server = connect(`${name}-${Date.now()}`);
    await server.prepare();
    const { status, body } = await server.apply(base);
    assert.ok(status <= 201, `${name}: ${body.message}`);
    await server.remove(base);
    stored.set(name, body);
    assert.equal(ruleCauses({ object: body, old: body }), [], name);
    assert.equal(ruleCauses({ object: body, old: base }), [], name);
  }
  const updates = recordedCases().filter(({ old }) => old);
  const { refused, missed } = score(updates, ({ object, base }) => ruleCauses({ object, old: stored.get(base) }));
  assert.equal([...refused, ...missed].map(describe), []);
});

test.run();
