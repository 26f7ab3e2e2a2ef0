import { test } from "uvu";
import * as assert from "uvu/assert";
import { KNOWN_GAPS } from "../cases.js";
import { claimsAll, ruleCauses } from "../direct.js";
import { describe, score } from "../score.js";
import { replayedCases } from "./replays.js";

/** Which methods a release has is not checked. */
const NEWER_CEL = /expression .*optMap/;

test("each release and version gets the verdicts that its server gave", () => {
  const cases = replayedCases();
  assert.equal([...new Set(cases.map(({ release }) => release))], [29, 30, 31, 32, 33, 34]);
  const { refused, missed } = score(cases, (found) => ruleCauses(found, found.release));
  const isKnown = ({ id }) => NEWER_CEL.test(id) || KNOWN_GAPS.some((known) => id.startsWith(known));
  assert.equal([...refused, ...missed.filter((found) => claimsAll(found) && !isKnown(found))].map(describe), []);
});

test.run();
