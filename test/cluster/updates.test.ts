import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { asObjects, UNLIMITED, UPDATED, UPDATES } from "../validation/corners/updates.js";
import { runJudge } from "../validation/direct.js";
import { fieldsAndReasons, objectOf } from "../validation/models.js";
import { installCrds, pathOf, serverJudge, serverStore } from "../validation/server.js";

/** Values of a schema's types, few enough that old and new often agree, and on both sides of each limit. */
function valuesOf({ type, properties, additionalProperties, items }) {
  if (type === "integer") return fc.constantFrom(0, 0, 2, 2, 2, 4, 1, 6);
  if (type === "string") return fc.constantFrom("red", "red", "b");
  if (type === "array") return fc.array(valuesOf(items), { maxLength: 3 });
  const members = Object.entries(properties ?? { a: additionalProperties, b: additionalProperties });
  return fc.record(Object.fromEntries(members.map(([key, schema]) => [key, valuesOf(schema)])), {
    requiredKeys: [],
    noNullPrototype: true,
  });
}

/** The old value with a few parts taken from another. */
function blend(old, other, takes) {
  if (typeof old !== "object" || typeof other !== "object") return takes() ? other : old;
  if (takes()) return Array.isArray(old) ? old.toReversed() : other;
  if (Array.isArray(old)) return old.map((item, index) => blend(item, other[index] ?? item, takes));
  return Object.fromEntries(Object.keys({ ...old, ...other }).map((key) => [key, blend(old[key], other[key], takes)]));
}

function randomUpdates(count) {
  const { properties } = UPDATED.spec.versions[0].schema.openAPIV3Schema;
  const body = fc.record({ spec: valuesOf(properties.spec), status: valuesOf(properties.status) });
  const dice = fc.infiniteStream(fc.noBias(fc.nat(11)));
  const samples = fc.sample(fc.tuple(body, body, dice, fc.constantFrom(undefined, undefined, "status")), {
    seed: 1,
    numRuns: count,
  });
  return samples.map(([old, other, rolls, subresource], index) => {
    const next = blend(old, other, () => rolls.next().value === 0);
    return asObjects({ name: JSON.stringify({ old, next, subresource }), old, next, subresource }, `random-${index}`);
  });
}

const RANDOM = randomUpdates(200);
const server = serverJudge(pathOf(UPDATED));

/** Stores the old objects, and only then gives the kind its limits. */
const versions = once(async () => {
  installCrds([UNLIMITED]);
  const store = serverStore(pathOf(UPDATED));
  const stored = new Map();
  for (const { old } of [...UPDATES, ...RANDOM]) stored.set(old, await store(old));
  installCrds([UPDATED]);
  while ((await server(objectOf("Update", { spec: { small: 9 } }))).length === 0) await setTimeout(50);
  return stored;
});

async function byServer({ old, object, subresource }) {
  const { resourceVersion } = (await versions()).get(old).metadata;
  return fieldsAndReasons(
    await server({ ...object, metadata: { ...object.metadata, resourceVersion } }, { subresource, isUpdate: true }),
  );
}

test("the server judges our own updates as we expect", async () => {
  const differences = [];
  for (const update of UPDATES) {
    const found = await byServer(update);
    if (found.join() !== update.expected.join()) differences.push(`${update.name}: ${found}`);
  }
  assert.equal(differences, []);
});

test("validate() and the server find the same causes in random updates, from the manifest or the stored object", async () => {
  const ours = runJudge([UPDATED]);
  const differences = [];
  let accepted = 0;
  for (const update of RANDOM) {
    const { name, object, old, subresource } = update;
    const theirs = await byServer(update);
    if (theirs.length === 0) accepted++;
    for (const before of [old, (await versions()).get(old)]) {
      const found = fieldsAndReasons(ours(object, { old: before, subresource }));
      if (found.join() !== theirs.join()) differences.push(`ours: ${found}\nserver: ${theirs}\n${name}`);
    }
  }
  assert.equal(differences.slice(0, 6), []);
  assert.ok(accepted > 30 && accepted < RANDOM.length - 30, `${accepted} accepted`);
});

test.run();
