# Objects that the server accepts. Between them they have every field of the kinds whose rules are complete.
# Each gets its key as its name. `_template` is no object: it only holds what others share.
_template:
  - &containers [{ name: app, image: "app:1" }]
  - &template { metadata: { labels: { app: web } }, spec: { containers: *containers } }
  - &job-template { spec: { restartPolicy: Never, containers: *containers } }
  - &selector { matchLabels: { app: web } }
  - &claim { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
  - &ref { name: creds }
  - &secret { name: creds, namespace: default }
  - &volume { accessModes: [ReadWriteOnce], capacity: { storage: 1Gi } }
  - &pod { apiVersion: v1, kind: Pod }
  - &pv { apiVersion: v1, kind: PersistentVolume }

pod: { <<: *pod, spec: { containers: *containers } }
pod-basics:
  <<: *pod
  spec:
    activeDeadlineSeconds: 60
    automountServiceAccountToken: false
    containers:
      - name: app
        image: app
        imagePullPolicy: Never
        command: [run]
        args: [now]
        workingDir: /work
        stdin: true
        stdinOnce: true
        tty: true
        terminationMessagePath: /end
        terminationMessagePolicy: File
        ports: [{ name: http, containerPort: 80, hostPort: 8080, hostIP: 10.1.1.1, protocol: TCP }]
        resizePolicy: [{ resourceName: cpu, restartPolicy: RestartContainer }]
        restartPolicy: Never
        restartPolicyRules: [{ action: Restart, exitCodes: { operator: In, values: [42] } }]
    dnsPolicy: None
    dnsConfig: { nameservers: [10.1.1.1], searches: [example.com], options: [{ name: ndots, value: "2" }] }
    enableServiceLinks: false
    hostAliases: [{ ip: 10.1.1.1, hostnames: [db.example.com] }]
    hostname: web
    hostnameOverride: web.example.com
    subdomain: pool
    setHostnameAsFQDN: false
    imagePullSecrets: [*ref]
    nodeName: node-1
    os: { name: linux }
    readinessGates: [{ conditionType: example.com/ready }]
    restartPolicy: OnFailure
    schedulerName: other
    serviceAccountName: robot
    shareProcessNamespace: true
    terminationGracePeriodSeconds: 10
pod-environment:
  <<: *pod
  spec:
    serviceAccount: robot
    containers:
      - name: app
        image: "app:1"
        env:
          - { name: A, value: a }
          - { name: B, valueFrom: { fieldRef: { apiVersion: v1, fieldPath: metadata.name } } }
          - { name: C, valueFrom: { resourceFieldRef: { containerName: app, resource: limits.cpu, divisor: 1m } } }
          - { name: D, valueFrom: { resourceFieldRef: { resource: requests.memory, divisor: 1Mi } } }
          - { name: E, valueFrom: { configMapKeyRef: { name: settings, key: e, optional: true } } }
          - { name: F, valueFrom: { secretKeyRef: { name: creds, key: f } } }
        envFrom: [{ prefix: P_, configMapRef: { name: settings, optional: true } }, { secretRef: *ref }]
pod-probes:
  <<: *pod
  spec:
    initContainers:
      - { name: init, image: "init:1" }
      - { name: side, image: "side:1", restartPolicy: Always, startupProbe: { grpc: { port: 81, service: up } } }
    containers:
      - name: app
        image: "app:1"
        livenessProbe:
          httpGet: { host: a, path: /up, port: http, scheme: HTTPS, httpHeaders: [{ name: X-A, value: a }] }
          initialDelaySeconds: 1
          timeoutSeconds: 2
          periodSeconds: 3
          successThreshold: 1
          failureThreshold: 4
          terminationGracePeriodSeconds: 5
        readinessProbe: { tcpSocket: { host: a, port: 80 }, successThreshold: 2 }
        lifecycle: { postStart: { exec: { command: [go] } }, preStop: { sleep: { seconds: 5 } }, stopSignal: SIGINT }
pod-resources:
  <<: *pod
  spec:
    resourceClaims: [{ name: gpu, resourceClaimName: gpu }, { name: nic, resourceClaimTemplateName: nic }]
    containers:
      - name: app
        image: "app:1"
        resources:
          limits: { cpu: "1", memory: 1Gi, example.com/gpu: "1", hugepages-2Mi: 4Mi }
          requests: { cpu: 500m, ephemeral-storage: 1Gi, example.com/gpu: "1" }
          claims: [{ name: gpu }, { name: nic, request: fast }]
pod-budget:
  <<: *pod
  spec:
    resources: { limits: { cpu: "2", memory: 1Gi }, requests: { cpu: "1" } }
    initContainers: [{ name: init, image: "a:1", resources: { requests: { cpu: 700m }, limits: { cpu: "1" } } }]
    containers: [{ name: app, image: "a:1", resources: { requests: { cpu: 500m, memory: 1Mi }, limits: { cpu: "1" } } }]
pod-security:
  <<: *pod
  spec:
    hostUsers: false
    hostIPC: false
    hostNetwork: false
    hostPID: false
    securityContext:
      runAsUser: 1
      runAsGroup: 1
      runAsNonRoot: true
      fsGroup: 1
      fsGroupChangePolicy: Always
      supplementalGroups: [1]
      supplementalGroupsPolicy: Strict
      seLinuxChangePolicy: Recursive
      seLinuxOptions: { level: s0, role: r, type: t, user: u }
      seccompProfile: { type: Localhost, localhostProfile: a.json }
      appArmorProfile: { type: Localhost, localhostProfile: a }
      sysctls: [{ name: net.core.somaxconn, value: "1" }]
    containers:
      - name: app
        image: "app:1"
        securityContext:
          allowPrivilegeEscalation: false
          privileged: false
          readOnlyRootFilesystem: true
          capabilities: { add: [NET_ADMIN], drop: [ALL] }
          procMount: Unmasked
          runAsUser: 1
          seccompProfile: { type: RuntimeDefault }
          appArmorProfile: { type: Unconfined }
pod-windows:
  <<: *pod
  spec:
    os: { name: windows }
    hostNetwork: true
    securityContext:
      windowsOptions:
        { hostProcess: true, gmsaCredentialSpec: "{}", gmsaCredentialSpecName: a, runAsUserName: 'NT\User' }
    containers:
      - {
          name: app,
          image: "a:1",
          ports: [{ containerPort: 80 }],
          securityContext: { windowsOptions: { hostProcess: true } },
        }
pod-placement:
  <<: *pod
  metadata: { labels: { app: web } }
  spec:
    containers: *containers
    schedulingGates: [{ name: example.com/gate }]
    nodeSelector: { disk: ssd }
    tolerations:
      - { key: a, operator: Equal, value: b, effect: NoExecute, tolerationSeconds: 5 }
      - { operator: Exists }
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions: [{ key: zone, operator: In, values: [a] }]
              matchFields: [{ key: metadata.name, operator: In, values: [a] }]
        preferredDuringSchedulingIgnoredDuringExecution:
          - { weight: 1, preference: { matchExpressions: [{ key: cores, operator: Gt, values: ["1"] }] } }
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: zone
            labelSelector: { matchExpressions: [{ key: app, operator: In, values: [web] }] }
            namespaceSelector: *selector
            namespaces: [default]
            matchLabelKeys: [track]
            mismatchLabelKeys: [tenant]
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, podAffinityTerm: { topologyKey: zone } }]
    topologySpreadConstraints:
      - maxSkew: 1
        minDomains: 1
        topologyKey: zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector: *selector
        matchLabelKeys: [track]
        nodeAffinityPolicy: Honor
        nodeTaintsPolicy: Ignore
pod-mounts:
  <<: *pod
  spec:
    containers:
      - name: app
        image: "app:1"
        volumeMounts:
          - { name: tmp, mountPath: /a, subPath: a, readOnly: true, recursiveReadOnly: Enabled, mountPropagation: None }
          - { name: tmp, mountPath: /b, subPathExpr: $(A) }
        volumeDevices: [{ name: disk, devicePath: /dev/a }]
    volumes:
      - { name: tmp, emptyDir: { medium: Memory, sizeLimit: 1Mi } }
      - { name: disk, persistentVolumeClaim: { claimName: disk, readOnly: true } }
      - { name: host, hostPath: { path: /var, type: Directory } }
      - { name: own, ephemeral: { volumeClaimTemplate: { metadata: { labels: { a: b } }, spec: *claim } } }
pod-files:
  <<: *pod
  spec:
    serviceAccountName: robot
    containers: *containers
    volumes:
      - { name: a, configMap: { name: a, defaultMode: 256, optional: true, items: [{ key: a, path: a, mode: 256 }] } }
      - { name: b, secret: { secretName: b, defaultMode: 256, items: [{ key: a, path: a }] } }
      - name: c
        downwardAPI:
          defaultMode: 256
          items:
            - { path: a, mode: 256, fieldRef: { fieldPath: metadata.labels } }
            - { path: b, resourceFieldRef: { containerName: app, resource: limits.cpu } }
      - name: d
        projected:
          defaultMode: 256
          sources:
            - configMap: { name: a, items: [{ key: a, path: a }] }
            - secret: { name: a, items: [{ key: a, path: b }] }
            - downwardAPI: { items: [{ path: c, fieldRef: { fieldPath: metadata.uid } }] }
            - serviceAccountToken: { path: d, audience: a, expirationSeconds: 600 }
            - clusterTrustBundle: { name: a, path: e }
            - podCertificate: { signerName: example.com/a, keyType: ED25519, keyPath: f }
pod-disks:
  <<: *pod
  spec:
    containers: *containers
    volumes:
      - { name: a, awsElasticBlockStore: { volumeID: a, partition: 1 } }
      - { name: b, azureDisk: { diskName: a, diskURI: "https://a/b", cachingMode: None, kind: Shared } }
      - { name: c, azureFile: { secretName: a, shareName: a } }
      - { name: d, cephfs: { monitors: [a], secretRef: *ref } }
      - { name: e, cinder: { volumeID: a, secretRef: *ref } }
      - {
          name: f,
          csi: { driver: a.example.com, nodePublishSecretRef: *ref, readOnly: true, volumeAttributes: { a: b } },
        }
      - { name: g, fc: { targetWWNs: [a], lun: 1 } }
      - { name: h, flexVolume: { driver: a/b, options: { a: b }, secretRef: *ref } }
      - { name: i, flocker: { datasetName: a } }
      - { name: j, gcePersistentDisk: { pdName: a, partition: 1 } }
pod-shares:
  <<: *pod
  spec:
    containers: *containers
    volumes:
      - { name: a, gitRepo: { repository: a, directory: a, revision: a } }
      - { name: b, glusterfs: { endpoints: a, path: a } }
      - name: c
        iscsi: &iscsi
          targetPortal: "10.1.1.1:3260"
          iqn: "iqn.2001-04.com.example:a"
          initiatorName: eui.0123456789abcdef
          lun: 1
          chapAuthSession: true
          secretRef: *ref
      - { name: d, nfs: { server: a, path: /a } }
      - { name: e, photonPersistentDisk: { pdID: a } }
      - { name: f, portworxVolume: { volumeID: a } }
      - { name: g, quobyte: { registry: "a:1", volume: a, tenant: a } }
      - { name: h, rbd: { monitors: [a], image: a, pool: a, secretRef: *ref } }
      - { name: i, scaleIO: { gateway: a, system: a, volumeName: a, secretRef: *ref } }
      - { name: j, storageos: { volumeName: a, volumeNamespace: a, secretRef: *ref } }
      - { name: k, vsphereVolume: { volumePath: a } }
pod-template:
  apiVersion: v1
  kind: PodTemplate
  template:
    metadata: { name: a, labels: { a: b }, annotations: { a: b } }
    spec:
      containers: [{ name: app, image: a, ports: [{ containerPort: 80, hostPort: 80 }] }]
      hostNetwork: true
      overhead: { cpu: 1m }
      preemptionPolicy: Never
      priority: 1
      priorityClassName: high
      runtimeClassName: safe
      terminationGracePeriodSeconds: 1
      resources: { limits: { cpu: "2" }, requests: { cpu: "1" } }

deployment:
  apiVersion: apps/v1
  kind: Deployment
  spec:
    replicas: 2
    paused: true
    minReadySeconds: 1
    progressDeadlineSeconds: 60
    revisionHistoryLimit: 1
    selector: { matchLabels: { app: web }, matchExpressions: [{ key: tier, operator: NotIn, values: [db] }] }
    strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 0, maxUnavailable: 10% } }
    template: *template
replica-set:
  apiVersion: apps/v1
  kind: ReplicaSet
  spec: { replicas: 1, minReadySeconds: 1, selector: *selector, template: *template }
controller:
  apiVersion: v1
  kind: ReplicationController
  spec: { replicas: 1, minReadySeconds: 1, selector: { app: web }, template: *template }
daemon-set:
  apiVersion: apps/v1
  kind: DaemonSet
  spec:
    minReadySeconds: 1
    revisionHistoryLimit: 1
    selector: *selector
    template: *template
    updateStrategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
stateful-set:
  apiVersion: apps/v1
  kind: StatefulSet
  spec:
    replicas: 1
    minReadySeconds: 1
    revisionHistoryLimit: 1
    ordinals: { start: 1 }
    serviceName: db
    podManagementPolicy: Parallel
    persistentVolumeClaimRetentionPolicy: { whenDeleted: Delete, whenScaled: Retain }
    updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1, maxUnavailable: 1 } }
    selector: *selector
    template:
      metadata: { labels: { app: web } }
      spec:
        containers: [{ name: app, image: "a:1", volumeMounts: [{ name: data, mountPath: /data }] }]
        volumes: [{ name: tmp }]
    volumeClaimTemplates: [{ metadata: { name: data, labels: { a: b } }, spec: *claim }]
job: { apiVersion: batch/v1, kind: Job, spec: { template: *job-template } }
job-indexed:
  apiVersion: batch/v1
  kind: Job
  spec:
    completionMode: Indexed
    completions: 5
    parallelism: 2
    activeDeadlineSeconds: 5
    backoffLimit: 1
    backoffLimitPerIndex: 1
    maxFailedIndexes: 2
    ttlSecondsAfterFinished: 1
    managedBy: example.com/queue
    podReplacementPolicy: Failed
    podFailurePolicy:
      rules:
        - { action: FailIndex, onExitCodes: { containerName: app, operator: In, values: [1, 2] } }
        - { action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: "True" }] }
    successPolicy: { rules: [{ succeededIndexes: "0,2-3", succeededCount: 2 }] }
    template: *job-template
job-suspended:
  apiVersion: batch/v1
  kind: Job
  spec:
    suspend: true
    manualSelector: true
    selector: *selector
    template:
      metadata: { labels: { app: web }, annotations: { a: b } }
      spec: { restartPolicy: OnFailure, nodeSelector: { a: b }, tolerations: [{ key: a }], containers: *containers }
cron-job:
  apiVersion: batch/v1
  kind: CronJob
  spec:
    schedule: "*/5 * * * *"
    timeZone: Europe/Paris
    concurrencyPolicy: Forbid
    startingDeadlineSeconds: 1
    successfulJobsHistoryLimit: 1
    failedJobsHistoryLimit: 1
    suspend: true
    jobTemplate: { metadata: { labels: { a: b } }, spec: { parallelism: 1, template: *job-template } }

service: { apiVersion: v1, kind: Service, spec: { ports: [{ port: 80 }] } }
service-balanced:
  apiVersion: v1
  kind: Service
  spec:
    type: LoadBalancer
    selector: { app: web }
    ports: [{ name: a, port: 80, targetPort: http, protocol: TCP, appProtocol: http }, { name: b, port: 81 }]
    externalIPs: [192.0.2.1]
    externalTrafficPolicy: Local
    internalTrafficPolicy: Local
    allocateLoadBalancerNodePorts: false
    loadBalancerClass: example.com/lb
    loadBalancerIP: 192.0.2.2
    loadBalancerSourceRanges: [192.0.2.0/24]
    publishNotReadyAddresses: true
    sessionAffinity: ClientIP
    sessionAffinityConfig: { clientIP: { timeoutSeconds: 5 } }
    trafficDistribution: PreferClose
service-pinned:
  apiVersion: v1
  kind: Service
  spec:
    type: LoadBalancer
    clusterIP: 10.0.9.9
    externalTrafficPolicy: Local
    healthCheckNodePort: 30091
    loadBalancerClass: example.com/lb
    ports: [{ port: 80, nodePort: 30090 }]
service-headless:
  apiVersion: v1
  kind: Service
  spec: { clusterIP: None, clusterIPs: [None], ipFamilies: [IPv4], ipFamilyPolicy: SingleStack }
service-external: { apiVersion: v1, kind: Service, spec: { type: ExternalName, externalName: db.example.com } }
endpoint-slice:
  apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  addressType: IPv4
  endpoints:
    - addresses: [10.1.1.1]
      conditions: { ready: true }
      deprecatedTopology: { a: b }
      hints: { forZones: [{ name: a }], forNodes: [{ name: a }] }
      hostname: a
      nodeName: a
      zone: a
      targetRef: { kind: Pod, name: a }
  ports: [{ name: a, port: 80, protocol: TCP, appProtocol: http }]
ingress:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  spec:
    ingressClassName: web
    defaultBackend: { resource: { apiGroup: example.com, kind: Bucket, name: a } }
    tls: [{ hosts: [example.com], secretName: a }]
    rules:
      - host: example.com
        http:
          paths:
            - { path: /a, pathType: Prefix, backend: { service: { name: a, port: { number: 80 } } } }
            - { path: /b, pathType: ImplementationSpecific, backend: { service: { name: a, port: { name: http } } } }
ingress-class:
  apiVersion: networking.k8s.io/v1
  kind: IngressClass
  spec:
    controller: example.com/web
    parameters: { apiGroup: example.com, kind: Settings, name: a, scope: Namespace, namespace: a }
network-policy:
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  spec:
    podSelector: *selector
    policyTypes: [Ingress, Egress]
    ingress:
      [{ ports: [{ port: 80, endPort: 90, protocol: TCP }], from: [{ podSelector: {}, namespaceSelector: *selector }] }]
    egress: [{ ports: [{ port: dns }], to: [{ ipBlock: { cidr: 10.0.0.0/8, except: [10.1.0.0/16] } }] }]

config-map: { apiVersion: v1, kind: ConfigMap, data: { a: b }, binaryData: { c: aGk= }, immutable: true }
secret: { apiVersion: v1, kind: Secret, type: Opaque, data: { a: aGk= }, stringData: { b: c }, immutable: true }
service-account:
  {
    apiVersion: v1,
    kind: ServiceAccount,
    secrets: [*ref],
    imagePullSecrets: [*ref],
    automountServiceAccountToken: true,
  }
namespace: { apiVersion: v1, kind: Namespace, spec: { finalizers: [example.com/a] } }
priority-class:
  { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 5, description: a, preemptionPolicy: Never }
quota:
  apiVersion: v1
  kind: ResourceQuota
  spec:
    hard: { pods: "5", requests.cpu: "1" }
    scopes: [Terminating]
    scopeSelector: { matchExpressions: [{ scopeName: PriorityClass, operator: In, values: [high] }] }
limit-range:
  apiVersion: v1
  kind: LimitRange
  spec:
    limits:
      - type: Container
        min: { cpu: 100m }
        defaultRequest: { cpu: 200m }
        default: { cpu: "1" }
        max: { cpu: "2" }
        maxLimitRequestRatio: { cpu: "4" }
      - { type: PersistentVolumeClaim, max: { storage: 1Ti } }
budget:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  spec: { minAvailable: 1, selector: *selector, unhealthyPodEvictionPolicy: AlwaysAllow }
autoscaler:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  spec:
    scaleTargetRef: &target { apiVersion: apps/v1, kind: Deployment, name: web }
    minReplicas: 2
    maxReplicas: 5
    metrics:
      - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 50 } } }
      - type: ContainerResource
        containerResource: { name: cpu, container: app, target: { type: AverageValue, averageValue: "1" } }
      - {
          type: Pods,
          pods: { metric: { name: a, selector: *selector }, target: { type: AverageValue, averageValue: "1" } },
        }
      - { type: Object, object: { describedObject: *target, metric: { name: a }, target: { type: Value, value: "1" } } }
      - { type: External, external: { metric: { name: a }, target: { type: Value, value: "1" } } }
    behavior:
      scaleUp:
        stabilizationWindowSeconds: 1
        selectPolicy: Max
        tolerance: 50m
        policies: [{ type: Pods, value: 1, periodSeconds: 10 }]
autoscaler-v1:
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  spec: { scaleTargetRef: *target, minReplicas: 2, maxReplicas: 5, targetCPUUtilizationPercentage: 50 }

role:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  rules: [{ apiGroups: [""], resources: [pods], resourceNames: [a], verbs: [get] }]
cluster-role:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  aggregationRule: { clusterRoleSelectors: [*selector] }
  rules: [{ nonResourceURLs: [/healthz], verbs: [get] }]
role-binding:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: a }
  subjects: [{ kind: ServiceAccount, name: a }, { kind: User, name: a, apiGroup: rbac.authorization.k8s.io }]
cluster-role-binding:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  roleRef: { kind: ClusterRole, name: a }
  subjects: [{ kind: ServiceAccount, name: a, namespace: a }]

claim:
  apiVersion: v1
  kind: PersistentVolumeClaim
  spec:
    accessModes: [ReadWriteOnce]
    resources: { requests: { storage: 1Gi }, limits: { storage: 2Gi } }
    selector: *selector
    storageClassName: fast
    volumeAttributesClassName: gold
    volumeMode: Block
    volumeName: a
    dataSource: { kind: PersistentVolumeClaim, name: a }
claim-filled:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: { annotations: { volume.beta.kubernetes.io/storage-class: fast } }
  spec: { <<: *claim, dataSourceRef: { apiGroup: example.com, kind: Backup, name: a } }
storage-class:
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  provisioner: example.com/disk
  parameters: { a: b }
  reclaimPolicy: Retain
  volumeBindingMode: WaitForFirstConsumer
  allowVolumeExpansion: true
  mountOptions: [ro]
  allowedTopologies: [{ matchLabelExpressions: [{ key: zone, values: [a] }] }]
volume-local:
  <<: *pv
  spec:
    <<: *volume
    local: { path: /mnt, fsType: ext4 }
    nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: a, operator: In, values: [a] }] }] } }
    claimRef: *secret
    mountOptions: [ro]
    persistentVolumeReclaimPolicy: Delete
    storageClassName: fast
    volumeMode: Block
volume-csi:
  <<: *pv
  spec:
    <<: *volume
    volumeAttributesClassName: gold
    csi:
      driver: a.example.com
      volumeHandle: a
      controllerExpandSecretRef: *secret
      controllerPublishSecretRef: *secret
      nodeExpandSecretRef: *secret
      nodePublishSecretRef: *secret
      nodeStageSecretRef: *secret
volume-host: { <<: *pv, spec: { <<: *volume, hostPath: { path: /mnt }, persistentVolumeReclaimPolicy: Recycle } }
volume-azure: { <<: *pv, spec: { <<: *volume, azureFile: { secretName: a, shareName: a, secretNamespace: a } } }
volume-cinder: { <<: *pv, spec: { <<: *volume, cinder: { volumeID: a, secretRef: *secret } } }
volume-gluster: { <<: *pv, spec: { <<: *volume, glusterfs: { endpoints: a, path: a, endpointsNamespace: a } } }
volume-iscsi: { <<: *pv, spec: { <<: *volume, iscsi: { <<: *iscsi, secretRef: *secret } } }
volume-storageos: { <<: *pv, spec: { <<: *volume, storageos: { volumeName: a, secretRef: *secret } } }
