import { crdOf, objectOf } from "../models.js";

const UUID = "123e4567-e89b-12d3-a456-426614174000";
const version = (digit) => UUID.replace("-12d3", `-${digit}2d3`);

/** For each format, strings that pass and strings that do not. */
export const FORMATS = {
  bsonobjectid: [["507f1f77bcf86cd79943901A"], ["507f1f77bcf86cd79943901", "507f1f77bcf86cd79943901g"]],
  byte: [
    ["aGk=", "aA==", "+/+/"],
    ["", "aGk", "a===", "aG\nk=", "-_-_", "===="],
  ],
  cidr: [
    ["10.0.0.1/8", "010.0.0.0/08", "::/0", "::ffff:1.2.3.4/100"],
    ["10.0.0.0", "10.0.0.0/33", "::/129", "1.2.3/8"],
  ],
  creditcard: [
    ["4111 1111 1111 1111", "5500-0000-0000-0004", "378282246310005"],
    ["4111111111111112", "0000000000000000"],
  ],
  date: [
    ["2024-02-29", "0000-01-01"],
    ["2023-02-29", "2024-13-01", "2024-1-1", "2024-01-00", "2024-01-01 "],
  ],
  "date-time": [
    ["2024-01-02T03:04:05Z", "2024-01-02t03:04:05,5z", "2024-01-02T03:04:05+99:99", "2024-01-02T03:04:05Zt"],
    ["2024-01-02T24:00:00Z", "2024-01-02T03:04:60Z", "2024-01-02T03:04:05", "2024-01-02T3:04:05Z"],
  ],
  duration: [
    ["0", "-1.5h30m", ".5s", "1µs", "3 Days", "in 2 weeks", "1 hr"],
    ["", "1", "h", "1 hrs", "1y", "99999999999999999999s"],
  ],
  email: [
    ["a@b", "a.b+c@é.com", "Ann B. <a@b>", '"a b"@c', "<a@b>", "a@b (Ann)", "a@[10.0.0.1]", "team: a@b;", " a@b "],
    ["a", "a@", "a..b@c", "a@b.", "a@b, c@d", "Ann a@b", "Ann <a@b", '""@c', "a@[x]", "team:;"],
  ],
  hexcolor: [
    ["#fff", "A0b1C2"],
    ["#ffff", "#ggg"],
  ],
  hostname: [
    ["localhost", "a-b", "a.b-c.example", "bücher.de", "1.example", "😀.com"],
    ["", "ab-c", "a.b", "a.c0m", "-a.com", "a-.com", "a..com", "a.com.", `${"a".repeat(64)}.com`],
  ],
  ipv4: [
    ["1.2.3.4", "001.2.3.4", "::ffff:1.2.3.4"],
    ["1.2.3", "1.2.3.256", "::1", "1.2.3.4 "],
  ],
  ipv6: [
    ["::", "1:2:3:4:5:6:7:8", "1::1.2.3.4", "1:2:3:4:5:6:7::"],
    ["1.2.3.4", "1::2::3", "1:2:3:4:5:6:7::8", "::1%a", ":1", "00001::"],
  ],
  isbn: [["0-306-40615-2", "978 0306406157"], ["0306406153"]],
  isbn10: [["080442957X"], ["9780306406157", "080442957x"]],
  isbn13: [["9780306406157"], ["0306406152", "9780306406158"]],
  mac: [
    ["00:11:22:33:44:5f", "00-11-22-33-44-55-66-77", "0011.2233.4455"],
    ["00:11:22:33:44", "00:11-22:33:44:55", "001122334455"],
  ],
  password: [["", "anything"], []],
  rgbcolor: [["rgb(0, 128,255 )"], ["rgb(0,0,256)", "rgb(00,0,0)", "rgb(0,0)"]],
  ssn: [
    ["123-45-6789", "123 45 6789"],
    ["123456789", "123-456-789"],
  ],
  uri: [
    ["https://u:p@example.com:80/a%20b?c#d", "/a b", "a:b", "*", "//a b", "http://[::1%25x]:1", "http://", "/?%"],
    [
      "",
      "a/b",
      ":a",
      "http://a b",
      "http://a:b",
      "http://a#b",
      "/%zz",
      "http://[::1",
      "http://%41",
      "/\n",
      "http://a b@c",
    ],
  ],
  uuid: [
    [UUID, UUID.replaceAll("-", "").toUpperCase()],
    [`{${UUID}}`, UUID.slice(1)],
  ],
  uuid3: [[version(3)], [UUID]],
  uuid4: [[version(4)], [UUID, version(4).replace("-a", "-c")]],
  uuid5: [[version(5)], [version(4)]],
  "k8s-short-name": [["Ignored before 1.35"], []],
  "made-up": [["ignored"], []],
};

const lists = Object.keys(FORMATS).map((format) => [format, { type: "array", items: { type: "string", format } }]);

export const formats = {
  crd: crdOf("Format", Object.fromEntries(lists)),
  samples: Object.entries(FORMATS).map(([format, [good, bad]]) => ({
    name: format,
    object: objectOf("Format", { [format]: [...good, ...bad] }),
    expected: bad.map((_, index) => `${format}[${good.length + index}] FieldValueTypeInvalid`).sort(),
  })),
};
