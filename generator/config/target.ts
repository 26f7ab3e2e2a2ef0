import type { Settings, ValueOf } from "./settings.js";

type Given = { readonly [Key in keyof Settings]: ValueOf<Key> };
type Optional = { readonly [Key in keyof Settings]?: ValueOf<Key> | undefined };

/** One set of inputs, the folder that they are generated into, and how. The keys are the flags in camel case. */
export interface Target extends Pick<Given, "input" | "out">, Omit<Optional, "input" | "out"> {}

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
