import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { BUILT_IN } from "../validation/corners/built-in.js";
import { FORMATS, formats } from "../validation/corners/formats.js";
import { assertCorner, CORNERS, generateCorners } from "../validation/corners/index.js";
import { loadJudge, objectOf } from "../validation/models.js";
import { installCrds, pathOf, serverJudge } from "../validation/server.js";

// Kubernetes 1.34 refuses a new CRD that uses its newest functions.
const corners = Object.entries(CORNERS).filter(([name]) => name !== "laterExpressions");
const install = once(() => installCrds(corners.map(([, { crd }]) => crd)));

for (const [name, corner] of corners) {
  test(`the server judges our own ${name} as we expect`, async () => {
    install();
    await assertCorner(corner, serverJudge(pathOf(corner.crd)));
  });
}

test("the server refuses the built-in objects that we expect validate() to", async () => {
  for (const [object, ...causes] of BUILT_IN) {
    const { apiVersion, kind } = object;
    const scope = kind === "TokenReview" ? "" : "/namespaces/default";
    const found = await serverJudge(
      `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}${scope}/${kind.toLowerCase()}s`,
    )(object);
    assert.is(found.length > 0, causes.length > 0, JSON.stringify({ object, found }));
  }
});

/** The samples with a few characters added, dropped or replaced. */
function nearMisses(samples) {
  const alphabet = [...new Set(samples.join("") + " .:-09afZ")];
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ...alphabet));
  const edited = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) => {
      const chars = [...sample];
      for (const [at, dropped, added] of edits) chars.splice(at % (chars.length + 1), dropped, added);
      return chars.join("");
    });
  return [...new Set(fc.sample(edited, { seed: 1, numRuns: 500 }))];
}

test("validate() and the server refuse the same near misses of each format", async () => {
  install();
  const [ours, server] = [await loadJudge(generateCorners().dir), serverJudge(pathOf(formats.crd))];
  const differences = [];
  for (const [format, samples] of Object.entries(FORMATS)) {
    const texts = nearMisses(samples.flat());
    const object = objectOf("Format", { [format]: texts });
    const [byUs, byServer] = [ours(object), await server(object)].map(
      (causes) => new Set(causes.map(({ field }) => field)),
    );
    for (const [index, text] of texts.entries()) {
      const [we, it] = [byUs, byServer].map((refused) => refused.has(`${format}[${index}]`));
      if (we !== it)
        differences.push(`${format}: only ${we ? "validate()" : "the server"} refuses ${JSON.stringify(text)}`);
    }
  }
  assert.equal(differences, []);
});

test.run();
