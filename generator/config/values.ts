import * as v from "valibot";

/**
 * A file, a folder, a glob, `-` for standard input, an `http(s)` URL, `k8s:1.34.3`, `juju:3.6.14`, `cluster:` or
 * `cluster:CONTEXT`. With `sha256`, other bytes are refused.
 */
export type Input = string | { readonly source: string; readonly sha256?: string | undefined };

/** The values that an option takes. */
export interface Values<T> {
  readonly accepts: (value: unknown) => value is T;
  /** Ends the sentence "It must be ...". */
  readonly expected: string;
  /** For `config.schema.json`. Its type is hidden, since users' compilers read ours and do not have valibot. */
  readonly schema: object;
}

function values<T>(schema: v.GenericSchema<T>, expected: string): Values<T> {
  return { accepts: (value): value is T => v.is(schema, value), expected, schema };
}

const filled = v.pipe(v.string(), v.minLength(1));
const pinned = v.strictObject({ source: filled, sha256: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-fA-F]{64}$/))) });

export const TOGGLE: Values<boolean> = values(v.boolean(), "true or false");
export const TEXT: Values<string> = values(filled, "a string that is not empty");
export const GLOBS: Values<string | readonly string[]> = values(
  v.union([filled, v.array(filled)]),
  "a glob or a list of globs",
);
export const INPUTS: Values<Input | readonly Input[]> = values(
  v.union([filled, pinned, v.pipe(v.array(v.union([filled, pinned])), v.minLength(1))]),
  'a string, a { "source", "sha256" } with 64 hex digits, or a list of one or more of those',
);
export const PREFIXES: Values<Readonly<Record<string, string>>> = values(
  v.pipe(
    v.custom<Record<string, string>>((value) => !Array.isArray(value)),
    v.record(filled, filled),
  ),
  "a map from a prefix of definition names to an npm package",
);

export function oneOf<const T extends string>(...choices: T[]): Values<T> {
  return values(v.picklist(choices), choices.map((choice) => `"${choice}"`).join(" or "));
}

export function matching(pattern: RegExp, expected: string): Values<string> {
  return values(v.pipe(v.string(), v.regex(pattern)), expected);
}
