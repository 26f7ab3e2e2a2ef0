import { test } from "uvu";
import * as assert from "uvu/assert";
import { ruleCauses } from "../built-in/direct.js";
import { PASSES_ON_PURPOSE } from "../built-in/cases.js";
import { allCases, assumed, ownCases, readMarks, RELEASES, without } from "./cases.js";

const marks = readMarks();
const own = new Set(ownCases().map(({ id }) => id));
const cases = allCases().filter(({ id }) => !PASSES_ON_PURPOSE.some((known) => id.startsWith(known)));

/** The starts of the ids of cases in which we part from some releases on purpose. */
const KNOWN = {
  // For a projection that is empty, these servers count the files of the one before it again, and warn of an overlap.
  "create pod-files spec.volumes[3].projected.sources": [32, 33],
  // These rules see no metadata. ./models.test.ts has the case.
  'create pod  {"metadata.ownerReferences"': RELEASES,
  'update pod  {"metadata.ownerReferences"': RELEASES,
};

for (const [column, release] of RELEASES.entries()) {
  test(`the verdicts and warnings are those of a real 1.${release}`, () => {
    const markOf = (id) => marks.get(id)?.[column] ?? ".";
    const pruned = (object) => without((place) => markOf(`field ${place}`) === "x", object);
    // The cases that go without saying take turns.
    const chosen = cases.filter(({ id }, index) => marks.has(id) || own.has(id) || index % 12 === column);
    const seen = new Set();
    const differing = chosen.flatMap((found) => {
      const theirs = markOf(found.id) === "." ? assumed(found, markOf) : markOf(found.id);
      const warnings = [];
      const causes = ruleCauses({ object: pruned(found.object), old: pruned(found.old), warnings }, release);
      const ours = causes.length > 0 ? "x" : String(Math.min(new Set(warnings.map(({ field }) => field)).size, 9));
      seen.add(theirs);
      const isKnown = Object.entries(KNOWN).some(
        ([start, where]) => found.id.startsWith(start) && where.includes(release),
      );
      const agrees = theirs === "?" || ours === theirs || (isKnown && ours !== "x" && theirs !== "x");
      return agrees ? [] : `${found.id}: the server ${theirs}, we ${ours}`;
    });
    assert.equal(differing, []);
    for (const mark of ["x", "0", "1", "2"]) assert.ok(seen.has(mark), mark);
  });
}

test.run();
