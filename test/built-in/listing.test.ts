import { test } from "uvu";
import * as assert from "uvu/assert";
import { KINDS } from "../../generator/validation/built-in.js";
import { Field } from "../../templates/_runtime/validation/kubernetes/built-in/engine/field.js";
import { judge } from "../../templates/_runtime/validation/kubernetes/built-in/engine/kind.js";
import { once } from "../support/once.js";
import { readJsonLines } from "../support/shared.js";
import { recordedCases, SETS } from "./cases.js";
import { REPLAYS } from "./control-plane/replays.js";
import { anything, ruleCauses } from "./direct.js";
import { apiVersionOf, readStructs } from "./fields.js";

const RECORD = "run: test/support/with-apiserver node --import tsx test/built-in/record.ts BASE";
const structs = readStructs();
const cases = once(() => SETS.flatMap((set) => recordedCases(set)));
const nameOf = ({ apiVersion, kind }) => `${apiVersion} ${kind}`;
const namesOf = ([group, versions, kind]) => versions.map((version) => `${apiVersionOf(group, version)} ${kind}`);
const CLAIMS = KINDS.filter((row) => row[3].isComplete).flatMap(namesOf);

test("each listed kind is one that the server has", () => {
  const unknown = KINDS.map(namesOf).filter((names) => !names.some((name) => structs.has(name)));
  assert.equal(unknown, [], `fields.jsonl lacks these kinds. If they are spelled right, ${RECORD}`);
});

test("each version of a kind that claims to be complete has recorded acceptances and refusals", () => {
  const bases = Object.assign({}, ...SETS.map((set) => set.bases));
  const recorded = (isAccepted) =>
    new Set(
      cases()
        .filter((found) => found.accepted === isAccepted)
        .map(({ base }) => base),
    );
  const [accepted, refused] = [recorded(true), recorded(false)];
  const proven = [
    ...[...accepted].filter((base) => refused.has(base)).map((base) => nameOf(bases[base])),
    ...readJsonLines(REPLAYS).map(([, apiVersion, base]) => nameOf({ ...bases[base], apiVersion })),
  ];
  const unproven = CLAIMS.filter((name) => !proven.includes(name));
  assert.equal(unproven, [], `list these as partial, or add each to a bases.yaml and ${RECORD}`);
});

/** The struct in which each step of a path lies, as `struct.field`. A step that no struct has ends it with a `?`. */
function fieldsAlong(kind, path) {
  const fields = [];
  let type = kind;
  for (const step of path) {
    if (/^(\[]|\{})/.test(type)) type = type.slice(2);
    else if (!type) break;
    else if (!Object.hasOwn(structs.get(type).fields, step)) return [...fields, `${type}.${step}?`];
    else {
      fields.push(`${type}.${step}`);
      type = structs.get(type).fields[step];
    }
  }
  return fields;
}

const stepsOf = (place) => [...place.matchAll(/\[(.*?)\]|[^.[]+/g)].map(([plain, bracketed]) => bracketed ?? plain);

/** The fields that a claim takes from the schema's care: those that are required or enums. */
function limitedFields(type, seen = new Set()) {
  const name = type.replace(/^(\[]|\{})+/, "");
  if (!name || name.endsWith(".ObjectMeta") || seen.size === seen.add(name).size) return [];
  const { fields, limited } = structs.get(name);
  const inner = Object.entries(fields).filter(([key]) => key !== "status");
  return [...limited.map((key) => `${name}.${key}`), ...inner.flatMap(([, type]) => limitedFields(type, seen))];
}

/** What no recording reaches, by the start of its name. */
const UNRECORDED = [
  // These have the rules of a pod's volumes of the same name, which are recorded.
  "core.v1.CephFSPersistentVolumeSource.",
  "core.v1.FlexPersistentVolumeSource.",
  "core.v1.RBDPersistentVolumeSource.",
  "core.v1.ScaleIOPersistentVolumeSource.",
  // No manifest may have one.
  "core.v1.EphemeralContainer.",
  // The recording server drops these, since their feature gates are off.
  "core.v1.FileKeySelector.",
  "core.v1.ImageVolumeSource.",
];

test("each required field and enum of a complete kind was put to the server", () => {
  const tried = new Set(
    SETS.flatMap(({ bases, recording }) =>
      readJsonLines(recording).flatMap(([base, place]) => fieldsAlong(nameOf(bases[base]), stepsOf(place))),
    ),
  );
  const seen = new Set();
  const untried = CLAIMS.filter((name) => structs.has(name))
    .flatMap((name) => limitedFields(name, seen))
    .filter((field) => !tried.has(field));
  const isExcused = (field) => UNRECORDED.some((start) => field.startsWith(start));
  assert.equal(
    untried.filter((field) => !isExcused(field)),
    [],
    `add these fields to a base and ${RECORD}`,
  );
  assert.equal(
    UNRECORDED.filter((start) => !untried.some((field) => field.startsWith(start))),
    [],
  );
});

/** A value with every field, so that every table of rules is reached. */
function filled(type) {
  if (type.startsWith("[]")) return [filled(type.slice(2))];
  if (type.startsWith("{}")) return { a: filled(type.slice(2)) };
  if (!type) return "a";
  return Object.fromEntries(Object.entries(structs.get(type).fields).map(([key, inner]) => [key, filled(inner)]));
}

/** The fields that rules look for while `run` runs, and that the struct in hand lacks. */
function strayFields(run) {
  const asked = new Map();
  // A field that holds another value than its own has that value's members.
  const standIns = new WeakSet();
  const ask = (field, key) => {
    const kind = nameOf(field.root.value ?? {});
    const path = [...field.path, key].map((step) => (typeof step === "number" ? 0 : step));
    if (structs.has(kind) && !standIns.has(field)) asked.set(`${kind} ${path}`, [kind, path]);
  };
  const own = Object.getOwnPropertyDescriptors(Field.prototype);
  Object.defineProperties(Field.prototype, {
    get: {
      value(key, ...more) {
        return (ask(this, key), own.get.value.call(this, key, ...more));
      },
    },
    has: {
      value(key) {
        return (ask(this, key), own.has.value.call(this, key));
      },
    },
    holding: {
      value(value) {
        const held = own.holding.value.call(this, value);
        return (standIns.add(held), held);
      },
    },
    // A table finds the members that are present with `keys.includes`.
    keys: {
      get() {
        const keys = own.keys.get.call(this);
        return Object.assign([...keys], { includes: (key) => (ask(this, key), keys.includes(key)) });
      },
    },
  });
  try {
    run();
  } finally {
    Object.defineProperties(Field.prototype, own);
  }
  const last = [...asked.values()].map(([kind, path]) => fieldsAlong(kind, path).at(-1) ?? "");
  return [...new Set(last.filter((field) => field.endsWith("?")))].map((field) => field.slice(0, -1)).sort();
}

test("a misspelled field is noticed, in a table and in a look-up", () => {
  const object = { ...filled("coordination.k8s.io/v1 Lease"), apiVersion: "coordination.k8s.io/v1", kind: "Lease" };
  const rules = { spec: [{ renewTime: () => false, renewTiem: () => false }, (spec) => void spec.has("holder")] };
  const run = () => judge({ object, release: 34, node: anything() }, { name: () => false, rules });
  assert.equal(strayFields(run), ["coordination.v1.LeaseSpec.holder", "coordination.v1.LeaseSpec.renewTiem"]);
});

test("each field that a rule names is real", () => {
  const whole = [...structs.keys()]
    .filter((name) => name.includes(" "))
    .map((name) => ({ ...filled(name), apiVersion: name.split(" ")[0], kind: name.split(" ")[1] }));
  // The bases and a sample of their edits reach the rules that apply only under a condition.
  const objects = [...whole, ...SETS.flatMap(({ bases }) => Object.values(bases))];
  const requests = [
    ...objects.flatMap((object) => [{ object }, { object, old: structuredClone(object) }]),
    ...cases().filter(({ id }, index) => index % 20 === 0 || /^\S+ \S+  /.test(id)),
  ];
  const stray = strayFields(() => requests.forEach((request) => ruleCauses({ ...request, warnings: [] })));
  assert.equal(stray, [], "a rule names a field that fields.jsonl lacks");
});

test.run();
