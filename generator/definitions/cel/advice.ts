/** The way out of a usual mistake, by a pattern on the callee and the names of its types, as in `== double int`. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^[=!]= .*\bnull\b/, "Test for a missing or null field with has()"],
  [/^_\.(hasValue|value|orValue) (?!optional)/, "Only x.?field is optional, and oldSelf under optionalOldSelf: true"],
  [/^\W+ .*\boptional\b/, "Take the optional's value with orValue() or value()"],
  [/^\W+ (double int|int double)$/, "Write 1.0 for 1, or convert with double()"],
  [/^[<>]=? (Quantity|Semver)/, "Use isLessThan(), isGreaterThan() or compareTo()"],
  [/^\+ string (int|double|bool)$/, "Write '%s'.format([x]) to put a value in a string"],
  [/^_\.contains list/, "Write item in list"],
  [/^(\[] object|in string object)/, "An object is not a map. Write x.field or has(x.field)"],
];

export function adviceOn(callee: string, typeNames: readonly string[]): string | undefined {
  return ADVICE.find(([pattern]) => pattern.test([callee, ...typeNames].join(" ")))?.[1];
}
