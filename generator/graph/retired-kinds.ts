/** A version of a built-in kind that is on its way out. Releases are given as the `25` of Kubernetes 1.25. */
export interface Retirement {
  readonly deprecated: number;
  /** The first release that does not serve it. */
  readonly removed: number;
  /** What to use in its place, such as `batch/v1`. It is empty where there is nothing. */
  readonly replacement: string;
}

/** The replacement is `v1` of the same group, unless a row names one, or "" for none. */
type Row = readonly [apiVersion: string, kinds: string[], deprecated: number, removed: number, replacement?: string];

const WEBHOOKS = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];
const VALIDATING_POLICIES = ["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"];
const MUTATING_POLICIES = ["MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding"];
const FLOW_CONTROL = ["FlowSchema", "PriorityLevelConfiguration"];
const DEVICES = ["DeviceClass", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice"];

/** From the lifecycle marks in k8s.io/api. `v1` is never removed. */
const RETIRED: readonly Row[] = [
  ["v1", ["ComponentStatus"], 19, Infinity, ""],
  ["v1", ["Endpoints"], 33, Infinity, "discovery.k8s.io/v1 EndpointSlice"],
  ["admissionregistration.k8s.io/v1alpha1", VALIDATING_POLICIES, 29, 32],
  ["admissionregistration.k8s.io/v1alpha1", MUTATING_POLICIES, 35, 38, "admissionregistration.k8s.io/v1beta1"],
  ["admissionregistration.k8s.io/v1beta1", WEBHOOKS, 16, 22],
  ["admissionregistration.k8s.io/v1beta1", VALIDATING_POLICIES, 31, 34],
  ["admissionregistration.k8s.io/v1beta1", MUTATING_POLICIES, 37, 40],
  ["apiextensions.k8s.io/v1beta1", ["CustomResourceDefinition"], 16, 22],
  ["apiregistration.k8s.io/v1beta1", ["APIService"], 19, 22],
  ["apps/v1beta1", ["ControllerRevision", "Deployment", "StatefulSet"], 8, 16],
  ["apps/v1beta2", ["ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"], 9, 16],
  ["authentication.k8s.io/v1beta1", ["TokenReview"], 19, 22],
  ["authentication.k8s.io/v1beta1", ["SelfSubjectReview"], 30, 33],
  ["authorization.k8s.io/v1beta1", ["LocalSubjectAccessReview", "SubjectAccessReview"], 19, 22],
  ["authorization.k8s.io/v1beta1", ["SelfSubjectAccessReview", "SelfSubjectRulesReview"], 19, 22],
  ["autoscaling/v2beta1", ["HorizontalPodAutoscaler"], 22, 25, "autoscaling/v2"],
  ["autoscaling/v2beta2", ["HorizontalPodAutoscaler"], 23, 26, "autoscaling/v2"],
  ["batch/v1beta1", ["CronJob"], 21, 25],
  ["certificates.k8s.io/v1beta1", ["CertificateSigningRequest"], 19, 22],
  ["coordination.k8s.io/v1beta1", ["Lease"], 19, 22],
  ["coordination.k8s.io/v1beta1", ["LeaseCandidate"], 36, 39, ""],
  ["discovery.k8s.io/v1beta1", ["EndpointSlice"], 21, 25],
  ["events.k8s.io/v1beta1", ["Event"], 22, 25],
  ["extensions/v1beta1", ["DaemonSet", "Deployment", "ReplicaSet"], 8, 16, "apps/v1"],
  ["extensions/v1beta1", ["Ingress"], 14, 22, "networking.k8s.io/v1"],
  ["extensions/v1beta1", ["NetworkPolicy"], 9, 16, "networking.k8s.io/v1"],
  ["extensions/v1beta1", ["PodSecurityPolicy"], 11, 16, "Pod Security admission"],
  ["flowcontrol.apiserver.k8s.io/v1beta1", FLOW_CONTROL, 23, 26],
  ["flowcontrol.apiserver.k8s.io/v1beta2", FLOW_CONTROL, 26, 29],
  ["flowcontrol.apiserver.k8s.io/v1beta3", FLOW_CONTROL, 29, 32],
  ["networking.k8s.io/v1beta1", ["Ingress", "IngressClass"], 19, 22],
  ["networking.k8s.io/v1beta1", ["IPAddress", "ServiceCIDR"], 34, 37],
  ["node.k8s.io/v1beta1", ["RuntimeClass"], 22, 25],
  ["policy/v1beta1", ["PodDisruptionBudget"], 21, 25],
  ["policy/v1beta1", ["PodSecurityPolicy"], 21, 25, "Pod Security admission"],
  ["rbac.authorization.k8s.io/v1beta1", ["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"], 17, 22],
  ["resource.k8s.io/v1beta1", DEVICES, 35, 38],
  ["resource.k8s.io/v1beta2", DEVICES, 36, 39],
  ["scheduling.k8s.io/v1beta1", ["PriorityClass"], 14, 22],
  ["storage.k8s.io/v1beta1", ["CSIDriver", "StorageClass", "VolumeAttachment"], 19, 22],
  ["storage.k8s.io/v1beta1", ["CSINode"], 17, 22],
  ["storage.k8s.io/v1beta1", ["CSIStorageCapacity"], 24, 27],
  ["storage.k8s.io/v1beta1", ["VolumeAttributesClass"], 34, 37],
];

/** When a built-in kind was or will be deprecated and removed, whichever release is in force. */
export function retirementOf(apiVersion: string, kind: string): Retirement | undefined {
  const row = RETIRED.find(([version, kinds]) => version === apiVersion && kinds.includes(kind));
  if (!row) return undefined;
  const [, , deprecated, removed, replacement = apiVersion.replace(/\/.*/, "/v1")] = row;
  return { deprecated, removed, replacement };
}

/** Such as `batch/v1beta1 CronJob was removed in Kubernetes 1.25. Use batch/v1`, if it is so by release 1.`minor`. */
export function retirementNotice(apiVersion: string, kind: string, minor: number): string | undefined {
  const retirement = retirementOf(apiVersion, kind);
  if (!retirement || minor < retirement.deprecated) return undefined;
  const { deprecated, removed, replacement } = retirement;
  const state =
    minor >= removed
      ? `was removed in Kubernetes 1.${removed}`
      : `is deprecated since Kubernetes 1.${deprecated}${removed === Infinity ? "" : `, and 1.${removed} removes it`}`;
  return `${apiVersion} ${kind} ${state}${replacement ? `. Use ${replacement}` : ""}`;
}
