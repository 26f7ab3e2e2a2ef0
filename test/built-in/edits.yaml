# What the sweep over single values cannot reach: rules across fields, and values with a syntax of their own.
# For each base, `values` lists further values for a place, and `together` lists edits of several places at once.
# A null removes a field.
pod:
  values:
    metadata.annotations:
      - { controller.kubernetes.io/pod-deletion-cost: "-5" }
      - { controller.kubernetes.io/pod-deletion-cost: "+5" }
      - { controller.kubernetes.io/pod-deletion-cost: "2147483648" }
      - { kubernetes.io/config.mirror: a }
      - { container.apparmor.security.beta.kubernetes.io/app: runtime/default }
      - { container.apparmor.security.beta.kubernetes.io/app: localhost/a }
      - { container.apparmor.security.beta.kubernetes.io/app: strict }
      - { container.apparmor.security.beta.kubernetes.io/other: unconfined }
      - { seccomp.security.alpha.kubernetes.io/pod: docker/default }
      - { seccomp.security.alpha.kubernetes.io/pod: strict }
      - { container.seccomp.security.alpha.kubernetes.io/app: localhost/../a }
    metadata.finalizers: [[example.com/mine], [orphan]]
    spec.ephemeralContainers: [[], [{ name: debug, image: a }]]
    spec.initContainers: [[{ name: app, image: a }], [{ name: b, image: a, restartPolicy: Never }]]
    spec.containers[0].image: [app, "app:latest", " app"]
    spec.containers[0].imagePullPolicy: [IfNotPresent, Always]
    spec.containers[0].securityContext: [{}, { privileged: false }]
    spec.containers[0].resources:
      [{}, { limits: {} }, { limits: { hugepages-2Mi: 2Mi } }, { requests: { example.com/gpu: 1 } }]
    spec.containers[0].env: [[], [{ name: A, valueFrom: { fileKeyRef: { volumeName: a, path: a, key: A } } }]]
    spec.containers[0].ports:
      - [{ containerPort: 80, hostPort: 80 }, { containerPort: 81, hostPort: 80 }]
      - [{ containerPort: 80, hostPort: 80 }, { containerPort: 80, hostPort: 80, protocol: UDP }]
    spec.volumes:
      [[{ name: a }], [{ name: a, image: { reference: a } }], [{ name: a, emptyDir: {}, secret: { secretName: a } }]]
    spec.activeDeadlineSeconds: [5]
    spec.affinity: [{}]
    spec.securityContext: [{}, { runAsUser: 0 }]
    spec.dnsPolicy: [ClusterFirst, None]
    spec.hostNetwork: [false, true]
    spec.nodeSelector: [{}, { a: b }]
    spec.tolerations: [[{ key: a, effect: "" }], [{ operator: Exists }], [{ operator: Exists, effect: NoSchedule }]]
    spec.priority: [0]
    spec.preemptionPolicy: [PreemptLowerPriority]
    spec.schedulingGates: [[{ name: a }]]
    spec.terminationGracePeriodSeconds: [30]
  together:
    - { metadata.name: null, metadata.generateName: web- }
    - { metadata.name: null, metadata.generateName: Web- }
    - { metadata.name: null, metadata.generateName: web. }
    - { spec.nodeName: a, spec.schedulingGates: [{ name: a }] }
    - { spec.hostPID: true, spec.shareProcessNamespace: true }
    - { spec.os: { name: linux }, spec.securityContext: { windowsOptions: {} } }
    - { spec.hostNetwork: true, spec.securityContext: { sysctls: [{ name: net/core/somaxconn }] } }
    - { spec.hostIPC: true, spec.securityContext: { sysctls: [{ name: kernel.shmmax, value: "1" }] } }
    - { spec.hostIPC: true, spec.securityContext: { sysctls: [{ name: kernel.shm_other, value: "1" }] } }
    - {
        spec.restartPolicy: Never,
        "spec.containers[0].resizePolicy": [{ resourceName: cpu, restartPolicy: RestartContainer }],
      }
    - metadata.annotations: { seccomp.security.alpha.kubernetes.io/pod: unconfined }
      spec.securityContext: { seccompProfile: { type: RuntimeDefault } }
    - metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: localhost/a }
      spec.containers[0].securityContext: { appArmorProfile: { type: Localhost, localhostProfile: b } }
    - metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: unconfined }
      spec.securityContext: { appArmorProfile: { type: RuntimeDefault } }
    - spec.initContainers: [{ name: b, image: a, ports: [{ containerPort: 80, hostPort: 80 }] }]
      spec.containers[0].ports: [{ containerPort: 80, hostPort: 80 }]
    - {
        spec.hostNetwork: true,
        spec.initContainers: [{ name: b, image: a, ports: [{ containerPort: 80, hostPort: 81 }] }],
      }
pod-basics:
  values:
    spec.dnsConfig.nameservers: [[1.1.1.1, 1.1.1.2, 1.1.1.3, 1.1.1.4], [01.1.1.1], ["::ffff:1.1.1.1"], ["fe80::1%a"]]
    spec.dnsConfig.searches[0]: [., a., _a.b, a_b.c, a_.b, __a, _-a, a._]
pod-environment:
  values:
    spec.containers[0].env[0].name: ["1 a", a=b, é]
    spec.containers[0].env[1].value: [a]
    spec.containers[0].env[1].valueFrom.secretKeyRef: [{ name: a, key: a }]
    spec.containers[0].env[1].valueFrom.fieldRef.fieldPath:
      - "metadata.labels['a']"
      - "metadata.labels['A.b/c']"
      - "metadata.annotations['A.b/c']"
      - "metadata.name['a']"
      - metadata.labels
      - spec.host
      - status.podIPs
      - status.phase
    spec.containers[0].env[2].valueFrom.resourceFieldRef.divisor: [1000m, "0.001"]
    spec.containers[0].env[3].valueFrom.resourceFieldRef.divisor: ["1024", 1024Ki, "1000", 1e3, 1000k, 1G]
    spec.containers[0].env[3].valueFrom.resourceFieldRef.resource: [limits.hugepages-2Mi, limits.ephemeral-storage]
    spec.containers[0].env[4].valueFrom.configMapKeyRef.key: [., .a, ..a]
    spec.containers[0].envFrom[0].secretRef: [{ name: a }]
pod-probes:
  values:
    spec.initContainers[0].readinessProbe: [{ exec: { command: [a] } }]
    spec.initContainers[0].lifecycle: [{}]
    spec.containers[0].readinessProbe.terminationGracePeriodSeconds: [1]
    spec.containers[0].readinessProbe.exec: [{ command: [a] }]
    spec.containers[0].lifecycle.preStop.sleep.seconds: [30, 31]
    spec.containers[0].livenessProbe.httpGet.port: [a--b, a-b, 1a, abcdefghijklmnop]
pod-resources:
  values:
    spec.resourceClaims[0].resourceClaimTemplateName: [a]
    spec.containers[0].resources.limits.hugepages-2Mi: [3Mi]
    spec.containers[0].resources.requests.hugepages-2Mi: [2Mi, 4Mi]
    spec.containers[0].resources.requests.cpu: [1000m, 1001m, "1.0000001", 1e400]
    spec.containers[0].resources.limits.cpu: ["0.4999"]
    spec.containers[0].resources.claims[0]: [{ name: nic }, { name: nic, request: slow }]
    spec.containers[0].resources.limits[kubernetes.io/a]: [500m]
    spec.containers[0].resources.limits[requests.example.com/a]: [1]
pod-budget:
  values:
    spec.resources:
      [{ claims: [] }, { limits: { cpu: 600m } }, { requests: { cpu: 600m } }, { limits: { hugepages-2Mi: 2Mi } }]
    spec.resources.limits.ephemeral-storage: [1Gi]
    spec.initContainers[0].restartPolicy: [Always]
    spec.os: [{ name: windows }]
pod-security:
  values:
    spec.os: [{ name: windows }, { name: linux }]
    spec.securityContext.runAsUser: [2147483648]
    spec.securityContext.appArmorProfile.localhostProfile: [" a"]
    spec.securityContext.seLinuxChangePolicy: [MountOption]
    spec.containers[0].securityContext.capabilities.add[0]: [CAP_SYS_ADMIN, SYS_ADMIN]
pod-windows:
  values:
    spec.securityContext.windowsOptions.runAsUserName:
      [User, 'a\b\c', 'a\', '\a', '.a\b', 'NT AUTHORITY\Local Service', ". .", a@b, "a\tb"]
    spec.hostPID: [true]
    spec.shareProcessNamespace: [false]
    spec.containers[0].ports[0].hostPort: [80, 81]
  together:
    - { spec.securityContext: null, "spec.containers[1]": { name: b, image: a } }
pod-placement:
  values:
    spec.tolerations[1].value: [a]
    spec.tolerations[2]: [{ key: c, operator: Exists }]
    spec.nodeSelector.more: [a]
    spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[1]:
      - { key: a, operator: Exists }
      - { key: a, operator: Exists, values: [a] }
    spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys[0]: [app, tenant]
    spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].mismatchLabelKeys[0]: [app]
    spec.topologySpreadConstraints[0].matchLabelKeys[0]: [app]
    spec.topologySpreadConstraints[0].whenUnsatisfiable: [ScheduleAnyway]
  together:
    - { metadata.labels.track: a, "spec.topologySpreadConstraints[0].matchLabelKeys": [track, track] }
pod-mounts:
  values:
    spec.containers[0].volumeMounts[0].mountPropagation: [HostToContainer]
    spec.containers[0].volumeMounts[1].mountPropagation: [Bidirectional]
    spec.containers[0].volumeMounts[1].subPath: [a]
    spec.containers[0].volumeMounts[1].name: [disk]
    spec.containers[0].volumeMounts[1].mountPath: [/dev/a, "c:"]
    spec.containers[0].volumeDevices[0].name: [host, own]
    spec.volumes[1].persistentVolumeClaim.claimName: [pod-mounts-own]
    spec.volumes[3].ephemeral.volumeClaimTemplate.metadata.name: [a]
    spec.volumes[3].ephemeral.volumeClaimTemplate.spec:
      - accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 1Gi } }
        dataSource: { apiGroup: a.b, kind: Backup, name: a }
        dataSourceRef: { apiGroup: a.b, kind: Backup, name: a, namespace: a }
    spec.volumes[3].ephemeral.volumeClaimTemplate.spec.dataSource: [{ kind: Backup, name: a }]
    spec.volumes[3].ephemeral.volumeClaimTemplate.spec.dataSourceRef:
      [{ apiGroup: a.b, kind: Backup, name: a, namespace: A }]
    spec.hostUsers: [false]
pod-files:
  values:
    spec.volumes[0].configMap.defaultMode: [511, 512]
    spec.volumes[0].configMap.items[0].path: [..a, a/..b]
    spec.volumes[2].downwardAPI.items[0].fieldRef.fieldPath: [spec.nodeName, "metadata.labels['a']"]
    spec.volumes[2].downwardAPI.items[0].resourceFieldRef: [{ containerName: app, resource: limits.cpu }]
    spec.volumes[3].projected.sources[0].secret: [{ name: a }]
    spec.volumes[3].projected.sources[2].downwardAPI.items[0].path: [a]
    spec.volumes[3].projected.sources[3].serviceAccountToken.path: [a]
pod-disks:
  values:
    spec.volumes[1].azureDisk.kind: [Managed]
    spec.volumes[6].fc.wwids: [[a]]
    spec.volumes[7].flexVolume.options: [{ kubernetes.io/a: b }, { a.K8s.io/a: b }, { notk8s.io/a: b }]
    spec.volumes[8].flocker.datasetUUID: [a]
pod-template:
  values:
    template.spec.ephemeralContainers:
      [[{ name: debug, image: a, targetContainerName: b, ports: [{ containerPort: 1 }] }]]
    template.spec.volumes: [[{ name: a, image: {} }]]
    template.spec.containers[0].resources: [{ limits: { cpu: 3 } }, { requests: { cpu: 2 } }]
    template.spec.affinity:
      - podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - { topologyKey: a, labelSelector: { matchLabels: { a: b } }, matchLabelKeys: [a] }
    template.spec.topologySpreadConstraints:
      - [
          {
            maxSkew: 1,
            topologyKey: a,
            whenUnsatisfiable: DoNotSchedule,
            labelSelector: { matchLabels: { a: b } },
            matchLabelKeys: [a],
          },
        ]
  together:
    - template.metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: unconfined }
      template.spec.containers[0].securityContext: { appArmorProfile: { type: RuntimeDefault } }
    - template.metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: "" }
      template.spec.containers[0].securityContext: { appArmorProfile: { type: RuntimeDefault } }
    - template.metadata.annotations: { container.seccomp.security.alpha.kubernetes.io/app: runtime/default }
      template.spec.containers[0].securityContext: { seccompProfile: { type: Unconfined } }
    - template.metadata.annotations: { seccomp.security.alpha.kubernetes.io/pod: docker/default }
      template.spec.securityContext: { seccompProfile: { type: RuntimeDefault } }
    - { template.spec.nodeName: a, template.spec.schedulingGates: [{ name: a }] }
deployment:
  values:
    spec.strategy.type: [Recreate]
    spec.template.metadata.labels.tier: [db, web]
    spec.template.spec.restartPolicy: [Never]
    spec.template.spec.activeDeadlineSeconds: [1]
    spec.selector.matchExpressions[0]: [{ key: tier, operator: Exists }, { key: app, operator: DoesNotExist }]
  together:
    - { spec.progressDeadlineSeconds: null, spec.minReadySeconds: 600 }
daemon-set:
  values:
    spec.updateStrategy.type: [OnDelete]
stateful-set:
  values:
    spec.updateStrategy:
      [{ type: OnDelete }, { type: OnDelete, rollingUpdate: {} }, { rollingUpdate: { partition: -1 } }]
    spec.template.spec.volumes[0]: [{ name: data, secret: {} }]
    spec.volumeClaimTemplates[0].spec.volumeMode: [Filesystem]
    spec.volumeClaimTemplates[0].spec.resources.requests.storage: [1024Mi]
    spec.volumeClaimTemplates[0].kind: [PersistentVolumeClaim]
job:
  values:
    spec.selector: [{}, { matchLabels: { job-name: job } }, { matchLabels: { a: b } }]
    spec.manualSelector: [true, false]
    spec.template.metadata:
      [{}, { labels: { job-name: job } }, { labels: { job-name: a } }, { labels: { controller-uid: a } }]
    spec.completions: [1, 2]
    spec.parallelism: [2]
    spec.completionMode: [Indexed, NonIndexed]
    spec.suspend: [true]
    spec.podReplacementPolicy: [TerminatingOrFailed]
    spec.podFailurePolicy: [{ rules: [] }]
job-indexed:
  values:
    spec.completions: [2, 100001]
    spec.parallelism: [100001]
    spec.podReplacementPolicy: [TerminatingOrFailed]
    spec.template.spec.restartPolicy: [OnFailure]
    spec.podFailurePolicy.rules[0].onExitCodes.values: [[2, 1]]
    spec.podFailurePolicy.rules[0].onPodConditions: [[{ type: A }]]
    spec.successPolicy.rules[0].succeededIndexes: ["0-4", "0-5", "2,1", "1-1", "0,1-1", "1,", "1-2-3", "1"]
  together:
    - { spec.completions: 6, spec.parallelism: 6 }
    - { spec.completions: 100001, spec.maxFailedIndexes: null }
    - { spec.completions: 100001, spec.parallelism: 10001 }
job-suspended:
  values:
    spec.template.spec.affinity: [{ nodeAffinity: {} }, { podAffinity: {} }]
    spec.template.spec.schedulingGates: [[{ name: a }]]
    spec.template.spec.containers[0].resources: [{ limits: { cpu: 1 } }]
  together:
    - { spec.manualSelector: false, spec.selector: null }
cron-job:
  values:
    spec.schedule:
      - "0 0 1 jan-MAR sun,6"
      - "0 0 * * 7"
      - "0 0 0 * *"
      - "60 * * * *"
      - "5-1 * * * *"
      - "1-2-3 * * * *"
      - "*/0 * * * *"
      - "5/10 ? * * *"
      - "*-5 * * * *"
      - "1,,2 * * * *"
      - "+1 * * * *"
      - "mon * * * *"
      - " 0  0 * * * "
      - "0 0 * * * *"
      - "0 0 L * *"
      - "@hourly"
      - "@reboot"
      - "@every 90m"
      - "@every 1d"
      - "TZ=UTC 0 0 * * *"
    spec.timeZone:
      [
        UTC,
        utc,
        Etc/GMT+5,
        Asia/Kolkata,
        US/Eastern,
        EST5EDT,
        europe/paris,
        Europe/paris,
        Local,
        PST,
        "+01:00",
        Mars/Base,
        America/Port-au-Prince,
      ]
    spec.jobTemplate.spec.selector: [{}]
    spec.jobTemplate.spec.manualSelector: [true, false]
    spec.jobTemplate.spec.completionMode: [Indexed]
service:
  values:
    spec.type: [NodePort, LoadBalancer, ExternalName]
    spec.clusterIP: [None, a]
    spec.clusterIPs: [[None]]
    spec.ports[0].nodePort: [30080]
    spec.ports[1]: [{ port: 81 }]
    spec.externalIPs:
      [
        [0.0.0.0],
        [127.0.0.1],
        [169.254.1.1],
        [224.0.0.1],
        [224.0.1.1],
        ["::1"],
        ["fe80::1"],
        ["ff02::1"],
        ["2001:db8::1"],
      ]
    spec.externalName: [A]
    spec.externalTrafficPolicy: [Cluster]
    spec.healthCheckNodePort: [30081]
    spec.allocateLoadBalancerNodePorts: [false]
    spec.loadBalancerClass: [a]
    spec.sessionAffinityConfig: [{ clientIP: { timeoutSeconds: 0 } }]
    metadata.annotations: [{ service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8 }]
  together:
    - { spec.type: NodePort, spec.clusterIP: None }
    - { spec.type: LoadBalancer, spec.clusterIP: None }
    - { spec.clusterIP: 10.0.9.1, spec.clusterIPs: [10.0.9.1, 10.0.9.2], spec.ipFamilyPolicy: PreferDualStack }
    - {
        spec.type: NodePort,
        spec.ports: [{ name: a, port: 1, nodePort: 30082 }, { name: b, port: 2, nodePort: 30082 }],
      }
    - { spec.ports: [{ name: a, port: 1 }, { name: b, port: 1, protocol: UDP }] }
    - {
        spec.type: LoadBalancer,
        metadata.annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8, a" },
      }
    - {
        spec.type: LoadBalancer,
        metadata.annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8, ::/0" },
      }
service-balanced:
  values:
    spec.loadBalancerSourceRanges[0]: [" 10.0.0.0/8 ", 10.0.0.1/8, 10.0.0.0/33]
    spec.trafficDistribution: [PreferSameNode]
    spec.sessionAffinityConfig.clientIP.timeoutSeconds: [86400, 86401]
  together:
    - {
        spec.type: NodePort,
        spec.loadBalancerSourceRanges: null,
        spec.loadBalancerClass: null,
        spec.allocateLoadBalancerNodePorts: null,
      }
service-pinned:
  values:
    spec.type: [ClusterIP, NodePort]
    spec.clusterIP: [10.0.9.10]
    spec.externalTrafficPolicy: [Cluster]
    spec.healthCheckNodePort: [30092]
  together:
    - { spec.type: NodePort, spec.healthCheckNodePort: null, spec.loadBalancerClass: null }
service-headless:
  values:
    spec.ipFamilyPolicy: [PreferDualStack]
  together:
    - { spec.clusterIP: null, spec.clusterIPs: null, spec.ports: [{ port: 80 }] }
    - { spec.clusterIP: 10.0.9.3, spec.clusterIPs: null, spec.ports: [{ port: 80 }] }
    - { spec.clusterIP: 10.0.9.3, spec.clusterIPs: null, spec.ipFamilies: [IPv6], spec.ports: [{ port: 80 }] }
    - { spec.ipFamilies: [IPv4, IPv6] }
    - { spec.clusterIPs: [None, 10.0.9.3] }
    - { spec: { type: ExternalName, externalName: a } }
    - { spec: { type: LoadBalancer, ports: [{ port: 80 }] } }
    - { spec: { type: NodePort, ports: [{ port: 80 }] } }
    - { spec: { selector: { app: web } } }
service-external:
  values:
    spec.externalName: [db.example.com., .]
    spec.clusterIP: [None]
    spec.ipFamilies: [[IPv4]]
    spec.ipFamilyPolicy: [SingleStack]
    spec.internalTrafficPolicy: [Local, a]
    spec.externalTrafficPolicy: [Local]
    spec.ports: [[{ port: 80, nodePort: 30083 }], [{ port: 0 }]]
endpoint-slice:
  values:
    endpoints[0].addresses[0]: ["2001:db8::1", 127.0.0.1, 010.1.1.1, "::ffff:10.1.1.1"]
    ports: [[{}, { name: "" }]]
  together:
    - { addressType: IPv6, "endpoints[0].addresses": ["2001:db8::1"] }
    - { addressType: IPv6, "endpoints[0].addresses": ["2001:DB8:0::1"] }
    - { addressType: FQDN, "endpoints[0].addresses": [db.example.com.] }
    - { addressType: FQDN, "endpoints[0].addresses": [db] }
ingress:
  values:
    spec.rules[0].host: ["*.example.com", "*", "a.*.com", 10.1.1.1]
    spec.tls[0].hosts[0]: ["*.example.com", 10.1.1.1]
    spec.rules[0].http.paths[0].path: [/a//b, /a/./b, /a/.., /a%2Fb, /a/.b, /a(.*)]
    spec.rules[0].http.paths[1].path: [/a//b]
    spec.rules[0].http.paths[0].backend.service.port.name: [a]
    spec.defaultBackend.service: [{ name: a, port: { number: 1 } }]
    metadata.annotations: [{ kubernetes.io/ingress.class: web }, { kubernetes.io/ingress.class: other }]
network-policy:
  values:
    spec.egress[0].to[0].ipBlock.except[0]: [10.0.0.0/8, 11.0.0.0/16, "::/64"]
    spec.egress[0].to[0].podSelector: [{}]
    spec.egress[0].ports[0].endPort: [90]
config-map:
  values:
    data.c: [a]
    binaryData.c: ["aG\nk="]
secret:
  values:
    type:
      - kubernetes.io/tls
      - kubernetes.io/basic-auth
      - kubernetes.io/ssh-auth
      - kubernetes.io/dockercfg
      - kubernetes.io/dockerconfigjson
      - kubernetes.io/service-account-token
      - bootstrap.kubernetes.io/token
    stringData.a: [hi]
  together:
    - { stringData: null, data.b: Yw== }
    - { type: kubernetes.io/tls, stringData: { tls.crt: "", tls.key: "" } }
    - { type: kubernetes.io/basic-auth, stringData: { password: "" } }
    - { type: kubernetes.io/ssh-auth, stringData: { ssh-privatekey: "" } }
    - { type: kubernetes.io/dockerconfigjson, stringData: { .dockerconfigjson: '{"auths":{"é":{}}}' } }
    - { type: kubernetes.io/dockerconfigjson, stringData: { .dockerconfigjson: "[]" } }
    - { type: kubernetes.io/dockercfg, stringData: { .dockercfg: hunter2 } }
    - { type: kubernetes.io/service-account-token, metadata.annotations: { kubernetes.io/service-account.name: a } }
namespace:
  values:
    metadata.labels:
      - { pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.30 }
      - { pod-security.kubernetes.io/audit-version: latest, pod-security.kubernetes.io/enforced: other }
      - { pod-security.kubernetes.io/enforce: Restricted }
      - { pod-security.kubernetes.io/warn: "" }
      - { pod-security.kubernetes.io/audit-version: "1.30" }
      - { pod-security.kubernetes.io/warn-version: v1.30.1 }
priority-class:
  values:
    value: [1000000000, 1000000001]
    metadata.name: [system-mine]
quota:
  values:
    spec.scopes: [[BestEffort], [Terminating, NotTerminating], [VolumeAttributesClass], [CrossNamespacePodAffinity]]
    spec.hard:
      [
        { services: 1 },
        { count/jobs.batch: 1 },
        { count/jobs.batch: 500m },
        { requests.hugepages-2Mi: 1 },
        { requests.example.com/gpu: 500m },
      ]
    spec.scopeSelector.matchExpressions[0].scopeName: [Terminating]
    spec.scopeSelector.matchExpressions[0].operator: [Exists]
limit-range:
  values:
    spec.limits[0].type: [Pod, example.com/a]
    spec.limits[0].maxLimitRequestRatio.cpu: ["20", "21"]
    spec.limits[0]:
      - { type: Container, min: { cpu: 2 }, default: { cpu: 1 } }
      - { type: Container, max: { example.com/gpu: 2 }, defaultRequest: { example.com/gpu: 1 } }
      - { type: Container, max: { example.com/gpu: 2 }, min: { example.com/gpu: 1 } }
      - { type: Pod, min: { cpu: 0 }, max: { cpu: 1 }, maxLimitRequestRatio: { cpu: 2 } }
budget:
  values:
    spec.maxUnavailable: [1]
autoscaler:
  values:
    spec.scaleTargetRef: [{ kind: ReplicationController, name: a }, { apiVersion: v1, kind: Deployment, name: a }]
    spec.metrics[0].resource.target.averageValue: ["1"]
    spec.metrics[4].external.target.averageValue: ["1"]
    spec.metrics[3].object.target.averageValue: ["1"]
    spec.metrics[0].type: [Pods]
role:
  values:
    rules[0].nonResourceURLs: [[/a]]
cluster-role:
  values:
    rules[0].resourceNames: [[a]]
role-binding:
  values:
    subjects[0].apiGroup: [rbac.authorization.k8s.io]
    roleRef.kind: [ClusterRole]
cluster-role-binding:
  values:
    roleRef.kind: [Role]
claim:
  values:
    spec.accessModes: [[ReadWriteOncePod], [ReadWriteOncePod, ReadOnlyMany]]
    spec.dataSourceRef: [{ kind: PersistentVolumeClaim, name: a }, { kind: PersistentVolumeClaim, name: b }]
    spec.resources.requests.storage: [1024Mi]
claim-filled:
  values:
    spec.dataSourceRef.namespace: [other]
    spec.storageClassName: [fast, slow]
    spec.volumeName: [a]
storage-class:
  values:
    reclaimPolicy: [Recycle]
    parameters: [{ "": a }]
    allowedTopologies: [[{}], [{}, {}]]
volume-host:
  values:
    spec.hostPath.path: [/, //.]
    spec.hostPath.type: [""]
    spec.flexVolume: [{ driver: a }]
    spec.nfs: [{ server: a, path: /a }]
    spec.volumeAttributesClassName: [a]
    spec.nodeAffinity: [{ required: { nodeSelectorTerms: [{}] } }]
volume-azure:
  values:
    spec.flexVolume: [{ driver: a }, { driver: "" }]
