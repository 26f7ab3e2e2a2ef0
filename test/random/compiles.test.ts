import { test } from "uvu";
import * as assert from "uvu/assert";
import { seedsFrom, trySeeds } from "./trial.js";

test("whatever is generated from random documents with random settings compiles", async () => {
  const { refused, failures } = await trySeeds(seedsFrom(1, 20));
  assert.equal(failures, []);
  assert.ok(refused.length <= 2, refused.join("\n"));
});

test.run();
