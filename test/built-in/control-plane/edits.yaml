# What the sweep over single values cannot reach. The format is that of ../edits.yaml.
validating-webhooks:
  values:
    webhooks[0].name: [a.b.c, a.b.c., A.b.c]
    webhooks[0].admissionReviewVersions: [[v2], [v2, v1beta1]]
    webhooks[0].clientConfig.url: ["https://a"]
    webhooks[0].clientConfig.service.path: [/, //, /a/, /a//, /a//b, /a.b/c, /A, /a_b, "/a?b"]
    webhooks[0].failurePolicy: [Ignore]
    webhooks[0].sideEffects: [Some, Unknown, NoneOnDryRun]
    webhooks[0].timeoutSeconds: [1, 30, 31]
    webhooks[0].rules[0].scope: ["*", Cluster]
    webhooks[0].rules[0].operations: [["*"], ["*", CREATE], [DELETE, CONNECT], [PATCH]]
    webhooks[0].rules[0].apiGroups: [["*", ""]]
    webhooks[0].rules[0].apiVersions: [["*", v1]]
    webhooks[0].rules[0].resources:
      - ["*", a]
      - [a, "*"]
      - ["*", a, "*"]
      - ["*", a/b]
      - [a/*, a/b]
      - [a/b, a/*]
      - [a/*, a]
      - [a/*, a/*]
      - ["*/b", a/b]
      - [a/b, "*/b"]
      - [a, "*/*"]
    webhooks[0].matchConditions[0].expression:
      - " "
      - params.a == 1
      - variables.a == 1
      - namespaceObject.metadata.name == 'a'
      - authorizer.group('').resource('pods').check('get').allowed()
      - "!authorizer.requestResource.check('get').allowed()"
      - request.dryRun
      - oldObject.spec.paused
mutating-webhooks:
  values:
    webhooks[0].reinvocationPolicy: [Never]
    webhooks[0].clientConfig.url:
      - http://a
      - HTTPS://a
      - https://
      - https:a
      - https://a:b
      - https://u@a
      - https://a/u@b
      - https://a?
      - https://a?b
      - https://a#
      - https://a#b
      - https://a/%zz
      - https://a b
      - https://[::1]:1/A_b
      - //a
policy:
  values:
    spec.failurePolicy: [Ignore]
    spec.paramKind.apiVersion: [v1, /v1, a/, /, a/b/c, A/v1, a/1]
    spec.matchConstraints.excludeResourceRules[0].resourceNames: [[".."], [a%b], ["system:a"]]
    spec.matchConditions[0].expression: [variables.large == true, "authorizer.path('/').check('get').allowed()"]
    spec.variables[0].expression: [variables.large, variables.size, " ", "1"]
    spec.variables[1].expression: [has(variables.size), "variables.?size", variables.other]
    spec.variables:
      [[{ name: size, expression: "1" }, { name: large, expression: "true" }, { name: in, expression: "1" }]]
    spec.validations[0].message: [" ", "a\nb", "a\n"]
    spec.validations[0].messageExpression:
      [" ", "'a'", "1", object.a, "b'a'", "null", "authorizer.path('/').check('get').reason()", request.name]
    spec.validations[0].reason: [Invalid, RequestEntityTooLarge, Unauthorized]
    spec.auditAnnotations[0].valueExpression: ["null", "'a'", "true", object.a, " ", "true ? 'a' : 'b'"]
  together:
    - { spec.validations: null, spec.auditAnnotations: null }
    - { metadata.name: null, metadata.generateName: a- }
    - { "spec.variables[2]": { name: if, expression: "1" } }
    - { "spec.variables[2]": { name: _1, expression: "1" } }
    - { "spec.variables[2]": { name: 1a, expression: "1" } }
    - { "spec.variables[2]": { name: int, expression: "1" } }
policy-plain:
  values:
    spec.validations[0].expression:
      # Literals
      - 1 == 'a'
      - 0x1F == 31 && 1u == 0x1u && .5 < 1e3 && 1.5E-3 > 0.0
      - 1. == 1.0
      - 0X1 == 1
      - 1 2
      - --1 == 1 && !!true && 1 - -1 == 2
      - "!-object.a"
      - "-!object.a"
      - '''a'' == "a" && r''\d'' != R"\" && b''a'' == B"a" && br''\'' != b""'
      - rb'a' == b'a'
      - "'''a\n'b''' == \"\"\"a\"\"\""
      - "'a\nb' == ''"
      - "'a == ''"
      - '''\d'' == '''''
      - '''\n\x41\101\u00e9\U0001F600\?\`\''\"'' == ''é'''
      - '''\400'' == '''''
      - "true // why"
      - "// why"
      - "// why\ntrue"
      - "true # why"
      - "true;"
      - "“a” == 'a'"
      # Operators
      - object.a = 1
      - object.a === 1
      - object.a <> 1
      - true & true
      - true and true
      - not true
      - object.a in [1] && !(object.a in [2])
      - object.a not in [1]
      - 1 + 2 * 3 % 4 / 5 <= 6
      - true &&
      - (true
      - true)
      - ()
      - "true ? true : false ? true : false"
      - "true ? true ? true : false : false"
      - true ? true
      # Lists and maps
      - "[] == [1, 2,]"
      - "[,] == []"
      - "[1,,] == []"
      - "[,1] == []"
      - "[1 2] == []"
      - "{'a': 1, 'b': 2,} == {}"
      - "{,} == {}"
      - "{'a'} == {}"
      - "{a: 1} == {}"
      - "[?object.?a] == [] && {?'a': object[?'a']} == {}"
      - object.a[] == 1
      - object.a[0:1] == []
      - "google.protobuf.Duration{seconds: 1} == duration('1s')"
      - "google.protobuf.Duration{} == duration('1s')"
      # Names
      - object.metadata.namespace == 'a' && object.if == 1
      - object.in == 1
      - object.true == 1
      - object.a-b == 1
      - object.`a-b` == 1
      - object..a == 1
      - object. == 1
      - object?.a == 1
      - .object.a == 1
      - namespace == 'a'
      - self.a == 1
      - Object.a == 1
      - params.a == 1
      - variables.a == 1
      - type(object.a) == string || type(object.a) == null_type || type(object) == map || type(1) == type
      - type(object.a) == google.protobuf.Timestamp
      - request.object.a == 1
      - has(request.uid)
      - request.__namespace__ == 'a'
      - has(request.kind) && has(request.resource) && has(request.subResource) && has(request.options)
      - has(request.requestKind) && has(request.requestResource) && has(request.requestSubResource)
      - request.name != request.namespace && request.operation != request.userInfo.uid && request.dryRun
      - namespaceObject.labels.a == 'a'
      - has(namespaceObject.metadata.name) && has(namespaceObject.spec) && has(namespaceObject.status)
      # Calls
      - math.greatest(1, 2) == 2
      - base64.encode(b'a') == ''
      - lists.range(1) == [0]
      - size(object.a,) == 1
      - has(object.a.b) && has((object.a))
      - has(object)
      - has(object['a'])
      - has(object.a, object.b)
      - has(object.?a.b)
      - has(object.a.size())
      - object.a.all(x, x.b.exists(y, y == x)) && object.a.exists_one(x, x == 1)
      - object.a.all(x, true) && x == 1
      - object.a.all(x, y == 1)
      - object.a.map(x, x > 1, x).filter(object, object == 1).size() == 1
      - object.a.map(x, y, x).size() == 1
      - object.?a.optMap(x, x + 1).optFlatMap(y, optional.of(y)).orValue(1) == 1
      - sets.contains([1], [1]) && strings.quote('a') == 'a' && quantity('1').isInteger()
      - object.a.all(key, value, key != value)
      - object.a.transformList(index, item, index < 1, item).size() == 1
      - ip.isCanonical('::1')
      - "!format.dns1123Label().validate('a').hasValue()"
      # Results
      - object.a
      - (object.a[0].b)
      - object.?a.orValue(true) == true
      - bool(object.a)
      - "!object.a"
      - object.a && object.b
      - object.?a
      - object.?a.b.orValue(true)
      - object.?a.value()
      - object.?a.hasValue()
      - object.a[?'b'].orValue(true)
      - object.?a['b'].hasValue()
      - object.a.orValue(true)
      - request.?dryRun.orValue(true)
      - "has(object.a) ? object.a : false"
      - "has(object.a) ? true : (object.b)"
      - "object.a ? true : false"
      - "(true ? object.a : 1) == 1"
      - "1"
      - "'true'"
      - "null"
policy-binding:
  values:
    spec.validationActions: [[Deny, Warn], [Deny, Audit]]
    spec.paramRef.selector: [{}]
    spec.paramRef.name: [".."]
    spec.matchResources.matchPolicy: [Equivalent, a]
api-service:
  values:
    spec.groupPriorityMinimum: [20000, 20001]
    spec.versionPriority: [1000, 1001]
  together:
    - { spec.service: null, spec.caBundle: null }
    - { spec.service: null, spec.caBundle: null, spec.insecureSkipTLSVerify: true }
    - { spec.caBundle: null, spec.insecureSkipTLSVerify: true }
    - { metadata.name: v2., spec.group: null, spec.version: v2 }
    - { metadata.name: v1beta1.A, spec.group: A }
    - { metadata.name: 1.metrics.example.com, spec.version: "1" }
endpoints:
  values:
    subsets[0].addresses[0].ip: [127.0.0.1, 0.0.0.0, 169.254.1.1, 224.0.0.1, 010.0.0.1, "::1", "::ffff:10.0.0.1"]
    subsets[0].ports[0].protocol: [UDP, SCTP]
node:
  values:
    spec.podCIDR: [10.244.2.0/24, 10.244.1.1/24, 010.244.1.0/24]
    spec.podCIDRs: [[10.244.1.0/24, 10.244.2.0/24], [10.244.1.0/24], [10.244.1.0/24, "fd00:1::/64", "fd00:2::/64"]]
    spec.taints[0].effect: [NoSchedule, PreferNoSchedule]
    spec.taints[1]: [{ key: example.com/gpu, effect: NoSchedule }, { key: example.com/gpu, effect: NoExecute }]
    status: [{ capacity: { cpu: "-1" } }, { allocatable: { pods: 1500m } }, { capacity: { cpu: 1500m, A b: "1" } }]
  together:
    - { spec.podCIDR: null, spec.podCIDRs: null }
node-bare:
  values:
    spec.podCIDR: [10.244.2.0/24, a]
    spec.providerID: [a]
    spec.externalID: [a]
lease-coordinated:
  values:
    spec.leaseDurationSeconds: [0]
runtime-class:
  values:
    overhead.podFixed: [{ hugepages-2Mi: 2Mi }, { hugepages-2Mi: 2Mi, cpu: "1" }, { example.com/a: 1500m }]
    scheduling.tolerations[1]:
      - { key: kata, operator: Equal, value: "true", effect: NoExecute }
      - { key: kata, value: "true", effect: NoExecute }
      - { operator: Exists }
service-cidr:
  values:
    spec.cidrs:
      - [10.97.0.1/24]
      - [10.97.0.0/16]
      - [10.97.0.128/25]
      - [10.97.0.64/25]
      - [010.97.0.0/24]
      - [10.97.0.0/024]
      - [10.97.0.0]
      - [0.0.0.0/0]
      - ["fd00::/112"]
      - ["FD00::/112"]
      - ["fd00:0::/112"]
      - ["fd00::1/112"]
      - ["::ffff:10.0.0.0/120"]
      - [10.97.0.0/24, "fd00::/112"]
      - [10.99.0.0/24, "fd00::/112"]
      - ["fd00::/112", 10.97.0.0/24]
service-cidr-dual:
  values:
    spec.cidrs: [["fd00:2::/112"], ["fd00:2::/112", 10.99.0.0/24]]
csi-driver:
  values:
    spec.fsGroupPolicy: [None, ReadWriteOnceWithFSType]
    spec.tokenRequests[0].expirationSeconds: [599, 600, 4294967296, 4294967297]
    spec.tokenRequests: [[{}, { audience: "" }]]
    spec.volumeLifecycleModes: [[Ephemeral, Persistent]]
    spec.nodeAllocatableUpdatePeriodSeconds: [1, 10]
csi-driver-plain:
  values:
    spec.volumeLifecycleModes: [[Persistent], [Ephemeral], [a]]
volume-attributes:
  values:
    parameters: [{ "": a }]
flow-schema:
  values:
    spec.matchingPrecedence: [1, 2, 10000, 10001]
    spec.distinguisherMethod.type: [ByUser]
    spec.rules[0].subjects[0].serviceAccount.name: ["*"]
    spec.rules[0].subjects[0].serviceAccount.namespace: ["*"]
    spec.rules[0].subjects[0].kind: [User, Group]
    spec.rules[0].resourceRules[0].verbs:
      [["*", get], [create, delete, deletecollection, list, patch, proxy, update], [post]]
    spec.rules[0].resourceRules[0].namespaces: [["*"], ["*", a]]
    spec.rules[0].nonResourceRules[0].nonResourceURLs:
      [["*"], ["*", /a], [/], [/*], [/a*], [/*/a], [/a//b], [/a b], [/*/*]]
  together:
    - { "spec.rules[0].resourceRules": null, "spec.rules[0].nonResourceRules": null }
priority-level:
  values:
    metadata.annotations: [{ flowcontrol.k8s.io/v1beta3-preserve-zero-concurrency-shares: "" }]
    spec.type: [Exempt]
    spec.exempt: [{}]
    spec.limited.lendablePercent: [100]
    spec.limited.limitResponse.type: [Reject]
    spec.limited.limitResponse.queuing:
      - { queues: 1, handSize: 1 }
      - { queues: 7 }
      - { queues: 8 }
      - { queues: 181 }
      - { queues: 182 }
      - { handSize: 10 }
      - { handSize: 11 }
      - { queues: 10000000, handSize: 2 }
      - { queues: 10000001, handSize: 2 }
  together:
    - { spec: { type: Exempt, exempt: { lendablePercent: 10 } } }
device-class:
  values:
    spec.extendedResourceName: [example.com/gpu, a b]
    spec.config[0].opaque.parameters: [a, [], 1]
    spec.config[0].opaque.driver: [GPU.example.com]
    spec.selectors[0].cel.expression:
      - " "
      - "1"
      - object.a == 1
      - device.drivers == 'a'
      - device.allowMultipleAllocations
      - device.attributes['a'].b
      - cel.bind(gpu, device.attributes['a'], gpu.b == 1)
      - device.capacity['a'].memory.compareTo(quantity('1Gi')) >= 0
device-claim:
  values:
    spec.devices.constraints[0].matchAttribute:
      [a/b, A/b_1, a/b-c, a/1, a/, /a, a/b/c, a_b/c, a/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]
    spec.devices.constraints[0].distinctAttribute: [a/b, a]
    spec.devices.constraints[0].requests: [[gpu/a]]
    spec.devices.requests[0].exactly.allocationMode: [All]
    spec.devices.requests[0].exactly.tolerations: [[{ operator: Exists }], [{ operator: Exists, value: a }], [{}]]
    spec.devices.requests[0].firstAvailable: [[], [{ name: a, deviceClassName: a }]]
    spec.devices.requests[1].exactly.count: [0, 1]
device-claim-choice:
  values:
    spec.devices.requests[0].firstAvailable[1].tolerations[0].effect: [NoSchedule, PreferNoSchedule, None]
    spec.devices.constraints[0].requests: [[gpu], [gpu/other], [gpu/small/a]]
device-claim-template:
  values:
    spec.metadata:
      - { name: a }
      - { name: "" }
      - { uid: a }
      - { generation: 0 }
      - { finalizers: [] }
      - { creationTimestamp: null }
    spec.spec.devices.requests[0].exactly.count: [0, 1, 2]
    spec.spec.devices.requests[0].exactly.allocationMode: [ExactCount]
signing-request:
  values:
    spec.expirationSeconds: [599, 600]
    # The PEM of a certificate, and one without PEM.
    spec.request: [LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCg==, YQ==]
    spec.usages:
      - [signing, digital signature, content commitment, key encipherment, key agreement, data encipherment]
      - [cert sign, crl sign, encipher only, decipher only, any, server auth, code signing, email protection, s/mime]
      - [ipsec end system, ipsec tunnel, ipsec user, timestamping, ocsp signing, microsoft sgc, netscape sgc]
    spec.signerName:
      [a/b, a.b/c.d, a.b/C, A.b/c, a.b/c/d, a.b/, a.b/c_d, a.b/c., kubernetes.io/legacy-unknown, kubernetes.io/other]
