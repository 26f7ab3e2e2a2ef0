import RandExp from "randexp";

const FORMATS = {
  byte: ["aGVsbG8=", "AAAA"],
  date: ["2024-02-29", "1999-12-31"],
  "date-time": ["2024-02-29T12:30:00Z", "2021-06-01T08:00:00.123+02:00"],
  duration: ["P1DT12H", "PT5M"],
  email: ["ann@example.com", "a.b+c@mail.example.org"],
  hostname: ["example.com", "db-1"],
  ipv4: ["192.0.2.1"],
  ipv6: ["2001:db8::1"],
  "json-pointer": ["/a/0"],
  time: ["12:30:00Z"],
  uri: ["https://example.com/a/b?c=d#e", "urn:isbn:0451450523"],
  "uri-reference": ["/a/b", "https://example.com"],
  "uri-template": ["https://example.com/users{/id}"],
  uuid: ["123e4567-e89b-12d3-a456-426614174000"],
};

export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Draws a value that probably satisfies a schema of JSON Schema 2020-12: only a judge can tell. It has no key that the
 * schema does not provide for.
 */
export function draw(root, resolve, random) {
  let budget = 60;

  /** The schemas that one value is drawn for, with one alternative of each choice. */
  function flatten(schema, found) {
    if (!isObject(schema) || found.has(schema)) return found;
    found.add(schema);
    if (schema.$ref) flatten(resolve(schema.$ref), found);
    for (const part of schema.allOf ?? []) flatten(part, found);
    for (const choice of [schema.oneOf, schema.anyOf]) if (choice?.length) flatten(random.pick(choice), found);
    return found;
  }

  function value(schemas, depth) {
    const parts = [...schemas.reduce((found, schema) => flatten(schema, found), new Set())];
    const all = (keyword) => parts.map((part) => part[keyword]).filter((found) => found !== undefined);
    const last = (keyword) => all(keyword).at(-1);
    budget--;
    if (depth > 12) return null;
    if (all("const").length > 0) return last("const");
    if (last("enum")) return random.pick(all("enum").reduce((a, b) => a.filter((one) => b.includes(one)))) ?? null;
    const listed = all("type").map((type) => [type].flat());
    const types = listed.flat().filter((type) => listed.every((list) => list.includes(type)));
    const isMap = ["properties", "required", "additionalProperties"].some((keyword) => all(keyword).length > 0);
    const hinted = isMap ? "object" : last("items") && "array";
    switch (random.pick(types) ?? listed[0]?.[0] ?? hinted ?? "string") {
      case "null":
        return null;
      case "boolean":
        return random.chance(0.5);
      case "integer":
        return number(last, 1);
      case "number":
        return number(last, 0.5);
      case "array":
        return list(all, last, depth);
      case "object":
        return object(all, last, depth);
      default:
        return text(last);
    }
  }

  function number(last, unit) {
    const step = last("multipleOf") ?? unit;
    const high = last("maximum") ?? (last("exclusiveMaximum") ?? Infinity) - step;
    const low = last("minimum") ?? (last("exclusiveMinimum") ?? Math.min(high, 0) - step) + step;
    return Math.min(high, (Math.ceil(low / step) + random.between(0, 20)) * step);
  }

  function matching(pattern) {
    try {
      const generator = Object.assign(new RandExp(pattern), { max: 4, randInt: random.between });
      return generator.gen();
    } catch {
      return "a";
    }
  }

  function text(last) {
    if (Object.hasOwn(FORMATS, last("format"))) return random.pick(FORMATS[last("format")]);
    const drawn = last("pattern") ? matching(last("pattern")) : random.pick(["alpha", "b2", "some text", "Ünï"]);
    return drawn.padEnd(Math.min(last("minLength") ?? 0, 5000), drawn.at(-1) ?? "a").slice(0, last("maxLength"));
  }

  function list(all, last, depth) {
    const prefix = last("prefixItems") ?? [];
    const wanted = Math.max(last("minItems") ?? 0, prefix.length, budget > 0 ? random.between(0, 2) : 0);
    const length = Math.min(wanted, last("maxItems") ?? 100);
    return Array.from({ length }, (_, index) =>
      value(index < prefix.length ? [prefix[index]] : all("items"), depth + 1),
    );
  }

  function object(all, last, depth) {
    const required = all("required").flat();
    const declared = all("properties").flatMap(Object.keys);
    const optional = declared.filter(() => budget > 0 && random.chance(0.7 / (depth + 1)));
    const others = all("additionalProperties").filter(isObject);
    const members = [...new Set([...declared, ...required])]
      .filter((key) => required.includes(key) || optional.includes(key))
      .map((key) => {
        const own = all("properties").flatMap((properties) =>
          Object.hasOwn(properties, key) ? [properties[key]] : [],
        );
        return [key, value(own.length > 0 ? own : others, depth + 1)];
      });
    if (others.length > 0 && (last("minProperties") || (budget > 0 && random.chance(0.7)))) {
      members.push(["key1", value(others, depth + 1)]);
    }
    for (const [pattern, schema] of Object.entries(last("patternProperties") ?? {})) {
      if (budget > 0) members.push([matching(pattern), value([schema], depth + 1)]);
    }
    return Object.fromEntries(members);
  }

  return value([root], 0);
}

const kindOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** From the value at one place to another. `undefined` removes a key. */
const MUTATIONS = {
  "wrong type": (value, random) =>
    random.pick(["text", 7, true, [1], { other: 1 }].filter((other) => kindOf(other) !== kindOf(value))),
  null: () => null,
  "missing key": () => undefined,
  "extra key": (value) => ({ ...value, unheardOf: 1 }),
  "other value": (value, random) => {
    if (typeof value === "string")
      return random.pick(["", `${value}~`, value.repeat(300), value.toUpperCase(), value.slice(1)]);
    if (typeof value === "number") return random.pick([-value - 1, value + 0.25, value + 1, 2 ** 31, 0]);
    return Array.isArray(value) ? random.pick([[], [...value, ...value]]) : isObject(value) ? {} : !value;
  },
};

/** The mutations that a type is expected to catch. */
export const TYPE_MUTATIONS = ["wrong type", "null", "missing key"];

function* places(value, path = [], parent = undefined) {
  yield { path, value, parent };
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) yield* places(member, [...path, key], value);
}

/** One copy of the value for each kind of mutation that has a place in it. */
export function mutants(original, random) {
  const all = [...places(original)];
  return Object.entries(MUTATIONS).flatMap(([mutation, change]) => {
    const fits = ({ value, parent }) =>
      mutation === "missing key" ? isObject(parent) : mutation === "extra key" ? isObject(value) : value !== null;
    const place = random.pick(all.filter(fits));
    if (!place) return [];
    const holder = { root: structuredClone(original) };
    const path = ["root", ...place.path];
    path.slice(0, -1).reduce((inner, key) => inner[key], holder)[path.at(-1)] = change(place.value, random);
    return [{ mutation, at: place.path.join("."), value: JSON.parse(JSON.stringify(holder.root)) }];
  });
}
