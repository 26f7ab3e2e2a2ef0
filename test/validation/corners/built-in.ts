const resource = (apiVersion, kind, body) => ({ apiVersion, kind, metadata: { name: "sample" }, ...body });
const secret = (value) => resource("v1", "Secret", { data: { a: value } });
const quota = (cpu) => resource("v1", "ResourceQuota", { spec: { hard: { cpu } } });
const lease = (spec) => resource("coordination.k8s.io/v1", "Lease", { spec });
const dated = (creationTimestamp) => resource("v1", "Secret", { metadata: { name: "sample", creationTimestamp } });
const service = (port, more) => resource("v1", "Service", { spec: { ports: [{ port: 80, ...port }] }, ...more });
const pod = (container) => resource("v1", "Pod", { spec: { containers: [{ name: "a", image: "a", ...container }] } });

/** Objects of built-in kinds, each with the fields and reasons that validate() gives. The server refuses the same ones. */
export const BUILT_IN = [
  ...["", "aGk=", "aG\nk=", null].map((value) => [secret(value)]),
  ...["aGk", "a-_b", 1].map((value) => [secret(value), "data.a FieldValueTypeInvalid"]),
  ...[0.5, 1e21, "1.5Gi", " 1 ", "+.5e3", "Mi"].map((cpu) => [quota(cpu)]),
  ...["", "1K", "1 m", "1\n", "1e", true].map((cpu) => [quota(cpu), "spec.hard.cpu FieldValueTypeInvalid"]),
  ...[null, "2024-01-02T03:04:05.1+01:00", "2024-01-02T3:04:05Z"].map((time) => [dated(time)]),
  ...["", "2024-01-02t03:04:05z", "2024-02-30T03:04:05Z"].map((time) => [
    dated(time),
    "metadata.creationTimestamp FieldValueTypeInvalid",
  ]),
  [lease({ renewTime: "2024-01-02T03:04:05.123456Z" })],
  [lease({ renewTime: "2024-01-02T03:04:05.123Z" }), "spec.renewTime FieldValueTypeInvalid"],
  [lease({ leaseTransitions: 2 ** 31 - 1 })],
  [lease({ leaseTransitions: 2 ** 31 }), "spec.leaseTransitions FieldValueInvalid"],
  [service({ targetPort: "http", protocol: null })],
  [service({ targetPort: 2 ** 31 }), "spec.ports[0].targetPort FieldValueInvalid"],
  [service({ port: "80", prot: "TCP" }), "spec.ports[0].port FieldValueTypeInvalid", "spec.ports[0].prot UnknownField"],
  [service({}, { status: { conditions: [{}] } })],
  [service({}, { status: { conditions: 1 } }), "status.conditions FieldValueTypeInvalid"],
  [pod({ env: [{ name: "A" }, { name: "A" }], args: [null] })],
  [pod({ name: null }), "spec.containers[0].name FieldValueRequired"],
  [resource("rbac.authorization.k8s.io/v1", "Role", { metadata: { name: "system:Any Name" } })],
  [resource("v1", "Secret", { metadata: { name: "a", labels: { a: "b c" } } }), "metadata.labels FieldValueInvalid"],
  [resource("authentication.k8s.io/v1", "TokenReview", { metadata: undefined, spec: { token: "a" } })],
];
