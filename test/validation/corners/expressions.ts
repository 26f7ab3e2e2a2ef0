import { crdOf, objectOf } from "../models.js";

const text = { type: "string", maxLength: 40 };
const listOf = (items, more = {}) => ({ type: "array", maxItems: 5, items, ...more });
const mapOf = (additionalProperties) => ({ type: "object", maxProperties: 5, additionalProperties });
const port = { type: "object", required: ["name"], properties: { name: text, port: { type: "integer" } } };
const keyed = listOf(port, { "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"] });
const set = listOf({ type: "integer" }, { "x-kubernetes-list-type": "set" });

/** The fields of `self`, each with its schema and its value. */
const FIELDS = {
  zero: [{ type: "integer" }, 0],
  two: [{ type: "integer" }, 2],
  whole: [{ type: "number" }, 1],
  half: [{ type: "number" }, 0.5],
  yes: [{ type: "boolean" }, true],
  word: [text, "héllo😀"],
  empty: [text, ""],
  absent: [text, undefined],
  nothing: [{ ...text, nullable: true }, null],
  filled: [{ ...text, default: "in" }, undefined],
  number: [{ "x-kubernetes-int-or-string": true }, 5],
  percent: [{ "x-kubernetes-int-or-string": true, maxLength: 9 }, "5%"],
  wait: [{ type: "string", format: "duration" }, "1 day 2h"],
  day: [{ type: "string", format: "date" }, "2024-02-29"],
  at: [{ type: "string", format: "date-time" }, "2024-07-04T23:30:15.25+02:00"],
  lowerAt: [{ type: "string", format: "date-time" }, "2024-07-04t23:30:15z"],
  plainAt: [{ ...text, format: "datetime" }, "2024-07-04T23:30:15Z"],
  blob: [{ ...text, format: "byte" }, "aGk="],
  blobs: [listOf({ ...text, format: "byte" }), ["aGk=", "+/+/"]],
  ints: [listOf({ type: "integer" }), [3, 1, 2]],
  none: [listOf({ type: "integer" }), []],
  noDoubles: [listOf({ type: "number" }), []],
  noWaits: [listOf({ type: "string", format: "duration" }), []],
  words: [listOf(text), ["b", "a", "b"]],
  holes: [listOf({ ...text, nullable: true }), ["a", null]],
  set: [set, [1, 2, 3]],
  otherSet: [set, [4, 3]],
  lists: [
    listOf(keyed),
    [[{ name: "a", port: 1 }, { name: "b" }], [{ name: "b" }, { name: "a", port: 1 }], [{ name: "a", port: 2 }]],
  ],
  ports: [listOf(port), [{ name: "a", port: 1 }, { name: "b" }, { port: 1, name: "a" }]],
  open: [
    listOf({ ...port, "x-kubernetes-preserve-unknown-fields": true }),
    [
      { name: "a", x: [1] },
      { name: "a", x: [2] },
      { name: "a", x: [1] },
    ],
  ],
  labels: [mapOf(text), { "a-b": "x", a__dash__b: "y", constructor: "z" }],
  nullLabels: [mapOf({ ...text, nullable: true }), { a: null }],
  "a.b/c-d__e": [text, "escaped"],
  namespace: [text, "ns"],
  constructor: [text, undefined],
  inner: [
    { type: "object", "x-kubernetes-embedded-resource": true, "x-kubernetes-preserve-unknown-fields": true },
    { apiVersion: "v1", kind: "Pod", metadata: { name: "p" } },
  ],
};

const lines = (source) => source.split("\n").filter(Boolean);

const TRUE = lines(String.raw`
self.two + 1 == 3 && self.two * -3 == -6 && 7 / self.two == 3 && -7 / self.two == -3 && -7 % self.two == -1
9007199254740993 + self.two == 9007199254740995 && -9223372036854775808 < self.zero && 0x1F == 31
self.whole / 2.0 == .5 && type(self.whole) == double && self.half * 1e3 == 500.0 && 1.0 / double(self.zero) > 1e308
self.two > self.half && self.two < 3u && dyn(self.two) == 2.0 && dyn(2u) == self.two && uint(self.two) - 1u == 1u
type(self.number) == int && type(self.percent) == string && self.number == 5 && self.percent != 5
type(self.ints) == list && type(self.labels) == map && type(null) == null_type && type(int) == type
type(self.wait) == google.protobuf.Duration && type(self.day) == google.protobuf.Timestamp && type(self.blob) == bytes
(self.yes ? 'a' : 'b') == 'a' && !!self.yes && false < self.yes
self.absent == 'x' || self.yes
!(self.absent == 'x' && !self.yes)
!has(self.absent) && !has(self.nothing) && has(self.empty) && self.filled == 'in' && !has(self.constructor)
dyn(self.holes[1]) == null && self.holes.size() == 2
has(self.nullLabels.a) && 'a' in self.nullLabels && dyn(self.nullLabels['a']) == null
self.a__dot__b__slash__c__dash__d__underscores__e == 'escaped' && self.__namespace__ == self.namespace
self.labels['a-b'] == 'x' && self.labels.a__dash__b == 'y' && has(self.labels.constructor) && !has(self.labels.toString)
self.inner.kind == 'Pod' && self.inner.metadata.name == 'p' && !has(self.inner.metadata.generateName)
size(self.word) == 6 && size(bytes(self.word)) == 10 && self.word > 'héllo\uffff' && self.word + '!' == "héllo😀!"
r'\d\' == '\\d\\' && '''a'b''' == "a'b" && '\x41\101\u0041' == 'AAA' && b'é' == b'\xc3\xa9' && br'\n'.size() == 2
'[?x], .5 // no' == '[?x]' + ', .' + '5 // no' // it's a comment, ?
self.blob == b'hi' && string(self.blob + b'!') == 'hi!' && self.blob < b'hj' && self.blobs.size() == 2
int('-12') == -12 && int(self.half + 2.4) == 2 && uint('7') == 7u && double('1e2') == 100.0 && bool('T') && !bool('0')
string(self.half) == '0.5' && string(self.whole) == '1' && string(self.two) == '2' && string(3u) == '3' && string(true) == 'true'
string(self.whole * 1e6) == '1e+06' && string(self.whole * 123456.0) == '123456' && string(self.half / 1e4) == '5e-05'
self.wait == duration('26h') && self.wait.getHours() == 26 && self.wait.getMinutes() == 1560 && string(self.wait) == '93600s'
duration('1.5s').getSeconds() == 1 && duration('1.5s').getMilliseconds() == 1500 && string(duration('-1ms')) == '-0.001s'
self.day + duration('24h') == timestamp('2024-03-01T00:00:00Z') && self.at - self.day > self.wait && self.at - self.wait < self.at
int(self.day) == 1709164800 && timestamp(1709164800) == self.day && self.plainAt.endsWith('Z')
string(self.at) == '2024-07-04T23:30:15.25+02:00' && string(self.day) == '2024-02-29T00:00:00Z'
[self.at.getFullYear(), self.at.getMonth(), self.at.getDate(), self.at.getDayOfMonth()] == [2024, 6, 4, 3]
[self.at.getDayOfWeek(), self.at.getDayOfYear(), self.at.getHours(), self.at.getMinutes()] == [4, 185, 21, 30]
self.at.getSeconds() == 15 && self.at.getMilliseconds() == 250
self.at.getDate('+03:00') == 5 && self.at.getMinutes('-00:45') == 45 && self.at.getHours('UTC') == 21
self.at.getHours('America/New_York') == 17 && self.day.getHours('America/New_York') == 19
2 in self.ints && !(5 in self.ints) && self.ints[0] == 3 && self.ints + [4] == [3, 1, 2, 4] && self.ints != [1, 2, 3]
{'a': 1, 'b': 2} == {'b': 2, 'a': 1} && {1: 'x'}[1] == 'x' && !('toString' in self.labels) && size(self.labels) == 3
self.set == [3, 2, 1] && [3, 2, 1] != self.set && (self.set + self.otherSet).size() == 4
self.lists[0] == self.lists[1] && self.lists[0] != self.lists[2] && (self.lists[0] + self.lists[2])[0].port == 2
self.ports[0] == self.ports[2] && self.ports[0] != self.ports[1] && self.ports[2] in self.ports
self.open[0] == self.open[2] && self.open[0] != self.open[1]
self.ints.all(n, n > 0) && self.ints.exists(n, n == 2) && self.ints.exists_one(n, n > 2) && self.none.all(n, false)
self.ints.map(n, n * 2) == [6, 2, 4] && self.ints.map(n, n > 1, -n) == [-3, -2] && self.ints.filter(n, n < 3) == [1, 2]
self.labels.all(k, self.labels[k].size() == 1) && self.labels.filter(k, k.contains('-')) == ['a-b']
self.ports.exists(p, p.port == 1) && !self.ports.all(p, p.port == 2) && [0, 1].exists(n, 1 / n == 1)
self.ints.all(self, self > 0) && self.ints.all(n, self.words.exists(n, n == 'a')) && self.ints.exists(list, list == 1)
self.ints.all(i, n, self.ints[i] == n) && self.labels.exists(k, v, k == 'a-b' && v == 'x') && self.ints.existsOne(i, n, i == 0)
self.ints.transformList(i, n, i + n) == [3, 2, 4] && self.ints.transformList(i, n, i > 0, n) == [1, 2]
self.ints.transformMap(i, n, n > 1, n) == {0: 3, 2: 2} && {'a': 1}.transformMap(k, v, v + 1) == {'a': 2}
self.ints.transformMapEntry(i, n, {n: i}) == {3: 0, 1: 1, 2: 2}
self.word.charAt(5) == '😀' && self.word.charAt(6) == '' && self.word.substring(4) == 'o😀' && self.word.substring(1, 2) == 'é'
'😀a😀a'.indexOf('a') == 1 && '😀a😀a'.indexOf('a', 2) == 3 && '😀a😀a'.lastIndexOf('a') == 3 && '😀a😀a'.lastIndexOf('a', 2) == 1
self.word.indexOf('') == 0 && self.word.lastIndexOf('') == 6 && self.word.indexOf('z') == -1 && self.empty.indexOf('a') == -1
self.word.indexOf('l', 30) == -1 && self.word.lastIndexOf('l', 30) == -1 && self.word.indexOf('', 30) == 30
self.word.upperAscii() == 'HéLLO😀' && 'ÉA'.lowerAscii() == 'Éa' && '\u0085 a\t\n'.trim() == 'a' && '\ufeffa'.trim() != 'a'
'a,b,c'.split(',') == ['a', 'b', 'c'] && 'a,b,c'.split(',', 2) == ['a', 'b,c'] && 'a,b'.split(',', 0) == []
self.empty.split(',') == [''] && self.empty.split('') == [] && 'a😀c'.split('', 2) == ['a', '😀c']
'aaa'.replace('a', '$&') == '$&$&$&' && 'aaa'.replace('a', 'b', 2) == 'bba' && 'aa'.replace('a', 'b', 0) == 'aa'
'a😀'.replace('', '-') == '-a-😀-' && 'ab'.replace('', '-', 2) == '-a-b'
self.words.join() == 'bab' && self.words.join(', ') == 'b, a, b' && strings.quote('a"\n\\é') == '"a\\"\\n\\\\é"'
self.word.startsWith('hé') && self.word.endsWith('😀') && self.word.contains('ll')
'%s %d %d%% %b %o %x %X %x'.format([self.word, self.two, 3u, 5, 8, 255, 'z', b'hi']) == 'héllo😀 2 3% 101 10 ff 7A 6869'
'%f %.2f'.format([self.half, 1234.567]) == '0.500000 1,234.57'
'%.0f %.0f %.2f'.format([self.half, 2.5, 0.125]) == '0 2 0.12'
'%e'.format([self.half * 2105.0]) == '1.052500×10⁰³' && '%.0f'.format([1e21]) == '1,000,000,000,000,000,000,000'
'%s %s'.format([type(self.two), dyn(self.ports[1])]) == 'int {"name":"b"}' && int(self.wait) == 93600000000000
'%s %s %s %s %s'.format([self.half, self.yes, null, self.wait, self.day]) == '0.5 true null 93600s 2024-02-29T00:00:00Z'
'%s %s %s'.format([self.words, [self.half], {'b': [1], 'a': [2]}]) == '["b", "a", "b"] [0.500000] {"a":[2], "b":[1]}'
self.word.matches('^\\pL+.$') && matches('AB', '(?i)ab') && !'a\n'.matches('^a$') && 'b'.matches('[[:alpha:]]')
'a1b22'.find('[0-9]+') == '1' && 'ab'.find('[0-9]') == '' && 'a1b22c3'.findAll('[0-9]+', 2) == ['1', '22']
'baac'.findAll('a*') == ['', 'aa', ''] && '😀😀'.findAll('') == ['', '', ''] && 'a'.findAll('a', 0) == []
!self.ints.isSorted() && self.set.isSorted() && self.ints.sum() == 6 && self.ints.min() == 1 && self.words.max() == 'b'
self.none.sum() == 0 && [0.5, self.half].sum() == 1.0 && [self.wait, self.wait].sum() == duration('52h')
self.noDoubles.sum() + self.half == 0.5 && self.noWaits.sum() < self.wait
self.words.indexOf('b') == 0 && self.words.lastIndexOf('b') == 2 && self.ints.indexOf(9) == -1
sets.contains(self.ints, [1, 1]) && sets.equivalent(self.words, ['a', 'b']) && !sets.intersects(self.ints, [9])
self.?absent.orValue('d') == 'd' && self.?two.value() == 2 && !self.?absent.hasValue() && self.?inner.metadata.name.value() == 'p'
!self.?nothing.hasValue()
self.labels[?'no'].or(self.labels[?'a-b']).value() == 'x' && !self.ints[?7].hasValue() && [optional.of([1])] == [optional.of([1])] && self.?ints[1].value() == 1
self.?two.optMap(n, n + 1).value() == 3 && !self.?two.optFlatMap(n, self.ints[?n + 1]).hasValue() && has(self.?inner.kind)
optional.of(1).orValue(1 / self.zero) == 1 && !optional.ofNonZeroValue(self.empty).hasValue() && optional.ofNonZeroValue([0]).hasValue()
[?self.?absent, ?self.?word, 'x'] == [self.word, 'x'] && {?'a': self.?absent, ?'b': self.?empty} == {'b': ''}
self.ints.first().value() == 3 && !self.none.last().hasValue() && optional.unwrap([self.?absent, self.?empty]) == ['']
isURL('/a') && !isURL('a/b') && !isURL('https://a b') && url('HTTPS://u:p@example.com:80/').getScheme() == 'https'
url('https://[::1]:80/').getHost() == '[::1]:80' && url('https://[::1]:80/').getHostname() == '::1' && url('https://a:80').getPort() == '80'
url('https://a/b c/é?x#y').getEscapedPath() == '/b%20c/%C3%A9' && url('/a%2Fb').getEscapedPath() == '/a%2Fb' && url('/a').getPort() == ''
url('https://a/?k=1&k=a+%41&e&bad=%z&x;y=1#f').getQuery() == {'k': ['1', 'a A'], 'e': ['']} && url('/a') == url('/a')
isQuantity('1.5Gi') && isQuantity('1e3') && !isQuantity('1K') && !isQuantity('') && !isQuantity(' 1') && isQuantity('Mi')
quantity('1Ki') == quantity('1024') && quantity('500m').isLessThan(quantity('1')) && quantity('1G').compareTo(quantity('1Gi')) == -1
quantity('1k').add(20).sub(quantity('1k')).asInteger() == 20 && quantity('1.5').asApproximateFloat() == 1.5 && quantity('2').isGreaterThan(quantity('-2'))
quantity('1Gi').isInteger() && quantity('1.5k').isInteger() && !quantity('1000m').isInteger() && !quantity('1.5Gi').isInteger() && !quantity('10E').isInteger()
quantity('100Ti').isInteger() != quantity('1Ti').isInteger() && quantity('0.1n') == quantity('1n') && quantity('9Ei') == quantity('10Ei')
sign(quantity('-1m')) == -1 && sign(quantity('0')) == 0
isIP('::1') && !isIP('01.2.3.4') && !isIP('::ffff:1.2.3.4') && !isIP('fe80::1%a') && ip('1.2.3.4').family() == 4 && ip('::').isUnspecified()
ip('127.1.1.1').isLoopback() && ip('::1').isLoopback() && ip('ff02::1').isLinkLocalMulticast() && ip('169.254.0.1').isLinkLocalUnicast()
ip('10.0.0.1').isGlobalUnicast() && !ip('255.255.255.255').isGlobalUnicast() && !ip('fe80::1').isGlobalUnicast() && !ip('230.0.0.1').isGlobalUnicast()
ip.isCanonical('2001:db8::1') && !ip.isCanonical('2001:DB8::1') && string(ip('1:0:0:2:0:0:0:3')) == '1:0:0:2::3' && string(ip('10:0:1:1:1:1:1:0')) == '10:0:1:1:1:1:1:0'
isCIDR('10.0.0.1/8') && !isCIDR('10.0.0.0/08') && !isCIDR('10.0.0.0/33') && cidr('10.1.2.3/12').masked() == cidr('10.0.0.0/12')
cidr('10.0.0.0/8').containsIP('10.1.1.1') && !cidr('::/0').containsIP(ip('1.1.1.1')) && cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16')
!cidr('10.0.0.0/16').containsCIDR(cidr('10.0.0.0/8')) && cidr('10.0.0.1/8').ip() == ip('10.0.0.1') && cidr('::1/64').prefixLength() == 64 && string(cidr('::01/64')) == '::1/64'
!format.dns1123Label().validate('a-b').hasValue() && format.dns1123Label().validate('a.b').value() == ['must not contain dots']
!format.dns1123SubdomainPrefix().validate('a.b-').hasValue() && format.dns1035Label().validate('1a').hasValue() && format.dns1123Subdomain().validate('a-').hasValue()
!format.dns1123LabelPrefix().validate('a-').hasValue() && !format.dns1035LabelPrefix().validate('a-').hasValue() && !format.labelValue().validate('').hasValue()
format.qualifiedName().validate('/').value().size() == 3 && !format.named('nope').hasValue() && format.named('uuid').value() == format.uuid()
format.uuid().validate('x').value() == ['does not match the UUID format'] && format.byte().validate('x').value() == ['invalid base64']
format.date().validate('x').value() == ['invalid date'] && format.datetime().validate('x').value() == ['invalid datetime']
format.uri().validate('x').value() == ['parse "x": invalid URI for request'] && !format.uri().validate('a:b').hasValue()
isSemver('1.2.3-a.1+b') && !isSemver('v1.2.3') && !isSemver('1.2') && !isSemver('1.2.3-01') && isSemver('v01.2', true) && !isSemver('1.2-a', true)
semver('1.2.3').major() == 1 && semver('1.2.3').minor() == 2 && semver('v1.2', true).patch() == 0 && semver('1.0.0+a') == semver('1.0.0+b')
semver('1.0.0-a').isLessThan(semver('1.0.0')) && semver('1.0.0-10').isGreaterThan(semver('1.0.0-9')) && semver('1.0.0-a.1').compareTo(semver('1.0.0-a')) == 1
`);

const FALSE = lines(String.raw`
self.two == 3
self.absent == 'x' && false
self.ints.all(n, n > 1)
self.words.exists_one(w, w == 'b')
`);

/** Each would be true if it did not fail. */
const FAILING = lines(String.raw`
self.absent != 'x'
dyn(self.nothing) == null
self.absent == 'x' || false
self.labels['no'] != ''
self.ints[3] != 0
self.ints[self.zero - 1] != 0
1 / self.zero != 7
1 % self.zero != 7
9223372036854775807 + self.two != 0
-9223372036854775807 - self.two != 0
uint(self.zero) - 1u != 0u
int(self.word) != 0
int(self.whole * 1e19) != 0
uint(-self.two) != 0u
double(self.empty) != 1.0
bool(self.word) != true
self.percent > 0
self.number.size() > 0
duration(self.word) != self.wait
timestamp(self.word) != self.at
self.lowerAt != self.at
self.at.getHours(self.word) >= 0
self.blobs[1] != b''
self.ports.all(p, p.port == 1)
self.ports.exists_one(p, p.name == 'b' && p.port != 1)
self.ports.map(p, p.port).size() > 0
self.words.transformMapEntry(i, w, {w: i}).size() > 0
self.word.charAt(7) != 'x'
self.word.substring(3, 2) != 'x'
self.word.indexOf('a', -1) != 0
!self.word.matches(self.empty + '(')
self.none.min() != 1
self.?absent.value() != 'x'
url(self.word).getPort() != '1'
!quantity(self.word).isInteger()
quantity('1.5').asInteger() != 0
ip(self.word).family() > 0
!cidr('::/0').containsIP(self.word)
semver(self.word).major() >= 0
`);

/** The list library, which a new CRD may use from Kubernetes 1.35. */
const LATER_TRUE = lines(String.raw`
self.ints.sort() == [1, 2, 3] && self.ints.reverse() == [2, 1, 3] && self.ints.slice(1, 3) == [1, 2] && lists.range(2) == [0, 1]
self.ints.sortBy(n, -n) == [3, 2, 1] && self.words.distinct() == ['b', 'a'] && [[1], [2, 3]].flatten() == [1, 2, 3]
[[[1]], [[2]]].flatten(2).size() == 2
`);
const LATER_FAILING = ["self.ints.slice(1, 9) != []", "self.ints.slice(2, 1) != [1]"];

const each = (index) => Object.fromEntries(Object.entries(FIELDS).map(([name, field]) => [name, field[index]]));

function cornerOf(kind, holding, broken, failing) {
  const rules = [...holding, ...broken, ...failing].map((rule, index) => ({ rule, message: `#${index}` }));
  const describe = ({ message }) => {
    const rule = rules[/#(\d+)$/.exec(message)?.[1]]?.rule ?? message;
    return `${message.startsWith('Invalid value: "object": #') ? "false" : "fails"}: ${rule}`;
  };
  const expected = [...broken.map((rule) => `false: ${rule}`), ...failing.map((rule) => `fails: ${rule}`)];
  return {
    crd: crdOf(kind, { spec: { type: "object", properties: each(0), "x-kubernetes-validations": rules } }),
    samples: [{ name: kind, object: objectOf(kind, { spec: each(1) }), expected }],
    summarize: (causes) => causes.map(describe),
  };
}

/** Every operator, macro and function, as rules on one object. */
export const expressions = cornerOf("Expression", TRUE, FALSE, FAILING);
export const laterExpressions = cornerOf("LaterExpression", LATER_TRUE, [], LATER_FAILING);
