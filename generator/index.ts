export { type Config, defineConfig, type Input, type Target } from "./config/target.js";
export { CodegenError, type Diagnostic, type Origin } from "./diagnostics.js";
export { generate, type Generated } from "./generate.js";
