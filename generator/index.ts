export { type Config, defineConfig, type Target } from "./config/target.js";
export type { Input } from "./config/values.js";
export type { Code } from "./support/codes.js";
export { CodegenError, type Diagnostic, type Origin } from "./support/diagnostics.js";
export { generate, type Generated } from "./commands/generate.js";
export { validate, type Validated, type ValidateOptions } from "./commands/validate.js";
export type { ManifestWarning, Problem, Skipped } from "./manifests/problem.js";
