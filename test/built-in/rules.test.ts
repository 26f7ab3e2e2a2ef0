import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { BASES, edited } from "./cases.js";
import { ruleCauses } from "./direct.js";

const fieldsOf = (object, old, release) => ruleCauses({ object, old }, release).map(({ field }) => field);
const from = (base, edits) => edited(BASES[base], edits);
const stored = (base, edits) => from(base, { "metadata.uid": "1234", ...edits });
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

test("a rule that differs between releases changes at the release that the docs give", () => {
  const rows = [
    ["stateful-set", { "metadata.name": "a.b" }, 26, 27],
    ["cron-job", { "spec.schedule": "TZ=UTC 0 0 * * *", "spec.timeZone": null }, 28, 29],
    ["pod-environment", { "spec.containers[0].env[0].name": "1 a" }, 32, 31],
    ["pod-basics", { "spec.dnsConfig.searches[0]": "_a.b", "spec.containers[0].restartPolicy": null }, 33, 32],
    ["pod-probes", { "spec.containers[0].lifecycle.preStop.sleep.seconds": 0 }, 33, 32],
    ["stateful-set", { "spec.serviceName": "A" }, 32, 33],
    ["stateful-set", { "spec.template.spec.containers[0].image": null }, 33, 34],
    ["autoscaler", { "spec.scaleTargetRef.apiVersion": null }, 33, 34],
    ["pod", { "spec.containers[0].restartPolicy": "Never" }, 34, 33],
    ["pod", { "spec.containers[0].restartPolicy": "Sometimes" }, 34, 35],
    ["pod", { "spec.volumes": [{ name: "a", image: {} }] }, 34, 35],
    ["service", { "spec.externalIPs": ["192.0.02.1"] }, 35, 36],
    ["service", { "spec.externalIPs": ["::ffff:192.0.2.1"] }, 35, 36],
    ["service-balanced", { "spec.loadBalancerSourceRanges": ["192.0.2.1/24"] }, 35, 36],
    [
      "pod",
      {
        "spec.containers[0].env": [{ name: "A", valueFrom: { fileKeyRef: { key: "A", path: "a", volumeName: "a" } } }],
      },
      35,
      34,
    ],
    ["service", { "metadata.name": "1a" }, 36, 35],
    ["autoscaler", { "spec.minReplicas": 0 }, 37, 36],
    ["pod-security", { "spec.securityContext.seLinuxChangePolicy": "MountOption" }, 37, 36],
  ];
  for (const [base, edits, passesIn, failsIn] of rows) {
    assert.equal(fieldsOf(from(base, edits), undefined, passesIn), [], JSON.stringify(edits));
    assert.not.equal(fieldsOf(from(base, edits), undefined, failsIn), [], JSON.stringify(edits));
  }
});

test("a later release counts only the gates that are on by default", () => {
  for (const [base, edits] of [
    ["pod", { "spec.tolerations": [{ key: "a", operator: "Gt", value: "1" }] }],
    ["pod", { "spec.hostUsers": false, "spec.hostNetwork": true }],
    ["autoscaler", { "spec.minReplicas": 0, "spec.metrics": null }],
  ]) {
    assert.not.equal(fieldsOf(from(base, edits), undefined, 37), [], JSON.stringify(edits));
  }
  const moved = from("volume-local", {
    "spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].key": "b",
  });
  assert.equal(fieldsOf(moved, BASES["volume-local"], 37), ["nodeAffinity"]);
  const resized = from("job-suspended", { "spec.template.spec.containers[0].resources": { limits: { cpu: "1" } } });
  assert.equal(
    [35, 36].map((release) => fieldsOf(resized, BASES["job-suspended"], release)),
    [["spec.template"], []],
  );
  for (const base of ["service-balanced", "network-policy", "endpoint-slice"])
    assert.equal(fieldsOf(BASES[base], undefined, 37), [], base);
});

test("a volume that the server drops whole gets no warning", () => {
  const object = from("pod", { "spec.volumes": [{ name: "a", image: {}, gitRepo: { repository: "a" } }] });
  for (const [release, count] of [
    [34, 0],
    [35, 1],
  ]) {
    const warnings = [];
    ruleCauses({ object, warnings }, release);
    assert.is(warnings.length, count);
  }
});

test("what controllers and webhooks added to a stored Pod stays when its manifest is applied again", () => {
  const old = stored("pod", {
    "metadata.annotations": {
      "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(from("pod", { "spec.hostname": "a" })),
    },
    "spec.hostname": "a",
    "spec.nodeName": "node-1",
    "spec.serviceAccountName": "default",
    "spec.containers": [
      { name: "proxy", image: "proxy" },
      { ...BASES.pod.spec.containers[0], volumeMounts: [{ name: "token", mountPath: "/t" }] },
    ],
    "spec.volumes": [{ name: "token", emptyDir: {} }],
  });
  assert.equal(fieldsOf(from("pod", { "spec.hostname": "a", "spec.containers[0].image": "app:2" }), old), []);
  const [cause, ...others] = ruleCauses({ object: BASES.pod, old });
  assert.equal([cause.field, cause.path, others], ["spec", ["spec", "hostname"], []]);
});

test("managedFields tell which fields of a stored object the last apply set", () => {
  const container = { 'k:{"name":"app"}': { ".": {}, "f:image": {}, "f:name": {}, "f:workingDir": {} } };
  const applier = { operation: "Apply", fieldsV1: { "f:spec": { "f:containers": container } } };
  const old = (managedFields) =>
    stored("pod", { "metadata.managedFields": managedFields, "spec.containers[0].workingDir": "/a" });
  assert.equal(fieldsOf(BASES.pod, old([applier])), ["spec"]);
  assert.equal(fieldsOf(BASES.pod, old([{ ...applier, operation: "Update" }])), []);
  // An object that was read and edited says all, so what it lacks is removed.
  assert.equal(fieldsOf(stored("pod", {}), old([])), ["spec"]);
});

test("a stored object's status decides what a claim and a Job may do", () => {
  const sized = (storage) => from("claim", { "spec.resources.requests.storage": storage });
  const claim = (status) => stored("claim", { status });
  assert.equal(fieldsOf(sized("2Gi"), claim({ phase: "Bound" })), []);
  assert.equal(fieldsOf(sized("2Gi"), claim({ phase: "Pending" })), ["spec"]);
  assert.equal(fieldsOf(sized("1Mi"), claim({ phase: "Bound", capacity: { storage: "1Gi" } })), [
    "spec.resources.requests.storage",
  ]);
  assert.equal(fieldsOf(sized("2Mi"), claim({ phase: "Bound", capacity: { storage: "1Mi" } })), []);
  const moved = from("job-suspended", { "spec.template.spec.nodeSelector.a": "c" });
  assert.equal(fieldsOf(moved, stored("job-suspended", {})), []);
  assert.equal(fieldsOf(moved, stored("job-suspended", { status: { startTime: "2024-01-01T00:00:00Z" } })), [
    "spec.template",
  ]);
});

test("a fault is borne with in a stored object, and not in an earlier manifest", () => {
  const fault = { "spec.tls[0].secretName": "A" };
  assert.equal(fieldsOf(from("ingress", fault), stored("ingress", fault)), []);
  assert.equal(fieldsOf(from("ingress", fault), from("ingress", fault)), ["spec.tls[0].secretName"]);
});

test("limits on size hold from the first byte or item too many", () => {
  const rows = [
    ["config-map", "data", (n) => ({ a: "a".repeat(n - 2) }), 2 ** 20],
    ["secret", "stringData", (n) => ({ b: "a".repeat(n - 2) }), 2 ** 20],
    ["pod-template", "template.metadata.annotations", (n) => ({ a: "a".repeat(n - 1) }), 2 ** 18],
    ["pod-basics", "spec.dnsConfig.searches", (n) => many(n, () => "a"), 32],
    [
      "pod-basics",
      "spec.dnsConfig.searches",
      (n) => [...many(8, () => "a".repeat(250)), "a".repeat(n - 8 * 251)],
      2048,
    ],
    ["pod-shares", "spec.volumes[6].quobyte.tenant", (n) => "a".repeat(n), 64],
    ["pod-mounts", "metadata.name", (n) => "a".repeat(n - "-own".length), 253],
    ["storage-class", "parameters", (n) => ({ a: "a".repeat(n - 1) }), 2 ** 18],
    ["endpoint-slice", "endpoints[0].addresses", (n) => many(n, () => "10.1.1.1"), 100],
    ["storage-class", "parameters", (n) => Object.fromEntries(many(n, (index) => [index, ""])), 512],
  ];
  for (const [base, place, make, limit] of rows) {
    assert.is(fieldsOf(from(base, { [place]: make(limit) })).length, 0, place);
    assert.is(fieldsOf(from(base, { [place]: make(limit + 1) })).length, 1, place);
  }
});

test("no message shows a value of a Secret", () => {
  const types = ["Opaque", "kubernetes.io/dockercfg", "kubernetes.io/dockerconfigjson", "kubernetes.io/ssh-auth"];
  const holding = (text) =>
    Object.fromEntries(["a", "a b", ".dockercfg", ".dockerconfigjson"].map((key) => [key, text]));
  for (const type of types) {
    for (const edits of [{ stringData: holding("hunter2") }, { data: holding(btoa("hunter2")) }]) {
      const causes = ruleCauses({
        object: from("secret", { type, ...edits }),
        old: from("secret", { data: holding(btoa("hunter1")) }),
      });
      assert.ok(causes.length >= 2);
      assert.not.match(JSON.stringify(causes), /hunter|aHVudGVy/);
    }
  }
});

function placesOf(value, path = []) {
  const inner = typeof value === "object" ? Object.entries(value) : [];
  return inner.flatMap(([key, child]) => [[...path, key], ...placesOf(child, [...path, key])]);
}

function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test("a Secret's value that a typo made a key is not shown, and a bad one is placed where it was written", () => {
  const causesOf = (more) =>
    ruleCauses({ object: { apiVersion: "v1", kind: "Secret", metadata: { name: "a" }, ...more } });
  for (const holder of ["data", "stringData"]) {
    const [{ field, message }, ...others] = causesOf({ [holder]: { "password:HUNTER2": "" } });
    assert.equal([field, message.includes("HUNTER2"), others], ["data", false, []]);
  }
  const [{ field, path }] = causesOf({
    type: "kubernetes.io/dockerconfigjson",
    stringData: { ".dockerconfigjson": "{" },
  });
  assert.equal([field, path], ["data[.dockerconfigjson]", ["stringData", ".dockerconfigjson"]]);
});

test("the rules neither throw nor change their input, whatever a value or an old object holds", () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("1e999999999", "__proto__", JSON.parse('{"__proto__":"1"}')),
  );
  const property = fc.property(fc.constantFrom(...Object.keys(BASES)), fc.nat(), odd, (base, pick, value) => {
    const places = placesOf(BASES[base]).filter(([key]) => key !== "apiVersion" && key !== "kind");
    const place = places[pick % places.length].map((key) => `[${key}]`).join("");
    const [object, old] = [frozen(from(base, { [place]: value })), frozen(from(base, {}))];
    for (const pair of [{ object }, { object, old }, { object: old, old: object }]) {
      assert.ok(ruleCauses(pair).every(({ message, path }) => message && Array.isArray(path)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000, includeErrorInReport: true });
});

test("an amount that the server rounded up to a thousandth has not changed", () => {
  const limited = (cpu) => ({ "spec.containers[0].resources": { limits: { cpu } } });
  const old = stored("pod", limited("1m"));
  assert.equal(fieldsOf(from("pod", limited(0.0001)), old), []);
  assert.equal(fieldsOf(from("pod", limited(0.0011)), old), ["spec"]);
});

test.run();
