# Edits of the objects in the bases.yaml files of ../built-in that a server warns of, or that releases judge differently.
# Each is tried as a create and as an update. Near misses stand beside them. A null removes a field.
_shared:
  - &owner { apiVersion: v1, kind: ConfigMap, name: a, uid: "1" }
  - &old-labels
    - { key: beta.kubernetes.io/arch, operator: Exists }
    - { key: failure-domain.beta.kubernetes.io/zone, operator: Exists }
    - { key: kubernetes.io/os, operator: Exists }
pod:
  - metadata.ownerReferences: [*owner, *owner]
  - metadata.ownerReferences: [*owner, { <<: *owner, name: b }]
  - { metadata.name: null, metadata.generateName: a.b- }
  - metadata.annotations: { scheduler.alpha.kubernetes.io/critical-pod: "" }
  - metadata.annotations: { security.alpha.kubernetes.io/sysctls: a, security.alpha.kubernetes.io/unsafe-sysctls: a }
  - metadata.annotations: { container.seccomp.security.alpha.kubernetes.io/app: unconfined }
  - metadata.annotations: { container.seccomp.security.alpha.kubernetes.io/other: unconfined }
  - metadata.annotations: { seccomp.security.alpha.kubernetes.io/pod: unconfined }
    spec.securityContext: { seccompProfile: { type: Unconfined } }
  - metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: "" }
  - metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: localhost/ }
  - metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: unconfined }
    spec.securityContext: { appArmorProfile: { type: Unconfined } }
  - metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: unconfined }
    spec.securityContext: { appArmorProfile: { type: RuntimeDefault } }
  - metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: unconfined }
    spec.containers[0].securityContext: { appArmorProfile: { type: Unconfined } }
  - metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: unconfined }
    spec.os: { name: windows }
  - spec.nodeSelector:
      beta.kubernetes.io/arch: a
      beta.kubernetes.io/instance-type: a
      failure-domain.beta.kubernetes.io/region: a
      node-role.kubernetes.io/master: ""
  - spec.nodeSelector: { app.kubernetes.io/created-by: a }
  - spec.nodeSelector: { scheduler.alpha.kubernetes.io/preferAvoidPods: a }
  - spec.tolerations: [{ key: node-role.kubernetes.io/master, operator: Exists }]
  - spec.affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions: *old-labels }] }
        preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, preference: { matchExpressions: *old-labels } }]
  - spec.affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{ matchExpressions: [{ key: a, operator: In, values: [a b] }] }]
  - spec.affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - { topologyKey: failure-domain.beta.kubernetes.io/zone, labelSelector: {} }
  - spec.topologySpreadConstraints:
      - { maxSkew: 1, topologyKey: beta.kubernetes.io/os, whenUnsatisfiable: DoNotSchedule, labelSelector: {} }
  - spec.topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: a
        whenUnsatisfiable: DoNotSchedule
        labelSelector: { matchExpressions: [{ key: a, operator: Exists }] }
        matchLabelKeys: [a]
  - spec.containers[0].env: [{ name: A, value: a }, { name: A, value: $(A):b }]
  - spec.containers[0].env: [{ name: A, value: a }, { name: A, value: $(A) }, { name: A }]
  - spec.containers[0].ports: [{ containerPort: 80 }, { containerPort: 80, protocol: UDP }]
  - spec.containers[0].ports: [{ containerPort: 80 }, { containerPort: 80, hostPort: 80 }]
  - spec.containers[0].ports: [{ containerPort: 80, hostPort: 81 }, { containerPort: 80, hostPort: 80 }]
  - spec.containers[0].ports:
      [{ containerPort: 80, hostPort: 80 }, { containerPort: 80, hostPort: 80, hostIP: 10.1.1.1 }]
  - spec.containers[0].ports:
      [{ containerPort: 80, hostPort: 80, hostIP: 10.1.1.2 }, { containerPort: 80, hostPort: 80, hostIP: 10.1.1.1 }]
  - spec.containers[0].ports: [{ containerPort: 80, name: web }]
    spec.initContainers: [{ name: init, image: a, ports: [{ containerPort: 80, name: web }] }]
  - { spec.hostNetwork: true, "spec.containers[0].ports": [{ containerPort: 80, hostIP: 10.1.1.1 }] }
  - spec.containers[0].resources: { limits: { memory: 512m, cpu: 512m, ephemeral-storage: "1.5" } }
  - spec.containers[0].resources: { requests: { memory: 0.1Gi } }
  - spec.containers[0].resources: { requests: { memory: 1.5Gi } }
  - spec.containers[0].resources: { requests: { memory: "0.9999" } }
  - spec.resources: { limits: { memory: 512m } }
  - spec.dnsConfig: { nameservers: [10.01.1.1, "::ffff:10.1.1.1", "2001:DB8::1"] }
  - spec.hostAliases: [{ ip: 10.01.1.1, hostnames: [a] }, { ip: "2001:db8:0::1", hostnames: [a] }]
  - spec.volumes: [{ name: a, configMap: { name: a, items: [{ key: a, path: a/ }, { key: b, path: a/b }] } }]
  - spec.volumes: [{ name: a, configMap: { name: a, items: [{ key: a, path: a }, { key: b, path: ab }] } }]
  - spec.volumes: [{ name: a, projected: { sources: [] } }]
  - spec.volumes: [{ name: a, emptyDir: { sizeLimit: 512m } }]
  - { spec.os: { name: windows }, spec.hostUsers: false }
  - { spec.os: { name: windows }, spec.securityContext: { supplementalGroupsPolicy: Merge } }
  - { spec.os: { name: windows }, spec.securityContext: { seLinuxChangePolicy: Recursive } }
  - { spec.os: { name: windows }, "spec.containers[0].securityContext": { procMount: Default } }
  - { spec.hostUsers: false, spec.hostNetwork: true }
  - spec.containers[0].lifecycle: { preStop: { sleep: { seconds: 1 }, exec: { command: [a] } } }
  - spec.containers[0].lifecycle: { postStart: { sleep: { seconds: 99 } } }
  - spec.initContainers: [{ name: b, image: a, lifecycle: { preStop: { sleep: { seconds: 1 } } } }]
  - spec.initContainers: [{ name: b, image: a, resizePolicy: [{ resourceName: cpu, restartPolicy: RestartContainer }] }]
  - spec.initContainers: [{ name: b, image: a, resizePolicy: [{ resourceName: cpu, restartPolicy: NotRequired }] }]
  - spec.containers[0].restartPolicy: Always
  - spec.volumes: [{ name: a, image: { reference: "" } }]
    spec.containers[0].volumeMounts: [{ name: a, mountPath: /a, subPath: a }]
pod-template:
  - template.spec.overhead: { memory: 512m }
  - template.spec.terminationGracePeriodSeconds: -1
  - template.metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: "" }
  - template.metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: unconfined }
    template.spec.securityContext: { appArmorProfile: { type: Unconfined } }
  - template.metadata.annotations: { container.apparmor.security.beta.kubernetes.io/app: unconfined }
    template.spec.os: { name: windows }
  - template.spec.serviceAccount: robot
  - template.spec.containers[0].ports: [{ containerPort: 80, hostPort: 81 }]
deployment:
  - spec.template.spec.containers[0].resources: &milli { limits: { memory: 512m } }
  - { metadata.name: null, metadata.generateName: a.b- }
  - spec.template.spec.imagePullSecrets: [{}, {}]
replica-set:
  - spec.template.spec.containers[0].resources: *milli
controller:
  - spec.template.spec.containers[0].resources: *milli
daemon-set:
  - spec.template.spec.containers[0].resources: *milli
stateful-set:
  - spec.template.spec.containers[0].resources: *milli
  - { spec.template.spec.hostname: A_b, spec.template.spec.subdomain: a.b }
  - spec.template.spec.ephemeralContainers: [{ name: debug, image: a }]
  - spec.template.spec.containers: []
  - spec.template.spec.restartPolicy: Never
  - spec.template.spec.activeDeadlineSeconds: 1
  - spec.template.metadata.annotations: { a b: c }
  - spec.template.metadata.annotations: { controller.kubernetes.io/pod-deletion-cost: a }
  - spec.volumeClaimTemplates[0].metadata.annotations: { volume.beta.kubernetes.io/storage-class: a }
job:
  - spec.template.spec.containers[0].resources: *milli
  - { spec.completionMode: Indexed, spec.completions: 100001, spec.parallelism: 10001 }
  - { spec.completionMode: Indexed, spec.completions: 100001, spec.parallelism: 10000 }
  - spec.managedBy: example
  - spec.successPolicy: { rules: [] }
job-suspended:
  - spec.template.spec.nodeSelector: { beta.kubernetes.io/os: linux }
  - spec.template.spec.containers[0].resources: { limits: { cpu: "1" } }
cron-job:
  - spec.jobTemplate.spec.template.spec.containers[0].resources: *milli
  - spec.jobTemplate.spec.successPolicy: { rules: [] }
  - spec.jobTemplate.spec.managedBy: example
service:
  - metadata.annotations: { service.kubernetes.io/topology-aware-hints: auto }
  - spec.externalIPs: [192.0.02.1]
  - spec.externalIPs: ["::ffff:192.0.2.1"]
  - spec.externalIPs: ["2001:DB8::1", "2001:db8::2"]
  - { metadata.name: other, spec.clusterIP: 10.0.09.8 }
  - spec.trafficDistribution: PreferSameZone
  - spec.trafficDistribution: Nearby
service-balanced:
  - spec.loadBalancerIP: 192.0.02.2
  - spec.loadBalancerIP: "2001:DB8::1"
  - spec.loadBalancerSourceRanges: [192.0.02.0/24]
  - spec.loadBalancerSourceRanges: [192.0.2.1/24]
  - spec.loadBalancerSourceRanges: [" 192.0.2.1/24"]
  - spec.loadBalancerSourceRanges: ["2001:DB8::/64"]
  - spec.loadBalancerSourceRanges: ["::ffff:192.0.2.0/120"]
service-headless:
  - spec.sessionAffinity: None
  - spec.sessionAffinity: ClientIP
  - spec.loadBalancerIP: 192.0.2.2
  - spec.externalIPs: [192.0.2.1]
service-external:
  - spec.externalIPs: [192.0.2.1]
endpoint-slice:
  - endpoints[0].addresses: [10.01.1.1]
  - metadata.labels: { endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io }
    endpoints[0].addresses: [10.01.1.1]
  - { addressType: IPv6, "endpoints[0].addresses": ["2001:DB8::1"] }
  - { addressType: FQDN, "endpoints[0].addresses": [a.example.com] }
ingress:
  - metadata.annotations: { kubernetes.io/ingress.class: web }
  - { metadata.annotations: { kubernetes.io/ingress.class: web }, spec.ingressClassName: null }
network-policy:
  - spec.egress[0].to[0].ipBlock: { cidr: 10.0.0.1/8, except: [10.1.0.1/16, 10.02.0.0/16] }
  - spec.ingress[0].from: [{ ipBlock: { cidr: "2001:DB8::/64" } }]
service-account:
  - metadata.annotations: { kubernetes.io/enforce-mountable-secrets: "true" }
secret:
  - { type: kubernetes.io/tls, stringData: { tls.crt: "", tls.key: "" } }
quota:
  - spec.hard: { requests.cpu: "2", limits.cpu: "1", memory: 2Gi, limits.memory: 1Gi }
  - spec.hard: { requests.cpu: "1", limits.cpu: "1", cpu: "2" }
  - spec: { hard: { requests.ephemeral-storage: "2", limits.ephemeral-storage: "1" } }
  - spec: { hard: { persistentvolumeclaims: "1" }, scopes: [VolumeAttributesClass] }
  - spec:
      hard: { persistentvolumeclaims: "1" }
      scopeSelector: { matchExpressions: [{ scopeName: VolumeAttributesClass, operator: Exists }] }
claim:
  - spec.resources.requests.storage: 512m
  - spec.volumeAttributesClassName: A_b
  - metadata.annotations: { volume.beta.kubernetes.io/storage-class: a }
volume-csi:
  - metadata.annotations: { volume.beta.kubernetes.io/storage-class: a }
  - metadata.annotations: { volume.beta.kubernetes.io/mount-options: a }
  - spec.capacity.storage: 512m
  - spec.nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: *old-labels }] } }
  - { spec.csi: null, spec.volumeAttributesClassName: null, spec.cephfs: { monitors: [a] } }
  - { spec.csi: null, spec.volumeAttributesClassName: null, spec.rbd: { monitors: [a], image: a } }
  - { spec.csi: null, spec.volumeAttributesClassName: null, spec.flocker: { datasetName: a } }
  - { spec.csi: null, spec.volumeAttributesClassName: null, spec.photonPersistentDisk: { pdID: a } }
  - { spec.csi: null, spec.volumeAttributesClassName: null, spec.quobyte: { registry: "a:1", volume: a } }
  - { spec.csi: null, spec.volumeAttributesClassName: null, spec.scaleIO: { gateway: a, system: a, volumeName: a } }
volume-gluster:
  - metadata.annotations: { volume.beta.kubernetes.io/mount-options: a }
volume-local:
  - metadata.annotations: { volume.beta.kubernetes.io/mount-options: a }
claim-filled:
  - metadata.annotations: { volume.beta.kubernetes.io/storage-class: slow }
  - metadata.annotations: null
  - { metadata.annotations: null, spec.storageClassName: fast }
storage-class:
  - allowedTopologies: [{ matchLabelExpressions: [{ key: failure-domain.beta.kubernetes.io/zone, values: [a] }] }]
endpoints:
  - subsets[0].addresses[0].ip: 192.0.02.1
  - subsets[0].notReadyAddresses[0].ip: "2001:DB8::1"
node-bare:
  - spec.externalID: i-1
  - spec.configSource: { configMap: { name: a, namespace: a, kubeletConfigKey: a } }
  - spec.podCIDRs: [10.244.1.1/24]
  - metadata.labels: { beta.kubernetes.io/os: linux }
runtime-class:
  - scheduling.nodeSelector: { beta.kubernetes.io/os: linux }
  - overhead.podFixed.memory: 512m
