import type * as files from "../../templates/_runtime/validation/kubernetes/built-in/index.js";
import type { KindCheck } from "../../templates/_runtime/validation/kubernetes/schema.js";

/** An export of the validation runtime that holds one built-in kind to the rules in the server's Go code. */
export interface BuiltInCheck {
  /** Its path below `_runtime/validation/`, without `.ts`. */
  readonly module: string;
  readonly name: string;
  /** Whether it covers every field, and so takes the place of the schema's `required` and `enum`. */
  readonly isComplete: boolean;
}

type Files = typeof files;
type CheckIn<File extends keyof Files> = string &
  { [Name in keyof Files[File]]: Files[File][Name] extends KindCheck ? Name : never }[keyof Files[File]];

/** A check that adds to the schema, whose `required` and `enum` still hold. */
function partial<File extends keyof Files>(file: File, name: CheckIn<File>): BuiltInCheck {
  return { module: `kubernetes/built-in/kinds/${file}`, name, isComplete: false };
}

/** Claims that a check covers every field. `test/built-in/listing.test.ts` demands a server's answers as proof. */
function complete<File extends keyof Files>(file: File, name: CheckIn<File>): BuiltInCheck {
  return { ...partial(file, name), isComplete: true };
}

const ADMISSION = "admissionregistration.k8s.io";
const FLOW_CONTROL = "flowcontrol.apiserver.k8s.io";

/** The kinds that have rules of their own: a group, its versions, the kind, and its check. */
export const KINDS: readonly (readonly [group: string, versions: string[], kind: string, check: BuiltInCheck])[] = [
  ["", ["v1"], "ConfigMap", complete("config", "configMap")],
  ["", ["v1"], "Endpoints", complete("endpoints", "endpoints")],
  ["", ["v1"], "LimitRange", complete("limit-range", "limitRange")],
  ["", ["v1"], "Namespace", complete("cluster", "namespace")],
  ["", ["v1"], "Node", complete("node", "node")],
  ["", ["v1"], "PersistentVolume", complete("volume", "persistentVolume")],
  ["", ["v1"], "PersistentVolumeClaim", complete("claim", "persistentVolumeClaim")],
  ["", ["v1"], "Pod", complete("pod", "pod")],
  ["", ["v1"], "PodTemplate", complete("pod", "podTemplate")],
  ["", ["v1"], "ReplicationController", complete("replica-set", "replicationController")],
  ["", ["v1"], "ResourceQuota", complete("quota", "resourceQuota")],
  ["", ["v1"], "Secret", complete("config", "secret")],
  ["", ["v1"], "Service", complete("service", "service")],
  ["", ["v1"], "ServiceAccount", complete("cluster", "serviceAccount")],
  [ADMISSION, ["v1"], "MutatingWebhookConfiguration", complete("webhooks", "mutatingWebhooks")],
  [ADMISSION, ["v1", "v1beta1"], "ValidatingAdmissionPolicy", complete("admission-policy", "policy")],
  [ADMISSION, ["v1", "v1beta1"], "ValidatingAdmissionPolicyBinding", complete("admission-policy", "binding")],
  [ADMISSION, ["v1"], "ValidatingWebhookConfiguration", complete("webhooks", "validatingWebhooks")],
  ["apiregistration.k8s.io", ["v1"], "APIService", complete("api-service", "apiService")],
  ["apps", ["v1"], "DaemonSet", complete("daemon-set", "daemonSet")],
  ["apps", ["v1"], "Deployment", complete("deployment", "deployment")],
  ["apps", ["v1"], "ReplicaSet", complete("replica-set", "replicaSet")],
  ["apps", ["v1"], "StatefulSet", complete("stateful-set", "statefulSet")],
  ["autoscaling", ["v1"], "HorizontalPodAutoscaler", complete("autoscaler", "cpuAutoscaler")],
  ["autoscaling", ["v2"], "HorizontalPodAutoscaler", complete("autoscaler", "horizontalPodAutoscaler")],
  ["batch", ["v1"], "CronJob", complete("cron-job", "cronJob")],
  ["batch", ["v1"], "Job", complete("job", "job")],
  ["certificates.k8s.io", ["v1"], "CertificateSigningRequest", complete("signing-request", "signingRequest")],
  ["coordination.k8s.io", ["v1"], "Lease", complete("lease", "lease")],
  ["discovery.k8s.io", ["v1"], "EndpointSlice", complete("endpoint-slice", "endpointSlice")],
  [FLOW_CONTROL, ["v1", "v1beta3"], "FlowSchema", complete("flow-schema", "flowSchema")],
  [FLOW_CONTROL, ["v1", "v1beta3"], "PriorityLevelConfiguration", complete("priority-level", "priorityLevel")],
  ["networking.k8s.io", ["v1"], "Ingress", complete("ingress", "ingress")],
  ["networking.k8s.io", ["v1"], "IngressClass", complete("ingress", "ingressClass")],
  ["networking.k8s.io", ["v1"], "NetworkPolicy", complete("network-policy", "networkPolicy")],
  ["networking.k8s.io", ["v1", "v1beta1"], "ServiceCIDR", complete("service-cidr", "serviceCidr")],
  ["node.k8s.io", ["v1"], "RuntimeClass", complete("runtime-class", "runtimeClass")],
  ["policy", ["v1"], "PodDisruptionBudget", complete("disruption-budget", "podDisruptionBudget")],
  ["rbac.authorization.k8s.io", ["v1"], "ClusterRole", complete("rbac", "clusterRole")],
  ["rbac.authorization.k8s.io", ["v1"], "ClusterRoleBinding", complete("rbac", "clusterRoleBinding")],
  ["rbac.authorization.k8s.io", ["v1"], "Role", complete("rbac", "role")],
  ["rbac.authorization.k8s.io", ["v1"], "RoleBinding", complete("rbac", "roleBinding")],
  ["resource.k8s.io", ["v1", "v1beta1", "v1beta2"], "DeviceClass", complete("devices", "deviceClass")],
  ["resource.k8s.io", ["v1", "v1beta1", "v1beta2"], "ResourceClaim", complete("devices", "resourceClaim")],
  ["resource.k8s.io", ["v1", "v1beta1", "v1beta2"], "ResourceClaimTemplate", complete("devices", "claimTemplate")],
  ["scheduling.k8s.io", ["v1"], "PriorityClass", complete("cluster", "priorityClass")],
  ["storage.k8s.io", ["v1"], "CSIDriver", complete("csi", "csiDriver")],
  ["storage.k8s.io", ["v1"], "StorageClass", complete("storage-class", "storageClass")],
  ["storage.k8s.io", ["v1", "v1beta1"], "VolumeAttributesClass", complete("csi", "volumeAttributesClass")],
];

type Naming = CheckIn<"names-only">;

/** The groups of Kubernetes itself, with the syntax of names in each. Any other kind of theirs is held to that alone. */
const GROUPS: ReadonlyMap<string, Naming | undefined> = new Map([
  ["", "namedAsSubdomain"],
  [ADMISSION, "namedAsSubdomain"],
  ["apiextensions.k8s.io", "namedAsDefinition"],
  ["apiregistration.k8s.io", "namedAsApiService"],
  ["apps", "namedAsSubdomain"],
  // The server answers the kinds of these two, and stores none.
  ["authentication.k8s.io", undefined],
  ["authorization.k8s.io", undefined],
  ["autoscaling", "namedAsSubdomain"],
  ["batch", "namedAsSubdomain"],
  ["certificates.k8s.io", "namedAsPathSegment"],
  ["coordination.k8s.io", "namedAsSubdomain"],
  ["discovery.k8s.io", "namedAsSubdomain"],
  ["events.k8s.io", "namedAsSubdomain"],
  ["extensions", "namedAsSubdomain"],
  [FLOW_CONTROL, "namedAsSubdomain"],
  ["internal.apiserver.k8s.io", "namedAsPathSegment"],
  ["networking.k8s.io", "namedAsSubdomain"],
  ["node.k8s.io", "namedAsSubdomain"],
  ["policy", "namedAsSubdomain"],
  ["rbac.authorization.k8s.io", "namedAsPathSegment"],
  ["resource.k8s.io", "namedAsSubdomain"],
  ["scheduling.k8s.io", "namedAsSubdomain"],
  ["settings.k8s.io", "namedAsSubdomain"],
  ["storage.k8s.io", "namedAsSubdomain"],
  ["storagemigration.k8s.io", "namedAsSubdomain"],
]);

export const BUILT_IN_GROUPS: readonly string[] = [...GROUPS.keys()];

/** The kinds whose names differ from those of their group, by `group/kind`. */
const OWN_NAMINGS: ReadonlyMap<string, Naming> = new Map([
  ["/Event", "namedAsPathSegment"],
  ["coordination.k8s.io/LeaseCandidate", "namedAsDataKey"],
  ["networking.k8s.io/IPAddress", "namedAsAddress"],
  ["policy/PodDisruptionBudget", "namedAsPathSegment"],
]);

/** Requests and replies, which the server does not store. Neither does it store a list or a request's options. */
const UNSTORED = [
  "APIGroup",
  "APIVersions",
  "Binding",
  "ComponentStatus",
  "ConversionReview",
  "DeploymentRollback",
  "Eviction",
  "Scale",
  "Status",
  "WatchEvent",
];

/** Gives nothing for a kind that is not stored, or that belongs to an extension server, whose rules are its own. */
export function builtInCheck(group: string, version: string, kind: string): BuiltInCheck | undefined {
  const listed = KINDS.find((row) => row[0] === group && row[1].includes(version) && row[2] === kind);
  if (listed) return listed[3];
  if (UNSTORED.includes(kind) || kind.endsWith("List") || kind.endsWith("Options")) return undefined;
  const naming = OWN_NAMINGS.get(`${group}/${kind}`) ?? GROUPS.get(group);
  return naming && partial("names-only", naming);
}
