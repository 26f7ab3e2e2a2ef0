# Objects in the style of operators' charts, which the server accepts. They also serve as examples for fresh recordings.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: mesh-injector
  labels: { app.kubernetes.io/managed-by: Helm, app.kubernetes.io/version: 1.2.3 }
  annotations: { certs.example.com/inject-ca-from: mesh-system/serving }
webhooks:
  - name: namespace.injector.mesh.example.com
    admissionReviewVersions: [v1beta1, v1]
    clientConfig: &mesh { caBundle: "", service: { name: meshd, namespace: mesh-system, path: /inject/, port: 443 } }
    namespaceSelector:
      matchExpressions:
        - { key: mesh-injection, operator: In, values: [enabled] }
        - { key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, mesh-system] }
    objectSelector: { matchExpressions: [{ key: mesh.example.com/skip, operator: DoesNotExist }] }
    reinvocationPolicy: Never
    rules: [{ apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods, pods/ephemeralcontainers] }]
    sideEffects: None
  - name: object.injector.mesh.example.com
    admissionReviewVersions: [v1]
    clientConfig: *mesh
    namespaceSelector: {}
    matchConditions:
      - name: not-leases
        expression: '!(request.resource.group == "coordination.k8s.io" && request.resource.resource == "leases")'
    sideEffects: None
    timeoutSeconds: 30
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: { name: certificates-webhook }
webhooks:
  - name: webhook.certs.example.com
    admissionReviewVersions: [v1]
    clientConfig: { service: { name: certificates-webhook, namespace: certs, path: /validate } }
    failurePolicy: Fail
    matchPolicy: Equivalent
    rules:
      - {
          apiGroups: [certs.example.com, acme.example.com],
          apiVersions: [v1],
          operations: [CREATE],
          resources: ["*/*"],
        }
      - { apiGroups: ["*"], apiVersions: ["*"], operations: [CONNECT], resources: ["*", pods/exec], scope: "*" }
    sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: safe-pods.example.com }
spec:
  matchConstraints:
    resourceRules: [{ apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods] }]
  matchConditions:
    - name: not-the-operator
      expression: request.userInfo.username != "system:serviceaccount:db:operator"
  variables:
    - name: containers
      expression: object.spec.containers + object.spec.?initContainers.orValue([])
    - name: node
      expression: >-
        request.userInfo.extra[?'authentication.kubernetes.io/node-name'][0].orValue('')
  validations:
    - expression: |
        // An image needs a digest or a version.
        variables.containers.all(c,
          c.image.matches(r'@sha256:[0-9a-f]{64}$') || c.image.matches(':v?\\d+'))
      messageExpression: >-
        'unpinned: %s'.format([variables.containers.map(c, c.name).join(', ')])
    - expression: "oldObject == null ? true : variables.node in ['', string(object.spec.nodeName)]"
      message: only the pod's own node may change it
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: safe-pods.example.com }
spec:
  policyName: safe-pods.example.com
  validationActions: [Deny]
  matchResources:
    excludeResourceRules:
      - { apiGroups: [""], apiVersions: ["*"], operations: ["*"], resources: [pods], resourceNames: [debug] }
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1beta1.external.metrics.k8s.io }
spec:
  group: external.metrics.k8s.io
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 100
  insecureSkipTLSVerify: true
  service: { name: scaler, namespace: scaling }
---
apiVersion: v1
kind: Endpoints
metadata: { name: etcd-metrics, labels: { k8s-app: etcd } }
subsets: [{ addresses: [{ ip: 10.0.0.4 }, { ip: 10.0.0.5 }], ports: [{ name: http-metrics, port: 2381 }] }]
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: secrets.csi.example.com }
spec:
  { attachRequired: false, podInfoOnMount: true, volumeLifecycleModes: [Ephemeral], tokenRequests: [{ audience: "" }] }
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: { name: gpu }
handler: gpu
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: { name: policy-engine }
spec:
  priorityLevelConfiguration: { name: policy-engine }
  rules:
    - subjects: [{ kind: ServiceAccount, serviceAccount: { name: "*", namespace: policy } }]
      resourceRules: [{ apiGroups: [""], clusterScope: true, namespaces: ["*"], resources: [events], verbs: [create] }]
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: { name: slice.gpu.example.com }
spec:
  selectors:
    - cel: { expression: "device.driver == 'gpu.example.com' && device.attributes['gpu.example.com'].type == 'slice'" }
