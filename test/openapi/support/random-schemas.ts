import { randomOf } from "./random.js";
import { documentOf, ref } from "./sample.js";

const KEYS = ["a", "b", "c", "d", "kind"];

/** A document whose schemas combine keywords at random. They share a few keys, so that their parts meet and clash. */
export function randomDocument(seed, count, version, withTags = false) {
  const { between, chance, pick, sample } = randomOf(seed);
  const isModern = version !== "3.0.3";
  const some = (low, high, make) => Array.from({ length: between(low, high) }, make);
  const maybe = (odds, make) => (chance(odds) ? make() : {});

  const scalar = () =>
    pick([
      { type: "string" },
      { type: "string" },
      { type: "string", minLength: 1, maxLength: 6 },
      { type: "string", enum: sample(["x", "y", "z"], 2) },
      { type: "integer", minimum: 0 },
      { type: "number" },
      { type: "string", [pick(["readOnly", "writeOnly"])]: true },
      { type: "boolean" },
      { enum: ["x", 1, null] },
      { description: "Anything." },
      ...(isModern ? [{ const: "x" }, { type: ["string", "integer"] }, { type: "null" }] : []),
    ]);

  /** Only a member or an item may refer to a later schema, since no schema can be defined as itself. */
  function schema(index, depth, isInside) {
    const member = () => schema(index, depth + 1, true);
    const reference = () =>
      ref(`S${isInside && chance(0.2) ? between(0, count - 1) : between(Math.max(0, index - 6), index - 1)}`);
    const object = () => {
      const keys = sample(KEYS, between(0, 3));
      return {
        type: "object",
        properties: Object.fromEntries(keys.map((key) => [key, member()])),
        ...maybe(0.5, () => ({ required: sample(chance(0.8) ? keys : KEYS, between(1, 2)) })),
        ...maybe(0.15, () => ({ additionalProperties: pick([true, false, member()]) })),
        ...maybe(isModern ? 0.05 : 0, () => ({ patternProperties: { "^x-": member() } })),
      };
    };
    const requiring = () => ({ required: sample(KEYS, 1) });
    const part = () =>
      pick([object, object, requiring, index > 0 ? reference : object, () => schema(index, depth + 1, isInside)])();
    const tagged = () => maybe(withTags ? 0.3 : 0, () => ({ discriminator: { propertyName: "kind" } }));
    const choice = () => ({ [pick(["oneOf", "anyOf"])]: some(2, 3, part), ...tagged() });
    const makers = [
      scalar,
      object,
      () => ({ ...object(), ...tagged() }),
      () => ({ type: "array", items: member(), ...maybe(0.2, () => ({ uniqueItems: true })) }),
      () => ({ allOf: some(1, 3, part) }),
      () => ({
        ...object(),
        allOf: some(1, 2, part),
        ...maybe(isModern ? 0.3 : 0, () => ({ unevaluatedProperties: false })),
      }),
      choice,
      () => ({ ...object(), ...choice() }),
      ...(isModern
        ? [() => ({ type: "array", prefixItems: some(1, 2, member), ...maybe(0.5, () => ({ items: false })) })]
        : []),
    ];
    if (index > 0 && chance(depth > 0 ? 0.25 : 0.05)) return reference();
    const made = depth > 1 || (depth > 0 && chance(0.6)) ? scalar() : pick(makers)();
    if (!chance(0.12)) return made;
    return isModern ? { anyOf: [made, { type: "null" }] } : made.description ? made : { ...made, nullable: true };
  }

  return documentOf(
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`S${index}`, schema(index, 0, false)])),
    version,
  );
}
