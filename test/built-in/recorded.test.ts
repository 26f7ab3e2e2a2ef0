import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtInCheck } from "../../generator/validation/built-in.js";
import { once } from "../support/once.js";
import { readJsonLines } from "../support/shared.js";
import {
  isStorable,
  KNOWN_GAPS,
  named,
  NAMES,
  NAMES_RECORDING,
  PASSES_ON_PURPOSE,
  recordedCases,
  SETS,
} from "./cases.js";
import { claimsAll, ruleCauses } from "./direct.js";
import { describe, score } from "./score.js";

const result = once(() =>
  score(
    SETS.flatMap((set) => recordedCases(set)),
    ruleCauses,
  ),
);

test("every base is recorded, as a create and as an update", () => {
  const { judged } = result();
  for (const [base, object] of SETS.flatMap(({ bases }) => Object.entries(bases))) {
    const own = judged.filter((found) => found.base === base);
    assert.is(
      own.some(({ old }) => old),
      isStorable(object),
      base,
    );
    assert.ok(
      own.some(({ old, accepted }) => !old && !accepted),
      base,
    );
  }
});

test("nothing that the server accepted is refused", () => {
  assert.equal(result().refused.map(describe), []);
});

test("all that the server refused is refused, but for what depends on the cluster and the known gaps", () => {
  const missed = result().missed.filter(claimsAll);
  const excuses = [...PASSES_ON_PURPOSE, ...KNOWN_GAPS];
  assert.equal(missed.filter(({ id }) => !excuses.some((known) => id.startsWith(known))).map(describe), []);
  for (const known of excuses)
    assert.ok(
      missed.some(({ id }) => id.startsWith(known)),
      known,
    );
});

test("each refusal has one of the server's fields and reasons", () => {
  // For a DaemonSet with no selector the server blames the template, and we ask for the selector.
  assert.equal(
    result().otherCauses.map(({ id }) => id),
    ["create daemon-set spec.selector null"],
  );
});

test("each kind that the server stores has its rule for names", () => {
  const kinds = readJsonLines(NAMES_RECORDING);
  assert.ok(kinds.length > 50);
  for (const [apiVersion, kind, refused] of kinds) {
    const isRefused = (name) =>
      ruleCauses({ object: named(apiVersion, kind, name) }).some(({ field }) => field === "metadata.name");
    // The server has one rule for all kinds, that a name fits in a URL. It left this kind's unsaid, as it lacked a request.
    const expected = kind === "CertificateSigningRequest" ? [...refused, "a%b"] : refused;
    assert.equal(NAMES.filter(isRefused), expected, kind);
  }
});

test("a list, a review and a kind of an extension server need no name", () => {
  assert.is(builtInCheck("", "v1", "PodList"), undefined);
  assert.is(builtInCheck("authorization.k8s.io", "v1", "SubjectAccessReview"), undefined);
  assert.is(builtInCheck("route.openshift.io", "v1", "Route"), undefined);
  assert.is(builtInCheck("constructor", "v1", "constructor"), undefined);
  assert.equal(builtInCheck("apps", "v1beta1", "Deployment")?.isComplete, false);
});

test.run();
