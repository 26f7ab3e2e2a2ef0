#!/usr/bin/env node
// Records what a real API server says about example manifests and seeded mutations of them.
//
//   record-verdicts.mjs --kubeconfig FILE --examples DIR [--examples DIR ...] --out NAME.jsonl
//                       [--crds DIR] [--count 250] [--seed 1] [--examples-only | --slips | --updates] [--other-kinds]
//
// With --crds the CRDs are installed for the run and removed afterwards; without it the cases are
// for built-in kinds. --slips makes only mistakes that no schema forbids. --updates stores an object
// and then judges a change to it. --other-kinds takes OTHER_KINDS in place of the commonest built-in kinds.
// Examples are read from *.yaml files and from YAML blocks in *.md files.
// Use a throwaway server (test/support/apiserver); anything but loopback is refused.
// The output format is described in README.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { args, builtin, project } from "./recorder/arguments.mjs";
import { CEL, clone, pick, pickWeighted, random, readDocuments, shuffled } from "./recorder/basics.mjs";
import { agent, causesOf, collectionOf, dryRun, request } from "./recorder/server.mjs";
import { judge } from "./recorder/judge.mjs";
import { installCustomTypes, uninstall } from "./recorder/custom-types.mjs";
import { findViolation, loadBuiltinTypes } from "./recorder/built-in-types.mjs";
import { missingSteps, nodesOf } from "./recorder/walking.mjs";
import { invent, learn, reach } from "./recorder/values.mjs";
import { MUTATIONS, SLIPS, mutate } from "./recorder/mutations.mjs";

function loadExamples(types) {
  const unique = new Map();
  for (const object of args.examples.flatMap(readDocuments)) {
    const type = types.find((t) => t.apiVersion === object.apiVersion && t.kind === object.kind);
    if (!type) continue;
    if (!args["examples-only"]) {
      // Keep what an author would write, without server bookkeeping or a test's expected error.
      const { name = "example", namespace, labels, annotations } = object.metadata ?? {};
      const usable = type.namespaced && /^[a-z]([-a-z\d]{0,61}[a-z\d])?$/.test(namespace ?? "");
      object.metadata = JSON.parse(
        JSON.stringify({ name, namespace: usable ? namespace : undefined, labels, annotations }),
      );
      if (type.dropsStatus) delete object.status;
      delete object._err;
    }
    const text = JSON.stringify(object);
    if (text.length < 5000 && !text.includes("PRIVATE KEY")) unique.set(text, { type, object });
  }
  return [...unique.values()];
}

/** One edit from SLIPS, mostly at a place that the object already has. */
function slip(type, base, name, near = 0.15) {
  const [, applies, edit] = SLIPS[name];
  const steps = (node) => missingSteps(base, node.chain);
  const weight = (node) =>
    name === "added"
      ? steps(node) && near ** steps(node)
      : name === "dropped"
        ? Number(!steps(node))
        : near ** steps(node);
  const node = pickWeighted(
    (type.nodesByMutation[name] ??= type.nodes.filter(applies)),
    (n) => weight(n) * (n.chain.some(([, s]) => s.immutable) ? 30 : 1),
  );
  const object = clone(base);
  const site = node && reach(object, node.chain);
  if (!site || !edit(site, node, base) || JSON.stringify(object) === JSON.stringify(base)) return undefined;
  return { type, mutation: name, path: site.path, object: JSON.parse(JSON.stringify(object)) };
}
const pickSlip = (names = Object.keys(SLIPS)) => pickWeighted(names, (key) => SLIPS[key][0]);
const pickType = (types) =>
  pickWeighted(types, (type) => type.bases.length && Math.log2(2 + type.bases.length) * Math.log2(type.nodes.length));
// These answers depend on the server's flags or on what it already holds.
const isAboutCluster = ({ causes }) =>
  causes.some(({ message }) => /allocat|valid range|not configured|dual-stack|PodSecurity|pod-security/i.test(message));

/** The accepted examples become bases, and are returned with the others. */
async function judgeExamples(types) {
  const examples = [];
  for (const type of types) Object.assign(type, { nodes: nodesOf(type), nodesByMutation: {}, bases: [] });
  for (const { type, object } of loadExamples(types)) {
    const verdict = await judge(type, object);
    if (verdict) examples.push({ type, mutation: "example", path: "", object, ...verdict });
    if (!verdict?.accepted || verdict.violation) continue;
    type.bases.push(object);
    learn(type.schema, object, "");
  }
  return examples;
}

/** Every example, then slips. No one complaint may crowd out the rest, and about two in five are accepted. */
async function recordSlips(types) {
  const cases = (await judgeExamples(types)).filter((found) => !isAboutCluster(found));
  const count = cases.length + Number(args.count);
  const seen = new Set();
  const complaints = new Map();
  let [accepted, refused] = [0, 0];
  for (let tries = 0; tries < Number(args.count) * 12 && cases.length < count; tries++) {
    const type = pickType(types);
    const found = slip(type, pick(type.bases), pickSlip());
    const text = found && JSON.stringify(found.object);
    if (!found || seen.has(text) || findViolation(type.schema, found.object)) continue;
    seen.add(text);
    const verdict = await judge(type, found.object);
    if (!verdict || isAboutCluster(verdict)) continue;
    if (verdict.accepted) {
      if (found.mutation === "added" && text.length < 3000) type.bases.push(found.object);
      if (accepted > refused * 0.7) continue;
      accepted++;
    } else {
      const { field, reason } = verdict.causes[0];
      const complaint = `${found.mutation} ${reason} ${field
        .replace(/\[.*?\]/g, "")
        .split(".")
        .slice(-2)}`;
      complaints.set(complaint, (complaints.get(complaint) ?? 0) + 1);
      if (complaints.get(complaint) > Math.max(3, args.count / 400)) continue;
      refused++;
    }
    cases.push({ ...found, ...verdict });
  }
  return cases;
}

/** Applies `old` for real and `object` as a dry run, as one manager. `object` alone would be accepted as a create. */
async function recordUpdates(types) {
  await judgeExamples(types);
  for (const { schema } of types.flatMap((type) => type.nodes))
    schema.immutable = /oldSelf/.test(JSON.stringify(schema[CEL] ?? ""));
  // A stored object of these kinds would change what the server does, or make it dial out.
  const takesEffect =
    /^(Namespace|PriorityClass|APIService|ServiceCIDR|ValidatingAdmissionPolicyBinding|.*WebhookConfiguration)$/;
  const usable = types.filter(
    (type) => !takesEffect.test(type.kind) && (builtin || type.nodes.some((node) => node.schema.immutable)),
  );
  const names = ["changed-text", "odd-number", "odd-quantity", "other-enum", "flipped", "dropped", "added"];
  const cases = [];
  let [accepted, refused] = [0, 0];
  for (let round = 0; round < Number(args.count) && cases.length < Number(args.count) && pickType(usable); round++) {
    const type = pickType(usable);
    const base = pick(type.bases);
    const grown = random() < 0.5 && slip(type, base, "added");
    const old = clone(grown && (await dryRun(type, grown.object)).status === 201 ? grown.object : base);
    old.metadata.name = `update-${args.seed}-${round}`;
    const path = `${await collectionOf(type, old)}/${old.metadata.name}`;
    const apply = (object, more = "") =>
      request("PATCH", `${path}?fieldManager=recorder&fieldValidation=Strict${more}`, object);
    const stored = await apply(old);
    if (stored.status !== 201) continue;
    const { resourceVersion } = stored.body.metadata;
    const replace = async (object) =>
      (await request("PUT", `${path}?dryRun=All`, { ...object, metadata: { ...object.metadata, resourceVersion } }))
        .status;
    const isReplaceable = (await replace(old)) === 200;
    for (let tries = 0, kept = 0; tries < 12 && kept < 4; tries++) {
      const found = slip(type, old, pickSlip(names));
      if (!found || (builtin && findViolation(type.schema, found.object))) continue;
      const renamed = { ...found.object, metadata: { ...found.object.metadata, name: "as-a-create" } };
      if ((await dryRun(type, renamed)).status !== 201) continue;
      const { status, body } = await apply(found.object, "&dryRun=All");
      const verdict = { accepted: status === 200, causes: status === 200 ? [] : causesOf(body) };
      if (![200, 422].includes(status) || isAboutCluster(verdict) || (verdict.accepted && accepted > refused + 2))
        continue;
      // An apply keeps the defaults of the old object, which can decide the verdict. Such cases are left out.
      if (isReplaceable && (await replace(found.object)) !== status) continue;
      if (verdict.accepted) accepted++;
      else refused++;
      kept++;
      cases.push({ ...found, old, ...verdict });
    }
    await request("DELETE", `${path}?propagationPolicy=Background&gracePeriodSeconds=0`);
  }
  return cases;
}

async function record(types) {
  const count = Number(args.count);
  const cases = new Map();
  const add = (found) =>
    !cases.has(JSON.stringify(found.object)) && Boolean(cases.set(JSON.stringify(found.object), found));

  const examples = await judgeExamples(types);
  if (args["examples-only"]) return examples;

  // Examples take turns by kind, so that the commonest kind does not crowd out the rest.
  const byTurns = (list) =>
    types
      .flatMap((type) => shuffled(list.filter((e) => e.type === type)).map((e, turn) => [turn, e]))
      .sort((a, b) => a[0] - b[0])
      .map(([, e]) => e);
  byTurns(examples.filter((e) => e.accepted))
    .slice(0, count * 0.12)
    .forEach(add);
  byTurns(examples.filter((e) => !e.accepted))
    .slice(0, count * (builtin ? 0.05 : 0.2))
    .forEach(add);

  for (const type of types) {
    for (let tries = 0; tries < 10 && !type.bases.length; tries++) {
      const spec = type.schema.properties?.spec && { spec: invent(type.schema.properties.spec, "spec") };
      const object = {
        ...invent(type.schema, ""),
        ...spec,
        apiVersion: type.apiVersion,
        kind: type.kind,
        metadata: { name: "example" },
      };
      const verdict = await judge(type, object);
      if (verdict?.accepted && add({ type, mutation: "minimal", path: "", object, ...verdict }))
        type.bases.push(object);
    }
  }
  const usable = types.filter((type) => type.bases.length);

  // CEL: at most three rejections for each message, and about half as many near misses that pass.
  const timesSeen = new Map();
  let [fired, passed] = [0, 0];
  for (let tries = 0; tries < count * 6 && fired < count * 0.2; tries++) {
    const found = await mutate(usable, "cel");
    if (found?.accepted && passed < fired / 2 && add(found)) passed++;
    if (!found?.cel) continue;
    const message = found.causes[0].message.replace(/^Invalid value: (".*?"|\{.*\}|\[.*\]|\S+): /, "");
    if ((timesSeen.get(message) ?? 0) >= (tries < count * 2 ? 1 : 3) || !add(found)) continue;
    timesSeen.set(message, (timesSeen.get(message) ?? 0) + 1);
    fired++;
  }

  for (let tries = 0; tries < count * 20 && cases.size < count; tries++) {
    const name = pickWeighted(Object.keys(MUTATIONS), (key) => MUTATIONS[key][0]);
    const found = (await mutate(usable, name)) ?? (await mutate(usable, name));
    if (found) add(found);
  }
  return [...cases.values()];
}

try {
  const cases = await (args.slips ? recordSlips : args.updates ? recordUpdates : record)(
    builtin ? await loadBuiltinTypes() : await installCustomTypes(),
  );
  const lines = cases.map(
    ({ type: _type, ...rest }, i) =>
      JSON.stringify({ id: `${project}-${String(i + 1).padStart(4, "0")}`, ...rest }) + "\n",
  );
  mkdirSync(dirname(args.out), { recursive: true });
  writeFileSync(args.out, lines.join(""));
  console.log(
    `${project}: ${cases.length} cases, ${cases.filter((c) => c.accepted).length} accepted, ${cases.filter((c) => c.cel).length} rejected by CEL only`,
  );
} finally {
  await uninstall();
  agent.destroy();
}
