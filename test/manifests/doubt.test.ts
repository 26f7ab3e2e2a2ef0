import { test } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { crd, integer, object } from "../support/schemas.js";
import { shared, sharedSuite } from "../support/shared.js";
import { check } from "./gate.js";
import { widget, WIDGET_CRD } from "./support.js";

const WAIVED = "${N} # jukegen-ignore";

test("a waived value of the wrong type leaves the other rules on, and those that need it are named as skipped", async () => {
  const atMostFive = (rule) => ({ "x-kubernetes-validations": [{ rule: `${rule} <= 5` }] });
  const spec = object({ a: integer, b: { ...integer, ...atMostFive("self") }, c: integer }, atMostFive("self.a"));
  const run = (text) => check({ "crd.json": crd("Widget", { spec }), "in/a.yaml": widget(text) });
  const outcome = ({ found, left, waived }) => [found, left, waived];
  assert.equal(outcome(await run(`a: 1\nb: 9\nc: ${WAIVED}`)), [["a.yaml:7:3 spec.b FieldValueInvalid"], [], 1]);
  assert.equal(outcome(await run(`a: 1\nb: 1\nc: ${WAIVED}`)), [[], [], 1]);
  assert.equal(outcome(await run(`a: ${WAIVED}`)), [[], ["a.yaml:1 PartlyChecked"], 1]);

  assert.equal(outcome(await run(`a: 9\nc: ${WAIVED}`)), [["a.yaml:5:1 spec FieldValueInvalid"], [], 1]);
  const unchanged = widget(`a: ${WAIVED}`);
  const files = { "crd.json": crd("Widget", { spec }), "in/a.yaml": unchanged, "old/a.yaml": unchanged };
  assert.equal(outcome(await check(files, (at) => ({ old: at("old") }))), [[], ["a.yaml:1 PartlyChecked"], 1]);

  const definition = stringify(WIDGET_CRD).replace("served: true", `served: ${WAIVED}`);
  assert.equal((await check({ "in/a.yaml": definition })).left, ["a.yaml:1 PartlyChecked"]);
});

test("a new folder's object does not replace its namesake in a folder that is still there", async () => {
  const [before, after] = ["disk: a", "disk: b"].map((spec) => widget(spec));
  const withOld = (at) => ({ old: at("old") });
  const added = await check({ "old/prod/w.yaml": before, "in/prod/w.yaml": before, "in/stage/w.yaml": after }, withOld);
  assert.equal([added.found, added.updates], [[], 1]);
  const alone = { "old/prod/w.yaml": before, "in/prod/w.yaml": before, "in/stage/w.yaml": after };
  assert.ok((await check(alone, (at) => ({ ...withOld(at), paths: at("in/stage") }))).ok);
  const moved = await check({ "old/prod/w.yaml": before, "in/live/w.yaml": after }, withOld);
  assert.equal(moved.found, ["live/w.yaml:6:3 spec.disk FieldValueInvalid"]);
});

test("a List without items, or in a List, is refused as kubectl refuses it", async () => {
  const list = (items) => `apiVersion: v1\nkind: List\nitems:${items}\n`;
  const holding = (item) => list(`\n- ${item.replace(/\n(?=.)/g, "\n  ")}`);
  const { found } = await check({
    "in/a.yaml": list(""),
    "in/b.yaml": list(" []"),
    "in/c.yaml": holding(holding(widget("size: 1"))),
  });
  assert.equal(found, ["a.yaml:3:1 items BadRequest", "c.yaml:7:5 BadRequest"]);
});

test("the largest int64 passes, although a number cannot hold it", async () => {
  const files = { "in/a.yaml": widget("size: 9223372036854775807"), "in/b.yaml": widget("size: 19223372036854775807") };
  assert.equal([...new Set((await check(files)).problems.map(({ file }) => file.slice(-6)))], ["b.yaml"]);
});

test("a custom resource that is judged by a saved OpenAPI 2 document has a warning, unless its CRD is given", async () => {
  const mark = { "x-kubernetes-group-version-kind": [{ group: "example.com", version: "v1", kind: "Widget" }] };
  const definitions = { "com.example.v1.Widget": object({ spec: object({ size: integer }) }, mark) };
  const files = { "v2.json": { swagger: "2.0", definitions }, "in/a.yaml": widget("size: 1") };
  const warningsWith = async (...names) => (await check(files, (at) => ({ schema: names.map(at) }))).warnings;
  assert.match((await warningsWith("v2.json"))[0].message, "OpenAPI 2 leaves out the defaults");
  assert.equal(await warningsWith("v2.json", "crd.json"), []);
});

test.run();

sharedSuite("what is in doubt in a built-in kind", (real) => {
  const schema = () => shared("corpus", "kubernetes", "swagger-1.34.json");
  const deployment = ({ app = "web", label = app, replicas = 1, port = 80 }) => `apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: ${replicas}
  selector: { matchLabels: { app: ${app} } }
  template:
    metadata: { labels: { app: ${label} } }
    spec:
      containers:
        - name: web
          image: web
          ports:
            - containerPort: ${port}
`;

  real("a waived placeholder hides no other problem, and makes none", async () => {
    const files = {
      "in/a.yaml": deployment({ replicas: WAIVED, label: "other" }),
      "in/b.yaml": deployment({ replicas: WAIVED, port: WAIVED }),
    };
    const { found, left } = await check(files, () => ({ schema: schema() }));
    assert.equal([found, left], [["a.yaml:8:17 spec.template.metadata.labels FieldValueInvalid"], []]);
  });

  real("what depends on a waived value is no problem, and all else is still said", async () => {
    const pod = (name, mount) => `apiVersion: v1
kind: Pod
metadata:
  name: ${name}
spec:
  hostNetwork: true
  securityContext:
    supplementalGroups:
      - ${WAIVED}
  volumes: [{ name: a, emptyDir: {} }]
  containers:
    - name: a
      image: a
      resources: { limits: { memory: 512m } }
      volumeMounts: [{ name: ${mount}, mountPath: /a, mountPropagation: Bidirectional }]
      securityContext:
        privileged: ${WAIVED}
      ports:
        - hostPort: 8080
          containerPort: ${WAIVED}
`;
    const named = `apiVersion: v1\nkind: LimitRange\nmetadata:\n  name: ${WAIVED}\n  ownerReferences: [&a { apiVersion: v1, kind: A, name: a, uid: a }, *a]\n`;
    const files = { "in/a.yaml": pod("a", "a"), "in/b.yaml": pod("b", "missing"), "in/c.yaml": named };
    const { problems, warnings } = await check(files, () => ({ schema: schema() }));
    assert.equal(
      problems.map(({ name, field }) => [name, field]),
      [["b", "spec.containers[0].volumeMounts[0].name"]],
    );
    assert.equal([...new Set(warnings.map(({ file }) => file.slice(-6)))], ["a.yaml", "b.yaml", "c.yaml"]);
  });

  real("a hint is the nearest name, and not a short one that starts the same", async () => {
    const text = deployment({})
      .replace("{ name: web }", "{ name: web, namepsace: a }")
      .replace("image: web", "image: web\n          image_pull_policy: a\n          evn: []");
    const { problems } = await check({ "in/a.yaml": `${text}---\napiVersion: v1\nkind: ServiceAcount\n` }, () => ({
      schema: schema(),
    }));
    assert.equal(
      problems.map(({ message }) => /Did you mean "?(\w+)/.exec(message)?.[1]),
      ["namespace", "imagePullPolicy", "env", "ServiceAccount"],
    );
  });

  real("a change may mend an old manifest that the server refuses", async () => {
    const over = (old) =>
      check({ "old/a.yaml": deployment(old), "in/a.yaml": deployment({}) }, (at) => ({
        schema: schema(),
        old: at("old"),
        failOnWarnings: true,
      }));
    const mending = await over({ app: "wbe", label: "web" });
    assert.equal([mending.ok, mending.warnings.map(({ reason }) => reason)], [true, ["BadOldFile"]]);
    assert.is((await over({ app: "shop" })).problems[0].field, "spec.selector");
  });

  real("a CRD needs no more keys than the server asks for", async () => {
    const definition = stringify(WIDGET_CRD).replace(/served: true\s+/, "");
    assert.not.match(definition, "served");
    assert.equal((await check({ "in/a.yaml": definition }, () => ({ schema: schema() }))).found, []);
  });
});
