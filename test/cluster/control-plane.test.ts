import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parseAllDocuments } from "yaml";
import { CONTROL_PLANE, isStorable, KNOWN_GAPS, recordedCases } from "../built-in/cases.js";
import { limitCases } from "../built-in/control-plane/limits.js";
import { ruleCauses } from "../built-in/direct.js";
import { describe, score } from "../built-in/score.js";
import { connect } from "../built-in/server.js";

test("the server has the limits that we have, and takes the objects of charts", async () => {
  const charts = parseAllDocuments(readFileSync("test/built-in/control-plane/charts.yaml", "utf8"))
    .map((document) => document.toJS())
    .map((object) => ({ id: object.metadata.name, object, accepted: true }));
  const server = connect("default");
  for (const { id, object, accepted } of [...limitCases(), ...charts]) {
    const { status, body } = await server.tryCreate(object);
    assert.is(status, accepted ? 201 : 422, `${id}: ${body.message?.slice(0, 300)}`);
    assert.is(ruleCauses({ object }).length === 0, accepted, id);
  }
});

test("with the stored object as old, updates get the verdicts that were recorded for an apply", async () => {
  const server = connect("default");
  const stored = new Map();
  for (const [name, base] of Object.entries(CONTROL_PLANE.bases).filter(([, base]) => isStorable(base))) {
    // The reply to a dry run has the defaults, and leaves the server as other tests expect it.
    const { status, body } = await server.tryApply(base);
    assert.ok(status <= 201, `${name}: ${body.message}`);
    stored.set(name, body);
    assert.equal([...ruleCauses({ object: body, old: body }), ...ruleCauses({ object: body, old: base })], [], name);
  }
  const updates = recordedCases(CONTROL_PLANE).filter((found) => found.old && !KNOWN_GAPS.includes(found.id));
  const { refused, missed } = score(updates, ({ object, base }) => ruleCauses({ object, old: stored.get(base) }));
  assert.equal([...refused, ...missed].map(describe), []);
});

test("the objects that a server makes for itself pass", async () => {
  const server = connect("default");
  for (const path of [
    "flowcontrol.apiserver.k8s.io/v1/flowschemas",
    "flowcontrol.apiserver.k8s.io/v1/prioritylevelconfigurations",
    "apiregistration.k8s.io/v1/apiservices",
    "networking.k8s.io/v1/servicecidrs",
  ]) {
    const { apiVersion, kind, items } = (await server.get(`/apis/${path}`)).body;
    assert.ok(items.length > 0, path);
    const objects = items.map((item) => ({ ...item, apiVersion, kind: kind.replace(/List$/, "") }));
    assert.equal(
      objects.flatMap((object) => ruleCauses({ object })),
      [],
      path,
    );
  }
});

test.run();
