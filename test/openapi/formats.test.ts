import { test } from "uvu";
import * as assert from "uvu/assert";
import { formatEntries } from "../../generator/validation/plain-formats.js";
import * as formats from "../../templates/_runtime/validation/plain/formats.js";

const SAMPLES = {
  byte: [
    ["", "aGk=", "aGVs\nbG8="],
    ["aGk", "a=Gk", "aG-_"],
  ],
  date: [
    ["2024-02-29", "2000-02-29", "0001-12-31"],
    ["2023-02-29", "1900-02-29", "2024-04-31", "2024-1-01", "2024-13-01"],
  ],
  "date-time": [
    ["2024-02-29T12:30:00Z", "2024-02-29 12:30:00.5+02:00", "1998-12-31t15:59:60-08:00", "1998-12-31T23:59:60z"],
    ["2024-02-29T12:30:00", "2024-02-30T12:30:00Z", "2024-02-29T24:00:00Z", "1998-12-31T22:59:60Z", "2024-02-29"],
  ],
  duration: [
    ["P1Y2M3DT4H5M6S", "PT0.5S", "P2W"],
    ["P", "PT", "P1DT", "1h", "P1H", "P1W2D"],
  ],
  email: [
    ["ann@example.com", "a.b+c@localhost"],
    ["ann", "@a.b", ".a@b.c", "a.@b.c", "a..b@c.d", "a@b@c.d", "a@-b.c", "a@"],
  ],
  hostname: [
    ["a", "db-1.example.com."],
    ["", ".", "-a", "a-", "a..b", "a_b", "a".repeat(64)],
  ],
  ipv4: [
    ["0.0.0.0", "192.0.2.255"],
    ["1.2.3", "1.2.3.4.", "1.2.3.256", "01.2.3.4", "1.2.3.4.5"],
  ],
  ipv6: [
    ["::", "::1", "1:2:3:4:5:6:7:8", "::ffff:192.0.2.1"],
    ["", "1.2.3.4", "1::2::3", ":::", "1:2:3:4:5:6:7", "12345::", "1:2:3:4:5:6:7:8:9"],
  ],
  iri: [["https://ü.example/ü"], ["/ü", "a: b"]],
  "iri-reference": [["/ü"], ["\\ü"]],
  "json-pointer": [
    ["", "/a~1b/0"],
    ["a", "/~2"],
  ],
  regex: [["^a+$"], ["("]],
  "relative-json-pointer": [
    ["0", "1/a", "2#"],
    ["", "/a", "01"],
  ],
  time: [
    ["12:30:00Z", "23:59:60+00:00"],
    ["12:30:00", "12:30Z", "12:30:60Z"],
  ],
  uri: [
    ["https://u:p@[::1]:80/a%20b?c=d#e", "mailto:a@b.c", "file:///a"],
    ["", "/a", "http://a b", "http://a/%2", "http://a:b/", "http://[1]/", "a:b#c#d"],
  ],
  "uri-reference": [
    ["", "a/b:c", "//host", "#a"],
    ["1:a", "\\a", "{a}"],
  ],
  "uri-template": [["https://a/b{/c}{?d,e*}{f:3}"], ["{a", "{}", "a b"]],
  uuid: [["123E4567-e89b-12d3-a456-426614174000"], ["123e4567e89b12d3a456426614174000", ""]],
};

for (const [format, [good, bad]] of Object.entries(SAMPLES)) {
  const [[, [, { runtime }]]] = formatEntries(format, "string");
  const passes = Reflect.get(formats, runtime.name);

  test(format, () => {
    assert.equal(
      good.filter((text) => !passes(text)),
      [],
    );
    assert.equal(bad.filter(passes), []);
  });

  test(`${format} refuses a long text that goes wrong at its end`, () => {
    for (const unit of ["a", "a.", "1", "{", ":", "/", "a@"])
      assert.not.ok(passes(`${good.at(-1)}${unit.repeat(20_000)} ~(`));
  });
}

test.run();
