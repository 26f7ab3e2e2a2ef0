import { CEL, INT_OR_STRING, clone, isObject, pick, random, shuffled } from "./basics.mjs";
import { ENTRY, ITEM, childrenOf, keysAt, missingSteps } from "./walking.mjs";

export const STRINGS = [
  "example",
  "other",
  "example.com",
  "10s",
  "5m",
  "1h30m",
  "1",
  "80",
  "0.5",
  "100Mi",
  "10%",
  "/path",
  "https://example.com",
  "oci://example.com/app",
  "10.0.0.1",
  "10.0.0.0/8",
  "Example",
  "X-Example",
  "EXAMPLE",
  "example.com/name",
  "v1.2.3",
  "a_b",
  "*.example.com",
];
export const ODD_STRINGS = [
  "",
  " ",
  "not valid!",
  "-dash-",
  "UPPER",
  "a..b",
  "/a/../b",
  "a//b",
  "*",
  "a*b",
  "0s",
  "1ms",
  "-1",
  "100000h",
  "é",
  "example\n",
  "::1",
];
export const FORMATS = {
  "date-time": [
    "2024-01-02T03:04:05Z",
    "2024-01-02T03:04:05.123+02:00",
    "2024-01-02",
    "2024-01-02 03:04:05Z",
    "2024-13-02T03:04:05Z",
    "yesterday",
  ],
  date: ["2024-01-02", "2024-02-30", "02/01/2024"],
  byte: ["aGVsbG8=", "aGVsbG8", "not base64!", ""],
  duration: ["10s", "1h30m", "1d", "10", "soon"],
  ipv4: ["10.0.0.1", "10.0.0.256", "::1"],
  ipv6: ["::1", "10.0.0.1", ":::"],
  cidr: ["10.0.0.0/8", "10.0.0.0", "10.0.0.0/33"],
  uri: ["https://example.com/a", "/relative", "no scheme"],
  uuid: ["123e4567-e89b-12d3-a456-426614174000", "123"],
  hostname: ["example.com", "-bad-", "a b"],
  int32: [2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1],
  int64: [2 ** 31, 2 ** 53 - 1],
};

const valuesBySchema = new Map();
const stringsByName = new Map();
/** Remembers the values of an accepted example, to be reused in other objects. */
export function learn(schema, value, name) {
  const remember = (map, key) => map.set(key, [...(map.get(key) ?? []).slice(-20), value]);
  if (JSON.stringify(value).length < 400) remember(valuesBySchema, schema);
  if (typeof value === "string" && value.length < 80) remember(stringsByName, name);
  for (const [step, child] of childrenOf(schema)) for (const key of keysAt(value, step)) learn(child, value[key], step);
}

export function matches(schema, text) {
  try {
    const { pattern = "" } = schema;
    return new RegExp(pattern.replaceAll("(?i)", ""), pattern.includes("(?i)") ? "i" : "").test(text);
  } catch {
    return true; // RE2 syntax that JavaScript lacks: the server decides
  }
}
export const fits = (schema, text) =>
  text.length >= (schema.minLength ?? 0) && text.length <= (schema.maxLength ?? Infinity) && matches(schema, text);

/** A small value that is probably valid. Only the server's answer counts. */
export function invent(schema, name) {
  if (schema.enum) return pick(schema.enum);
  if (valuesBySchema.has(schema) && random() < 0.7) return clone(pick(valuesBySchema.get(schema)));
  if (schema.default !== undefined && random() < 0.7) return clone(schema.default);
  if (schema[INT_OR_STRING] || schema.quantity) return 1;
  switch (schema.type) {
    case "boolean":
      return random() < 0.5;
    case "integer":
    case "number":
      return Math.min(
        Math.max(pick([1, 2, 10]), (schema.minimum ?? 0) + (schema.exclusiveMinimum ? 1 : 0)),
        schema.maximum ?? Infinity,
      );
    case "string": {
      const hint = /duration/.test(JSON.stringify(schema[CEL] ?? "")) ? ["10s"] : [];
      return (
        FORMATS[schema.format]?.[0] ??
        [...hint, ...shuffled(stringsByName.get(name) ?? []), ...STRINGS].find((text) => fits(schema, text)) ??
        "example"
      );
    }
    case "array":
      return Array.from({ length: schema.minItems || 1 }, () => invent(schema.items ?? {}, name));
    default: {
      if (isObject(schema.additionalProperties)) return { example: invent(schema.additionalProperties, name) };
      const keys = [...(schema.required ?? []), ...(pick(schema.oneOf ?? [{}]).required ?? [])];
      if (keys.length < schema.minProperties && schema.properties) keys.push(pick(Object.keys(schema.properties)));
      return Object.fromEntries(keys.map((key) => [key, invent(schema.properties?.[key] ?? {}, key)]));
    }
  }
}

/** Walks to a node, adding plausible values where the object stops short. Undefined if a value of another shape is in the way. */
export function reach(object, chain) {
  let site = { holder: { object }, key: "object", path: "" };
  for (const [depth, [step, schema]] of chain.entries()) {
    const holder = site.holder[site.key];
    if (step === ITEM ? !Array.isArray(holder) : !isObject(holder)) return undefined;
    const distance = (key) => missingSteps(holder[key], chain, depth + 1);
    let [key] = shuffled(keysAt(holder, step)).sort((a, b) => distance(a) - distance(b));
    if (key === undefined) {
      key = step === ITEM ? holder.length : step === ENTRY ? "example" : step;
      holder[key] = invent(schema, step);
    }
    site = { holder, key, path: step === ITEM ? `${site.path}[${key}]` : `${site.path}${site.path && "."}${key}` };
  }
  return {
    ...site,
    value: site.holder[site.key],
    set: (value) => value !== undefined && ((site.holder[site.key] = value), true),
  };
}
