import { GLOBS, INPUTS, matching, oneOf, PREFIXES, TEXT, TOGGLE, type Values } from "./values.js";

export interface Setting {
  readonly values: Values<unknown>;
  readonly description: string;
  readonly default?: unknown;
  /** What the help calls its flag's value. Without one, the flag is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly repeats?: boolean;
  /** For a switch that is on by default, the help shows its `--no-` form with this text. */
  readonly off?: string;
}

/** Every key of a target. Its type, its flag, the help, the checks and `config.schema.json` all follow from this table. */
export const SETTINGS = {
  /** The schemas. Their kind is told from their content. */
  input: {
    values: INPUTS,
    description: "a file, folder, glob, URL, -, k8s:VERSION, juju:VERSION or cluster:[CONTEXT]",
  },
  /** The output folder. Only files that jukegen wrote there are ever replaced or removed. */
  out: {
    values: matching(/^\S(.*\S)?$/, "a path, with no space at either end"),
    value: "DIR",
    short: "o",
    description: "the output folder",
  },
  /** Classes and their types, or types alone. @default "models" */
  emit: {
    values: oneOf("models", "interfaces"),
    default: "models",
    value: "KIND",
    description: "models (the default), or interfaces for types alone",
  },
  /** How a list is typed. @default "array" */
  arrays: {
    values: oneOf("array", "readonly", "iterable"),
    default: "array",
    value: "STYLE",
    description: "how a list is typed: array (the default), readonly or iterable",
  },
  /** Globs on `group/version/Kind`, or on the name of a schema, facade, tag or operation: only these, and what they refer to. */
  include: {
    values: GLOBS,
    value: "GLOB",
    repeats: true,
    description: "only these kinds, schemas, facades, tags or operations, and what they use",
  },
  /** Globs, as for `include`, of what to leave out. */
  exclude: {
    values: GLOBS,
    value: "GLOB",
    repeats: true,
    description: "leave these out",
  },
  /** Whether to run prettier, with the project's own config. @default false */
  format: { values: TOGGLE, default: false, description: "run prettier, with the project's own config" },

  /** The extension of relative imports in the output. @default "js" */
  importExtension: {
    values: oneOf("js", "ts", "none"),
    default: "js",
    value: "EXT",
    description: "how the output's imports end: js (the default), ts or none",
  },

  /** Whether to emit `paths.ts` and a class for each tag of an OpenAPI document's operations. @default false */
  operations: { values: TOGGLE, default: false, description: "emit typed operations for an OpenAPI document's paths" },
  /** Whether each operation is a function, which a bundler can drop, in place of a method of a class. @default false */
  functions: { values: TOGGLE, default: false, description: "emit a function for each operation, in place of classes" },
  /** Whether a call checks each successful reply against its schema. @default false */
  validateReplies: { values: TOGGLE, default: false, description: "check each successful reply against its schema" },
  /** OpenAPI Overlays, which are applied in this order to the inputs before they are read. */
  overlay: {
    values: INPUTS,
    value: "FILE",
    repeats: true,
    description: "an OpenAPI Overlay that corrects the inputs before they are read",
  },
  /** Whether every optional property of a plain document may also be null. @default false */
  optionalNulls: {
    values: TOGGLE,
    default: false,
    description: "let every optional property be null, as Go and Java servers send it",
  },
  /** How a plain document's `int64` is typed. A number is exact only up to 2^53. @default "number" */
  int64: {
    values: oneOf("number", "bigint"),
    default: "number",
    value: "TYPE",
    description: "how a 64-bit integer is typed: number (the default) or bigint",
  },
  /** Whether a `$ref` that leads nowhere is a warning and `unknown`, and not an error. @default false */
  allowMissingRefs: {
    values: TOGGLE,
    default: false,
    description: "type a $ref that leads nowhere as unknown, with a warning",
  },

  /** Whether models carry validation code. @default true */
  validate: {
    values: TOGGLE,
    default: true,
    off: "emit models with no validation code",
    description: "give models validation code (the default)",
  },
  /** The release whose verdicts `validate()` gives. Without it, the one that the input states, or else 1.34. */
  kubernetesVersion: {
    values: matching(/^1\.\d+(\.\d+)?$/, 'a string such as "1.34" or "1.34.3"'),
    value: "V",
    description: "the release whose verdicts validate() gives (by default the input's, or 1.34)",
  },
  /** From a prefix of definition names to the npm package that already declares those types. */
  packages: {
    values: PREFIXES,
    default: {},
    value: "PREFIX=NAME",
    repeats: true,
    description: "import the definitions with this prefix from an npm package",
  },
  /** A package whose `Model` class the generated models extend. */
  modelBase: {
    values: oneOf("@kubernetes-models/base"),
    value: "PACKAGE",
    description: "extend the Model of @kubernetes-models/base",
  },
  /** Whether to emit the adapter for `@kubernetes/client-node`. @default false */
  clientNode: { values: TOGGLE, default: false, description: "emit the adapter for @kubernetes/client-node" },

  /** Whether to emit `manifests.ts`, which reads and writes YAML as kubectl does. @default false */
  manifests: {
    values: TOGGLE,
    default: false,
    description: "emit manifests.ts, to read and write YAML as kubectl does",
  },

  /** Whether Juju's facades come with a client. @default true */
  client: {
    values: TOGGLE,
    default: true,
    off: "emit Juju's facades alone, for a client of your own",
    description: "emit a client with Juju's facades (the default)",
  },
  /** Whether to correct Juju's schema to what a controller sends. @default true */
  wireFixes: {
    values: TOGGLE,
    default: true,
    off: "follow Juju's schema even where a controller does not",
    description: "correct Juju's schema to what a controller sends (the default)",
  },
  /** The Juju version that facade headers name. */
  jujuVersion: { values: TEXT, value: "V", description: "the Juju version that facade headers name" },
  /** The Juju commit that facade headers name. */
  jujuSha: { values: TEXT, value: "SHA", description: "the Juju commit that facade headers name" },
  /** Older Juju schemas to borrow descriptions from. */
  docsFrom: {
    values: INPUTS,
    value: "INPUT",
    repeats: true,
    description: "an older Juju schema to borrow descriptions from",
  },

  /** Where `k8s:` and `juju:` inputs are downloaded from. @default "https://raw.githubusercontent.com" */
  baseUrl: {
    values: matching(/^https?:\/\/[^?#]+$/, "an http or https URL with no query"),
    default: "https://raw.githubusercontent.com",
    value: "URL",
    description: "a mirror of raw.githubusercontent.com, for k8s: and juju: inputs",
  },
  /** Whether to download again what is already cached. @default false */
  refresh: { values: TOGGLE, default: false, description: "download again what is already cached" },
  /** Whether to write nothing, and fail if the output is not up to date. @default false */
  check: { values: TOGGLE, default: false, description: "write nothing, and fail if the output is not up to date" },
} as const satisfies Record<string, Setting>;

export type Settings = typeof SETTINGS;

export type ValueOf<Key extends keyof Settings> = Settings[Key]["values"] extends Values<infer T> ? T : never;

export function isSetting(key: string): key is keyof Settings {
  return Object.hasOwn(SETTINGS, key);
}
