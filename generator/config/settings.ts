import * as v from "valibot";
import type { Target } from "./target.js";

export interface Setting<T = unknown> {
  readonly schema: v.GenericSchema<T>;
  /** Ends the sentence "It must be ...". */
  readonly expected: string;
  readonly description: string;
}

type Values<T> = Omit<Setting<T>, "description">;

const filled = v.pipe(v.string(), v.minLength(1));
const pinned = v.strictObject({ source: filled, sha256: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-fA-F]{64}$/))) });

const toggle = { schema: v.boolean(), expected: "true or false" };
const text = { schema: filled, expected: "a string that is not empty" };
const globs = { schema: v.union([filled, v.array(filled)]), expected: "a glob or a list of globs" };
const inputs = {
  schema: v.union([filled, pinned, v.pipe(v.array(v.union([filled, pinned])), v.minLength(1))]),
  expected: 'a string, a { "source", "sha256" } with 64 hex digits, or a list of one or more of those',
};

function oneOf<const T extends string>(...values: T[]): Values<T> {
  return { schema: v.picklist(values), expected: values.map((value) => `"${value}"`).join(" or ") };
}

function matching(pattern: RegExp, expected: string): Values<string> {
  return { schema: v.pipe(v.string(), v.regex(pattern)), expected };
}

/** Every key of a target. The flags, their help, the checks and `config.schema.json` all come from this table. */
export const SETTINGS: { readonly [Key in keyof Target]-?: Setting<NonNullable<Target[Key]>> } = {
  input: { ...inputs, description: "a file, folder, glob, URL, -, k8s:VERSION, juju:VERSION or cluster:[CONTEXT]" },
  out: { ...matching(/^\S(.*\S)?$/, "a path, with no space at either end"), description: "the output folder" },
  emit: { ...oneOf("models", "interfaces"), description: "models (the default), or interfaces for types alone" },
  arrays: {
    ...oneOf("array", "readonly", "iterable"),
    description: "how a list is typed: array (the default), readonly or iterable",
  },
  include: { ...globs, description: "only these group/version/Kind or facade names, and what they refer to" },
  exclude: { ...globs, description: "leave out these group/version/Kind or facade names" },

  validate: { ...toggle, description: "give models validation code (the default)" },
  kubernetesVersion: {
    ...matching(/^1\.\d+(\.\d+)?$/, 'a string such as "1.34" or "1.34.3"'),
    description: "the release whose verdicts validate() gives (1.34 by default)",
  },
  packages: {
    schema: v.pipe(
      v.custom<Record<string, string>>((value) => !Array.isArray(value)),
      v.record(filled, filled),
    ),
    expected: "a map from a prefix of definition names to an npm package",
    description: "import the definitions with this prefix from an npm package",
  },
  modelBase: { ...oneOf("@kubernetes-models/base"), description: "extend the Model of @kubernetes-models/base" },
  clientNode: { ...toggle, description: "emit the adapter for @kubernetes/client-node" },

  wireFixes: { ...toggle, description: "correct Juju's schema to what a controller sends (the default)" },
  jujuVersion: { ...text, description: "the Juju version that facade headers name" },
  jujuSha: { ...text, description: "the Juju commit that facade headers name" },
  docsFrom: { ...inputs, description: "an older Juju schema to borrow descriptions from" },

  baseUrl: {
    ...matching(/^https?:\/\/[^?#]+$/, "an http or https URL with no query"),
    description: "a mirror of raw.githubusercontent.com, for k8s: and juju: inputs",
  },
  refresh: { ...toggle, description: "download again what is already cached" },
  format: { ...toggle, description: "run prettier, with the project's own config" },
  check: { ...toggle, description: "write nothing, and fail if the output is not up to date" },
};

export function isSetting(key: string): key is keyof Target {
  return Object.hasOwn(SETTINGS, key);
}

export function isValid(key: keyof Target, value: unknown): boolean {
  return v.is(SETTINGS[key].schema, value);
}
