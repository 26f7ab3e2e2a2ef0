import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { mustCodegen, project, writeFiles } from "../support/project.js";
import { bundle, COMPILERS, mustCompile } from "../support/typescript.js";
import { juju } from "./support/client.js";
import { delta, KINDS } from "./support/deltas.js";
import { SAMPLE } from "./support/sample.js";
import { SAME } from "./support/schema.js";

const test = suite("Juju deltas");
const OF_JUJU_2 = [
  delta("unit", { base: undefined, series: "jammy" }),
  delta("machine", { base: undefined, series: "jammy" }),
  delta("model", { type: undefined, cloud: undefined, "cloud-region": undefined, version: undefined }),
  delta("remoteApplication", { "offer-uuid": "9f" }),
];

const NARROWING = `
  import { foldDeltas, foldDeltasByModel, isDelta, type DeltaKind, type KnownDelta, type UnitEntity } from "./juju/client.js";
  import type * as All from "./juju/facades/all-watcher/AllWatcherV3.js";
  ${SAME}
  (${JSON.stringify([...KINDS.map((kind) => delta(kind)), ...OF_JUJU_2])}) satisfies KnownDelta[];
  same<DeltaKind, ${KINDS.map((kind) => `"${kind}"`).join(" | ")}>(true);
  declare const { deltas }: All.AllWatcherNextResults;
  for (const delta of deltas ?? []) {
    if (isDelta(delta, "unit")) {
      same<typeof delta[2]["workload-status"]["current"], string>(true);
      delta[2] satisfies All.UnitEntity;
      // @ts-expect-error: a unit has no such field
      delta[2].nmae;
    } else if (isDelta(delta)) {
      if (delta[0] === "relation") delta[2].id satisfies number;
    } else {
      same<typeof delta, All.Delta>(true);
    }
    // @ts-expect-error: there is no such kind
    isDelta(delta, "units");
  }
  [...(deltas ?? [])].filter((delta) => isDelta(delta, "machine")).map(([, , { id }]) => id) satisfies string[];
  const unit = foldDeltas(deltas).unit.get("db/0");
  same<typeof unit, UnitEntity | undefined>(true);
  foldDeltasByModel(deltas).get("0a1b")?.application.get("db")?.exposed satisfies boolean | undefined;
`;

test("every kind is typed, and isDelta narrows to it", () => {
  const dir = project({ "schema.json": SAMPLE });
  for (const style of ["array", "readonly", "iterable"]) {
    mustCodegen(dir, ["schema.json", "--out", `${style}/juju`, "--arrays", style]);
    writeFiles(dir, { [`${style}/use.ts`]: NARROWING });
  }
  for (const compiler of COMPILERS) mustCompile(dir, { compiler });

  const connecting = bundle(dir, `export { connect } from "./array/juju/client.js";`);
  for (const unused of ["remoteApplication", "MissingFacadeError", "asyncIterator"])
    assert.not.match(connecting, unused);
});

test("each kind is filed under its id, and unknown kinds pass by", () => {
  const unknown = ["secret", "constructor", "__proto__"].map((kind) => [kind, "change", { name: "x" }]);
  const known = KINDS.map((kind) => delta(kind));
  assert.equal(
    [...unknown, ...known].filter((each) => juju.isDelta(each)),
    known,
  );
  assert.equal(
    known.filter((each) => juju.isDelta(each, "unit")),
    [delta("unit")],
  );

  const model = juju.foldDeltas([...unknown, ...known]);
  assert.equal(
    Object.fromEntries(Object.entries(model).map(([kind, entities]) => [kind, [...entities.keys()].join()])),
    {
      action: "4",
      annotation: "application-db",
      application: "db",
      applicationOffer: "sql",
      block: "1",
      branch: "2",
      charm: "ch:amd64/postgresql-429",
      machine: "0/lxd/1",
      model: "0a1b",
      relation: "db:peers",
      remoteApplication: "logs",
      unit: "db/0",
    },
  );
  assert.is(juju.foldDeltas(null, model), model);
  assert.equal(
    juju.foldDeltas(
      KINDS.map((kind) => delta(kind, {}, "remove")),
      model,
    ),
    juju.emptyModel(),
  );
});

test("however deltas are batched, the last about an entity of a model decides", () => {
  const one = fc
    .tuple(
      fc.constantFrom("unit", "application"),
      fc.constantFrom("a", "__proto__"),
      fc.constantFrom("m", "n"),
      fc.constantFrom("change", "remove"),
      fc.nat(),
    )
    .map(([kind, name, uuid, change, serial]) => [kind, change, { "model-uuid": uuid, name, serial }]);
  const property = fc.property(fc.array(fc.array(one)), (batches) => {
    const models = new Map();
    for (const batch of batches) juju.foldDeltasByModel(batch, models);
    const all = batches.flat();
    for (const [kind, , { name, "model-uuid": uuid }] of all) {
      const [, change, last] = all.findLast(([k, , e]) => k === kind && e.name === name && e["model-uuid"] === uuid);
      assert.is(models.get(uuid)?.[kind].get(name), change === "remove" ? undefined : last);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a removed model takes its entities along, and two models are never mixed", () => {
  const removal = [delta("unit"), delta("model", {}, "remove"), delta("application", {}, "remove")];
  assert.is(juju.foldDeltasByModel(removal).size, 0);
  assert.throws(() => juju.foldDeltas([delta("unit"), delta("unit", { "model-uuid": "other" })]), /foldDeltasByModel/);
});

test.run();
