/** An export of the validation runtime that holds one built-in kind to the rules in the server's Go code. */
export interface BuiltInCheck {
  /** Its path below `_runtime/validation/`, without `.ts`. */
  readonly module: string;
  readonly name: string;
  /** Whether it covers every field, and so takes the place of the schema's `required` and `enum`. */
  readonly isComplete: boolean;
}

/** The kinds whose every field is checked, by `apiVersion` and kind, with the module that exports each one's check. */
const COMPLETE: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  v1: {
    ConfigMap: "config",
    LimitRange: "limit-range",
    Namespace: "cluster",
    PersistentVolume: "volume",
    PersistentVolumeClaim: "claim",
    Pod: "pod",
    PodTemplate: "pod",
    ReplicationController: "replica-set",
    ResourceQuota: "quota",
    Secret: "config",
    Service: "service",
    ServiceAccount: "cluster",
  },
  "apps/v1": {
    DaemonSet: "daemon-set",
    Deployment: "deployment",
    ReplicaSet: "replica-set",
    StatefulSet: "stateful-set",
  },
  "autoscaling/v1": { HorizontalPodAutoscaler: "autoscaler#cpuAutoscaler" },
  "autoscaling/v2": { HorizontalPodAutoscaler: "autoscaler" },
  "batch/v1": { CronJob: "cron-job", Job: "job" },
  "discovery.k8s.io/v1": { EndpointSlice: "endpoint-slice" },
  "networking.k8s.io/v1": { Ingress: "ingress", IngressClass: "ingress", NetworkPolicy: "network-policy" },
  "policy/v1": { PodDisruptionBudget: "disruption-budget" },
  "rbac.authorization.k8s.io/v1": {
    ClusterRole: "rbac",
    ClusterRoleBinding: "rbac",
    Role: "rbac",
    RoleBinding: "rbac",
  },
  "scheduling.k8s.io/v1": { PriorityClass: "cluster" },
  "storage.k8s.io/v1": { StorageClass: "storage-class" },
};

/** The names of all other kinds, by `group/kind`. The first entry that matches counts. */
const NAMINGS: readonly (readonly [kinds: RegExp, check: string | undefined])[] = [
  // Requests and replies, which the server does not store.
  [
    /List$|Options$|^auth(entic|oriz)ation\.k8s\.io\/|\/(Binding|ComponentStatus|DeploymentRollback|Eviction|Scale|Status|WatchEvent)$|\/API(Group|Versions)$/,
    undefined,
  ],
  [/^apiextensions\.k8s\.io\/CustomResourceDefinition$/, "namedAsDefinition"],
  [/^apiregistration\.k8s\.io\/APIService$/, "namedAsApiService"],
  [/^networking\.k8s\.io\/IPAddress$/, "namedAsAddress"],
  [/^coordination\.k8s\.io\/LeaseCandidate$/, "namedAsDataKey"],
  [
    /^(\/Event|policy\/PodDisruptionBudget)$|^(certificates|internal\.apiserver|rbac\.authorization)\.k8s\.io\//,
    "namedAsPathSegment",
  ],
  [
    /^(|apps|autoscaling|batch|extensions|policy|(admissionregistration|coordination|discovery|events|flowcontrol\.apiserver|networking|node|resource|scheduling|settings|storage|storagemigration)\.k8s\.io)\//,
    "namedAsSubdomain",
  ],
];

/** Gives nothing for a kind of an extension server, whose rules are its own. */
export function builtInCheck(group: string, version: string, kind: string): BuiltInCheck | undefined {
  const kinds = new Map(Object.entries(COMPLETE)).get(group ? `${group}/${version}` : version);
  const place = new Map(Object.entries(kinds ?? {})).get(kind);
  if (place !== undefined) {
    const [module, name = kind.charAt(0).toLowerCase() + kind.slice(1)] = place.split("#");
    return { module: `kubernetes/built-in/kinds/${module}`, name, isComplete: true };
  }
  const name = NAMINGS.find(([pattern]) => pattern.test(`${group}/${kind}`))?.[1];
  return name === undefined ? undefined : { module: "kubernetes/built-in/kinds/names-only", name, isComplete: false };
}
