import { args } from "./arguments.mjs";
import { INT_OR_STRING, isObject } from "./basics.mjs";
import { apiPath, request } from "./server.mjs";

const BUILTIN_KINDS = {
  v1: [
    "Pod",
    "Service",
    "ConfigMap",
    "Secret",
    "PersistentVolumeClaim",
    "PersistentVolume",
    "ServiceAccount",
    "ResourceQuota",
    "LimitRange",
  ],
  "apps/v1": ["Deployment", "StatefulSet", "DaemonSet"],
  "batch/v1": ["Job", "CronJob"],
  "autoscaling/v2": ["HorizontalPodAutoscaler"],
  "networking.k8s.io/v1": ["Ingress", "NetworkPolicy"],
  "policy/v1": ["PodDisruptionBudget"],
  "rbac.authorization.k8s.io/v1": ["Role", "RoleBinding"],
  "storage.k8s.io/v1": ["StorageClass"],
};
const MORE_KINDS = {
  v1: ["Namespace", "ReplicationController"],
  "apps/v1": ["ReplicaSet"],
  "networking.k8s.io/v1": ["IngressClass"],
  "rbac.authorization.k8s.io/v1": ["ClusterRole", "ClusterRoleBinding"],
  "scheduling.k8s.io/v1": ["PriorityClass"],
  "discovery.k8s.io/v1": ["EndpointSlice"],
};
if (args.slips || args.updates)
  for (const [apiVersion, kinds] of Object.entries(MORE_KINDS)) (BUILTIN_KINDS[apiVersion] ??= []).push(...kinds);
const OTHER_KINDS = {
  v1: ["Endpoints", "Node"],
  "admissionregistration.k8s.io/v1": [
    "ValidatingWebhookConfiguration",
    "MutatingWebhookConfiguration",
    "ValidatingAdmissionPolicy",
    "ValidatingAdmissionPolicyBinding",
  ],
  "apiregistration.k8s.io/v1": ["APIService"],
  "coordination.k8s.io/v1": ["Lease"],
  "flowcontrol.apiserver.k8s.io/v1": ["FlowSchema", "PriorityLevelConfiguration"],
  "networking.k8s.io/v1": ["ServiceCIDR"],
  "node.k8s.io/v1": ["RuntimeClass"],
  "resource.k8s.io/v1": ["DeviceClass", "ResourceClaim", "ResourceClaimTemplate"],
  "storage.k8s.io/v1": ["CSIDriver", "VolumeAttributesClass"],
};
const QUANTITY = /^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/;
const DATE_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

export async function loadBuiltinTypes() {
  const types = [];
  for (const [apiVersion, kinds] of Object.entries(args["other-kinds"] ? OTHER_KINDS : BUILTIN_KINDS)) {
    const { resources } = (await request("GET", apiPath(apiVersion))).body;
    const { schemas } = (await request("GET", `/openapi/v3${apiPath(apiVersion)}`)).body.components;
    const inline = (schema) => {
      const name = (schema.$ref ?? schema.allOf?.[0].$ref)?.split("/").pop();
      if (name?.endsWith(".Quantity")) return { quantity: true };
      if (name?.endsWith(".IntOrString")) return { [INT_OR_STRING]: true };
      if (name) return inline(schemas[name]);
      const result = { ...schema };
      if (result.default === "" || result.default === 0) delete result.default; // Go zero values, not real defaults
      if (schema.properties)
        result.properties = Object.fromEntries(Object.entries(schema.properties).map(([key, s]) => [key, inline(s)]));
      for (const key of ["items", "additionalProperties"]) if (isObject(schema[key])) result[key] = inline(schema[key]);
      return result;
    };
    for (const kind of kinds) {
      const { name: plural, namespaced } = resources.find((r) => r.kind === kind && !r.name.includes("/"));
      const isRoot = (gvk) => gvk.kind === kind && [gvk.group, gvk.version].filter(Boolean).join("/") === apiVersion;
      const root = Object.values(schemas).find((s) => s["x-kubernetes-group-version-kind"]?.some(isRoot));
      types.push({ apiVersion, kind, plural, namespaced, schema: inline(root), dropsStatus: true });
    }
  }
  return types;
}

/** The first thing the published schema of a built-in kind has against a value. Null counts as absent. */
export function findViolation(schema, value) {
  if (value === null || value === undefined) return undefined;
  if (schema.quantity)
    return typeof value === "number" || (typeof value === "string" && QUANTITY.test(value)) ? undefined : "quantity";
  if (schema[INT_OR_STRING]) return typeof value === "string" || Number.isInteger(value) ? undefined : "type";
  const actual = Array.isArray(value)
    ? "array"
    : Number.isInteger(value) && schema.type !== "number"
      ? "integer"
      : typeof value;
  if (schema.type && schema.type !== actual) return "type";
  if (schema.enum && !schema.enum.includes(value)) return "enum";
  if (schema.format === "int32" && (value | 0) !== value) return "format";
  if (
    schema.format === "byte" &&
    !/^([A-Z\d+/]{4})*([A-Z\d+/]{2}==|[A-Z\d+/]{3}=)?$/i.test(value.replace(/[\r\n]/g, ""))
  )
    return "format";
  if (schema.format === "date-time" && (!DATE_TIME.test(value) || Number.isNaN(Date.parse(value)))) return "format";
  if (actual === "array") return value.map((item) => findViolation(schema.items, item)).find(Boolean);
  if (actual !== "object") return undefined;
  if (schema.required?.some((key) => (value[key] ?? null) === null)) return "required";
  return Object.entries(value)
    .map(([key, child]) => {
      const childSchema = schema.properties?.[key] ?? schema.additionalProperties;
      return childSchema ? findViolation(childSchema, child) : schema.properties && "unknown";
    })
    .find(Boolean);
}
