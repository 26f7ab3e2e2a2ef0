/**
 * A file, a folder, a glob, `-` for standard input, an `http(s)` URL, `k8s:1.34.3`, `juju:3.6.14`, `cluster:` or
 * `cluster:CONTEXT`. With `sha256`, other bytes are refused.
 */
export type Input = string | { readonly source: string; readonly sha256?: string | undefined };

/** One set of inputs, the folder that they are generated into, and how. The keys are the flags in camel case. */
export interface Target {
  /** The schemas. Their kind is told from their content. */
  readonly input: Input | readonly Input[];
  /** The output folder. Only files that jukegen wrote there are ever replaced or removed. */
  readonly out: string;
  /** Classes and their types, or types alone. @default "models" */
  readonly emit?: "models" | "interfaces" | undefined;
  /** How a list is typed. @default "array" */
  readonly arrays?: "array" | "readonly" | "iterable" | undefined;
  /** Globs on `group/version/Kind` or on a facade's name: only these, and what they refer to. */
  readonly include?: string | readonly string[] | undefined;
  /** Globs, as for `include`, of what to leave out. */
  readonly exclude?: string | readonly string[] | undefined;

  /** Whether models carry validation code. @default true */
  readonly validate?: boolean | undefined;
  /** The release whose verdicts `validate()` gives. @default "1.34" */
  readonly kubernetesVersion?: string | undefined;
  /** From a prefix of definition names to the npm package that already declares those types. */
  readonly packages?: Readonly<Record<string, string>> | undefined;
  /** A package whose `Model` class the generated models extend. */
  readonly modelBase?: "@kubernetes-models/base" | undefined;
  /** Whether to emit the adapter for `@kubernetes/client-node`. @default false */
  readonly clientNode?: boolean | undefined;

  /** Whether to correct Juju's schema to what a controller sends. @default true */
  readonly wireFixes?: boolean | undefined;
  /** The Juju version that facade headers name. */
  readonly jujuVersion?: string | undefined;
  /** The Juju commit that facade headers name. */
  readonly jujuSha?: string | undefined;
  /** Older Juju schemas to borrow descriptions from. */
  readonly docsFrom?: Input | readonly Input[] | undefined;

  /** Where `k8s:` and `juju:` inputs are downloaded from. @default "https://raw.githubusercontent.com" */
  readonly baseUrl?: string | undefined;
  /** Whether to download again what is already cached. @default false */
  readonly refresh?: boolean | undefined;
  /** Whether to run prettier, with the project's own config. @default false */
  readonly format?: boolean | undefined;
  /** Whether to write nothing, and fail if the output is not up to date. @default false */
  readonly check?: boolean | undefined;
}

export interface Config {
  /** The format of this config, which is 1 if left out. */
  readonly version?: 1 | undefined;
  /** Their paths are relative to the config file. */
  readonly targets: readonly Target[];
}

/** Types the default export of `jukegen.config.js`. */
export function defineConfig(config: Config): Config {
  return config;
}
