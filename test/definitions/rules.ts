/** The schema of `self` for every rule below. */
export function selfSchema(rule) {
  const text = (maxLength) => ({ type: "string", maxLength });
  const list = (items, maxItems) => ({ type: "array", items, maxItems });
  const map = (additionalProperties, maxProperties) => ({ type: "object", additionalProperties, maxProperties });
  const port = () => ({
    type: "object",
    required: ["name"],
    properties: { name: text(15), port: { type: "integer" } },
  });
  const properties = {
    s: text(30),
    t: text(70),
    long: text(),
    mode: { type: "string", enum: ["Fast", "Thoroughly-and-slow"] },
    i: { type: "integer" },
    d: { type: "number" },
    b: { type: "boolean" },
    nullable: { ...text(10), nullable: true },
    either: { "x-kubernetes-int-or-string": true },
    short: { "x-kubernetes-int-or-string": true, maxLength: 20 },
    bytes: { ...text(50), format: "byte" },
    day: { type: "string", format: "date" },
    time: { type: "string", format: "date-time" },
    span: { type: "string", format: "duration" },
    ints: list({ type: "integer" }, 7),
    texts: list(text(20), 9),
    many: list(text()),
    ports: list(port(), 11),
    all: list(port()),
    grid: list(list({ type: "integer" }, 3), 4),
    labels: map(text(25), 6),
    open: map({ type: "integer" }),
    a: port(),
    z: port(),
    free: { "x-kubernetes-preserve-unknown-fields": true },
    frees: list({ "x-kubernetes-preserve-unknown-fields": true }, 3),
    kept: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
    anything: { type: "object", additionalProperties: true },
    pod: { type: "object", "x-kubernetes-embedded-resource": true, "x-kubernetes-preserve-unknown-fields": true },
    ...Object.fromEntries(["namespace", "in", "x-y", "a.b", "a/b", "a__b", "prototype"].map((name) => [name, text(5)])),
  };
  return { type: "object", properties, "x-kubernetes-validations": [rule] };
}

/** One on each line, right and wrong alike. A `?` in front sets `optionalOldSelf`. */
export const RULES = String.raw`
true
self.b
self.i
self.either
dyn(true)
has(self.mode)
has(self.mdoe)
has(self)
has(self.a.name) && has(self.labels.x)
has(self.s.x)
has(self.texts[0])
has(self.?a.name)
has(self.a.?name)
has(self.free)
has(self.frees)
has(self.kept)
has(self.kept.x)
has(self.anything.x)
has(self.either.x)
self.pod.kind == 'Pod' && self.pod.metadata.name != ''
has(self.pod.metadata.labels)
has(self.pod.spec)
self.__namespace__ == self.__in__
self.namespace == 'a'
self.namespace.matches('a')
self.__namespace__.matches('a')
self.?namespace.hasValue()
self.in == 'a'
self.x__dash__y + self.a__dot__b + self.a__slash__b + self.a__underscores__b != ''
self.a__b == ''
self.x-y == ''
self.__s__ == ''
self.prototype == ''
self['s'] == ''
's' in self
size(self) > 0
self.all(k, k != '')
self.s == self.t
self.s != self.long
self.long == self.long
self.mode == self.long
self.s < self.t
self.s == 1
self.s = 'a'
self.i == 1.0
self.i < 1.5 && self.d >= 1 && 1u < self.i
self.d == 1
self.d * 2 > 1.0
self.i * 2 % 3 - -1 / 1 == 0x1F
-self.i < 0 && --self.i > 0 && !!self.b && !self.b
-self.s == ''
self.d > 1e3 || self.d < .5 || self.i > -9223372036854775808
self.i == 1u
self.b < true
self.i < 1 == true
self.b == self.i < 1
self.a == self.z
self.a == oldSelf.a
self == oldSelf
self.ports[0] == self.ports[1]
self.ports[0] in self.all
self.a == null
self.s == null
self.nullable != null
self.ints == null
self.labels != null
self.time != null && self.span != null
self.either == null
null == null
(self.b ? self.a : null) == self.a
(self.b ? 'a' : null) == 'a'
self.b ? true : 'no'
self.i ? true : false
self.b ? self.either : true
(self.b ? self.s : self.t).matches('^a+$')
self.b ? self.s.contains('a') : self.t.contains(self.s)
self.b && self.i
self.either || self.b
self.either == 1 || self.either == 'a'
self.either == self.either
self.short == self.short
self.short.matches('^[0-9]+%$')
self.either > 0
self.either + 1 > 0
self.either + self.either == 1
type(self.either) == string ? self.either.endsWith('%') : self.either < 100
type(self.either) == int && type(self.s) != type(self.i)
type(self.time) == google.protobuf.Timestamp
type(self.a) == map || type(null) == null_type || type(int) == type
type(self.s) == 'string'
type(self.s) == dyn
self.either.all(x, x > 0)
self.either[0] == 1
self.either.size() > 0
int(self.either) > 0 && string(self.either) != ''
self.bytes == b'abc' && size(self.bytes) > 0
self.bytes == 'abc'
string(self.bytes).size() > 0 && bytes(self.s) + self.bytes != b''
self.day < self.time && self.time - self.day < self.span
self.time + self.span > timestamp('2020-01-01T00:00:00Z')
self.time == self.time && self.day == self.day && self.span == self.span
self.time > '2020'
self.time > timestamp('2020')
self.span > duration('1h') && self.span.getHours() < 5
self.span > duration('1d')
self.span.getDate() > 0
duration(self.s) > duration('1s')
duration(self.span) > duration('0')
duration(self.i) > self.span
timestamp(self.i) > self.time
self.time.getFullYear('UTC') > 2000 && int(self.time) > int(self.span)
int('a') > 0
int('12') > 0 && double('1.5') > 0.0 && bool('true') && uint('1') > 0u
int(self.b) > 0
string(self.b) + string(self.d) + string(self.time) != ''
string(self.i) == self.s
string(self.s).matches('a')
self.s.size() + size(self.texts) + self.labels.size() > 0
self.i.size() > 0
self.s.length > 0
self.s.length() > 0
self.s.startsWith(self.t) || self.s.endsWith('abcdefghijklmnop')
self.t.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
self.long.matches('^[a-z]+$')
matches(self.s, '^a')
matches(self.s, '(')
self.s.matches(self.t)
self.s.matches('(?=a)')
self.s.matches(r'^\d+$') && self.s != """a"b""" && self.s != '\u00e9\n'
self.s.matches('^\d+$')
self.s.find('[0-9]+') == self.t
self.s.find('[') == ''
self.s.findAll('[0-9]+').size() < 2 && self.s.findAll('a', 2).all(x, x != '')
self.s.lowerAscii().upperAscii().trim().substring(1).substring(0, 2) == self.t
self.s.charAt(0) == 'a'
self.s.charAt(0).matches('a')
self.s.indexOf('a') < self.t.lastIndexOf('b', 3)
self.s.replace('a', 'bcd').matches('^b')
self.s.replace('abc', 'd', 1).matches('^b')
self.s.replace(self.s, 'xy').matches('^b')
self.s.split(',').all(x, x.matches('^[a-z]+$'))
self.s.split(',', 2).all(x, x != '')
self.s.split('/')[0].matches('^a')
self.s.reverse() == ''
self.texts.join(', ').matches('^a')
self.texts.join().size() > 0
self.ints.join(',') != ''
self.texts.map(x, x).join(',') != ''
'%s is %d'.format([self.s, self.i]) != ''
'%d'.format([self.s]) != ''
'%s %s'.format([self.s]) != ''
'%s'.format([[1, 'a']]) != ''
'%v'.format([self.s]) != ''
'%x %X %o %b %.2f %e'.format([self.s, self.i, self.i, self.b, self.d, self.d]) != ''
'%s'.format([self]) != ''
self.i < 9223372036854775807
self.i < 9223372036854775808
strings.quote(self.s).matches('a')
self.s in ['a', 'b', 'c'] && self.i in self.ints && self.s in self.labels
self.s in [1, 2]
self.i in self.labels
self.s in self.many
self.s in self.t
self.either in [1, 'a']
self.either in [dyn(1), dyn('a')]
1 in [self.either, 1]
[self.a, null].size() > 0
[1, 2.0].size() > 0
[[], [1]].size() > 0 && [].size() == 0 && {}.size() == 0
[1, 2,].size() > 0
{'a': 1, 'b': 2}[self.s] == 1
{'a': 1, 'b': 'c'}.size() > 0
{'a': 'bcd'}.all(k, k.matches('a'))
['abc', 'de'][0].matches('a')
['abc', 'de'].exists(x, self.s.contains(x))
[self.s, self.t].all(x, x.matches('^a'))
[has(self.s), has(self.t)].filter(x, x).size() == 1
([] + [true])[0]
(self.b ? [] : [true])[0]
(has(self.texts) ? self.texts : []).all(x, x.matches('^a'))
(self.texts + self.texts).all(x, x != '')
self.ints + self.texts == []
self.texts == self.many && self.labels == oldSelf.labels
self.texts[0].matches('a') && self.labels['a'].matches('a')
self.labels.a.matches('a')
self.texts['a'] == ''
self.texts[0u] == ''
self.labels[0] == ''
self.grid.all(row, row.all(x, x > 0)) && self.grid[0][0] == 1
self.ints.all(x, x > 0) && self.ints.exists(x, x > 0) && self.ints.exists_one(x, x > 0)
self.ints.existsOne(x, x > 0)
self.ints.all(x, x)
self.ints.filter(x, x).size() > 0
self.ints.all(x, y > 0)
self.ints.all(1, true)
self.ints.every(x, x > 0)
self.s.all(x, true)
self.ports.all(self, self.port > 0)
self.ports.all(p, self.ports.exists_one(q, q.name == p.name))
self.all.all(p, self.all.exists_one(q, q.name == p.name))
self.all.all(p, p.port > 0)
self.many.all(x, x.matches('^a'))
self.many.all(x, x.size() < 9)
self.open.all(k, self.open[k] > 0)
self.labels.all(k, k.matches('^[a-z]+$') && self.labels[k].matches('^a'))
self.ports.map(p, p.name).all(n, n.matches('^a'))
self.ports.map(p, p.port > 0, p.name).size() > 0
self.ports.filter(p, has(p.port)).all(p, p.name.matches('^a'))
self.ports.filter(p, has(p.port)).all(p, p.name == 'a')
self.texts.filter(x, x != '')[0].matches('a')
self.ports.map(p, p.port).sum() < 10 && self.ints.min() <= self.ints.max()
self.texts.isSorted() && self.texts.indexOf('a') < 2
self.texts.max() != ''
self.texts.sum() == ''
self.ports.isSorted()
self.ints.all(i, v, i < v)
self.labels.all(k, v, k != v && v.matches('^a'))
self.texts.exists(i, v, v.matches('^a')) && self.texts.existsOne(i, v, i == 0)
self.texts.all(i, v, i == v)
self.texts.transformList(i, v, i > 0, v + 'a').all(x, x.matches('a'))
self.labels.transformMap(k, v, v.size()).all(k, k != '')
self.texts.transformMap(i, v, i > 0, v)[0] == ''
self.labels.transformMapEntry(k, v, {v: k}).size() > 0
self.labels.transformMapEntry(k, v, v).size() > 0
sets.contains(self.texts, ['a']) && sets.intersects(self.ints, self.ints) || sets.equivalent(self.ints, [1])
sets.contains(self.texts, [1])
self.ints.sort() == self.ints
self.ints.distinct().size() > 0
self.ints.reverse().size() > 0
self.ints.slice(0, 1).size() > 0
self.grid.flatten().size() > 0
self.ports.sortBy(p, p.name).size() > 0
lists.range(3).size() > 0
self.ints.includes(1)
self.ints.first().hasValue() && self.texts.last().orValue('') == ''
optional.unwrap([self.?i]).size() > 0
[self.?i].unwrapOpt().size() > 0
self.?s.orValue('') == 'a'
self.?s.orValue('').matches('a')
self.?s.orValue(1) == 1
self.?s == 'a'
self.?s == optional.of('a')
self.?s == oldSelf.?s
self.?i == oldSelf.?i
self.?b.orValue(false)
self.?b
self.?mdoe.hasValue()
self.?a.name.orValue('') != '' && self.?a.?port.value() > 0
self.?either.orValue(1) == 1
self.either.?x.hasValue()
self.?s.or(self.?t).hasValue() && optional.none() != optional.ofNonZeroValue(self.i)
self.labels[?'a'].hasValue() && self.ints[?0].orValue(0) == 0 && self.?labels['a'].hasValue()
self.?texts.orValue([]).all(x, x != '')
self.?texts.orValue([]).size() > 0
self.?texts.all(x, x != '')
self.?s.optMap(x, x.size()).orValue(0) < 5
self.?s.optMap(x, x.matches('a')).orValue(true)
self.?a.optFlatMap(x, x.?port).hasValue()
self.?a.optFlatMap(x, x.port).hasValue()
self.s.optMap(x, x).hasValue()
[?self.?s, 'a'].size() > 0 && {?'a': self.?i}.size() > 0
[?self.s].size() > 0
self.s.hasValue()
type(self.?s) == optional_type
?!oldSelf.hasValue() || self.i >= oldSelf.value().i
?oldSelf.i.orValue(0) <= self.i && oldSelf.?s.orValue('') == self.s
?oldSelf.value().texts.all(x, x in self.texts)
?self == oldSelf
?self.b
isURL(self.t) && url(self.t).getScheme() == 'https'
url(self.t).getHost().matches('a')
url(self.t).getQuery()['a'].size() > 0
url(self.s) == url(self.t)
url(self.s) != url(self.t)
self.s.getHost() == ''
isIP(self.t) && ip(self.t).family() == 4 && !ip(self.s).isLoopback() && ip.isCanonical(self.t)
isCIDR(self.t) && cidr(self.t).containsIP(self.s) && cidr(self.t).containsIP(ip(self.s))
cidr(self.t).containsCIDR(self.s) && cidr(self.t).masked().ip().isGlobalUnicast()
cidr(self.s) == cidr(self.t) && ip(self.s) == ip('::1') && cidr(self.s).prefixLength() > 8
ip(self.s) != ip(self.t)
string(ip(self.s)) == self.s && type(ip(self.s)) == net.IP
ip('nonsense').family() == 4
isQuantity(self.t) && quantity(self.t).isGreaterThan(quantity('1Gi'))
quantity(self.s).add(1).sub(quantity('1')).asInteger() > 0 && quantity(self.s).asApproximateFloat() > 0.5
sign(quantity(self.s)) == 1
quantity(self.s).sign() == 1
quantity(self.s) == quantity('1')
quantity(self.s) > quantity('1')
quantity(self.either).isInteger()
quantity(string(self.either)).isInteger()
quantity(self.i).isInteger()
isSemver(self.t) && semver(self.t).major() > 0
semver(self.s, true).compareTo(semver('1.0.0')) > 0 && isSemver(self.s, true)
semver(self.s).isLessThan(quantity('1'))
!format.dns1123Label().validate(self.t).hasValue()
format.named('uuid').value().validate(self.s) == optional.none()
format.dns1123Label().validate(self.s)
format.nonsense().validate(self.s).hasValue()
math.greatest(1, 2) == 2
cel.bind(x, self.i, x > 0)
base64.encode(self.bytes) != ''
authorizer.group('').resource('pods').check('get').allowed()
google.protobuf.Duration{seconds: 1} < self.span
.self.b
self.b // a comment
self.b and self.b
(self.b
this.b
`
  .trim()
  .split("\n")
  .map((line) => (line.startsWith("?") ? { rule: line.slice(1), optionalOldSelf: true } : { rule: line }));

RULES.push(
  ...[
    "'got ' + self.s",
    "'got ' + string(self.i)",
    "'got %d'.format([self.i])",
    "'got ' + self.long + self.long",
    "'was ' + oldSelf.s",
    "self.texts.join(', ')",
    "self.i",
    "self.either",
    "self.mdoe",
    "'got ' + self.i",
    " ",
  ].map((messageExpression) => ({ rule: "self.b", messageExpression })),
  ...[
    ".s",
    ".a.name",
    ".labels['a.b']",
    ".labels.x",
    "['x-y']",
    ".x-y",
    ".ports[0]",
    ".ports.name",
    ".no",
    "s",
    ".kept.x",
    ".anything.x",
    ".pod.kind",
    ".",
    " ",
  ].map((fieldPath) => ({ rule: "self.b", fieldPath })),
  { rule: "" },
  { rule: "self.b &&\nself.b" },
  { rule: "self.b &&\nself.b", message: "one line" },
  { rule: "self.b &&\nself.b", messageExpression: "'one line'" },
  { rule: "self.b\n", message: "one line\n" },
  { rule: "self.b", message: "two\nlines" },
  { rule: "self.b", reason: "" },
  { rule: "self.b", reason: "FieldValueDuplicate" },
  { rule: "self.b", optionalOldSelf: false },
);
