/** Everything besides the inputs that decides what is generated, with defaults filled in. */
export interface Options {
  readonly emit: "models" | "interfaces";
  readonly arrays: "array" | "readonly" | "iterable";
  /** Globs on `group/version/Kind`, or on a facade's name. Empty means everything. */
  readonly include: readonly string[];
  readonly exclude: readonly string[];

  /** Whether models carry validation code. */
  readonly validate: boolean;
  /** The release whose verdicts `validate()` gives, as `1.34` or `1.34.3`. */
  readonly kubernetesVersion: string;
  /** From a prefix of definition names to the npm package that already declares those types. */
  readonly packages: Readonly<Record<string, string>>;
  /** A package whose `Model` class the generated models extend. */
  readonly modelBase?: "@kubernetes-models/base" | undefined;
  /** Whether to emit the adapter for `@kubernetes/client-node`. */
  readonly clientNode: boolean;

  readonly wireFixes: boolean;
  readonly jujuVersion?: string | undefined;
  readonly jujuSha?: string | undefined;
}

export const DEFAULT_OPTIONS: Options = {
  emit: "models",
  arrays: "array",
  include: [],
  exclude: [],
  validate: true,
  kubernetesVersion: "1.34",
  packages: {},
  clientNode: false,
  wireFixes: true,
};
