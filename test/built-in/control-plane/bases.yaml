# Objects that the server accepts. Between them they have every field of the kinds that extend or configure a cluster.
# Each gets its key as its name, unless it has one. `_template` is no object: it only holds what others share.
_template:
  - &admission { apiVersion: admissionregistration.k8s.io/v1 }
  - &rule { apiGroups: [db.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [clusters] }
  - &selector { matchExpressions: [{ key: example.com/skip, operator: NotIn, values: ["true"] }] }
  - &cel [{ cel: { expression: "device.attributes['gpu.example.com'].model == 'large'" } }]
  - &opaque { driver: gpu.example.com, parameters: { sharing: time } }

validating-webhooks:
  <<: *admission
  kind: ValidatingWebhookConfiguration
  webhooks:
    - name: vcluster.db.example.com
      admissionReviewVersions: [v1, v1beta1]
      clientConfig:
        { caBundle: YQ==, service: { name: hook, namespace: db, path: /validate-db-v1-cluster, port: 9443 } }
      failurePolicy: Fail
      matchPolicy: Equivalent
      matchConditions: [{ name: people, expression: "!('system:nodes' in request.userInfo.groups)" }]
      namespaceSelector: *selector
      objectSelector: { matchLabels: { managed: "true" } }
      rules: [{ <<: *rule, scope: Namespaced }]
      sideEffects: None
      timeoutSeconds: 10
mutating-webhooks:
  <<: *admission
  kind: MutatingWebhookConfiguration
  webhooks:
    - name: mcluster.db.example.com
      admissionReviewVersions: [v1]
      clientConfig: { url: "https://hook.example.com:8443/mutate" }
      failurePolicy: Ignore
      matchPolicy: Exact
      matchConditions: [{ name: example.com/labelled, expression: has(object.metadata.labels) }]
      reinvocationPolicy: IfNeeded
      rules: [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*/*"] }]
      sideEffects: NoneOnDryRun
policy:
  <<: *admission
  kind: ValidatingAdmissionPolicy
  spec:
    failurePolicy: Fail
    paramKind: { apiVersion: db.example.com/v1, kind: Limit }
    matchConstraints:
      matchPolicy: Exact
      namespaceSelector: *selector
      objectSelector: {}
      resourceRules: [{ <<: *rule, scope: "*" }]
      excludeResourceRules: [{ <<: *rule, resourceNames: [main] }]
    matchConditions: [{ name: limited, expression: params != null }]
    variables: [{ name: size, expression: object.spec.size }, { name: large, expression: variables.size > params.size }]
    validations:
      - expression: "!variables.large"
        message: too large
        messageExpression: "'at most ' + string(params.size)"
        reason: Forbidden
    auditAnnotations: [{ key: size, valueExpression: string(variables.size) }]
policy-plain:
  <<: *admission
  kind: ValidatingAdmissionPolicy
  spec: { matchConstraints: { resourceRules: [*rule] }, validations: [{ expression: "true" }] }
policy-binding:
  <<: *admission
  kind: ValidatingAdmissionPolicyBinding
  spec:
    policyName: absent
    validationActions: [Warn, Audit]
    paramRef: { name: limit, namespace: db, parameterNotFoundAction: Deny }
    matchResources: { objectSelector: *selector, resourceRules: [*rule] }
policy-binding-selected:
  <<: *admission
  kind: ValidatingAdmissionPolicyBinding
  spec:
    policyName: absent
    validationActions: [Deny]
    paramRef: { selector: { matchLabels: { a: b } }, parameterNotFoundAction: Allow }

api-service:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: { name: v1beta1.metrics.example.com }
  spec:
    group: metrics.example.com
    version: v1beta1
    groupPriorityMinimum: 100
    versionPriority: 15
    caBundle: YQ==
    insecureSkipTLSVerify: false
    service: { name: adapter, namespace: monitoring, port: 6443 }
endpoints:
  apiVersion: v1
  kind: Endpoints
  subsets:
    - addresses: [{ ip: 192.0.2.1, hostname: db-0, nodeName: node-1, targetRef: { kind: Pod, name: db-0 } }]
      notReadyAddresses: [{ ip: "2001:db8::1" }]
      ports: [{ name: sql, port: 5432, protocol: TCP, appProtocol: example.com/sql }, { name: dns, port: 53 }]
    - { addresses: [{ ip: 192.0.2.2 }], ports: [{ port: 80 }] }
node:
  apiVersion: v1
  kind: Node
  spec:
    configSource: { configMap: { name: kubelet, namespace: kube-system, kubeletConfigKey: config } }
    externalID: i-1
    podCIDR: 10.244.1.0/24
    podCIDRs: [10.244.1.0/24, "fd00:1::/64"]
    providerID: example://i-1
    taints: [{ key: example.com/gpu, value: large, effect: NoExecute, timeAdded: "2025-01-01T00:00:00Z" }]
    unschedulable: true
node-bare: { apiVersion: v1, kind: Node, spec: { unschedulable: false } }
lease:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  spec:
    acquireTime: "2025-01-01T00:00:00.000000Z"
    renewTime: "2025-01-01T00:00:10.000000Z"
    holderIdentity: operator-1
    leaseDurationSeconds: 15
    leaseTransitions: 1
lease-coordinated:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  spec: { strategy: OldestEmulationVersion, preferredHolder: operator-2 }
runtime-class:
  apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  handler: kata
  overhead: { podFixed: { cpu: 250m, memory: 160Mi } }
  scheduling:
    nodeSelector: { example.com/kata: "true" }
    tolerations: [{ key: kata, operator: Equal, value: "true", effect: NoExecute, tolerationSeconds: 60 }]
service-cidr: { apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, spec: { cidrs: [10.97.0.0/24] } }
service-cidr-dual:
  { apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, spec: { cidrs: ["fd00:2::/112", 10.98.0.0/24] } }

csi-driver:
  apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  spec:
    attachRequired: false
    fsGroupPolicy: File
    podInfoOnMount: true
    requiresRepublish: true
    seLinuxMount: true
    storageCapacity: true
    tokenRequests: [{ audience: vault, expirationSeconds: 3600 }]
    volumeLifecycleModes: [Persistent, Ephemeral]
csi-driver-plain: { apiVersion: storage.k8s.io/v1, kind: CSIDriver, spec: { attachRequired: true } }
volume-attributes:
  {
    apiVersion: storage.k8s.io/v1,
    kind: VolumeAttributesClass,
    driverName: disk.example.com,
    parameters: { iops: "1" },
  }

flow-schema:
  apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  spec:
    distinguisherMethod: { type: ByNamespace }
    matchingPrecedence: 500
    priorityLevelConfiguration: { name: workload-high }
    rules:
      - subjects:
          - { kind: ServiceAccount, serviceAccount: { name: operator, namespace: db } }
          - { kind: Group, group: { name: "system:authenticated" } }
          - { kind: User, user: { name: ada } }
        resourceRules:
          - { verbs: [get, watch], apiGroups: [apps], resources: [deployments], namespaces: [db], clusterScope: false }
          - { verbs: ["*"], apiGroups: ["*"], resources: ["*"], clusterScope: true }
        nonResourceRules: [{ verbs: [get], nonResourceURLs: [/healthz/*] }]
priority-level:
  apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  spec:
    type: Limited
    limited:
      borrowingLimitPercent: 20
      lendablePercent: 10
      nominalConcurrencyShares: 5
      limitResponse: { type: Queue, queuing: { handSize: 6, queueLengthLimit: 50, queues: 128 } }
priority-level-rejecting:
  apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  spec: { type: Limited, limited: { limitResponse: { type: Reject } } }

device-class:
  { apiVersion: resource.k8s.io/v1, kind: DeviceClass, spec: { selectors: *cel, config: [{ opaque: *opaque }] } }
device-claim:
  apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  spec:
    devices:
      requests:
        - name: gpu
          exactly: { deviceClassName: gpu.example.com, allocationMode: ExactCount, count: 2, selectors: *cel }
        - { name: nics, exactly: { deviceClassName: nic.example.com, allocationMode: All, adminAccess: false } }
      constraints: [{ requests: [gpu, nics], matchAttribute: example.com/numa }]
      config: [{ requests: [gpu], opaque: *opaque }]
device-claim-choice:
  apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  spec:
    devices:
      requests:
        - name: gpu
          firstAvailable:
            - { name: large, deviceClassName: gpu.example.com, selectors: *cel }
            - name: small
              deviceClassName: gpu.example.com
              allocationMode: ExactCount
              count: 2
              tolerations: [{ key: hot, operator: Equal, value: very, effect: NoExecute, tolerationSeconds: 60 }]
      constraints: [{ requests: [gpu/small], distinctAttribute: example.com/numa }]
device-claim-template:
  apiVersion: resource.k8s.io/v1
  kind: ResourceClaimTemplate
  spec:
    metadata: { labels: { app: train }, annotations: { note: a } }
    spec:
      {
        devices:
          {
            requests:
              [{ name: gpu, exactly: { deviceClassName: gpu.example.com, capacity: { requests: { memory: 1Gi } } } }],
          },
      }

signing-request:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  spec:
    expirationSeconds: 86400
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHT01FSUNBUUF3RHpFTk1Bc0dBMVVFQXd3RWFtRnVaVEFxTUFVR0F5dGxjQU1oQVBDdVM0eDJaWS9mU1dQZAppb2QyWDV5UzRtdW9UNkxvUmpjWkNrVUdoQlFFb0FBd0JRWURLMlZ3QTBFQWhaUHdubTJ2eGQ5NnZxRmpucFdNClI2YWdmNUE0czZpVWpobkhLbk9Dci92aFVzdk1GQlpsTGFyWnZCMVVobkludUgwMjFxUlUzY1RDZ25QQWNybTYKQ3c9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
    signerName: example.com/signer
    usages: [client auth]
